import { expect, test } from "vitest";
import { isAmbiguous, parseFigure } from "./typed-figures.ts";

test.each(
  [
    ["1000", "1.000", "1,000", "1 000", "1\u202f000", "1'000", "１０００", " +1000 ", "1000.0", "1.000,00"].map(
      (typed) => [typed, 1000],
    ),
    [
      ["1.234.567", 1234567],
      ["−3", -3],
      ["- 3", -3],
      ["-0", 0],
    ],
  ].flat(),
)("%j is %d in any field", (typed, value) => {
  expect([true, false].map((integer) => parseFigure(typed, { integer }))).toEqual([value, value]);
});

test.each([
  ["0,5", 0.5],
  ["0.5", 0.5],
  [",5", 0.5],
  ["0.125", 0.125],
  ["1,25", 1.25],
  ["1.500,5", 1500.5],
  ["1,500.5", 1500.5],
  ["1 500", 1500],
])("%j is %d as a price", (typed, value) => expect(parseFigure(typed, { integer: false })).toBe(value));

test.each(["1.500", "1,500"])("%j is 1500 coins, and as a price is ambiguous", (typed) => {
  expect([true, false].map((integer) => parseFigure(typed, { integer }))).toEqual([1500, NaN]);
  expect(isAmbiguous(typed)).toBe(true);
});

test.each(["", "-", ".", "12,", "1e3", "0x10", "1,2,3", "1.00.0", "1 2", "--1", "1,000.000,0", "ten"])(
  "%j is no figure",
  (typed) => {
    expect(parseFigure(typed, { integer: true })).toBeNaN();
  },
);
