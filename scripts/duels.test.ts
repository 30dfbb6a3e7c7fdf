import { expect, test } from "vitest";
import { winRate } from "./duels.ts";

/** Enough for each rate to be good to about two points either way. */
const FIGHTS = 2000;

test("plain against plain is an even match", () => {
  expect(winRate("plain", "plain", FIGHTS)).toBeCloseTo(0.5, 1);
});

test.each([{}, { defense: "contested" }, { twoWeapons: true }])("a master beats plain, with %j", (setUp) => {
  expect(winRate("master", "plain", FIGHTS, setUp)).toBeGreaterThan(0.63);
});

test("a master loses to three mooks half as often as plain does", () => {
  const losses = (style) => 1 - winRate(style, "plain", FIGHTS, { mooks: true });
  expect(losses("master")).toBeLessThan(losses("plain") / 2);
});
