import { describe, expect, test } from "vitest";
import { body, chest, hero, namesOn, packed, playWithOneUndo, purseOf } from "../../../tests/support/campaign.ts";
import { flesh, Game, playerOf, SWORD, type Member } from "../../../tests/support/game.ts";

const GOODS: Member = { coins: { silver: 30 }, items: { ring: packed({ tiny: true }), rope: packed() } };

const scene = (holder: Member, anne: Member = {}) =>
  new Game({ anne: hero(anne), bart: hero(), holder: { ...GOODS, ...holder }, thug: flesh(20) });

const take = (item = "ring", target = "anne", more = {}) => ({ type: "give", who: "holder", item, target, ...more });
const takeCoins = (silver = 30, target = "anne") => ({ type: "giveCoins", who: "holder", target, coins: { silver } });
const asPlayer = (game: Game, commands, owned = ["anne"]) => game.refusal(commands, {}, playerOf(...owned));

describe("who can be taken from", () => {
  test.each([
    ["a slain foe", body()],
    ["a foe at 0 Flesh", flesh(0, 8)],
    ["a dead hireling", body({ side: "party" })],
    ["a body whose pack is off", body({ packOn: false })],
    ["an unlocked chest", chest()],
  ])("a player takes things and coins from %s", async (_, holder) => {
    const game = scene(holder);
    expect([await asPlayer(game, take()), await asPlayer(game, takeCoins())]).toEqual(["done", "done"]);
    expect([namesOn(game, "anne"), purseOf(game, "anne")]).toEqual([["ring"], 300]);
    expect([namesOn(game, "holder"), purseOf(game, "holder")]).toEqual([["rope"], 0]);
  });

  test.each([
    ["a living foe", {}],
    ["a foe who is knocked out", { knockedOut: true }],
    ["a foe who is dying", { lingers: true, ...flesh(-1, 8) }],
    ["another player's character", hero()],
    ["another player's dead character", hero({ slain: true })],
    ["a chest as it is first made", { type: "container" }],
  ])("no command of a player's takes from %s", async (_, holder) => {
    const game = scene(holder, { wagesOwed: 5 });
    game.store.addItem(null, "lamp", "gear", { price: 1 });
    const before = game.stored;
    const attempts = [
      take(),
      takeCoins(),
      [{ type: "exchange", who: "anne" }, take()],
      { type: "takeBack", who: "anne", from: "holder", item: "ring" },
      { type: "takeBack", who: "anne", from: "holder" },
      { type: "buy", who: "anne", wares: "lamp", payer: "holder" },
      { type: "sell", who: "holder", item: "ring" },
      { type: "discard", who: "holder", item: "ring" },
      { type: "pickUp", who: "anne", item: "ring" },
      [{ type: "move", who: "holder", item: "ring", to: "dropped" }, take()],
      [{ type: "setStatus", who: "holder", status: "dead", active: true }, take()],
      { type: "payWages", who: "anne", payer: "holder" },
      { type: "shareOut", people: ["anne"], from: "holder", coins: { silver: 1 } },
      { type: "shareOut", people: ["anne"], emptied: ["holder"] },
      { type: "comeHome", people: ["anne"], stores: ["holder"] },
    ];
    for (const attempt of attempts)
      expect(["notYours", "gmOnly", "notLeftThere", "noSuchItem"], JSON.stringify(attempt)).toContain(
        await asPlayer(game, attempt),
      );
    expect(game.stored).toEqual(before);
  });

  test.each([body(), chest(), { items: { ring: ["gear", { place: "dropped" }] } }])(
    "nothing is taken from what is hidden: %j",
    async (holder) => {
      const game = scene(holder);
      game.store.isHidden = (id) => id === "holder";
      expect([await asPlayer(game, take()), await asPlayer(game, takeCoins())]).toEqual(["notYours", "notYours"]);
      expect(await game.refusal(take())).toBe("done");
    },
  );

  test("the owner of a locked mule takes from it", async () => {
    expect(await asPlayer(scene({ type: "container" }), take(), ["anne", "holder"])).toBe("done");
  });

  test("a living foe offers what it has dropped, and nothing that is asked for along with it", async () => {
    const game = scene({ items: { sword: ["weapon", { place: "dropped" }], ring: packed() } });
    expect(await asPlayer(game, [take("sword"), take("ring")])).toBe("notYours");
    expect(await asPlayer(game, [take("sword"), takeCoins()])).toBe("notYours");
    expect(await asPlayer(game, take("sword"))).toBe("done");
    expect(game.item("anne", "sword")).toMatchObject({ place: "worn", hand: "main" });
  });

  test.each([
    ["claws", ["weapon", { natural: true }]],
    ["what has been lost", ["gear", { place: "lost" }]],
    ["an empty stack", packed({ quantity: 0 })],
  ])("a body does not offer %s", async (_, ring) => {
    expect(await asPlayer(scene(body({ items: { ring } })), take())).toBe("notYours");
  });
});

