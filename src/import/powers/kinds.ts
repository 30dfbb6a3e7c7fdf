// The common powers, one record each.

import { withDefaults } from "../../rules/state/fields.ts";
import { Power } from "../../rules/state/power.ts";
import { DICE, diceIn, formatFormula } from "../fields/dice.ts";
import { AS_HIT_POINTS, conditionIn, harmIn, onSaveIn, saveIn, saveModifierIn, timeIn, usesIn } from "./effect.ts";

/** What is known of a power before it is read. */
export interface Told {
  /** All that the creature's text says of it. Blank if the power is only named. */
  text: string;
  /** The attack that it takes the place of, as it was printed, and that attack's damage. */
  listed: string;
  damage?: string;
  level: number;
  flesh: number | null;
}

export interface Reading {
  power: Power;
  /** Its dice, its time or its uses are not in the text, and are those that most books give. */
  isUsual: boolean;
}

export interface PowerKind {
  id: "breath" | "poison" | "paralysis";
  /** Its name, in an attack, a keyword or a title. */
  named: RegExp;
  /** A sentence that tells of it, in a passage with no title. */
  told: RegExp;
  /** The attacks that carry it, when the text names none. */
  carriers?: RegExp;
  /** Nothing if the text gives it an effect that this game has no field for. */
  read: (told: Told) => Reading | undefined;
}

/** Turning to stone, for which there is no condition: "petrification". */
const PETRIFIES = /petrif|to stone/i;
/** An illness, which books also have saved against as poison: "a 5% chance of disease". */
const DISEASE = /disease|\bsick|fever|infect/i;
/** Words that say what a failed save does: "or dance for". */
const TELLS_AN_EFFECT = /\b(or|causes?|causing|unless|induces?)\b/i;
/** Damage for each Hit Die, in an attack: "1d6 per HD". */
const PER_HIT_DIE = /d\d+ (per|for each) (hd|hit di)/i;

const powerOf = (fields: Partial<Power>): Power => withDefaults(Power, fields);

/** A condition and its time. Death after a delay is being poisoned. */
export function afflictionIn(text: string): Partial<Power> | undefined {
  const condition = conditionIn(text);
  const lasts = timeIn(text);
  if (condition === "dead") return lasts ? { condition: "poisoned", lasts } : { condition };
  return condition && { condition, lasts };
}

const saveFor = (text: string, usual: Power["save"]): Partial<Power> => ({
  save: saveIn(text) ?? usual,
  saveModifier: saveModifierIn(text),
});

function readPoison({ text, level }: Told): Reading | undefined {
  const dice = harmIn(text, level);
  const effect = afflictionIn(text) ?? (dice ? { does: "harm" as const, dice, onSave: onSaveIn(text) } : undefined);
  const lasts = timeIn(text);
  if (DISEASE.test(text) || (!effect && TELLS_AN_EFFECT.test(text))) return undefined;
  const usual: Partial<Power> = lasts ? { condition: "poisoned", lasts } : { condition: "dead" };
  return { power: powerOf({ ...saveFor(text, "poison"), ...(effect ?? usual) }), isUsual: !effect };
}

function readParalysis({ text }: Told): Reading {
  const lasts = timeIn(text);
  const power = powerOf({
    ...saveFor(text, "paralyze"),
    condition: "paralysed",
    lasts: lasts ?? { dice: "2d4", unit: "turns" },
  });
  return { power, isUsual: !lasts };
}

function readBreath({ text, listed, damage, level, flesh }: Told): Reading | undefined {
  const all = `${listed} ${text}`;
  const inAttack = DICE.test(listed) ? diceIn(listed, () => undefined) : undefined;
  const each =
    inAttack && PER_HIT_DIE.test(listed) && formatFormula({ ...inAttack, count: inAttack.count * Math.max(1, level) });
  const given =
    each || (damage === "0" ? undefined : damage) || (AS_HIT_POINTS.test(text) ? undefined : harmIn(text, level));
  // A family's text comes after the creature's own, which may give it a breath that does something else.
  const affliction = given ? undefined : afflictionIn(all.split(AS_HIT_POINTS, 1).join());
  if (!given && !affliction && PETRIFIES.test(all)) return undefined;
  const dice = given ?? (flesh ? `${Math.min(flesh, 999)}` : `${Math.max(1, level)}d8`);
  // A save halves a breath unless the text gives a check that avoids it.
  const onSave = all.includes("DC ") ? onSaveIn(all) : "half";
  const uses = usesIn(all);
  const effect = affliction ?? { does: "harm" as const, dice, onSave };
  const power = powerOf({ ...saveFor(all, "breath"), ...effect, uses: uses ?? { max: 3, spent: 0, per: "day" } });
  return { power, isUsual: !uses || !(given ?? affliction) };
}

/** Words that two kinds could claim go to the earlier: "poison breath" is a breath, and "paralysing venom" a poison. */
export const POWER_KINDS: readonly PowerKind[] = [
  {
    id: "breath",
    named:
      /(?<!water[- ]|hold |holds? its )\bbreath(?!ing|e\b|es (?:air|water|under))|\bbreath(?:e|ing) (?:fire|flame|frost|acid|gas|lightning)/i,
    told: /\bbreath weapon|\b(?:its|their|fire|fiery|frost|dragon's) breath\b(?! (?:for|under))|\bbreath(?:es?|ing)(?: out)? (?:an? )?(?:\w+ ){0,2}(?:fire|flames?|cone|cloud|jet|frost|acid|gas|lightning|steam)\b/i,
    read: readBreath,
  },
  {
    id: "poison",
    named: /poison|venom|toxin/i,
    told: /^(?=.*(?:\bbit(?:es?|ten)\b|\bst[iu]ng|\bfangs?\b|\bvenom|\bpoisonous|\bthe poison|\b(?:its|their) poison))(?=.*(?:poison|venom))(?=.*\bsav(?:e|ing))/i,
    carriers: /sting|bite|fang/i,
    read: readPoison,
  },
  {
    id: "paralysis",
    named: /paraly/i,
    told: /^(?=.*\b(?:hits?|touch\w*|bit(?:es?|ten)|claws?|struck|tentacles?|wound\w*|attacks?)\b)(?=.*(?:paraly[sz](?:ed|es?|ing)\b|caus\w+ paraly))/i,
    read: readParalysis,
  },
];
