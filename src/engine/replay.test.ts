import { expect, test } from "vitest";
import { upTo } from "../rules/plain.ts";
import { rollThrough } from "./replay.ts";

/** Rules that roll a d20 for each of so many, on dice that count up from 1. */
async function mobOf(size: number, mayRollAhead: boolean, exceptions?: object) {
  let [runs, rolls] = [0, 0];
  const used = [];
  const rules = (dice) => {
    runs += 1;
    return upTo(size).flatMap((n) => dice({ who: `mook${n}`, purpose: "attack", count: 1, sides: 20 }));
  };
  const step = await rollThrough(used, rules, { roll: async () => [++rolls], mayRollAhead }, exceptions);
  return { step, runs, rolls, used };
}

test("200 dice take few runs of the rules, and each is used once, in the order of its rolling", async () => {
  const { step, runs, used } = await mobOf(200, true);
  expect(step).toEqual({ result: upTo(200) });
  expect(used.map(({ who }) => who)).toEqual(upTo(200).map((n) => `mook${n}`));
  expect(runs).toBeLessThan(40);
});

test("no die is rolled in vain for a few, or for a script", async () => {
  expect([(await mobOf(30, true)).rolls, (await mobOf(40, false)).rolls]).toEqual([30, 40]);
});

test("a die that is rolled by hand is never taken from those rolled ahead", async () => {
  const { step } = await mobOf(50, true, { isByHand: ({ who }) => who === "mook40" });
  expect(step).toMatchObject({ wanted: { who: "mook40" } });
});
