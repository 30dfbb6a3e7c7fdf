import { expect, test } from "vitest";
import { DAY, eventsOf, food, hero, packed, passing, setClock, TURN } from "../../../tests/support/campaign.ts";
import { flesh, Game, typesOf, type Member } from "../../../tests/support/game.ts";
import { daysOfFood } from "./rations.ts";

const bread = (quantity: number): Member => ({ items: { bread: food(quantity) } });
const party = (anne: Member, bart: Member = bread(9), mule: Member = {}, rations = true) =>
  new Game({ anne: hero(anne), bart: hero(bart), mule: { type: "container", ...mule } }, { rations });
const pass = (span: string, more = {}) => passing(span, ["anne", "bart"], { stores: ["mule"], ...more });
const breadOn = (game: Game) => ["anne", "bart", "mule"].map((id) => game.item(id, "bread")?.quantity);

test("each day eats one for each of the living, and the card adds them up", async () => {
  const game = party(bread(5), { ...bread(5), slain: true });
  expect(eventsOf(await game.play(pass("day", { count: 3 })), "ate")).toEqual([{ type: "ate", amount: 3 }]);
  expect(breadOn(game)).toEqual([2, 5, undefined]);
});

test("it is eaten at midnight, whatever span crosses it", async () => {
  const game = setClock(party(bread(5)), { time: DAY - 2 * TURN });
  const after = async (command) => (await game.play(command)) && breadOn(game)[0];
  expect([await after(pass("travel")), await after(pass("travel")), await after(pass("travel"))]).toEqual([5, 4, 4]);
  expect([await after(pass("night", { count: 2 })), await after(pass("night"))]).toEqual([4, 3]);
});

test("with the setting off, as it is at first, nobody eats or goes hungry", async () => {
  const game = new Game({ anne: hero(bread(5)), bart: hero({ hungry: true, ...flesh(7, 8) }) });
  expect(typesOf(await game.play(passing("day", ["anne", "bart"])))).toEqual(["timePassed", "healed"]);
  expect(game.item("anne", "bread").quantity).toBe(5);
});

test("each eats their own before any is shared", async () => {
  const game = party({}, bread(1));
  expect(eventsOf(await game.play(pass("day")), "wentHungry")).toMatchObject([{ who: "anne" }]);
});

test("whoever has none eats the mule's, and then a friend's", async () => {
  const game = party({}, bread(9), bread(1));
  await game.play(pass("day"));
  expect(breadOn(game)).toEqual([undefined, 8, 0]);
  await game.play(pass("day"));
  expect(breadOn(game)).toEqual([undefined, 6, 0]);
});

test.each([
  ["Iron rations", packed(), true],
  ["Ration, one day", ["gear", {}], true],
  ["Hardtack", packed({ supply: " Rations" }), true],
  ["Decoration", packed(), false],
  ["Rations of oil", packed({ supply: "oil" }), false],
  ["Rations", packed({ place: "dropped" }), false],
  ["Rations", packed({ place: "lost" }), false],
])("%s, as %j, feeds: %s", async (name, item, feeds) => {
  const game = party({ items: { [name]: item } }, bread(1));
  await game.play(pass("day"));
  expect(game.person("anne").hungry).toBe(!feeds);
});

test("the clock stops on the day that the food runs out", async () => {
  const game = party(bread(2), bread(2));
  await game.play(pass("day", { count: 10 }));
  expect(game.world.time / DAY).toBe(3);
});

test.each(["rest", "night", "day"])("the hungry regain nothing by a %s", async (span) => {
  const wand = ["gear", { power: { does: "harm", dice: "1d4", uses: { max: 1, spent: 1, per: "day" } } }];
  const items = { wand, sleep: ["spell", { prepared: 1, cast: 1 }] };
  const game = party({ class: "magic-user", hungry: true, ...flesh(6, 8), grit: { value: 0, max: 4 }, items }, {});
  await game.play(pass(span));
  expect(game.person("anne")).toMatchObject({
    flesh: { value: 6 },
    grit: { value: 0 },
    spells: [{ cast: 1 }],
    items: [{ power: { uses: { spent: 1 } } }],
  });
});

test("the hungry eat as soon as there is food, and that rest does them good", async () => {
  const game = party({ hungry: true, grit: { value: 0, max: 1 } });
  await game.play(pass("rest"));
  expect(game.person("anne")).toMatchObject({ hungry: false, grit: { value: 1 } });
  expect(game.item("bart", "bread").quantity).toBe(8);
});

test("the hungry can rest until healed only with food at hand", async () => {
  const starved = { hungry: true, ...flesh(6, 8) };
  const heal = pass("day", { untilHealed: true });
  expect(await party(starved, {}).refusal(heal)).toBe("nobodyToHeal");
  const game = party(starved);
  await game.play(heal);
  expect(game.person("anne").flesh.value).toBe(8);
});

test("the food left is counted in whole days for the living", () => {
  const game = party(bread(4), bread(0), bread(3));
  const [anne, bart, mule] = game.world.people.values();
  expect([daysOfFood([anne, bart], [mule]), daysOfFood([anne, { ...bart, slain: true }], [])]).toEqual([3, 4]);
});
