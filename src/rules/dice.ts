/** `d8`, `2d4`, `1d4+1`, `d6-1`, or a flat `1`. The most is `99d999+999`. */
export const FORMULA = /^\s*(?:([1-9]\d?)?d([1-9]\d{0,2})\s*(?:([+-])\s*(\d{1,3}))?|(\d{1,3}))\s*$/i;

/** As `FORMULA`, or the empty string. */
export const FORMULA_OR_BLANK = new RegExp(`^$|${FORMULA.source}`, "i");

export interface Formula {
  count: number;
  sides: number;
  plus: number;
}

export const dice = (count: number, sides: number): Formula => ({ count, sides, plus: 0 });
export const D6 = dice(1, 6);
export const D20 = dice(1, 20);

const parsed = new Map<string, Formula>();

/** Reads text that matches `FORMULA`. */
export function formulaOf(text: string): Formula {
  let formula = parsed.get(text);
  if (!formula) {
    const [, count = 1, sides, sign, plus = 0, flat = 0] = FORMULA.exec(text) ?? [];
    formula = sides
      ? { count: Number(count), sides: Number(sides), plus: sign === "-" ? -Number(plus) : Number(plus) }
      : { count: 0, sides: 0, plus: Number(flat) };
    parsed.set(text, formula);
  }
  return formula;
}

/** The "die size" of the rules: for several dice, their highest total. */
export const sizeOf = ({ count, sides }: Formula): number => count * sides;

export const PURPOSES = [
  "initiative",
  "defense",
  "attack",
  "parry",
  "damage",
  "offDamage",
  "wear",
  "break",
  "offBreak",
  "blast",
  "woundPlace",
  "save",
  "skill",
  "rummage",
  "wrestle",
  "grit",
  "flesh",
  "hitDie",
  "morale",
  "reaction",
  "ability",
  "silver",
  "pick",
  "harm",
  "healing",
  "levels",
  "duration",
  "onset",
  "check",
  "score",
  "table",
  "wandering",
  "number",
  "distance",
  "partySurprise",
  "foesSurprise",
] as const;
export type Purpose = (typeof PURPOSES)[number];

export interface DiceRequest {
  who: string;
  purpose: Purpose;
  count: number;
  sides: number;
  /**
   * Gives the same value for totals that have the same result, so that exact odds need try only one of them. Of several
   * dice, the totals with one value must lie side by side.
   */
  alike?: (natural: number) => unknown;
}

/** For `alike`: a roll that has no bearing on the odds. */
export const allAlike = (): boolean => true;

/** Where faces come from: Foundry's `Roll` at a table, a script in a scenario, a seeded generator in a forecast. */
export type Dice = (request: DiceRequest) => number[];
