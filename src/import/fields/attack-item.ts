// One item of a list of attacks, or of damage: its name, count, damage and rider.

import { clamp } from "../../rules/plain.ts";
import type { Guess } from "../creature.ts";
import { collapseSpaces, maskBrackets } from "../text.ts";
import { weaponNamed } from "../weapons.ts";
import { averageOf, DICE, diceIn, flat, formatFormula, withDigits } from "./dice.ts";

/** What makes damage go on, or drain a score, after its figure: " points of Wisdom". */
const LATER_OR_DRAINED = String.raw` ?(?:(?!plus |and )[a-z]+ ){0,3}?(?:(?:/|per|each|every|a) ?(?:round|rd|rnd|turn)|str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|levels?|energy)\b`;
/** Such damage, added to a blow's: "+ 1d6/round". */
const ADDED_RIDER = new RegExp(String.raw`\+ ?(?:\d*d\d+|\d+)(?:[-+]\d+)?(?=${LATER_OR_DRAINED})`, "gi");
/** Such damage by itself: "1d4 Strength". */
const ONLY_A_RIDER = new RegExp(String.raw`^(?:\d*d\d+|\d+)(?:[-+]\d+)?${LATER_OR_DRAINED}`, "i");
/** Damage that goes on: "1d6/round". */
const ONGOING = /(\/|per|each|every|\ba) ?(round|rd|rnd|turn)\b/i;
/** Words and marks that are no part of an attack's name: "one attack doing". */
const FILLER =
  /^ ?per |\b(att(ack)?s?|atk|doing|damage|dmg|for|each|by|as|an?|with|just|points?|hp|of|type|to hit|x)\b|\bx(?=\d)|[^\p{L}' -]|\B-|-\B/giu;
/** A weapon in place of damage: "1 (by weapon)". */
const WEAPON_ASIDE = /\((?:by )?(weapon)/i;
/** The bonus of a weapon whose dice are not given: "(By weapon + 2)". */
const WEAPON_BONUS = /weapon ?([-+]) ?(\d{1,2})\)/i;
/** Flat damage in a list of damage: "2 + poison". */
const LEADING_POINTS = /^(\d+)(?!\d| ?x)/;
/** Flat damage in a list of attacks: "bite (1)". */
const POINTS_AFTER_NAME = /(?:\(|doing |for )(\d+)(?:\)| ?(?:\+|dam|point|hp|or \d))/i;
/** How many blows do this damage: "2 x 1d4". */
const DAMAGE_COUNT = /^(\d+) ?x|\bx ?(\d+)/i;
/** How many times an attack is made: "claw x2". */
const ATTACK_COUNT = /^(?:[a-z]+: )?(\d+)|\bx ?(\d+)/i;
/** A times sign that touches its figure or its attack: "2x Claw". */
const TIGHT_TIMES_SIGN = /(?<=^\d+)x/i;
/** Dice for how many attacks are made, before their name: "1d4 quills". */
const DICE_FOR_COUNT = /^(\d*d\d+|\d+-\d+)(?: ?x)?(?= [a-z]|$)/i;
/** Dice with nothing but an aside after them: "1d6 (fire)". */
const DICE_ALONE = /^\S+ ?\(\D*\)$/;
/** An aside: "(1d6 + poison)". */
const ASIDE = /\(([^()]*)\)?/g;
/** Words that are no rider, since they only say how the damage is dealt or worked out: "piercing". */
const NO_RIDER =
  /\b(piercing|slashing|blunt|cutting|damage|points?|hp|(or |by )+weapon( type)?|see below|(double )?near|close|far|each|all|plus|and|or|of|per|an?|to hit|x)\b|[^\p{L} ]/giu;
/** A plus sign or word, and what follows it: "+ poison". */
const FROM_PLUS = /(?:\+|\bplus\b)(.*)/i;
/** What is used in place of a blow, and never shares a blow's damage: "breath". */
export const NO_BLOW = /breath|gaze|spell|magic|special|charm|song|spit/i;

export const MOST_BLOWS = 12;

/** Its `damage` is blank and its `count` 0 where it gives none. */
export interface Item {
  name: string;
  count: number;
  damage: string;
  rider: string;
  /** How many times "or" has come before it. */
  choice: number;
  /** The joiner before it. */
  after: string;
  text: string;
}

/** `counts` is a list of attacks whose damage is in a list of its own. */
export type ListKind = "attacks" | "counts" | "damage";

/** What an item deals at once. Damage that goes on is no part of a blow, unless it is all that the creature has. */
function damageIn(text: string, kind: ListKind, isAlone: boolean, guess: Guess): string {
  const blow = text.replace(ADDED_RIDER, "+ ");
  const dealt = kind === "damage" ? blow : blow.slice(blow.indexOf("(") + 1);
  if (ONLY_A_RIDER.test(dealt) && (kind === "damage" || dealt !== blow) && !(isAlone && ONGOING.test(dealt))) return "";
  const points = (kind === "damage" ? LEADING_POINTS : POINTS_AFTER_NAME).exec(blow)?.[1];
  const formula = points && !DICE.test(dealt.slice(0, 5)) ? flat(Number(points)) : diceIn(blow, guess);
  return formula ? formatFormula(formula) : "";
}

const wordsOf = (text: string, unwanted: RegExp): string => collapseSpaces(text.replace(unwanted, " "));

function riderIn(text: string): string {
  const asides = [...text.matchAll(ASIDE)].map(([, inside = ""]) => inside);
  const added = FROM_PLUS.exec(text.replace(ASIDE, ""))?.[1] ?? "";
  const rider = [...asides, added].filter((words) => wordsOf(words.replace(DICE, ""), NO_RIDER)).join(", ");
  return collapseSpaces(rider);
}

/** Dice in front count the attacks if the damage is given somewhere else. Their average takes their place. */
function withFixedCount(text: string, kind: ListKind, guess: Guess): string {
  const hasOtherDamage = kind === "counts" || (kind === "attacks" && text.includes("(") && !DICE_ALONE.test(text));
  const [rolled] = (hasOtherDamage && DICE_FOR_COUNT.exec(text)) || [];
  if (!rolled) return text;
  const count = clamp(averageOf(diceIn(rolled, guess) ?? flat(1)), 1, MOST_BLOWS);
  guess("rolledCount", { text, count });
  return `${count}${text.slice(rolled.length)}`;
}

/** `isAlone` says that its list has no other item. */
export function itemOf(
  printed: string,
  kind: ListKind,
  isAlone: boolean,
  guess: Guess,
): Omit<Item, "choice" | "after"> {
  const text = withFixedCount(printed, kind, guess);
  const words = withDigits(maskBrackets(text)).replace(DICE, "~").replace(TIGHT_TIMES_SIGN, " x ");
  const [, before, after] = (kind === "damage" ? DAMAGE_COUNT : ATTACK_COUNT).exec(words) ?? [];
  const count = Number(before ?? after ?? 0);
  if (count > MOST_BLOWS) guess("limit", { text, figure: MOST_BLOWS });
  const pieces = words.split("~");
  const name = pieces.map((piece) => wordsOf(piece, FILLER)).find(Boolean) ?? WEAPON_ASIDE.exec(text)?.[1] ?? "";
  const [, sign, bonus] = WEAPON_BONUS.exec(text) ?? [];
  const usual = bonus && weaponNamed(name)?.damage;
  return {
    name,
    count: Math.min(count, MOST_BLOWS),
    damage: damageIn(text, kind, isAlone, guess) || (usual ? `${usual}${sign}${Number(bonus)}` : ""),
    rider: riderIn(text),
    text: printed,
  };
}