describe("who can take", () => {
  test("a player loots only for those whom they own", async () => {
    const game = scene(body());
    expect([await asPlayer(game, take("ring", "bart")), await asPlayer(game, takeCoins(1, "bart"))]).toEqual([
      "notYours",
      "notYours",
    ]);
  });

  test.each([{ knockedOut: true }, { slain: true }])("someone who is %j takes nothing", async (anne) => {
    expect(await asPlayer(scene(chest(), anne), take())).toBe("notYours");
  });

  test("a mule is loaded with loot, but not during a fight", async () => {
    const game = new Game({ anne: hero(), mule: { type: "container" }, holder: body(GOODS), thug: {} });
    expect(await asPlayer(game, take("ring", "mule"), ["mule"])).toBe("done");
    await game.begin();
    expect(await asPlayer(game, take("rope", "mule"), ["mule"])).toBe("notYours");
  });
});

describe("two who grab at once", () => {
  const grab = (game: Game, order: (who: string) => object) =>
    Promise.all(["anne", "bart"].map((who) => asPlayer(game, order(who), [who])));

  test("get one item between them", async () => {
    const game = scene(body());
    expect(await grab(game, (who) => take("ring", who))).toEqual(["done", "noSuchItem"]);
    expect(["anne", "bart", "holder"].map((id) => namesOn(game, id))).toEqual([["ring"], [], ["rope"]]);
  });

  test("get one purse between them", async () => {
    const game = scene(chest());
    expect(await grab(game, (who) => takeCoins(30, who))).toEqual(["done", "notEnough"]);
    expect(["anne", "bart", "holder"].map((id) => purseOf(game, id))).toEqual([300, 0, 0]);
  });

  test("each get part of a stack, while it lasts", async () => {
    const game = scene(chest({ items: { ring: packed({ tiny: true, quantity: 5 }) } }));
    const two = (who: string) => take("ring", who, { quantity: 2 });
    expect([await grab(game, two), await grab(game, two)].flat()).toEqual(["done", "done", "notEnough", "notEnough"]);
    expect(["anne", "bart", "holder"].map((id) => game.item(id, "ring").quantity)).toEqual([2, 2, 1]);
  });
});

describe("in a fight", () => {
  test.each([
    ["a thing from a body's pack", body(), take()],
    ["coins from a body", body(), takeCoins()],
    ["a thing from a chest", chest(), take()],
    ["what a living foe has dropped", { items: { ring: ["gear", { place: "dropped" }] } }, take()],
  ])("taking %s is the action", async (_, holder, command) => {
    const game = await scene(holder, { items: { sword: SWORD } }).begin();
    expect(await asPlayer(game, command)).toBe("done");
    expect(await asPlayer(game, { type: "attack", who: "anne", target: "thug" })).toBe("acted");
  });

  test("only one thing is taken in a round, however it is asked for", async () => {
    const game = await scene(body()).begin();
    expect(await asPlayer(game, [take("ring"), take("rope")])).toBe("acted");
    expect([await asPlayer(game, take("ring")), await asPlayer(game, takeCoins())]).toEqual(["done", "acted"]);
    await game.nextRound();
    expect(await asPlayer(game, take("rope"))).toBe("done");
  });

  test("taking back a deposit is the action too", async () => {
    const game = scene({ type: "container" }, { items: { sword: SWORD } });
    await game.play({ type: "give", who: "anne", item: "sword", target: "holder" });
    await game.begin();
    await game.play({ type: "takeBack", who: "anne", from: "holder", item: "sword" });
    expect(game.person("anne").combatant.acted).toBe(true);
  });

  test("a player cannot spend another's action by handing them something from the floor", async () => {
    const game = await scene({}, { items: { ring: ["gear", { place: "dropped" }] } }).begin();
    expect(await asPlayer(game, { type: "give", who: "anne", item: "ring", target: "bart" })).toBe("notYours");
  });

  test("an undo gives back the thing and the action", async () => {
    const game = await scene(body()).begin();
    expect(await playWithOneUndo(game, take())).toMatchObject([{ type: "gave", how: "taken" }]);
  });
});

test("a notched sword is as notched for whoever takes it", async () => {
  const game = scene(body({ items: { sword: ["weapon", { hand: "main", notches: 3, quality: 5 }] } }));
  await asPlayer(game, take("sword"));
  expect(game.item("anne", "sword")).toMatchObject({ notches: 3, quality: 5 });
});
