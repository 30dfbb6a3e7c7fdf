// The common powers, one record each.

import { formulaOf } from "../../rules/dice.ts";
import { Power } from "../../rules/state/power.ts";
import { read } from "../../rules/state/repair.ts";
import type { Attack } from "../creature.ts";
import { formatFormula } from "../fields/dice.ts";
import {
  AS_HIT_POINTS,
  conditionIn,
  formulaFor,
  harmIn,
  onSaveIn,
  saveIn,
  saveModifierIn,
  timeIn,
  usesIn,
} from "./effect.ts";

/** What is known of a power before it is read. */
export interface Told {
  /** All that the creature's text says of it. Blank if the power is only named. */
  text: string;
  /** The attack that it takes the place of. */
  listed?: Attack;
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
  /** Otherwise it is used by itself, as a feature. */
  followsBlows: boolean;
  /** The attacks that carry it, when the text names none. */
  carriers?: RegExp;
  /** Nothing if the text gives it an effect that this game has no field for. */
  read: (told: Told) => Reading | undefined;
}

/** A breath, and not breathing: "fire breath". */
const BREATH =
  /(?<!water[- ]|hold |holds? its )\bbreath(?!ing|e\b|es (?:air|water|under))|\bbreath(?:e|ing) (?:fire|flame|frost|acid|gas|lightning)/i;
/** A sentence about one: "It breathes a cone of fire". */
const TELLS_OF_BREATH =
  /\bbreath weapon|\b(?:its|their|fire|fiery|frost|dragon's) breath\b(?! (?:for|under))|\bbreath(?:es?|ing)(?: out)? (?:an? )?(?:\w+ ){0,2}(?:fire|flames?|cone|cloud|jet|frost|acid|gas|lightning|steam)\b/i;
/** Poison by any name: "venom". */
const POISON = /poison|venom|toxin/i;
/** A sentence with a bite or a venom, and a save against poison: "Anyone bitten must save vs. Poison". */
const TELLS_OF_POISON =
  /^(?=.*(?:\bbit(?:es?|ten)\b|\bst[iu]ng|\bfangs?\b|\bvenom|\bpoisonous|\bthe poison|\b(?:its|their) poison))(?=.*(?:poison|venom))(?=.*\bsav(?:e|ing))/i;
/** An attack that usually carries poison: "sting". */
const VENOMOUS_ATTACK = /sting|bite|fang/i;
/** Paralysis in any spelling: "paralyzed". */
const PARALYSIS = /paraly/i;
/** A sentence in which a blow paralyses: "Its touch paralyses". */
const TELLS_OF_PARALYSIS =
  /^(?=.*\b(?:hits?|touch\w*|bit(?:es?|ten)|claws?|struck|tentacles?|wound\w*|attacks?)\b)(?=.*(?:paraly[sz](?:ed|es?|ing)\b|caus\w+ paraly))/i;
/** Being changed into something, for which there is no condition: "petrification". */
const TRANSFORMS = /petrif|to stone|polymorph|transform|turned into/i;
/** An illness, which books also have saved against as poison: "a 5% chance of disease". */
const DISEASE = /disease|\bsick|fever|infect/i;
/** Words that say what a failed save does: "or dance for". */
const TELLS_AN_EFFECT = /\b(or|causes?|causing|unless|induces?)\b/i;
/** Dice straight after a breath's name, unless they are a time: "Breath weapon (8d6 acid)". */
const BARE_DICE =
  /(?<=(?:^|breath(?: weapon)?)[ :(]{0,3})\b\d+d\d+(?:[-+]\d+)?\b(?! ?(?:x|[-+]|round|turn|minute|hour|day|times))/i;
/** Damage for each Hit Die, in an attack: "1d6 per HD". */
const PER_HIT_DIE = /d\d+ (per|for each) (hd|hit di)/i;

export const powerOf = (fields: Partial<Power>): Power => read(Power, fields);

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

function bareDice(text: string): string | undefined {
  const dice = BARE_DICE.exec(text)?.[0];
  return dice && formulaFor(dice);
}

/** A breath's dice: those of its attack, which may be for each Hit Die, or else those in the text. */
function breathDice({ text, listed, level }: Told): string | undefined {
  if (!listed || listed.damage === "0")
    return AS_HIT_POINTS.test(text) ? undefined : (harmIn(text, level) ?? bareDice(text));
  const each = formulaOf(listed.damage);
  return PER_HIT_DIE.test(listed.rider ?? "")
    ? formatFormula({ ...each, count: each.count * Math.max(1, level) })
    : listed.damage;
}

function readBreath(told: Told): Reading | undefined {
  const { level, flesh } = told;
  const text = `${told.listed?.rider ?? ""} ${told.text}`;
  const given = breathDice(told);
  // A family's text comes after the creature's own, which may give it a breath that does something else.
  const affliction = given ? undefined : afflictionIn(text.split(AS_HIT_POINTS, 1).join());
  if (!given && !affliction && TRANSFORMS.test(text)) return undefined;
  const dice = given ?? (flesh ? `${Math.min(flesh, 999)}` : `${Math.max(1, level)}d8`);
  // A save halves a breath, but Shadowdark's check avoids it all.
  const effect = affliction ?? { does: "harm" as const, dice, onSave: text.includes("DC ") ? onSaveIn(text) : "half" };
  const uses = usesIn(text);
  const power = powerOf({ ...saveFor(text, "breath"), ...effect, uses: uses ?? { max: 3, spent: 0, per: "day" } });
  return { power, isUsual: !uses || !(given ?? affliction) };
}

/** Words that two kinds could claim go to the earlier: "poison breath" is a breath, and "paralysing venom" a poison. */
export const POWER_KINDS: readonly PowerKind[] = [
  {
    id: "breath",
    named: BREATH,
    told: TELLS_OF_BREATH,
    followsBlows: false,
    read: readBreath,
  },
  {
    id: "poison",
    named: POISON,
    told: TELLS_OF_POISON,
    followsBlows: true,
    carriers: VENOMOUS_ATTACK,
    read: readPoison,
  },
  {
    id: "paralysis",
    named: PARALYSIS,
    told: TELLS_OF_PARALYSIS,
    followsBlows: true,
    read: readParalysis,
  },
];
