// Which words of a page are labels.

import { LETTER_OR_DIGIT, LINKING_WORDS } from "../patterns.ts";
import { collapseSpaces } from "../text.ts";
import { isAside, keyOf, VALUES, type Field, type Vocabulary } from "./vocabulary.ts";

/** The start of a line, or of its first cell: "\n| ". */
const ENDS_IN_LINE_START = /(^|\n)[| ]*$/;
/** What sets a field off from the one before: "AC 7, ". */
const ENDS_IN_SEPARATOR = /(^|[\n,;|{:]|\. )[\s-]*$/;
/** A word of a sentence: "with an ". */
const ENDS_IN_LINKING_WORD = new RegExp(`(?<![\\w'])(${LINKING_WORDS})\\s$`);
/** A colon or an equals sign: ": 7". */
const COLON = /^[:=]/;
/** What stands between a label and its value: ": 7". */
const MARKS_BEFORE_VALUE = /^[:=|. ]+/;
/** All that stands between a label and its value: ": ". */
const IS_ONLY_MARKS = /^[:=| ]{1,4}$/;
/** A capital or `#`, which a word inside a sentence does not begin with: "Morale". */
const CAPITALISED = /^[#%A-Z]/;
/** A label in capitals: "FREQUENCY". */
const CAPITALS = /^[^a-z]+$/;
/** A value that is not in capitals: "Rare". */
const NOT_CAPITALS = /^\S*[a-z]/;
/** A label that may also begin a name: "Treasure". */
const ALSO_IN_NAMES = /^(.{2,4}|treasure|special|intelligence)$/i;
/** A figure that stands before its label, with any separator: "AC 7, 2+1 ". */
const FIGURE_BEFORE = /([,;|]\s?)?(?<![\w/+-]|\d,)((?:\d+(?:,\d{3})?(?: ?[-+/] ?\d+)?|½)\s?)$/;
/** A figure after a label that is its value, and not the next label's: ": 2". */
const OWN_FIGURE = /^[:|]? ?[\d½](?!\d* ?(hp|hit p)(?! ?\d))/i;
/** Hit points that are dealt or regained, and not had: "of damage". */
const NOT_ITS_OWN = /^(\/|(dam|dmg|of|per|each (round|turn)|a round)\b)/i;
/** Dice, a range or a weapon: "1-6". */
const DICE_OR_WEAPON = /^(\d*d\d|\d+ ?- ?\d|by )/i;
/** A figure, with or without its unit: "1d6 ". */
const ENDS_IN_FIGURE = /\d\s*$/;
/** A D that is part of dice or of a save: "d6". */
const NOT_APART = /^(d\d|D\d+(?![\d-]))/;
/** A label for attacks that a sentence would not use: "#AT". */
const ONLY_A_LABEL = /^(#|at[tk]s?$)|of\b|melee/i;

export interface Label {
  field: Field;
  /** Its spelling, as a key. */
  key: string;
  /** Where it begins, and where its value does. For `2 Hit Dice` they are the same. */
  at: number;
  value: number;
  opensLine: boolean;
  /** It opens a line or follows a separator, as labels do and the words of a sentence seldom do. */
  isSetOff: boolean;
  /** The colon or the edge of a cell that follows it, if one does. */
  mark: "" | ":" | "|";
  /** A colon or a likely value follows it. "Attack Dog" begins with a label that is not sure. */
  isSure: boolean;
  /** It follows a word of a sentence: "a chief with AC 5". */
  isInProse: boolean;
}

const placeAt = (mask: string, at: number): Pick<Label, "at" | "opensLine" | "isSetOff" | "isInProse"> => {
  const before = mask.slice(Math.max(0, at - 20), at);
  const isSetOff = ENDS_IN_SEPARATOR.test(before);
  return { at, opensLine: ENDS_IN_LINE_START.test(before), isSetOff, isInProse: ENDS_IN_LINKING_WORD.test(before) };
};

interface Word {
  field: Field;
  text: string;
  at: number;
  before: string;
  after: string;
}

/** Lamentations puts a figure before its label: "2 Hit Dice, 12hp". The figure must not be the last label's value. */
function afterItsFigure(mask: string, { field, text, at, before, after }: Word, last?: Label): Label | undefined {
  const [, separator, figure] = ((field === "hd" || field === "hp") && FIGURE_BEFORE.exec(before)) || [];
  if (!figure || NOT_ITS_OWN.test(after)) return undefined;
  const from = at - figure.length;
  const isTaken = last && from - last.value < 8 && !LETTER_OR_DIGIT.test(mask.slice(last.value, from));
  const hasOwnValue = COLON.test(after) || (OWN_FIGURE.test(after) && figure !== figure.trimEnd());
  const isApart = separator && last?.field !== "hp" && !COLON.test(after);
  const isDealt =
    field === "hp" && !separator && (last?.field === "damage" || last?.field === "attacks") && last.mark !== "";
  if (isTaken || isDealt || (hasOwnValue && !isApart)) return undefined;
  return { ...placeAt(mask, from), field, key: `n${keyOf(text)}`, value: from, mark: "", isSure: true };
}

/** Whether what follows a word is a value for it. Several labels are also plain words, or stand for other things. */
function hasValue({ field, text, before, after }: Word, isSetOff: boolean, last?: Label): boolean {
  const value = after.replace(MARKS_BEFORE_VALUE, "");
  if (after.startsWith(".") && !VALUES.ac.test(value)) return false;
  if (isAside(field)) {
    const isMarked = !ALSO_IN_NAMES.test(text) || (CAPITALS.test(text) && NOT_CAPITALS.test(value));
    return (isSetOff || CAPITALS.test(text)) && CAPITALISED.test(text) && (isMarked || VALUES[field].test(value));
  }
  if (field === "missiles") return true;
  if (field === "attacks") return ONLY_A_LABEL.test(text) || (isSetOff && VALUES.attacks.test(value));
  if (field === "level") return (isSetOff || CAPITALS.test(text)) && VALUES.level.test(value);
  if (before.trimEnd().endsWith("/") && field === "hp") return false;
  if (field === "hp" && before !== before.trimEnd())
    return VALUES.hp.test(value) && (isSetOff || (!!last && !DICE_OR_WEAPON.test(value)));
  if (field === "hp") return VALUES.hp.test(value) && !ENDS_IN_FIGURE.test(before);
  // In "1d6 damage 2 claws", the word follows its figure.
  if (field === "damage" && !isSetOff && ENDS_IN_FIGURE.test(before)) return DICE_OR_WEAPON.test(value);
  return VALUES[field].test(value);
}

/** A lone D is also the Death save and Dexterity, which are single numbers. */
function isDamage({ after, before }: Word, last?: Label): boolean {
  const value = after.replace(MARKS_BEFORE_VALUE, "");
  const followsAttacks = last?.field === "attacks" && ENDS_IN_SEPARATOR.test(before);
  return DICE_OR_WEAPON.test(value) || (followsAttacks && VALUES.damage.test(value));
}

function beforeItsValue(mask: string, word: Word, last?: Label): Label | undefined {
  const { field, text, at, after } = word;
  const place = placeAt(mask, at);
  const key = keyOf(text);
  const value = at + text.length;
  if (key === "d" && (NOT_APART.test(text + mask.slice(value, value + 5)) || !isDamage(word, last))) return undefined;
  const hasColon = COLON.test(after) && (field !== "level" || place.isSetOff);
  const mark = hasColon ? ":" : place.isSetOff && after.startsWith("|") ? "|" : "";
  // In "Attacks: Special", the second word is the first one's value.
  if (isAside(field) && !mark && last && IS_ONLY_MARKS.test(mask.slice(last.value, Math.min(at, last.value + 5))))
    return undefined;
  const isSure = mark !== "" || hasValue(word, place.isSetOff, last);
  const isInProse = place.isInProse && !(place.opensLine && mark);
  const standsOut = place.isSetOff && CAPITALISED.test(text) && field !== "type";
  return isSure || standsOut ? { ...place, field, key, value, mark, isSure, isInProse } : undefined;
}

/** Every label in a text whose asides are masked. */
export function labelsIn(mask: string, { pattern, fieldOf }: Vocabulary): Label[] {
  const labels: Label[] = [];
  for (const { 0: text, index: at } of mask.matchAll(pattern)) {
    const before = mask.slice(Math.max(0, at - 20), at);
    const after = collapseSpaces(mask.slice(at + text.length, at + text.length + 50));
    const word = { field: fieldOf(text) ?? "other", text, at, before, after };
    const label = afterItsFigure(mask, word, labels.at(-1)) ?? beforeItsValue(mask, word, labels.at(-1));
    if (label) labels.push(label);
  }
  return labels;
}
