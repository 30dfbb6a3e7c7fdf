import { describe, expect, test } from "vitest";
import {
  body,
  chest,
  gem,
  hero,
  hireling,
  packed,
  playWithOneUndo,
  purseOf,
  setClock,
} from "../../../tests/support/campaign.ts";
import { Game, playerOf, type Member } from "../../../tests/support/game.ts";

function delve(others: Record<string, Member> = {}) {
  const game = new Game({
    anne: hero({ coins: { silver: 100 }, items: { rope: packed({ price: 10 }) } }),
    bart: hero(),
    mule: { type: "container" },
    hoard: chest({ coins: { silver: 60 }, items: { ruby: gem(40) } }),
    ...others,
  });
  game.store.addItem(null, "pearl", ...gem(30));
  game.store.addItem(null, "lamp", "gear", { price: 160 });
  return game;
}

const HOME = { type: "comeHome", people: ["anne", "bart"], stores: ["mule"] };
const coins = (who: string, target: string, silver: number) => ({ type: "giveCoins", who, target, coins: { silver } });
const ruby = (who: string, target: string) => ({ type: "give", who, target, item: "ruby" });
const [TAKE_COINS, TAKE_RUBY] = [coins("hoard", "anne", 60), ruby("hoard", "anne")];
const SELL_RUBY = { type: "sell", who: "anne", item: "ruby" };
const xpOf = (game: Game, people = ["anne", "bart"]) => people.map((id) => game.person(id).xp);

/** The XP that the party has after doing these things and coming home, each time. */
async function xpAfter(...trips: object[][]) {
  const game = delve();
  for (const trip of trips) {
    for (const command of trip) await game.play(command);
    await setClock(game, { turnsOut: 1 }).play(HOME);
  }
  return xpOf(game).reduce((a, b) => a + b);
}

describe("treasure that is brought home", () => {
  test("gives 1 XP for each silver piece, by one card with one undo", async () => {
    const game = setClock(delve(), { turnsOut: 9 });
    await game.play([TAKE_COINS, TAKE_RUBY]);
    const events = await playWithOneUndo(game, HOME);
    expect(events.slice(0, 2)).toMatchObject([
      { type: "cameHome", amount: 9 },
      { type: "treasureCounted", amount: 1000, against: 100 },
    ]);
    expect([xpOf(game), game.world.turnsOut, purseOf(game, "anne")]).toEqual([[50, 50], 0, 1600]);
    expect(await game.refusal(HOME)).toBe("alreadyHome");
  });

  test.each([
    ["nothing but the party's own money and gear", 0, []],
    ["what a mule carries", 100, [coins("hoard", "mule", 60), ruby("hoard", "mule")]],
    ["coins that have been spent", 60, [TAKE_COINS, { type: "buy", who: "anne", wares: "lamp" }]],
    ["coins that have been banked", 60, [TAKE_COINS, { type: "bank", who: "anne", coins: { silver: 160 } }]],
    ["coins that have been passed round", 60, [TAKE_COINS, coins("anne", "bart", 90), coins("bart", "mule", 70)]],
    ["coins that have been put back", 0, [TAKE_COINS, coins("anne", "hoard", 60)]],
    ["coins that are shared out", 60, [{ type: "shareOut", people: ["anne", "bart"], emptied: ["hoard"] }]],
    ["loose coins that are shared out", 25, [{ type: "shareOut", people: ["anne"], coins: { silver: 25 } }]],
    ["a gem that has been sold", 40, [TAKE_RUBY, SELL_RUBY]],
    ["a gem sold for more than its worth", 40, [TAKE_RUBY, { ...SELL_RUBY, price: 9000 }]],
    ["a gem that has been dropped", 0, [TAKE_RUBY, { type: "move", who: "anne", item: "ruby", to: "dropped" }]],
    ["a pearl that was bought", 0, [{ type: "buy", who: "anne", wares: "pearl" }]],
    ["the price of a rope", 0, [{ type: "sell", who: "anne", item: "rope" }]],
    ["own coins on a mule", 0, [coins("anne", "mule", 100)]],
    ["own coins, hidden in a hoard and taken with it", 60, [coins("anne", "hoard", 100), coins("hoard", "bart", 160)]],
  ])("for %s it is %i", async (_, xp, trip) => {
    expect(await xpAfter(trip)).toBe(xp);
  });

  test.each([
    ["sold", [SELL_RUBY]],
    ["given away", [ruby("anne", "bart"), coins("anne", "bart", 160)]],
    ["put back and found again", [ruby("anne", "hoard"), coins("anne", "hoard", 60), TAKE_RUBY, TAKE_COINS]],
    ["shared out of a mule", [coins("anne", "mule", 160), { type: "shareOut", people: ["bart"], emptied: ["mule"] }]],
  ])("gives no more when it is then %s", async (_, trip) => {
    expect(await xpAfter([TAKE_COINS, TAKE_RUBY], trip)).toBe(100);
  });

  test("gives no more for staying on a mule, or for being taken off it", async () => {
    expect(await xpAfter([coins("hoard", "mule", 60)], [], [coins("mule", "anne", 60)])).toBe(60);
  });

  test("counts once for someone who is named twice", async () => {
    const game = delve();
    await game.play([TAKE_COINS, { type: "comeHome", people: ["anne", "anne", "bart"], stores: ["anne"] }]);
    expect(xpOf(game)).toEqual([30, 30]);
  });

  test("gives the GM's own figure in its place, and is then counted", async () => {
    const game = delve();
    await game.play([TAKE_COINS, { ...HOME, xp: 8 }]);
    expect([xpOf(game), await game.refusal(HOME)]).toEqual([[4, 4], "alreadyHome"]);
  });

  test("gives a hireling half a share, and the dead none", async () => {
    const game = delve({ porter: hireling(), carl: hero({ slain: true }) });
    const people = ["anne", "bart", "porter", "carl"];
    await game.play([TAKE_COINS, TAKE_RUBY, { ...HOME, people }]);
    expect(xpOf(game, people)).toEqual([40, 40, 20, 0]);
  });
});

test("only the GM brings the party home, and not from a fight", async () => {
  const game = setClock(delve({ thug: {} }), { turnsOut: 1 });
  expect(await game.refusal(HOME, {}, playerOf("anne", "bart", "mule"))).toBe("gmOnly");
  expect(await (await game.begin()).refusal(HOME)).toBe("inAFight");
});

describe("sharing out", () => {
  const battlefield = () => delve({ thug: body({ xp: 10, coins: { gold: 1, copper: 1 } }) });
  const SHARE = { type: "shareOut", people: ["anne", "bart"], xp: 10, foes: ["thug"], emptied: ["thug", "hoard"] };

  test("empties bodies and chests to the last copper, by one card with one undo", async () => {
    const game = battlefield();
    await playWithOneUndo(game, SHARE);
    expect(["anne", "bart", "thug", "hoard"].map((id) => purseOf(game, id))).toEqual([1551, 550, 0, 0]);
    expect(xpOf(game)).toEqual([5, 5]);
  });

  test("gives a foe's XP once", async () => {
    const game = battlefield();
    expect(await Promise.all([game.refusal(SHARE), game.refusal(SHARE)])).toEqual(["done", "alreadyPaid"]);
  });

  test("empties a purse once, however often it is named", async () => {
    const game = battlefield();
    const emptied = ["hoard", "hoard"];
    await game.play({ type: "shareOut", people: ["bart"], from: "hoard", coins: { silver: 10 }, emptied });
    expect(purseOf(game, "bart")).toBe(600);
  });
});
