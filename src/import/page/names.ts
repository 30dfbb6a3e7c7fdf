// A creature's name, from the text that leads up to its first label.

import { LETTER, LINKING_WORDS } from "../patterns.ts";
import { collapseSpaces } from "../text.ts";

/** A line: "Goblin". */
const LINE = /.+/g;
/** The end of a sentence, or of a stat line in brackets: "It flees. ". */
const SENTENCE_END = /(?<!\b(?:St|Mrs?|Dr|Sgt|Capt)|^\d+)[.!?]\s|\}/g;
/** White space: " ". */
const WORD_END = /\s/;
/** A Markdown heading's marks: "### ". */
const HEADING = /^(#{1,6}) /;
/** A heading over several creatures: "## Wandering Monsters". */
export const SECTION_HEADING = /^#+ (.$|\d)|\b(monsters|creatures|bestiary|encounters|npcs|foes|chapter|appendix)\b/i;
/** Marks, a label or a list's number before a name: "1. Goblin". */
const BEFORE_NAME = /^[-:;,.#| ]*(name\b[:| ]*|\d+[.)] )?/i;
/** Marks after a name: "Goblin: (". */
const AFTER_NAME = /[-:;,.(|#{ ]{1,9}$/;
/** The title of a place, before a name with its own colon: "Room 3: Goblins: ". */
const EARLIER_TITLE = /^[^:]*: (?=[^:]+:\s*$)/;
/** A colon and all that follows it: "Goblin: a pest". */
const FROM_COLON = / ?:.*/;
/** A name with a count before it: "3 Dock Bullies". */
const COUNTED = /(?<![,(] ?)\b\d+ \p{L}[\p{L} '-]*$/u;
/** Words with capitals, and what may come between them in a name: "Eye of the Deep". */
const CAPITALISED_AT_END = /(?<= )\p{Lu}[\p{L}'-]*( (of |the |de )*\p{Lu}[\p{L}'-]*)*$/u;
/** A word of a sentence, and all before it: "Under the bridge is a ". */
const UP_TO_LINKING_WORD = new RegExp(`^.*(?:^| )(?:and|some|${LINKING_WORDS}) `);
/** A word of a sentence that is in no title: "Small and spiteful". */
const LINKING_WORD = new RegExp(`(^| )(and|${LINKING_WORDS}) (?!(the |an? )?\\p{Lu})`, "u");
/** The start of what is no name at all: "as a 3 HD monster". */
const BEGINS_MID_SENTENCE = new RegExp(`^(?!(an?|the) )(and|${LINKING_WORDS}) `);
/** A word in lower case that a title would give a capital: "Giant rat". */
const LOWER_CASE_WORD = /(^| )(?!(of|the|and|or|de|with|in|to)\b)\p{Ll}/u;
/** A colon or a bracket that sets statistics apart from the word before: "lurkers (". */
const INTRODUCES = /^[^:]*[^.:\s]\s*[:{][^{]*$/;
/** A bracket that follows a whole sentence: "It is a chief. (". */
const AFTER_FULL_STOP = /^\p{Ll}.*\. ?\{$/u;
/** The label of a name: "Name: Goblin". */
const NAME_LABEL = /^\|? ?name ?[:|]/i;
/** A field with its value, a table's header or a page's: "DIET Fish". */
const NOT_A_NAME =
  /\p{L}: ?\S|^\p{Lu}{3,}( \p{Lu}+){0,2} (\d+[d%]|\p{Lu}?\p{Ll})|^\W*(stat|attribute|field|label)\w*\W+value|\| \d+$|^\d+ \||^\W*(page|PAGE) \d/u;
/** The end of a sentence, or of a line that breaks one off: "It flees.". */
const ENDS_AS_PROSE = /[.!?,]$/;
/** A line that carries on a sentence: "\nand flees". */
const CARRIES_ON = /^\n\p{Ll}/u;
/** A heading with its entry in the index run on to it: "Ant, GiantGiant Ant". */
const RUN_ON_TO_INDEX = /^(?=.*?(\p{Lu}\p{Ll}{2,}).*\1)(.*?\p{Ll})\p{Lu}.*/u;
/** The path of a picture, which a book's source leaves beside a name: "Monsters/Animals/". */
const PICTURE_PATH = /^(monsters|images|pictures|art)\/(.*\/)?/i;

const LONGEST_NAME = 80;
const MOST_WORDS = 7;
const MOST_LINES_ABOVE = 40;
/** A line was as much as this longer before its marks of emphasis were taken out. */
const MARKS_REMOVED = 4;

export interface Name {
  text: string;
  /** Where it begins in the lead. */
  at: number;
  /** It was picked out of a sentence, or was the best of several poor lines. */
  isDoubtful?: boolean;
  /** The figures are part of a sentence that gives no name. */
  isProse?: boolean;
}

const trimmed = (text: string): string =>
  collapseSpaces(text)
    .replace(PICTURE_PATH, "")
    .replace(BEFORE_NAME, "")
    .replace(AFTER_NAME, "")
    .slice(0, LONGEST_NAME);

const wordsIn = (text: string): number => text.split(" ").length;

/** A title, with a capital to each word, may have any number of words. */
const isTooWordy = (text: string): boolean => wordsIn(text) > MOST_WORDS && LOWER_CASE_WORD.test(text);

/** How much a line is like a name: 2 for a title, 1 for a short phrase, and 0 for prose or a field. */
function likeness(line: string, following: string): number {
  const name = trimmed(line);
  if (NAME_LABEL.test(line)) return 2;
  if (!LETTER.test(name) || NOT_A_NAME.test(line) || ENDS_AS_PROSE.test(line)) return 0;
  if (isTooWordy(name) || CARRIES_ON.test(following)) return 0;
  const isShort = wordsIn(name) <= 3 && !LINKING_WORD.test(name) && !CARRIES_ON.test(`\n${name}`);
  return isShort || !LOWER_CASE_WORD.test(name) ? 2 : 1;
}

const isPassable = (line: string): boolean =>
  LETTER.test(line) && !NOT_A_NAME.test(line) && !(isTooWordy(trimmed(line)) && ENDS_AS_PROSE.test(line));

/** The name on a line above: a heading's, or else the nearest line that is most like one. */
function nameAbove(lead: string): Name | undefined {
  const lines = [...lead.matchAll(LINE)].slice(-MOST_LINES_ABOVE).map(({ 0: whole, index: at }) => {
    const line = whole.slice(0, 2 * LONGEST_NAME).replace(RUN_ON_TO_INDEX, "$2");
    const following = lead.slice(at + whole.length, at + whole.length + 3);
    return { line, at, rank: likeness(line, following), isTouching: following === "\n" };
  });
  const headingAt = lines.findLastIndex(({ line }) => HEADING.test(line));
  const heading = lines[headingAt];
  const below = lines.slice(headingAt + 1);
  const title = below.findLast(({ rank }) => rank === 2);
  const isSection =
    heading &&
    title &&
    (SECTION_HEADING.test(heading.line) ||
      ((title.isTouching || heading.line.startsWith("# ")) && !LOWER_CASE_WORD.test(title.line)));
  const sure = isSection ? title : (heading ?? title);
  const best = sure ?? below.findLast(({ rank }) => rank > 0) ?? below.findLast(({ line }) => isPassable(line));
  return best && { text: trimmed(best.line), at: best.at, isDoubtful: !sure };
}

/** The name at the end of a phrase that runs straight into a stat line. */
function nameInPhrase(phrase: string, bold: string | undefined): Omit<Name, "at"> {
  const whole = trimmed(
    phrase
      .replace(NAME_LABEL, "")
      .replace(EARLIER_TITLE, "")
      .replace(FROM_COLON, "")
      .slice(-2 * LONGEST_NAME),
  );
  const counted = COUNTED.exec(trimmed(phrase.slice(-LONGEST_NAME)))?.[0];
  if (counted && !LINKING_WORD.test(counted)) return { text: counted };
  if (bold && whole.endsWith(trimmed(bold))) return { text: trimmed(bold) };
  const isLinked = LINKING_WORD.test(whole);
  const isSentence = phrase.endsWith("{")
    ? isLinked || (wordsIn(whole) > 3 && LOWER_CASE_WORD.test(whole))
    : isLinked && wordsIn(whole) > 4;
  if (!isSentence && !AFTER_FULL_STOP.test(phrase) && !isTooWordy(whole)) return { text: whole };
  if (!INTRODUCES.test(phrase)) return { text: "", isProse: true };
  const words = whole.replace(UP_TO_LINKING_WORD, "").split(" ");
  const last = words.slice(words.length > 3 ? -2 : 0).join(" ");
  return { text: CAPITALISED_AT_END.exec(whole)?.[0] ?? last, isDoubtful: true };
}

/** Where the last line begins, going back over any lines that were wrapped because they were full. */
function unwrappedStart(lead: string, width: number): number {
  let start = lead.lastIndexOf("\n") + 1;
  while (start > 1) {
    const above = lead.lastIndexOf("\n", start - 2) + 1;
    const line = lead.slice(above, start - 1);
    const word = lead.slice(start).split(WORD_END, 1)[0] ?? "";
    const isOpen = word === "" && (line.endsWith(":") || line.endsWith("{"));
    const isFull = word !== "" && line.length + 1 + word.length + MARKS_REMOVED > width;
    if (!line || HEADING.test(line) || !(isOpen || isFull)) break;
    start = above;
  }
  return start;
}

/**
 * `width` is that of the stat line's longest line if it is wrapped, and otherwise infinite. `bold` is any text in bold
 * that the lead ended with when it was pasted.
 */
export function nameIn(lead: string, width: number, bold?: string): Name {
  const start = unwrappedStart(lead, width);
  const line = lead.slice(start);
  const end = [...line.matchAll(SENTENCE_END)].findLast((stop) => LETTER.test(line.slice(stop.index)));
  const from = start + (end ? end.index + end[0].length : 0);
  const phrase = lead.slice(from).replaceAll("\n", " ");
  const above = (): Name | undefined => nameAbove(lead.slice(0, start));
  if (!LETTER.test(phrase)) return above() ?? { text: "", at: lead.length };
  const name = nameInPhrase(phrase, bold);
  const before = phrase.slice(0, Math.max(0, phrase.lastIndexOf(name.text)));
  const inLine = { ...name, at: from + (LETTER.test(before.replace(NAME_LABEL, "")) ? before.length : 0) };
  if (BEGINS_MID_SENTENCE.test(name.text)) return { text: "", at: from, isProse: true };
  return (PICTURE_PATH.test(phrase.trim()) && above()) || inLine;
}
