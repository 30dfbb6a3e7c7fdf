// The conditions that a creature never takes.

import { CONDITIONS, type Condition } from "../../rules/state/power.ts";
import type { Passage } from "./passages.ts";

/** A quick test for a sentence that is worth reading closely: "immune". */
const MAY_NAME_ONE = /immun|affected|unharmed|t be /i;
/** What a creature is immune to, with the words before it: "They are immune to sleep and hold". */
const IMMUNE_TO =
  /([^.;]{0,60})\b(?:immun(?:e|ity|ities)(?= to| ?[(:])|unaffected by|not affected by|unharmed by|cannot be|can't be)((?:[^.;]|e\.g\.){0,200})/gi;
/** The same with the immunity first: "Poison immune". */
const NAMED_IMMUNITY = /\b((?:[a-z]+(?:,| and|, and) )*[a-z]+) immun(?:e|ity)\b(?! to| ?[(:])/gi;
/** Words before it that speak of someone else: "Elves are ". */
const SOMEONE_ELSE =
  /\b(elves|elf|dwar[fv]\w*|victims?|targets?|characters?|anyone|those|creatures (that|who)|if|unless|not|rider)\b/i;
/** Where a list of immunities ends: ", but takes double". */
const END_OF_LIST = /\b(but|although|though|however|except|unless|this)\b.*/i;
/** The title or keyword of the undead: "Greater Undead". */
const UNDEAD_AS_A_KIND =
  /(^|[,;(] ?)(\w+ (?<!\b(turns?|control|command|create|detect|animate|summon) ))?undead( \w+)?($|[,;)])/i;
/** A sentence that calls the creature undead: "Ghouls are undead monsters". */
const IS_UNDEAD =
  /\b(is|are)( (?!not\b|no\b|by\b|to\b|from\b|of\b|with\b)[\w-]+,?){0,3} undead\b|^([\w-]+, ){0,3}(an? )?undead\b(?! (are|can|may|that|who|will)\b)/i;
/** A sentence that counts it among them: "Like all undead, they are silent". */
const LIKE_ALL_UNDEAD = /\b((like|as with|as) (all|other|most)|turned as( type \d+)?) undead/i;
/** A sentence that says the opposite: "They are not undead". */
const IS_NOT_UNDEAD = /\b(not|aren't|isn't)( \w+){0,2} undead/i;
/** The name of one of the usual undead, as the head of a name: "Bog Zombie". */
const UNDEAD_NAME =
  /^[^,(]*\b(skeleton|zombie|ghoul|ghast|wight|wraith|mumm(y|ie)|vampire|spect(re|er)|ghost|lich|banshee|revenant)e?s?( ?[,(].*)?$/i;

/** Words for what a creature may be immune to, such as "hold", and the condition. */
const IMMUNITIES: readonly (readonly [RegExp, Condition])[] = [
  [/poison|venom/i, "poisoned"],
  [/paraly|\bhold\b/i, "paralysed"],
  [/sleep|\bmind[- ](effect|affect)/i, "asleep"],
  [/\bfear|frighten/i, "frightened"],
  [/\bblind/i, "blinded"],
  [/\bstun/i, "stunned"],
];

/** A description says what a creature is at its start. Later it may speak of its victims, or its neighbours. */
const OPENING_SENTENCES = 3;

/** As the undead in this system's own compendium are. */
const UNDEAD: readonly Condition[] = ["paralysed", "asleep", "poisoned"];

/** Whether a title or keyword is about an immunity, or being undead: "Fire Immunity". */
export const isAboutImmunity = (words: string): boolean => UNDEAD_AS_A_KIND.test(words) || namedIn(words).length > 0;

function namedIn(sentence: string): Condition[] {
  const lists = [
    ...[...sentence.matchAll(IMMUNE_TO)]
      .filter(([, before = ""]) => !SOMEONE_ELSE.test(before))
      .map(([, , list = ""]) => list),
    ...[...sentence.matchAll(NAMED_IMMUNITY)].map(([, list = ""]) => list),
  ];
  const words = lists.map((list) => list.replace(END_OF_LIST, "")).join();
  return IMMUNITIES.filter(([pattern]) => pattern.test(words)).map(([, condition]) => condition);
}

export function readImmunities(
  name: string,
  special: string,
  passages: readonly Passage[],
): { immune: Condition[]; isUndead: boolean } {
  const sentences = passages.flatMap(({ title, sentences: [first = "", ...rest] }) => [
    title ? `${title}: ${first}` : first,
    ...rest,
  ]);
  const ofUndead = sentences.filter((sentence) => sentence.toLowerCase().includes("undead"));
  const isSaidToBe =
    [special, ...passages.map(({ title }) => title)].some((words) => UNDEAD_AS_A_KIND.test(words)) ||
    sentences.some(
      (sentence, index) =>
        ofUndead.includes(sentence) &&
        (LIKE_ALL_UNDEAD.test(sentence) || (index < OPENING_SENTENCES && IS_UNDEAD.test(sentence))),
    );
  const isUndead = isSaidToBe || (UNDEAD_NAME.test(name) && !ofUndead.some((sentence) => IS_NOT_UNDEAD.test(sentence)));
  const named = [special, ...sentences].filter((sentence) => MAY_NAME_ONE.test(sentence)).flatMap(namedIn);
  return { immune: CONDITIONS.filter((each) => named.includes(each) || (isUndead && UNDEAD.includes(each))), isUndead };
}
