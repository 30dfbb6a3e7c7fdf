// A power's dice. Unlike a weapon's, they can have several parts, and can grow with the user's level.

import type { Formula } from "../dice.ts";
import { sumOf } from "../plain.ts";

/** So many, and so many more for each level. */
interface Scaled {
  flat: number;
  perLevel: number;
}

interface PowerFormula {
  groups: { count: Scaled; sides: number }[];
  plus: Scaled;
}

/** Why some text is no formula, and the part of it that is to blame. */
export interface FormulaFault {
  fault: "reference" | "unreadable" | "incomplete" | "count" | "sides" | "takenAway" | "long";
  part: string;
}

const MOST_PARTS = 6;
const [MOST_DICE, MOST_SIDES] = [99, 999];

/** Matches the "−" in "1d6 − 1", and a dash typed in its place. */
const MINUS = /[−–—]/g;
const SPACE = /\s/g;
/** The place just before a sign, as between "1d6" and "+2". */
const BEFORE_SIGN = /(?=[+-])/;
/** Matches the "+" of "+2". */
const SIGN = /^[+-]/;
/** A reference to anything but the level, such as "@str" or "@levels". */
const OTHER_REFERENCE = /@(?!level(?:[dx]\s*\d|\b))[\w.]*/;
/** Matches "d6", "2d6" and "(@level)d4", giving the count and the sides. */
const DICE = /^(\d*|\(@level\)|@level)d(\d+)$/;
/** Matches "(2*@level)", giving what is inside. */
const BRACKETED = /^\((.*)\)$/;
/** Matches "@level", "2*@level" and "@level*2", giving the multiplier. */
const LEVELS = /^(?:(\d{1,2})[*x×])?@level(?:[*x×](\d{1,2}))?$/;
/** Matches "6 2". */
const DIGITS_APART = /\d\s+\d/;
/** Matches "12". */
const FLAT = /^\d{1,3}$/;

function addPart(formula: PowerFormula, signed: string): FormulaFault | undefined {
  const [sign, part] = [signed.startsWith("-") ? -1 : 1, signed.replace(SIGN, "")];
  const [isDice, count = "", sides] = DICE.exec(part) ?? [];
  const [isLevels, before = 1, after = 1] = LEVELS.exec(part.replace(BRACKETED, "$1")) ?? [];
  if (isDice) {
    const scaled = count.includes("@") ? { flat: 0, perLevel: 1 } : { flat: Number(count || 1), perLevel: 0 };
    if (sign < 0) return { fault: "takenAway", part };
    if (scaled.flat + scaled.perLevel < 1 || scaled.flat > MOST_DICE) return { fault: "count", part };
    if (Number(sides) < 1 || Number(sides) > MOST_SIDES) return { fault: "sides", part };
    formula.groups.push({ count: scaled, sides: Number(sides) });
  } else if (isLevels) formula.plus.perLevel += sign * Number(before) * Number(after);
  else if (FLAT.test(part)) formula.plus.flat += sign * Number(part);
  else return part ? { fault: "unreadable", part } : { fault: "incomplete", part: signed };
  return undefined;
}

function parse(text: string): PowerFormula | FormulaFault {
  const plain = text.normalize("NFKC").toLowerCase().replace(MINUS, "-");
  const [reference] = OTHER_REFERENCE.exec(plain) ?? [];
  if (reference) return { fault: "reference", part: reference };
  const parts = plain.trim() ? plain.split(BEFORE_SIGN).filter((part) => part.trim()) : [];
  if (parts.length > MOST_PARTS) return { fault: "long", part: text };

  const formula: PowerFormula = { groups: [], plus: { flat: 0, perLevel: 0 } };
  for (const part of parts) {
    // Without its space, "1d6 2" would read as 1d62.
    const fault = DIGITS_APART.test(part)
      ? ({ fault: "unreadable", part: part.trim() } as const)
      : addPart(formula, part.replace(SPACE, ""));
    if (fault) return fault;
  }
  return formula;
}

const parsed = new Map<string, PowerFormula | FormulaFault>();

function read(text: string): PowerFormula | FormulaFault {
  const formula = parsed.get(text) ?? parse(text);
  parsed.set(text, formula);
  return formula;
}

/** What is wrong with a formula, if anything is. A blank one is allowed. */
export function faultInFormula(text: string): FormulaFault | undefined {
  const formula = read(text);
  return "fault" in formula ? formula : undefined;
}

export const isBlank = (text: string): boolean => text.trim() === "";

/** Each group of dice in a formula, for a user of that level. There is always one, and the last has the flat part. */
export function diceAtLevel(text: string, level: number): Formula[] {
  const formula = read(text);
  const at = ({ flat, perLevel }: Scaled): number => flat + perLevel * level;
  if ("fault" in formula) throw new RangeError(`${text} is not a formula`);
  const { groups, plus } = formula;
  if (groups.length === 0) return [{ count: 0, sides: 0, plus: at(plus) }];
  return groups.map(({ count, sides }, index) => ({
    count: at(count),
    sides,
    plus: index === groups.length - 1 ? at(plus) : 0,
  }));
}

export const meanOf = ({ count, sides, plus }: Formula): number => (count * (sides + 1)) / 2 + plus;

export const meanAtLevel = (text: string, level: number): number =>
  Math.max(0, sumOf(diceAtLevel(text, level), meanOf));
