// A list of attacks, or of damage, to its items.

import type { Guess } from "../creature.ts";
import { LETTER_OR_DIGIT } from "../patterns.ts";
import { collapseSpaces, maskBrackets } from "../text.ts";
import { weaponNamed } from "../weapons.ts";
import { averageOf, DICE, diceIn, flat, formatFormula, withDigits } from "./dice.ts";

/** What makes damage go on, or drain a score, after its figure: " points of Wisdom". */
const LATER_OR_DRAINED = String.raw` ?(?:[a-z]+ ){0,3}?(?:(?:/|per|each|every|a) ?(?:round|rd|rnd|turn)|str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?|levels?|energy)\b`;
/** Such damage, added to a blow's: "+ 1d6/round". */
const ADDED_RIDER = new RegExp(String.raw`\+ ?(?:\d*d\d+|\d+)(?:[-+]\d+)?(?=${LATER_OR_DRAINED})`, "gi");
/** Such damage by itself: "1d4 Strength". */
const ONLY_A_RIDER = new RegExp(String.raw`^(?:\d*d\d+|\d+)(?:[-+]\d+)?${LATER_OR_DRAINED}`, "i");
/** Damage that goes on: "1d6/round". */
const ONGOING = /(\/|per|each|every|\ba) ?(round|rd|rnd|turn)\b/i;
/** What separates two items, or the end of the list. A bracket ends an item if another item follows it: "bite or sword". */
const JOINER =
  /\band\/or\b|\bor\b|\band\b|\bplus(?= \d)|[,;&|]|\/(?! ?(?:round|rd|rnd|turn|day|touch|hit)\b)|(?<!\d ?)\+(?= ?(?:\d+ ?x? ?)?[a-z]{3})|(?<=~) (?=(?:\d+ ?x? ?)?(?!or\b|and\b|plus\b)[a-z][a-z' -]{2,30}(?:[+-]\d+ )?~)|$/gi;
/** The gap between two attacks that have neither brackets nor a joiner: "claw 1d4 bite 1d8". */
const GAP_AFTER_DICE = /(?<=[a-z] \d*d\d+(?:[-+]\d+)?) (?=(?:\d+ ?x? ?)?(?!and|plus|dam)[a-z]{3,} \d*d\d)/gi;
/** Words and marks that are no part of an attack's name: "one attack doing". */
const FILLER =
  /\b(att(ack)?s?|atk|doing|damage|dmg|for|each|by|as|an?|with|per|just|points?|hp|of|type|to hit|x)\b|\bx(?=\d)|[^\p{L}' -]|\B-|-\B/giu;
/** A label that is said again inside its own value: "Att 1 x bite". */
const REPEATED_LABEL = /^(att(ack)?s?|atk|dam(age)?|dmg):? (?=[\d[])/i;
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
/** A square bracket around attacks, and not around a bonus: "[claw, bite]". */
const GROUPING_BRACKET = /\[(?![+\d-]+\])|(?<![\d])\]/g;
/** Three attacks in two rounds: "3/2". */
const THREE_IN_TWO_ROUNDS = /^3\/2(?= ?$| ?\()/;
/** A choice of how many attacks are made, of which the first is kept: "1 or 2 x". */
const CHOICE_OF_COUNTS = /\b(?<![d+-])(\d+) (?:to|or) \d+(?= ?x| [a-z]{3})(?! ?(?:hull|hp|point))/gi;
/** The damage of whatever weapon is used, in place of the dice before it: "1d6 or by weapon +1". */
const OR_BY_WEAPON =
  /(?<=^|[,;/] ?|\bor )((?:\d*d\d+(?:[-+]\d+)?|\d+-\d+)) or (?:by|as|per) weapon(?: type)?(?: ?[-+] ?\d+)?/gi;
/** Dice for how many attacks are made, before their name: "1d4 quills". */
const DICE_FOR_COUNT = /^(\d*d\d+|\d+-\d+)(?: ?x)?(?= [a-z]|$)/i;
/** The lack of an attack: "none". */
const NO_ATTACK = /^(none|nil|0|n\/a|-|see below|varies)$|^but /i;
/** The rolls on which something happens: "on natural 19 or 20". */
const ON_A_ROLL = / on (?:an? )?(?:natural |roll of )?\d+(?: or \d+|-\d+|\+)?/gi;
/** A joiner that begins another choice of attacks: "or". */
const ALTERNATIVE = /or/i;
/** An aside: "(1d6 + poison)". */
const ASIDE = /\(([^()]*)\)?/g;
/** Words that are no rider, since they only say how the damage is dealt or worked out: "piercing". */
const NO_RIDER =
  /\b(piercing|slashing|blunt|cutting|damage|points?|hp|(or |by )+weapon( type)?|see below|(double )?near|close|far|each|all|plus|and|or|of|per|an?|to hit|x)\b|[^\p{L} ]/giu;
/** A plus sign or word, and what follows it: "+ poison". */
const FROM_PLUS = /(?:\+|\bplus\b)(.*)/i;
/** The bonus of a weapon whose dice are not given: "(By weapon + 2)". */
const WEAPON_BONUS = /weapon ?([-+]) ?(\d{1,2})\)/i;

export const MOST_BLOWS = 12;
const MOST_ITEMS = 24;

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

function itemOf(printed: string, kind: ListKind, isAlone: boolean, guess: Guess): Omit<Item, "choice" | "after"> {
  // Dice in front count the attacks if the damage is given somewhere else.
  const rolled =
    kind === "counts" || (kind === "attacks" && printed.includes("(") && !DICE_ALONE.test(printed))
      ? DICE_FOR_COUNT.exec(printed)
      : null;
  const average = rolled && averageOf(diceIn(rolled[0], guess) ?? flat(1));
  if (average) guess("rolledCount", { text: printed, count: Math.min(average, MOST_BLOWS) });
  const text = rolled ? `${average}${printed.slice(rolled[0].length)}` : printed;

  const words = withDigits(maskBrackets(text)).replace(DICE, "~").replace(TIGHT_TIMES_SIGN, " x ");
  const [, before, after] = (kind === "damage" ? DAMAGE_COUNT : ATTACK_COUNT).exec(words) ?? [];
  const pieces = words.replace(FROM_HEAD, "").split("~");
  const named = pieces.map((piece) => wordsOf(piece, FILLER)).find(Boolean);
  const weapon = WEAPON_ASIDE.exec(text)?.[1];
  const name = named ?? weapon ?? "";
  const [, sign, bonus] = WEAPON_BONUS.exec(text) ?? [];
  const usual = bonus && weaponNamed(name)?.damage;
  return {
    name,
    count: Math.min(Number(before ?? after ?? 0), MOST_BLOWS),
    damage: damageIn(text, kind, isAlone, guess) || (usual ? `${usual}${sign}${bonus}` : ""),
    rider: riderIn(text),
    text: printed,
  };
}
/** Dice with nothing but an aside after them: "1d6 (fire)". */
const DICE_ALONE = /^\S+ ?\(\D*\)$/;
/** The head of a creature that has several, before its attack: "goat: ". */
const FROM_HEAD = /^[a-z]+: (?=\d)/i;
/** A weapon in place of damage: "1 (by weapon)". */
const WEAPON_ASIDE = /\((?:by )?(weapon)/i;

/** `counts` is a list of attacks whose damage is in a list of its own. */
export function itemsIn(list: string, kind: ListKind, guess: Guess): Item[] {
  const text = list
    .replace(REPEATED_LABEL, "")
    .replace(ON_A_ROLL, "")
    .replace(GROUPING_BRACKET, " ")
    .replace(THREE_IN_TWO_ROUNDS, "1")
    .replace(CHOICE_OF_COUNTS, "$1")
    .replace(OR_BY_WEAPON, "$1 weapon")
    .replace(GAP_AFTER_DICE, kind === "attacks" ? ", " : " ");
  const pieces: Pick<Item, "text" | "choice" | "after">[] = [];
  let [from, choice, after] = [0, 0, ""];
  for (const { 0: joiner, index } of maskBrackets(text).matchAll(JOINER)) {
    const piece = text.slice(from, index).trim();
    // A bracket that gives a range, and no damage, does not end its attack: "spear (near) thrust (1d6)".
    if (joiner === " " && !ENDS_IN_DAMAGE.test(piece)) continue;
    if (LETTER_OR_DIGIT.test(piece) && !NO_ATTACK.test(piece)) pieces.push({ text: piece, choice, after });
    if (ALTERNATIVE.test(joiner)) choice++;
    [from, after] = [index + joiner.length, joiner.toLowerCase()];
  }
  return pieces
    .slice(0, MOST_ITEMS)
    .map((piece) => ({ ...piece, ...itemOf(piece.text, kind, pieces.length === 1, guess) }));
}
/** An aside that is not an attack's range: "(1d4)". */
const ENDS_IN_DAMAGE = /\((?!(double )?near|close|far)[^()]*\)$/i;
