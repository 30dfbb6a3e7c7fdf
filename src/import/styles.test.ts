import { expect, test } from "vitest";
import { importText } from "./index.ts";

const read = (text) => importText(text).creatures.map(({ scale, armourBonus, speed }) => [scale, armourBonus, speed]);
const basicFantasy = (ac, move) =>
  `Newt\nArmor Class: ${ac}\nHit Dice: 2\nNo. of Attacks: 1 bite\nDamage: 1d4\nMovement: ${move}\nSave As: Fighter: 2`;

test.each([
  [basicFantasy(14, "100'"), ["basicFantasy", 3, 300]],
  [basicFantasy(14, "Fly 160' (10')"), ["basicFantasy", 3, 480]],
  [basicFantasy("cannot be hit", "10' Fly 20'"), [undefined, 0, 30]],
  [basicFantasy(6, "120' (40')"), ["descending", 3, 120]],
  ["Newt: AC 13, HD 2, #At 2 hooves, Dam 1d4, Mv 120', Sv F2", ["basicFantasy", 2, 360]],
  ["Newt: Armor 14, 2 Hit Dice, Move 120'", ["lotfp", 2, 120]],
  ["Newt: AC 6, HD 2, MV 90", ["descending", 3, 90]],
  ["Newt: AC 6, HD 2, MV 9", ["adnd", 4, 90]],
  ["Newt: HD 2; AC 6; Move 9; Save 16", ["descending", 3, 90]],
  ["NEWT\nMOVE 60ft\nARMOUR CLASS 6\nHIT DICE 2\nMELEE ATTACKS 1 (1d4)", ["adnd", 4, 60]],
  ["Newt\nAC 14, HP 30, ATK 2 fist +4 (1d8), MV double near (fly), S +3, D +0, AL C, LV 6", ["ascending", 4, 240]],
  ["Newt\nAC 8, HP 11, ATK 1 slam +2 (1d6), MV near, AL C, LV 2", ["ascending", -2, 120]],
])("%j", (text, expected) => expect(read(text)).toEqual([expected]));

test("a stat block with no sign of its style takes its page's", () => {
  const bare = "Slug: AC 13, HD 1, Mv 20'";
  expect(read(bare)).toEqual([["lotfp", 1, 20]]);
  expect(read(`${bare}\n\n${basicFantasy(14, "40'")}`)[0]).toEqual(["basicFantasy", 2, 60]);
  expect(read("Name,AC,HD,Move\nToad,7,2,60\nOoze,8,3,10")[1]).toEqual(["descending", 1, 10]);
});

test("choosing Basic Fantasy's scale makes a slow pace a round's", () => {
  const { creatures } = importText("Slug: AC 13, HD 1, Mv 20'\nHound: Armor 13, HD 1, Move 120'", {
    scale: "basicFantasy",
  });
  expect(creatures.map(({ speed }) => speed)).toEqual([60, 120]);
});
