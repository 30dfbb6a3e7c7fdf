import { clamp } from "../../rules/plain.ts";
import type { Guess } from "../creature.ts";
import { numberIn } from "./dice.ts";

/** A separator and all that follows it: "7; sword 1d8". */
const FROM_SEPARATOR = /[,;|].*/;
/** Morale as a word and a band: "Steady (11-12)". */
const BAND = /^[a-z ]+\(\d+-/i;
/** A percentage: "15%". */
const PERCENTAGE = /^\d+ ?%/;
/** The lack of any morale, for what never flees: "N/A". */
const NEVER_CHECKS = /^(n\/?a|nil|none|not applicable|-)(?![a-z])/i;
/** A choice of scores: "7 or 12". */
const CHOICE = /^\d+ ?(or|to|-|\/|,) ?\d/;

/** Morale on 2d6. Other books give a percentage, or roll it on 2d10 against a score over 12 or a band. */
export function readMorale(printed: string, guess: Guess): number | null {
  const text = printed.replace(FROM_SEPARATOR, "");
  const score = NEVER_CHECKS.test(text) ? 0 : numberIn(text);
  if (!score) {
    if (text) guess("noMorale", { text }, NEVER_CHECKS.test(text));
    return null;
  }
  const isPercentage = score > 20 || PERCENTAGE.test(text);
  const outOf = isPercentage ? 100 : score > 12 || BAND.test(text) ? 20 : 12;
  const morale = clamp(Math.round((score * 12) / outOf), 2, 12);
  if (morale !== score) guess("morale", { text, morale }, isPercentage);
  if (CHOICE.test(printed)) guess("first", { text: printed });
  return morale;
}
