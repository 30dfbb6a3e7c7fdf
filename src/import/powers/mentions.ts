// Where a creature's attacks, keywords and description speak of a kind of power.

import type { Attack, Creature } from "../creature.ts";
import { LETTER } from "../patterns.ts";
import { maskBrackets } from "../text.ts";
import { POWER_KINDS, type PowerKind } from "./kinds.ts";
import type { Passage } from "./passages.ts";

/** What separates keywords: "Camouflage, Spells". */
const BETWEEN_KEYWORDS = /[,;]|$/g;
/** A keyword that says nothing: "None". */
const NO_KEYWORD = /^(none|nil|standard|special|each|see (below|text|description))$/i;
/** A keyword that only says what a creature is proof against, or has none of: "Immunity (Poison)". */
const DEFENCE = /immun|resist|unaffected/i;
/** A sentence that goes on about the last one's power: "The poison kills in 1 turn". */
const GOES_ON =
  /^(the|this|its?|those|any\w*|an? (victim|target|save|fail)|victims?|fail\w+|death|if|on a|all|sav\w+|can|they)\b.*(sav(e|ing)|damage|\bdie|death|lasts?|times|per day|\/day|a day|round|turn)/i;
/** A title over whatever a creature does in a fight: "Special attacks". */
const ABOUT_ATTACKS = /special|attack|combat|notes?$|description/i;
/** A blow's dice, in front of its rider: "1d6 + ". */
const BLOW = /^(\d*d\d+(?:[-+]\d+)?|\d+(?:-\d+)?(?: ?hp)?)[a-z ]{0,12}?(\+|plus|and|&|,) ?/i;
/** Verbs for an attack, such as "stung", and its name. */
const VERBS: readonly (readonly [RegExp, string])[] = [
  [/\bbit(ten|ing)?\b/gi, "bite"],
  [/\bstung\b/gi, "sting"],
];
/** A plural's ending, or that of "stinger": "claws". */
const ENDING = /(er|s)$/;

export interface Described extends Pick<Creature, "name" | "level" | "flesh" | "attacks"> {
  /** What is listed with the attacks and is no blow. */
  extras: readonly string[];
  /** Its keywords: "Poison, Webs". */
  special: string;
  /** What kind of creature it is said to be: "Undead". */
  type: string;
  passages: readonly Passage[];
}

export const saysSomething = (words: string): boolean => LETTER.test(words) && !NO_KEYWORD.test(words);

export function keywordsOf({ extras, special }: Described): string[] {
  const ends = [...maskBrackets(special).matchAll(BETWEEN_KEYWORDS)].map(({ index }) => index);
  const listed = ends.map((end, place) => special.slice((ends[place - 1] ?? -1) + 1, end).trim());
  return [...extras, ...listed].filter(saysSomething);
}

export const riderOf = ({ rider = "" }: Attack): string => rider.replace(BLOW, "");

export const kindNamedIn = (words: string): PowerKind | undefined =>
  DEFENCE.test(words) ? undefined : POWER_KINDS.find(({ named }) => named.test(words));

/** The kind of power that an attack is, or carries. */
export const kindOf = ({ name, rider = "" }: Attack): PowerKind | undefined => kindNamedIn(`${name} ${rider}`);

export function isNamedIn(text: string, { name }: Attack): boolean {
  const words = VERBS.reduce((all, [verb, noun]) => all.replace(verb, noun), ` ${text.toLowerCase()}`);
  const head = name.toLowerCase().split(" ").at(-1)?.replace(ENDING, "");
  return Boolean(head) && words.includes(` ${head}`);
}

/** The sentences that tell of a kind of power: those under its title, or else the first that tells of it and the next. */
export function sentencesOn(kind: PowerKind, { passages, attacks }: Described): string[] {
  const titled = passages.filter(({ title }) => kindNamedIn(title) === kind).flatMap(({ sentences }) => sentences);
  if (titled.some(Boolean)) return titled;
  for (const { title, sentences } of passages) {
    // What is told under "Swallow whole" follows the swallowing, and not a blow.
    if (title && !ABOUT_ATTACKS.test(title) && !attacks.some((attack) => isNamedIn(title, attack))) continue;
    const at = sentences.findIndex(
      (sentence) => !DEFENCE.test(sentence) && POWER_KINDS.find(({ told }) => told.test(sentence)) === kind,
    );
    if (at < 0 || kindNamedIn(title)) continue;
    const following = sentences
      .slice(at + 1, at + 3)
      .filter((sentence) => GOES_ON.test(sentence) && !DEFENCE.test(sentence));
    return [...sentences.slice(at, at + 1), ...following];
  }
  return [];
}
