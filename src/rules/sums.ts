// A roll and its modifiers, as a card unfolds them.

import * as v from "valibot";
import { MANOEUVRES } from "./combat/manoeuvres.ts";
import { PURPOSES } from "./dice.ts";
import { FINITE } from "./state/fields.ts";
import { ABILITIES } from "./state/names.ts";

export const TERMS = [
  ...ABILITIES,
  "ten",
  "base",
  "hard",
  "fast",
  "defenseDie",
  "stance",
  "guard",
  "shield",
  "armour",
  "naturalArmour",
  "outnumbered",
  "load",
  "range",
  "riposte",
  "split",
  "sneak",
  "situational",
  "bonus",
  "weapon",
  "least",
  "helpless",
  "absorbed",
  "blinded",
  "lostEye",
  "potency",
  "plus",
  "power",
  "leader",
  "wellLed",
  "badlyLed",
  "named",
] as const;

/** One modifier in a sum. A `named` one carries the name of an item or an effect. */
const Term = v.object({ label: v.picklist([...TERMS, ...MANOEUVRES]), value: FINITE, name: v.optional(v.string()) });
export type Term = v.InferOutput<typeof Term>;

export const Sum = v.object({
  who: v.string(),
  purpose: v.picklist(PURPOSES),
  sides: FINITE,
  faces: v.array(FINITE),
  terms: v.array(Term),
  /** The faces alone, added up. */
  natural: FINITE,
  total: FINITE,
});
export type Sum = v.InferOutput<typeof Sum>;
