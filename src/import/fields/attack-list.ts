// A list of attacks, or of damage, to its items.

import type { Guess } from "../creature.ts";
import { LETTER_OR_DIGIT } from "../patterns.ts";
import { maskBrackets } from "../text.ts";
import { itemOf, type Item, type ListKind } from "./attack-item.ts";

/** A word or a mark between two items: "bite or sword". */
const WORD_OR_MARK = String.raw`\band/or\b|\bor\b|\band\b|\bplus(?= \d)|[,;&|]`;
/** A slash, unless it means "per": "claw/bite". */
const SLASH = String.raw`/(?! ?(?:round|rd|rnd|turn|day|touch|hit)\b)`;
/** A plus sign between words, and not in dice: "bite + hug". */
const PLUS = String.raw`(?<!\d ?)\+(?= ?(?:\d+ ?x? ?)?[a-z]{3})`;
/** The gap between one attack's bracket and another attack with a bracket: "Claw (1d4) Bite (1d8)". */
const GAP = String.raw`(?<=~) (?=(?:\d+ ?x? ?)?(?!or\b|and\b|plus\b)[a-z][a-z' -]{2,30}(?:[+-]\d+ )?~)`;
/** Any of those in a masked list, or its end: "bite, claw". */
const JOINER = new RegExp([WORD_OR_MARK, SLASH, PLUS, GAP, "$"].join("|"), "gi");
/** The gap between two attacks that have neither brackets nor a joiner: "claw 1d4 bite 1d8". */
const GAP_AFTER_DICE = /(?<=[a-z] \d*d\d+(?:[-+]\d+)?) (?=(?:\d+ ?x? ?)?(?!and|plus|dam)[a-z]{3,} \d*d\d)/gi;
/** A label that is said again inside its own value: "Att 1 x bite". */
const REPEATED_LABEL = /^(att(ack)?s?|atk|dam(age)?|dmg):? (?=[\d[])/i;
/** A square bracket around attacks, and not around a bonus: "[claw, bite]". */
const GROUPING_BRACKET = /\[(?![+\d-]+\])|(?<![\d])\]/g;
/** Three attacks in two rounds: "3/2". */
const THREE_IN_TWO_ROUNDS = /^3\/2(?= ?$| ?\()/;
/** A choice of how many attacks are made, of which the first is kept: "1 or 2 x". */
const CHOICE_OF_COUNTS = /\b(?<![d+-])(\d+) (?:to|or) \d+(?= ?x| [a-z]{3})(?! ?(?:hull|hp|point))/gi;
/** The damage of whatever weapon is used, in place of the dice before it: "1d6 or by weapon +1". */
const OR_BY_WEAPON =
  /(?<=^|[,;/] ?|\bor )((?:\d*d\d+(?:[-+]\d+)?|\d+-\d+)) or (?:by|as|per) weapon(?: type)?(?: ?[-+] ?\d+)?/gi;
/** The lack of an attack: "none". */
const NO_ATTACK = /^(none|nil|0|n\/a|-|see below|varies)$|^but /i;
/** The rolls on which something happens: "on natural 19 or 20". */
const ON_A_ROLL = / on (?:an? )?(?:natural |roll of )?\d+(?: or \d+|-\d+|\+)?/gi;
/** An aside that is not an attack's range: "(1d4)". */
const ENDS_IN_DAMAGE = /\((?!(double )?near|close|far)[^()]*\)$/i;
/** A joiner that begins another choice of attacks: "or". */
const ALTERNATIVE = /or/i;

const MOST_ITEMS = 24;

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
