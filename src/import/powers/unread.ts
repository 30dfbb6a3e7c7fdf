import type { CreaturePower } from "../creature.ts";
import { excerpt } from "../text.ts";
import { saveIn } from "./effect.ts";
import { isAboutImmunity } from "./immunities.ts";
import { keywordsOf, kindNamedIn, kindOf, riderOf, saysSomething, type Described } from "./mentions.ts";

const MOST_NAMED = 12;

/** What a creature's text tells of, and no power or immunity stands for: riders, keywords, titles and other saves. */
export function unreadIn(described: Described, powers: readonly CreaturePower[]): string[] {
  const { attacks, passages } = described;
  const isRead = (sentence: string): boolean => sentence !== "" && powers.some(({ text }) => text.includes(sentence));
  const isUnderstood = (words: string): boolean =>
    isAboutImmunity(words) || powers.some(({ kind }) => kind === kindNamedIn(words)?.id);
  const riders = attacks
    .filter((attack, index) => !(kindOf(attack) && powers.some((power) => power.attacks.includes(index))))
    .map(riderOf);
  const titles = passages.filter(({ sentences }) => !sentences.some(isRead)).map(({ title }) => title);
  const names = [...riders, ...keywordsOf(described), ...titles].filter(
    (words) => saysSomething(words) && !isUnderstood(words),
  );
  const saves = passages.flatMap(({ title, sentences }) =>
    title ? [] : sentences.filter((sentence) => saveIn(sentence) && !isRead(sentence)),
  );
  return [...new Map([...names, ...saves].map((words) => [words.toLowerCase(), excerpt(words)])).values()].slice(
    0,
    MOST_NAMED,
  );
}
