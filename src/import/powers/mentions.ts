// Where a creature's attacks, keywords and description speak of a kind of power.

import type { Attack, Creature } from "../creature.ts";
import { DICE } from "../fields/dice.ts";
import { LETTER } from "../patterns.ts";
import { maskBrackets } from "../text.ts";
import { saveIn } from "./effect.ts";
import { POWER_KINDS, type PowerKind } from "./kinds.ts";
import type { Passage } from "./passages.ts";

/** What separates keywords, unless more about the last one follows, as in "poison, save at +1" or "immune to fear, sleep": "Camouflage, Spells". */
const BETWEEN_KEYWORDS = /[,;](?! ?(?:[Ss]av|[-+\d]))(?!(?<=[Ii]mmun\w+ to [^;]{1,99},) [a-z])|$/g;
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

/** The first sentence that passes a test, with those that go on from it. The test is given the next sentence too. */
function firstTelling({ passages, attacks }: Described, test: (sentence: string, next: string) => boolean): string[] {
  for (const { title, sentences } of passages) {
    // What is told under "Swallow whole" follows the swallowing, and not a blow.
    if (title && !ABOUT_ATTACKS.test(title) && !attacks.some((attack) => isNamedIn(title, attack))) continue;
    const at = sentences.findIndex(
      (sentence, index) => !DEFENCE.test(sentence) && test(sentence, sentences[index + 1] ?? ""),
    );
    if (at < 0 || kindNamedIn(title)) continue;
    return sentences
      .slice(at, at + 3)
      .filter((sentence, index) => index === 0 || (GOES_ON.test(sentence) && !DEFENCE.test(sentence)));
  }
  return [];
}

/** The sentences that tell of a kind of power. If the stat block `isListed` as having it, a slighter mention will do. */
export function sentencesOn(kind: PowerKind, described: Described, isListed: boolean): string[] {
  const titled = described.passages
    .filter(({ title }) => kindNamedIn(title) === kind)
    .flatMap(({ sentences }) => sentences);
  if (titled.some(Boolean)) return titled;
  const tells = (text: string): boolean => POWER_KINDS.find(({ told }) => told.test(text)) === kind;
  const names = (sentence: string): boolean => kindNamedIn(sentence) === kind;
  const tests = [
    tells,
    (sentence: string, next: string) =>
      names(sentence) && names(next) && GOES_ON.test(next) && tells(`${sentence} ${next}`),
    (sentence: string) => isListed && names(sentence) && (saveIn(sentence) !== undefined || DICE.test(sentence)),
  ];
  return tests.reduce<string[]>((found, test) => (found[0] ? found : firstTelling(described, test)), []);
}
