// A creature's description, cut into the passages that each tell of one thing.

import { collapseSpaces } from "../text.ts";

/** Where a passage begins: after an empty line, or at a line that opens with a title: "\nPoison: ". */
const PASSAGE_START = /\n\n+|\n(?=\p{Lu}[\p{L}'() -]{2,36}:|\p{Lu}[\p{L}'-]+(?: \(?\p{Lu}[\p{L}')-]+){0,2}\. \p{Lu})/u;
/** A passage's title: "Breath weapon: ". */
const TITLE =
  /^(?:Melee Attack: )?(\p{L}[\p{L}'() -]{2,36}(?=:)|\p{Lu}[\p{L}'-]+(?: \(?\p{Lu}[\p{L}')-]+){0,2}(?=\. ))[:.] ?/u;
/** The gap between two sentences: "It bites. It flees". */
const BETWEEN_SENTENCES = /(?<=[.!?])(?<!\b(?:vs|v|ft|e\.g|i\.e)\.) (?=[\p{Lu}\d(])/u;

/** Powers are told of near a stat block. This also bounds the work for any one creature. */
const LONGEST_DESCRIPTION = 12_000;
const LONGEST_SENTENCE = 600;

export interface Passage {
  /** Blank if it has none. */
  title: string;
  sentences: string[];
}

export const passageOf = (title: string, text: string): Passage => ({
  title,
  sentences: collapseSpaces(text.slice(0, LONGEST_DESCRIPTION))
    .split(BETWEEN_SENTENCES)
    .map((sentence) => sentence.slice(0, LONGEST_SENTENCE)),
});

export const passagesIn = (description: string): Passage[] =>
  description
    .slice(0, LONGEST_DESCRIPTION)
    .split(PASSAGE_START)
    .map(collapseSpaces)
    .filter(Boolean)
    .map((text) => {
      const [whole = "", title = ""] = TITLE.exec(text) ?? [];
      // A title in capitals is the head of a page.
      return title === title.toUpperCase() ? passageOf("", text) : passageOf(title.trim(), text.slice(whole.length));
    });
