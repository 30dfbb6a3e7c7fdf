import { dice, type Formula } from "../../rules/dice.ts";
import { clamp, upTo } from "../../rules/plain.ts";
import type { Guess } from "../creature.ts";

/** Dice, with any further dice, sum or multiplier, or else a range: "2d6+1". */
export const DICE =
  /\b(\d*|[il])d(\d+)(?: ?\+ ?(\d*)d(\d+))?(?: ?([+-]) ?(\d+)(?![\dd-]| ?x))?(?: ?(?:\*|x(?= ?\d\d)) ?(\d+))?|\b(\d+) ?- ?(\d+)(?![\dd])/i;
/** A number of five digits or more: "100000d6". */
const HUGE_NUMBER = /\d{5,}/g;
/** A letter that a scanner took for 1: "l". */
const NOT_A_DIGIT = /\D/;
/** A whole number: "1,250". */
const WHOLE_NUMBER = /\d{1,9}(?:,\d{3}\b){0,2}/;

const REAL_DICE = [3, 4, 6, 8, 10, 12, 20];

export const flat = (plus: number): Formula => ({ count: 0, sides: 0, plus });

export const averageOf = ({ count, sides, plus }: Formula): number => Math.floor((count * (sides + 1)) / 2 + plus);

/** The nearest formula that can be stored. */
export function formatFormula({ count, sides, plus }: Formula): string {
  const sum = clamp(plus, -999, 999);
  if (!count || !sides) return `${Math.max(0, sum)}`;
  return `${Math.min(count, 99)}d${Math.min(sides, 999)}${sum > 0 ? "+" : ""}${sum || ""}`;
}

/** Plain dice where they fit (2-8 is 2d4), and otherwise the fewest dice and a sum (2-5 is 1d4+1). */
export function diceForRange(low: number, high: number): Formula {
  const count = [low, ...upTo(Math.min(low, 20))].find((n) => REAL_DICE.includes((high - low) / n + 1)) ?? 1;
  return high > low ? { count, sides: (high - low) / count + 1, plus: low - count } : flat(low);
}

/** The first dice or range in some text, as one kind of die and a sum. */
export function diceIn(text: string, guess: Guess): Formula | undefined {
  const match = DICE.exec(text.replace(HUGE_NUMBER, "9999"));
  if (!match) return undefined;
  const [was, count = "", sides, moreCount, moreSides, sign, plus = 0, times, low, high] = match;
  if (low) return diceForRange(Number(low), Number(high));
  const formula = { ...dice(Number(count) || 1, Number(sides)), plus: Number(`${sign ?? ""}${plus}`) };
  if (moreSides) {
    const more = dice(Number(moreCount) || 1, Number(moreSides));
    if (moreSides === sides) formula.count += more.count;
    else formula.plus += averageOf(more);
  }
  formula.count *= Number(times ?? 1);
  if (moreSides || times || NOT_A_DIGIT.test(count)) guess("dice", { was, now: formatFormula(formula) });
  return formula;
}

const NUMBER_WORDS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
/** A small number that is spelt out, and is not part of a name such as "two-handed": "three". */
const NUMBER_WORD = new RegExp(`\\b(${NUMBER_WORDS.join("|")})\\b(?![- ]hand)`, "gi");

export const withDigits = (text: string): string =>
  text.replace(NUMBER_WORD, (word) => `${NUMBER_WORDS.indexOf(word.toLowerCase()) + 1}`);

/** The first whole number in some text, which may have thousands separators. */
export function numberIn(text = ""): number | undefined {
  const digits = WHOLE_NUMBER.exec(text)?.[0];
  return digits ? Number(digits.replaceAll(",", "")) : undefined;
}
