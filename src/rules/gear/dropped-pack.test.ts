import { describe, expect, test } from "vitest";
import {
  body,
  food,
  gem,
  hero,
  hireling,
  leftPacks,
  namesOn,
  packed,
  passing,
  playWithOneUndo,
  purseOf,
  setClock,
} from "../../../tests/support/campaign.ts";
import { Game, playerOf, SWORD, typesOf, type Member } from "../../../tests/support/game.ts";

/** Anne has dropped her pack. It holds 200 of her coins, and 30 are in a pocket. */
function camp(anne: Member = {}, settings = {}) {
  const game = new Game(
    {
      anne: hero({
        packOn: false,
        coins: { silver: 230 },
        items: {
          sword: SWORD,
          coat: ["armour"],
          rope: packed({ price: 2 }),
          axe: ["weapon", { place: "pack", notches: 1, price: 10 }],
          torch: packed({ light: { radius: 30 } }),
          potion: packed({ power: { does: "heal", dice: "1d6" } }),
        },
        ...anne,
      }),
      bart: hero({ coins: { silver: 500 }, items: { spade: ["gear"] } }),
      porter: hireling({ employer: "anne", wagesOwed: 400 }),
      corpse: body({ items: { mail: ["armour", { kind: "medium" }], sacks: packed({ quantity: 3 }) } }),
      thug: {},
    },
    settings,
  );
  game.store.addItem(null, "lamp", "gear", { price: 40 });
  game.store.addItem(null, "pin", "gear", { price: 1 });
  return game;
}

const who = "anne";
const LEAVE = passing("travel", ["anne", "bart"], { leavesPacks: true });

describe("while it lies where it fell", () => {
  test.each([
    { type: "move", who, item: "rope", to: "worn" },
    { type: "move", who, item: "rope", to: "dropped" },
    { type: "move", who, item: "sword", to: "pack" },
    { type: "rummage", who, item: "rope" },
    { type: "light", who, item: "torch", lit: true },
    { type: "use", who, item: "potion", targets: [who] },
    { type: "discard", who, item: "rope" },
    { type: "sell", who, item: "rope" },
    { type: "repair", who, item: "axe" },
    { type: "give", who, item: "rope", target: "bart" },
    { type: "give", who: "bart", item: "spade", target: who, to: "pack" },
    { type: "give", who: "corpse", item: "mail", target: who },
    { type: "give", who: "corpse", item: "sacks", target: who },
    { type: "buy", who, wares: "pin", to: "pack" },
    { type: "buy", who, wares: "lamp" },
    { type: "buy", who: "bart", wares: "lamp", payer: who },
    { type: "giveCoins", who, target: "bart", coins: { silver: 31 } },
    { type: "bank", who, coins: { silver: 31 } },
    { type: "exchange", who },
    { type: "shareOut", people: ["bart"], from: who, coins: { silver: 31 } },
    { type: "shareOut", people: ["bart"], emptied: [who] },
    { type: "payWages", who: "porter", payer: who },
    { type: "payWages", who: "porter" },
  ])("nothing goes in or out by %j", async (command) => {
    expect(await camp().refusal(command)).toBe("packOff");
    expect(await camp({ packOn: true }).refusal(command)).toBe("done");
  });

  test.each([
    { type: "buy", who, wares: "pin" },
    { type: "giveCoins", who, target: "bart", coins: { silver: 1 } },
  ])("gold in it is not changed to pay for %j", async (command) => {
    expect(await camp({ coins: { gold: 100 } }).refusal(command)).toBe("packOff");
    expect(await camp({ coins: { gold: 101 } }).refusal(command)).toBe("done");
  });

  test.each([
    { type: "giveCoins", who, target: "bart", coins: { silver: 30 } },
    { type: "giveCoins", who: "bart", target: who, coins: { silver: 400 } },
    { type: "give", who: "bart", item: "spade", target: who },
    { type: "sell", who, item: "sword" },
    { type: "buy", who, wares: "pin" },
  ])("hands and pockets still serve for %j", async (command) => {
    expect(await camp().refusal(command)).toBe("done");
  });

  test("the GM may allow it to be opened", async () => {
    expect(await camp().refusal({ type: "discard", who, item: "rope" }, { anyway: true })).toBe("done");
  });

  test("its food is not eaten, though wages are paid", async () => {
    const game = camp({ items: { bread: food(3) } }, { rations: true });
    expect(typesOf(await game.play(passing("day", who)))).toEqual(expect.arrayContaining(["wentHungry", "paidWages"]));
    expect([game.item(who, "bread").quantity, leftPacks(game)]).toEqual([3, []]);
  });

  test("a fight can end while a spent wand lies in it", async () => {
    const wand = packed({ power: { does: "harm", dice: "1d6", uses: { max: 1, spent: 1, per: "fight" } } });
    const game = await camp({ items: { wand } }).begin();
    expect(await game.refusal({ type: "endFight", people: [who] })).toBe("done");
  });

  test("whoever has fled from it cannot shoulder it after the fight", async () => {
    const [fled, stayed] = [await camp().begin(), await camp().begin()];
    await fled.play({ type: "other", who, action: "flee" });
    for (const game of [fled, stayed]) await game.play({ type: "endFight", people: [who] });
    const shoulder = (game: Game) => game.refusal({ type: "shoulderPack", who });
    expect([await shoulder(fled), await shoulder(stayed)]).toEqual(["fledFromPack", "done"]);
  });
});

