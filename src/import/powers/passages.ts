// A creature's description, cut into the passages that each tell of one thing.

import { collapseSpaces } from "../text.ts";

/** A title that ends in a colon: "Breath weapon:". */
const BEFORE_COLON = String.raw`\p{Lu}[\p{L}'() -]{2,36}(?=:)`;
/** A title that ends in a full stop, and so has a capital for each word: "Fire Breath.". */
const BEFORE_STOP = String.raw`\p{Lu}[\p{L}'-]+(?: \(?\p{Lu}[\p{L}')-]+){0,2}(?=\.\s)`;
/** The end of a sentence or of a heading, which a line that was only wrapped does not have: "Special Attacks". */
const FINISHED = String.raw`(?<=[.!?)]|\n\p{Lu}\p{L}+(?: and)?(?: \p{Lu}\p{L}+){0,2})`;
/** Where a passage begins: after an empty line, or at a title that opens a line or a sentence: "\nPoison: ". */
const PASSAGE_START = new RegExp(
  String.raw`\n\n+|(?:\n|(?<=[.!?])(?<!\bvs\.) )(?=${BEFORE_COLON})|(?=\n${BEFORE_STOP})${FINISHED}\n`,
  "u",
);
/** A passage's title: "Breath weapon: ". */
const TITLE = new RegExp(String.raw`^(?:Melee Attack: )?(${BEFORE_COLON}|${BEFORE_STOP})[:.] ?`, "u");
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
