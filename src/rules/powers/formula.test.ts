import { expect, test } from "vitest";
import { hazardOn, skirmish } from "../../../tests/support/powers.ts";
import { diceAtLevel, faultInFormula, meanAtLevel } from "./formula.ts";

const atLevel3 = (text: string) =>
  diceAtLevel(text, 3)
    .map(({ count, sides, plus }) => `${count}d${sides}${plus < 0 ? "" : "+"}${plus}`)
    .join(" ");

test.each([
  ["d6", "1d6+0"],
  [" 2D6 ", "2d6+0"],
  ["2 d 6 + 1", "2d6+1"],
  ["1d6 − 1", "1d6-1"],
  ["1d6–1", "1d6-1"],
  ["２ｄ６＋１", "2d6+1"],
  ["1+1d6", "1d6+1"],
  ["+1d6", "1d6+0"],
  ["1d8+2d4-3", "1d8+0 2d4-3"],
  ["12", "0d0+12"],
  ["", "0d0+0"],
  ["1d6+@level", "1d6+3"],
  ["1d6 + @Level - 1", "1d6+2"],
  ["1d6-@level", "1d6-3"],
  ["(@level)d4", "3d4+0"],
  ["@level d4", "3d4+0"],
  ["@leveld4+(@level)", "3d4+3"],
  ["2*@level", "0d0+6"],
  ["(@level * 2)", "0d0+6"],
  ["2 × @level", "0d0+6"],
  ["@level x 2", "0d0+6"],
  ["@levelx2", "0d0+6"],
  ["99d999+999", "99d999+999"],
])("%j at level 3 is %s", (text, dice) => expect(atLevel3(text)).toBe(dice));

test.each([
  ["1d6+@str", "reference", "@str"],
  ["@levels", "reference", "@levels"],
  ["@details.level", "reference", "@details.level"],
  ["lots", "unreadable", "lots"],
  ["1d6 2", "unreadable", "1d6 2"],
  ["1d6*10", "unreadable", "1d6*10"],
  ["4d6kh3", "unreadable", "4d6kh3"],
  ["1.5", "unreadable", "1.5"],
  ["1000", "unreadable", "1000"],
  ["@level/2", "unreadable", "@level/2"],
  ["1d6+(@level", "unreadable", "(@level"],
  ["@level)", "unreadable", "@level)"],
  ["1d6-(@level+@level)", "unreadable", "(@level"],
  ["1d6+", "incomplete", "+"],
  ["1d6+-1", "incomplete", "+"],
  ["0d6", "count", "0d6"],
  ["100d6", "count", "100d6"],
  ["1d0", "sides", "1d0"],
  ["1d1000", "sides", "1d1000"],
  ["2d6-1d4", "takenAway", "1d4"],
  ["1+1+1+1+1+1+1", "long", "1+1+1+1+1+1+1"],
])("%j is refused as %s", (text, fault, part) => expect(faultInFormula(text)).toEqual({ fault, part }));

test("a mean is never below 0", () => {
  expect([meanAtLevel("(@level)d4+1d6-1", 2), meanAtLevel("1d4-9", 1)]).toEqual([7.5, 0]);
});

test("a total adds every group, and is never below 0", async () => {
  const game = skirmish();
  await game.play(hazardOn("anne", { does: "harm", dice: "1d8+1d4-2" }), { harm: [5, 3] });
  const [, hurt] = await game.play(hazardOn("anne", { does: "harm", dice: "1d4-9" }));
  expect([game.person("anne").flesh.value, hurt.amount]).toEqual([14, 0]);
});

test.each([{ dice: "lots" }, { levels: "2d" }, { lasts: { dice: "@str" } }, { lasts: { for: "1" } }])(
  "a command with the power %j is malformed",
  async (power) => expect(await skirmish().refusal(hazardOn("anne", { does: "harm", ...power }))).toBe("malformed"),
);
