import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gem, hero, inCopper, namesOn, packed, playWithOneUndo, purseOf } from "../../../tests/support/campaign.ts";
import { Game, playerOf, type Member } from "../../../tests/support/game.ts";
import { buildItem } from "../state/build.ts";
import { priceOf, repairCost, saleValue } from "./prices.ts";

const sword = (more: object = {}): ["weapon", object] => ["weapon", { damage: "d8", price: 20, ...more }];

function market(thing = sword(), prices = 100, anne: Member = {}) {
  const game = new Game({ anne: hero({ coins: { silver: 200 }, items: { thing }, ...anne }), thug: {} }, { prices });
  game.store.addItem(null, "wares", ...thing);
  return game;
}

const SELL = { type: "sell", who: "anne", item: "thing" };
const REPAIR = { type: "repair", who: "anne", item: "thing" };
const BUY = { type: "buy", who: "anne", wares: "wares" };

/** In silver. */
async function gainFrom(game: Game, command: object) {
  const before = purseOf(game, "anne");
  await game.play(command);
  return (purseOf(game, "anne") - before) / 10;
}

describe("selling", () => {
  test.each([
    ["a 20 sp sword of Quality 3 with 3 notches", 4, sword({ notches: 3 })],
    ["the same without a notch", 10, sword()],
    ["one of Quality 1", 20, sword({ quality: 1 })],
    ["one of Quality 5 with 2 notches", 3, sword({ quality: 5, notches: 2 })],
    ["one that costs more to mend than it is worth", 0, sword({ notches: 7 })],
    ["one that is broken without a notch", 8, sword({ broken: true })],
    ["a gun that has exploded", 0, sword({ kind: "firearm", exploded: true })],
    ["100 sp mail that has lost a point", 40, ["armour", { kind: "medium", price: 100, notches: 1 }]],
    ["three 3 sp ropes", 4.5, packed({ price: 3, quantity: 3 })],
    ["a candle worth a copper", 0, packed({ price: 0.1 })],
    ["two 75 sp gems", 150, gem(75, { quantity: 2 })],
  ])("%s fetches %d", async (_, silver, thing) => {
    const game = market(thing);
    expect(await gainFrom(game, SELL)).toBe(silver);
    expect(namesOn(game, "anne")).toEqual([]);
  });

  test("part of a stack leaves the rest, and more than there is is refused", async () => {
    const game = market(gem(10, { quantity: 5 }));
    expect(await gainFrom(game, { ...SELL, quantity: 2 })).toBe(20);
    expect(game.item("anne", "thing").quantity).toBe(3);
    expect(await game.refusal({ ...SELL, quantity: 4 }, { anyway: true })).toBe("notEnough");
  });

  test.each([
    ["partOfTheBody", sword({ natural: true })],
    ["itemLost", sword({ place: "lost" })],
    ["noneLeft", packed({ quantity: 0 })],
  ])("is refused as %s", async (reason, thing) => {
    expect(await market(thing).refusal(SELL)).toBe(reason);
  });
});

describe("the world's prices", () => {
  test.each([
    [50, -10, -3],
    [100, -20, -6],
    [250, -50, -15],
  ])("at %i in the hundred, a sword costs %i and its three notches %i", async (prices, bought, mended) => {
    expect(await gainFrom(market(sword(), prices), BUY)).toBe(bought);
    expect(await gainFrom(market(sword({ notches: 3 }), prices), REPAIR)).toBe(mended);
  });

  test("gouging changes no sale", async () => {
    expect(await gainFrom(market(sword({ notches: 3 }), 500), SELL)).toBe(4);
    expect(await gainFrom(market(gem(75), 500), SELL)).toBe(75);
  });

  test("treasure is never bought for less than it fetches", async () => {
    expect(await gainFrom(market(gem(75), 50), BUY)).toBe(-75);
  });

  test("at any of them, neither buying nor mending a thing to sell it makes a profit", () => {
    const things = fc.record({
      price: fc.integer({ min: 0, max: 30_000 }).map((hundredths) => hundredths / 100),
      quality: fc.integer({ min: 1, max: 5 }),
      notches: fc.nat(9),
      broken: fc.boolean(),
      treasure: fc.boolean(),
      quantity: fc.integer({ min: 1, max: 40 }),
    });
    const settings = fc.record({ prices: fc.oneof(fc.constant(50), fc.integer({ min: 50, max: 500 })) });
    fc.assert(
      fc.property(settings, fc.constantFrom("weapon", "armour", "gear"), things, (at, type, system) => {
        const build = (more = {}) => buildItem({ id: "", name: "", img: "", type, system: { ...system, ...more } });
        const [item, mended] = [build(), build({ notches: 0, broken: false })];
        expect(saleValue(at, mended)).toBeLessThanOrEqual(priceOf(at, item));
        expect(saleValue(at, mended)).toBeLessThanOrEqual(priceOf(at, build({ quantity: 1 })) * system.quantity);
        expect(saleValue(at, mended) - repairCost(at, item)).toBeLessThanOrEqual(saleValue(at, item));
        expect(saleValue(at, build({ quantity: 1 })) * system.quantity).toBeLessThanOrEqual(saleValue(at, item));
      }),
      { seed: 5, numRuns: 1500 },
    );
  });
});

describe.each([
  ["buying", BUY, -0.7],
  ["selling", SELL, 0.7],
  ["repair", REPAIR, -0.7],
])("%s", (_, command, named) => {
  const notched = () => market(sword({ notches: 3 }));

  test("is one card with one undo", async () => {
    expect(await playWithOneUndo(notched(), command)).toHaveLength(1);
  });

  test("is at a named price only for the GM", async () => {
    const game = notched();
    expect(await game.refusal({ ...command, price: 7 }, {}, playerOf("anne"))).toBe("gmOnly");
    expect(await gainFrom(game, { ...command, price: 7 })).toBe(named);
  });

  test("is for a player's own character, and not in a fight", async () => {
    const game = notched();
    expect(await game.refusal(command, {}, playerOf("thug"))).toBe("notYours");
    expect(await (await notched().begin()).refusal(command)).toBe("inAFight");
    expect(await game.refusal(command, {}, playerOf("anne"))).toBe("done");
  });
});

test("banking is one card with one undo, and a price is met from the bank when the purse is short", async () => {
  const game = market();
  await playWithOneUndo(game, { type: "bank", who: "anne", coins: { silver: 195 } });
  await game.play(BUY);
  expect([purseOf(game, "anne"), inCopper(game.person("anne").bank)]).toEqual([0, 1800]);
  expect(await game.refusal({ ...BUY, quantity: 10 })).toBe("cannotAfford");
});

test("a thing that is sold twice at once is paid for once", async () => {
  const game = market();
  expect(await Promise.all([game.refusal(SELL), game.refusal(SELL)])).toEqual(["done", "noSuchItem"]);
  expect(purseOf(game, "anne")).toBe(2100);
});
