import fc from "fast-check";
import { expect, test } from "vitest";
import { Game, typesOf, type Member } from "../../../tests/support/game.ts";
import { countGoods, expectValidGear } from "../../../tests/support/invariants.ts";
import {
  expectGoods,
  expedition,
  PARTY,
  randomCrawl,
  randomTrade,
  randomTransfer,
  treasureLeft,
  xpOfParty,
} from "../../../tests/support/random-campaign.ts";
import { chanceFrom } from "../../../tests/support/random-commands.ts";
import { sumOf } from "../plain.ts";
import { saleValue } from "./prices.ts";

const kit = (clutter: number): Member["items"] => ({
  sword: ["weapon", { hand: "main", notches: 2 }],
  pike: ["weapon", { long: true, twoHanded: true }],
  shield: ["armour", { kind: "shield", hand: "off" }],
  mail: ["armour", { kind: "medium" }],
  torch: ["gear", { place: "pack", quantity: 5, bundle: 3 }],
  spike: ["gear", { place: "pack", quantity: 25, bundle: 10 }],
  ring: ["gear", { tiny: true, quantity: 2 }],
  ...Object.fromEntries(Array.from({ length: clutter }, (_, n) => [`pole${n}`, ["gear", { long: true }]])),
});

const PEOPLE = ["first", "second", "chest"];
const step = fc.record({
  verb: fc.constantFrom(
    "move",
    "move",
    "move",
    "give",
    "give",
    "giveCoins",
    "bank",
    "exchange",
    "rummage",
    "pickUp",
    "undo",
    "undo",
  ),
  who: fc.constantFrom(...PEOPLE),
  target: fc.constantFrom(...PEOPLE),
  pick: fc.nat(),
  to: fc.constantFrom("worn", "worn", "main", "off", "pack", "dropped"),
  slot: fc.option(fc.integer({ min: 1, max: 20 }), { nil: undefined }),
  coins: fc.record({ gold: fc.nat(1), silver: fc.nat(70), copper: fc.nat(30) }),
  withdraw: fc.boolean(),
});

test("no sequence of moves, gifts and undos loses or doubles an item or a coin, or uses a slot twice", async () => {
  const done = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 50 }), async (steps) => {
      const coins = { gold: 3, silver: 40, copper: 7 };
      const game = new Game({
        first: { type: "character", coins, items: kit(7) },
        second: { type: "character", coins, items: kit(1) },
        chest: { type: "container" },
      });
      const whole = countGoods(game.world);
      for (const { verb, who, target, pick, to, slot, coins, withdraw } of steps) {
        const { items } = game.person(who);
        const item = items[pick % items.length]?.id ?? "";
        const details = {
          move: { item, to, slot },
          give: { item, target, quantity: slot && 1 + (slot % 3) },
          giveCoins: { target, coins },
          bank: { coins, withdraw },
          exchange: {},
        }[verb] ?? { item };
        const reply = await (verb === "undo" ? game.undo(undefined, true) : game.send({ type: verb, who, ...details }));
        if (reply.kind === "done") done.add(verb);
        expect(countGoods(game.world)).toEqual(whole);
        expectValidGear(game.world);
      }
      expect(game.store.errors).toEqual([]);
    }),
    { seed: 17, numRuns: 60 },
  );
  expect(done.size).toBe(8);
}, 60_000);

/** Sends a command of one of these kinds, or an undo, and gives the types of the events that came of it. */
async function playAtRandom(game: Game, chance, kinds) {
  const isUndo = chance.die(8) === 1;
  const reply = await (isUndo ? game.undo(undefined, true) : game.send(chance.pick(kinds)(game.world, chance)));
  if (reply.kind !== "done") return [];
  return isUndo ? ["undo"] : typesOf(game.store.readCard(reply.card ?? "").events);
}

const fewerThan = (least: number, seen: string[], types: string[]) =>
  types.filter((type) => seen.filter((each) => each === type).length < least);

test("no sequence of looting, sharing, wages, left packs and undos loses or doubles an item or a coin", async () => {
  const seen: string[] = [];
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
      const [game, chance] = [expedition({}), chanceFrom(seed)];
      const whole = countGoods(game.world);
      for (let step = 0; step < 50; step++) {
        seen.push(...(await playAtRandom(game, chance, [randomTransfer, randomTransfer, randomCrawl])));
        const { world } = game;
        expectGoods(world, whole);
        expectValidGear(world);
      }
      expect(game.store.errors).toEqual([]);
    }),
    { seed: 23, numRuns: 10 },
  );
  const types = ["gave", "gaveCoins", "shared", "droppedPack", "leftPack", "paidWages", "cameHome", "undo"];
  expect(fewerThan(5, seen, types)).toEqual([]);
});

/** In copper: all the money in the world, and what everything in it would fetch. */
const wealthOf = (world) =>
  countGoods(world).copper +
  sumOf([...world.people.values()], ({ items }) => sumOf(items, (item) => saleValue(world.settings, item)));

test("at any prices, no order of trade, banking, stashing, sharing, coming home and undo makes money or XP", async () => {
  const seen: string[] = [];
  const home = () => ({ type: "comeHome", people: PARTY, stores: ["mule"] });
  const kinds = [...Array(4).fill(randomTrade), ...Array(4).fill(randomTransfer), home];
  await fc.assert(
    fc.asyncProperty(fc.noShrink(fc.nat()), fc.integer({ min: 50, max: 500 }), async (seed, prices) => {
      const [game, chance] = [expedition({ prices }), chanceFrom(seed)];
      const treasure = treasureLeft(game.world);
      const wealth = [wealthOf(game.world)];
      for (let step = 0; step < 60; step++) {
        const types = await playAtRandom(game, chance, kinds);
        const { world } = game;
        // Splitting a stack can round a copper off its worth, and joining it again gives that back.
        const most = types.includes("undo") ? Infinity : wealth.at(-1) + 1;
        wealth.push(wealthOf(world));
        expect(wealth.at(-1), types.join()).toBeLessThanOrEqual(Math.min(wealth[0], most));
        expect(xpOfParty(world) * 10 + treasureLeft(world), types.join()).toBeLessThanOrEqual(treasure);
        seen.push(...types);
      }
      // What is left is gathered up and brought home, in case any of it only seems to have been counted.
      const emptied = [...game.world.people.keys()];
      await game.send({ type: "shareOut", people: PARTY, emptied }, { anyway: true });
      await game.send({ type: "comeHome", people: PARTY, stores: emptied });
      expect(xpOfParty(game.world) * 10).toBeLessThanOrEqual(treasure);
      expect(game.store.errors).toEqual([]);
    }),
    {
      seed: 29,
      numRuns: 14,
      examples: [
        [1, 50],
        [2, 50],
        [3, 100],
        [4, 500],
      ],
    },
  );
  const types = ["bought", "sold", "repaired", "banked", "exchanged", "gave", "gaveCoins", "shared", "treasureCounted"];
  expect(fewerThan(4, seen, [...types, "undo"])).toEqual([]);
});