describe("going on without it", () => {
  test("travel asks first, and so does coming home", async () => {
    const game = setClock(camp(), { turnsOut: 3 });
    expect(await game.refusal(passing("travel", who))).toBe("packDropped");
    expect(await game.refusal({ type: "comeHome", people: [who] })).toBe("packDropped");
    await game.play({ type: "comeHome", people: [who], leavesPacks: true });
    expect(leftPacks(game)).toHaveLength(1);
  });

  test.each([passing("rest", who), passing("night", who), passing("travel", "bart", { others: [who] })])(
    "%j leaves nothing",
    async (command) => {
      const game = camp();
      await game.play({ ...command, leavesPacks: true });
      expect([leftPacks(game), game.person(who).packOn]).toEqual([[], false]);
    },
  );

  test("an empty one is not asked about", async () => {
    const game = camp({ coins: { silver: 99 }, items: { sword: SWORD } });
    await game.play(passing("travel", who));
    expect([leftPacks(game), game.person(who).packOn]).toEqual([[], true]);
  });

  test("it becomes an unlocked container with its things and coins, by one card with one undo", async () => {
    const game = camp();
    await playWithOneUndo(game, LEAVE);
    const [pack, ...more] = leftPacks(game);
    expect([pack, more]).toMatchObject([{ type: "container", locked: false, packOf: who }, []]);
    expect([namesOn(game, pack.id), purseOf(game, pack.id)]).toEqual([["rope", "axe", "torch", "potion"], 2000]);
    expect(game.item(pack.id, "axe").notches).toBe(1);
    expect([namesOn(game, who), purseOf(game, who), game.person(who).packOn]).toEqual([["sword", "coat"], 300, true]);
  });

  test("its treasure gives XP only once it is fetched, and its owner's own coins never do", async () => {
    const game = camp({ coinsFound: 500, items: { ruby: gem(70) } });
    const home = { type: "comeHome", people: [who] };
    await game.play([LEAVE, home]);
    expect(game.person(who).xp).toBe(0);
    const [{ id }] = leftPacks(game);
    await game.play([
      { type: "give", who: id, item: "ruby", target: who },
      { type: "giveCoins", who: id, target: who, coins: { silver: 200 } },
      home,
    ]);
    expect(game.person(who).xp).toBe(120);
  });
});

describe("a pack that has been left", () => {
  async function left() {
    const game = camp({ items: { rope: packed() } });
    const start = game.stored;
    const { card } = await game.send(LEAVE);
    const [{ id }] = leftPacks(game);
    const takeRope = { type: "give", who: id, item: "rope", target: who };
    const takeCoins = { type: "giveCoins", who: id, target: who, coins: { silver: 200 } };
    return { game, start, card, id, takeRope, takeCoins };
  }

  test("is gone once it is emptied, and an undo brings it back", async () => {
    const { game, takeRope, takeCoins } = await left();
    expect(await game.refusal(takeCoins, {}, playerOf(who))).toBe("done");
    expect(leftPacks(game)).toHaveLength(1);
    await playWithOneUndo(game, takeRope);
    expect([leftPacks(game), namesOn(game, who), purseOf(game, who)]).toEqual([[], ["rope"], 2300]);
  });

  test("stays while it has coins", async () => {
    const { game, id, takeRope } = await left();
    await game.play(takeRope);
    expect(purseOf(game, id)).toBe(2000);
  });

  test("is emptied once by two who take all at once", async () => {
    const { game, takeRope, takeCoins } = await left();
    const takeAll = (target: string) => game.refusal([takeRope, takeCoins].map((each) => ({ ...each, target })));
    expect(await Promise.all([takeAll("anne"), takeAll("bart")])).toEqual(["done", "nobody"]);
    expect([namesOn(game, "bart"), purseOf(game, "bart")]).toEqual([["spade"], 5000]);
  });

  test.each([
    ["takeRope", "takeCoins"],
    ["takeCoins", "takeRope"],
  ])("leaves no trace when its leaving, %s and %s are undone together", async (...order) => {
    const { game, start, card, ...commands } = await left();
    for (const name of order) await game.play(commands[name]);
    expect(await game.undo(card)).toEqual({ kind: "needsConfirmation", later: 2, conflicts: [] });
    await game.undo(card, true);
    expect(game.stored).toEqual(start);
  });

  test.each([
    ["taken out", (docs, key) => docs.delete(key)],
    ["changed", (docs, key) => (docs.get(key).system.quantity = 9)],
  ])("is not undone unasked once a thing in it has been %s by hand", async (_, edit) => {
    const { game, card, id } = await left();
    edit(game.store.docs, `${id}.Item.rope`);
    expect(await game.undo(card)).toMatchObject({ kind: "needsConfirmation", conflicts: [{ doc: `${id}.Item.rope` }] });
  });
});

test("an ordinary chest stays when it is emptied", async () => {
  const game = new Game({ anne: hero(), chest: { type: "container", locked: false, coins: { gold: 1 } } });
  await game.play({ type: "giveCoins", who: "chest", target: who, coins: { gold: 1 } });
  expect(game.world.people.has("chest")).toBe(true);
});
