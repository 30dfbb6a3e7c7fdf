import { clamp } from "../../rules/plain.ts";
import type { Creature, Guess } from "../creature.ts";
import type { Recognised } from "../styles.ts";

/** An Armour Class with any second figure: "7 [12]". */
const FIGURES = /(?<![\w/])(-?\d{1,3})(?: ?([[/]) ?(-?\d{1,3}))?/;
/** Another Armour Class, for another form or part of the body: "or 3 [16]". */
const ANOTHER = /^ ?(?:[,/]|or|to) ?-?\d/;
/** Words in which a figure is no Armour Class: "only hit by +1 weapons". */
const MAGIC_BONUS = /^[a-z][^\d]*\+\d/i;

export const ARMOUR_SCALES = ["lotfp", "descending", "ascending", "basicFantasy", "adnd"] as const;
export type ArmourScale = (typeof ARMOUR_SCALES)[number];

export const [LEAST_BONUS, MOST_BONUS] = [-20, 30];

const UNARMOURED: Record<ArmourScale, number> = { lotfp: 12, descending: 9, ascending: 10, basicFantasy: 11, adnd: 10 };

/** The bonus over unarmoured, from whichever of a book's two figures the scale uses. */
export const bonusOn = (scale: ArmourScale, ascending: number, descending: number): number =>
  clamp(
    scale === "descending" || scale === "adnd" ? UNARMOURED[scale] - descending : ascending - UNARMOURED[scale],
    LEAST_BONUS,
    MOST_BONUS,
  );

interface Printed {
  /** The only figure, or the descending one of a pair. */
  first: number;
  /** The ascending figure of a pair. */
  ascending?: number;
  /** The pair is written "7 [12]", and not "12/7". */
  isBracketed?: boolean;
  hasAnother: boolean;
}

export function armourIn(text: string): Printed | undefined {
  const match = MAGIC_BONUS.test(text) ? null : FIGURES.exec(text);
  if (!match) return undefined;
  const [a, mark, b] = [Number(match[1]), match[2], Number(match[3])];
  // The two scales add up to about 20. Any other second figure is a shield, a head or the like, unless it is bracketed.
  const isPair = Math.abs(a + b - 20) < 2 || (mark === "[" && b > 9);
  const isDownFirst = mark === "[" ? a < 11 || b > 9 : a < b;
  const rest = text.slice(match.index + (isPair ? match[0].length + Number(mark === "[") : `${a}`.length));
  const hasAnother = ANOTHER.test(rest);
  return isPair
    ? { first: isDownFirst ? a : b, ascending: isDownFirst ? b : a, isBracketed: mark === "[", hasAnother }
    : { first: a, hasAnother };
}

/** The bonus of a bracketed pair is always its ascending figure less 10. Of the scales that give that, the book's own. */
const scaleOfPair = (sum: number): ArmourScale => (sum === 19 ? "descending" : sum === 20 ? "adnd" : "ascending");

export function readArmour(
  text: string,
  { style, isShown }: Recognised,
  chosen: ArmourScale | undefined,
  guess: Guess,
): Pick<Creature, "armourBonus" | "scale"> {
  const printed = armourIn(text);
  if (!printed) {
    guess("noArmour");
    return { armourBonus: 0 };
  }
  const { first, ascending, isBracketed, hasAnother } = printed;
  const scale =
    chosen ?? (ascending === undefined ? style.scale : isBracketed ? scaleOfPair(first + ascending) : "descending");
  const armourBonus = bonusOn(scale, ascending ?? first, first);
  if (armourBonus === LEAST_BONUS || armourBonus === MOST_BONUS) guess("limit", { text, figure: armourBonus });
  if (hasAnother) guess("first", { text });
  if (!chosen && (ascending === undefined || (!isBracketed && first + ascending !== 19)))
    guess(`scale.${scale}`, { ac: first, bonus: armourBonus }, isShown);
  if (
    !chosen &&
    ascending !== undefined &&
    armourBonus !== bonusOn(scale === "adnd" ? scale : "descending", ascending, first)
  )
    guess("oddPair", { text, bonus: armourBonus });
  return { armourBonus, scale };
}
