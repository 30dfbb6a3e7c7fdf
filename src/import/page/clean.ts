// Pasted text to plain text. Markup goes, typeset marks become plain ones, and broken words are joined.
// A heading keeps Markdown's `#`, and a table its pipes.

import { decodeHTMLStrict } from "entities";
import { Lexer, type Token } from "marked";
import { DIGIT } from "../patterns.ts";
import { rewrite, trace, type Traced } from "./traced.ts";

/** A line, or a piece of a very long one, since Markdown's emphasis is slow to match over a long way: "**AC** 7". */
const LINE_PIECE = /.{1,1000}(?= |$)|.{1,1000}/gm;
/** What may begin a link, a tag, an escape or code: "[Ghoul](ghoul.md)". */
const MARKUP = /\]\(|<\/?[a-z!]|[\\`]/i;
/** The tag that opens a heading: "<h3>". */
const HEADING_TAG = /^<h([1-6])/i;
/** A tag that ends a line: "</p>". */
const LINE_ENDING_TAG = /^<(br|\/(p|li|h\d|div|tr))\b/i;
/** A tag that ends a table's cell: "</td>". */
const CELL_ENDING_TAG = /^<\/t[dh]\b/i;
/** A tag for bold or italic: "</b>". */
const BOLD_TAG = /<\/?(b|strong|i|em)>/gi;
/** What stands between a name and its first label: " (". */
const BEFORE_STATISTICS = /(?:\s*[:([][\s*]*|\s+)$/;
/** An HTML entity: "&rsquo;". */
const ENTITY = /&#?\w{1,12};/g;
/** A full-width letter, digit or mark, or a ligature: "ＡＣ". */
const COMPATIBILITY_FORM = /[！-～ﬀ-ﬆ]/g;
/** A typeset apostrophe or mark for feet: "120′". */
const CURLY_APOSTROPHE = /[’‘′´]/g;
/** A typeset quotation mark or mark for inches: "12″". */
const CURLY_QUOTE = /[”“″]|''/g;
/** A typeset dash or minus: "2–8". */
const DASH = /[‐-―−]/g;
/** A multiplication sign: "2 × claw". */
const TIMES_SIGN = /×|(?<=\d)\*(?=\d)/g;
/** A soft hyphen or a space of no width, inside a line: "Gob\u00adlin". */
const INVISIBLE = /\xad(?!\n)|\u200b/g;
/** A soft hyphen where a line was broken: "Gob\u00ad\nlin". */
const SOFT_HYPHEN = /\xad/g;
/** Marks of emphasis or of a footnote, before punctuation: "Grey*, Greater". */
const MARKS_BEFORE_PUNCTUATION = /[*_†‡]{1,20}(?=[,;:.)/-])/g;
/** Other such marks, bullets, unusual spaces and a terminal's colour codes: "**AC**". */
const DECORATION = /[*_†‡•>]+|\p{Cc}\[\d+m|[^\S\n ]/gu;
/** More than one space: "AC   7". */
const SPACES = / {2,}/g;
/** A space at either end of a line, or a list's dash: "- AC 7 ". */
const LINE_PADDING = /^ ?[-+] (?=\p{Lu})|^ | $/gmu;
/** Dashes on either side of a value that spans a table's columns: ": - 12 -". */
const SPANNING_DASHES = /(?<=[:|] )- (.{1,200}?) -(?=$| \|)/gm;
/** A line that only rules off a table or a block: "| --- | --- |". */
const RULE = /^[-=|: ]{3,}$/gm;
/** The last word of a line and the first of the next: "mor-\nale". */
const WORDS_ACROSS_LINES = /\b(\w{1,20})( ?-)?\n(\w{1,20})/g;
/** A word of a stat line, which is worth joining even with no hyphen to show that it was broken: "morale". */
const STAT_WORD = /^(armou?r|class|hit|dice|move(ment)?|morale|attacks?|damage|doing|[ah][cdp]|m[vl]|\d+d\d+)$/i;
/** The rest of a broken word, and not a new one: "ale". */
const REST_OF_WORD = /^[a-z]/;

function inPlaceOfTag(tag: string): string {
  const level = HEADING_TAG.exec(tag)?.[1];
  if (level) return `\n${"#".repeat(Number(level))} `;
  return LINE_ENDING_TAG.test(tag) ? "\n" : CELL_ENDING_TAG.test(tag) ? " | " : " ";
}

function textOf(token: Token): string {
  if (token.type === "html") return inPlaceOfTag(token.raw);
  if (token.type === "image") return "";
  const inner = "tokens" in token ? token.tokens?.map(textOf).join("") : "text" in token ? String(token.text) : "";
  // Emphasis keeps a mark, so that words on either side of it stay apart.
  return token.type === "strong" || token.type === "em" ? `*${inner}*` : (inner ?? "");
}

const withoutMarkup = (line: string): string => (MARKUP.test(line) ? Lexer.lexInline(line).map(textOf).join("") : line);

function joined(all: string, head = "", hyphen = "", tail = ""): string {
  if (hyphen && DIGIT.test(head)) return DIGIT.test(tail) ? `${head}-${tail}` : all;
  const isStatWord =
    STAT_WORD.test(head + tail) && !STAT_WORD.test(tail) && !(STAT_WORD.test(head) && DIGIT.test(head));
  return isStatWord || (hyphen && REST_OF_WORD.test(tail)) ? head + tail : all;
}

const STEPS: readonly (readonly [RegExp, (...match: string[]) => string])[] = [
  [LINE_PIECE, withoutMarkup],
  [ENTITY, (entity) => decodeHTMLStrict(entity)],
  [COMPATIBILITY_FORM, (form) => form.normalize("NFKC")],
  [CURLY_APOSTROPHE, () => "'"],
  [CURLY_QUOTE, () => '"'],
  [DASH, () => "-"],
  [TIMES_SIGN, () => "x"],
  [INVISIBLE, () => ""],
  [SOFT_HYPHEN, () => "-"],
  [MARKS_BEFORE_PUNCTUATION, () => ""],
  [DECORATION, () => " "],
  [SPACES, () => " "],
  [LINE_PADDING, () => ""],
  [SPANNING_DASHES, (_all, value = "") => value],
  [RULE, () => ""],
  [WORDS_ACROSS_LINES, joined],
];

export const clean = (source: string): Traced =>
  STEPS.reduce((page, [pattern, replace]) => rewrite(page, pattern, replace), trace(source));

/** The words in bold that some pasted text ends with, if it does. */
export function boldAtEnd(source: string): string | undefined {
  const words = source.replace(BEFORE_STATISTICS, "").replace(BOLD_TAG, "**");
  const last = words.includes("*") || words.includes("_") ? Lexer.lexInline(words).at(-1) : undefined;
  return last?.type === "strong" || last?.type === "em" ? clean(textOf(last)).text : undefined;
}
