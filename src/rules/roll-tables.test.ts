import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { skirmish } from "../../tests/support/powers.ts";
import { MISHAPS, readMishaps } from "./combat/mishaps.ts";
import { drawFrom, TABLE_SLUGS } from "./roll-tables.ts";
import { seededDice } from "./seeded.ts";
import { BODY_PARTS } from "./state/names.ts";

const { world } = skirmish();

/** Draws from a table whose results are named by their ranges, such as "1-3". */
function draw(formula: string, ranges: string[], dice) {
  const results = ranges.map((name) => {
    const [from, to = from] = name.split("-").map(Number);
    return { from, to, name, text: "" };
  });
  const context = { world, dice, events: [], pendingRolls: [] };
  const result = drawFrom(context, world.people.get("anne"), { name: "Table", formula, results });
  return { name: result?.name, shown: context.pendingRolls.map(({ total }) => total) };
}

const facesOf =
  (...faces: number[]) =>
  ({ count }) =>
    faces.splice(0, count);

test.each([
  ["1d6", ["1-3", "4-6"], [3], "1-3", 3],
  ["1d6", ["1-3", "4-6"], [4], "4-6", 4],
  ["2d6", ["2-6", "7", "8-12"], [3, 4], "7", 7],
  ["d4 + 10", ["1-10", "11-14"], [1], "11-14", 11],
  ["1d4-1", ["0", "1-3"], [1], "0", 0],
  ["2", ["1", "2"], [], "2", 2],
])("a table on %s with %j, rolling %j, gives %s", (formula, ranges, faces, name, total) => {
  expect(draw(formula, ranges, facesOf(...faces))).toEqual({ name, shown: [total] });
});

test("a roll that falls in a gap is made again, and only the last is shown", () => {
  expect(draw("1d6", ["1", "6"], facesOf(2, 5, 6))).toEqual({ name: "6", shown: [6] });
});

test("a table with one result left on a d100 always gives it", () => {
  const dice = seededDice(1);
  expect(new Set(Array.from({ length: 50 }, () => draw("1d100", ["37"], dice).name))).toEqual(new Set(["37"]));
});

test.each(["", "1d6 + 1d4", "@level", "1d0"])("with the formula %j, every result can still be drawn", (formula) => {
  const dice = seededDice(1);
  const names = Array.from({ length: 100 }, () => draw(formula, ["1", "2-3", "7"], dice).name);
  expect(new Set(names)).toEqual(new Set(["1", "2-3", "7"]));
});

test.each([
  ["1d6", []],
  ["", []],
  ["1d6", ["7-9"]],
  ["2d6", ["1"]],
])("a table on %j with %j gives nothing, and shows no roll", (formula, ranges) => {
  expect(draw(formula, ranges, seededDice(1))).toEqual({ name: undefined, shown: [] });
});

test.each([
  ["You slip. [down]", "You slip.", ["down"]],
  ["[ DROP ] It sticks [notch] fast.", "It sticks fast.", ["drop", "notch"]],
  ["Twice. [cut] [cut]", "Twice.", ["cut"]],
  ["You go down [sic] in the [constructor] dark.", "You go down [sic] in the [constructor] dark.", []],
])("%j reads as %j, and asks for %j", (written, text, mishaps) => {
  expect(readMishaps(written)).toEqual({ text, mishaps });
});

describe("the tables that come with the system", () => {
  const tables = parse(readFileSync("packs/tables.yaml", "utf8"));

  test("are all that the rules draw on", () => {
    expect(Object.keys(tables)).toEqual(expect.arrayContaining([...TABLE_SLUGS]));
  });

  test("have each wound's line at the face that gives its place", () => {
    const names = Object.keys(tables.seriouswounds.results).map((name) => name.replace(" ", "").toLowerCase());
    expect(names).toEqual(BODY_PARTS.map((place) => place.toLowerCase()));
  });

  test.each(["fumbles", "gambitprices"])("%s has no word in brackets but a mishap, and lists them all", (slug) => {
    const { results, description } = tables[slug];
    expect(Object.values(results).filter((text) => readMishaps(text).text.includes("["))).toEqual([]);
    expect(Object.keys(MISHAPS).filter((name) => !description.includes(name))).toEqual([]);
  });
});
