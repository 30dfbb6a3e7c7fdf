// A page to its entries: each creature's name, fields and text, before any figure is read.

import { LETTER } from "../patterns.ts";
import { collapseSpaces, maskBrackets } from "../text.ts";
import { blocksOf, has, isImported, lastOf, REACH, type Run } from "./blocks.ts";
import { boldAtEnd, clean } from "./clean.ts";
import { labelsIn } from "./labels.ts";
import { nameIn, type Name } from "./names.ts";
import { sectionsOf } from "./sections.ts";
import { takeTables } from "./tables.ts";
import { fieldsOf, spanOf, type Page } from "./values.ts";
import type { Fields, Vocabulary } from "./vocabulary.ts";

/** An Armour Class with its figure: "AC 7". */
const HAS_ARMOUR = /\b(a?ac|armou?r(\s+class)?)[:\s]+-?\d/i;
/** A label for Hit Dice or hit points: "HD 2". */
const HAS_HIT_DICE = /(?<![a-z])(hd|hp|hit\s+dic?e)\b/i;
/** The end of a line or a sentence: "It flees. Goblin". */
const LINE_OR_SENTENCE_END = /\n|\. /;
/** The words after the last figure: "7 Giant Rat: ". */
const TRAILING_WORDS = /[\p{L}'~:{\s-]*$/u;
/** A separator between the fields of a stat line: "AC 7, ". */
const ENDS_IN_SEPARATOR = /[,;]\s?$/;
/** The line that has the name: "Goblin". */
const FIRST_LINE = /.*/;
/** Marks that open a name where it was pasted: "- **". */
const OPENING_MARKS = /(?:^|\n)[^\p{L}\d\n]*$|[*_["“]*$/u;

/** One creature's text, cut into fields. */
export interface Entry {
  name: string;
  isNameDoubtful?: boolean;
  fields: Fields;
  /** The key of each of its labels, in order. */
  labels: string[];
  /** The imported fields that it gives twice. */
  repeats: number;
  /** It begins on the line where the entry before it began. */
  isBeside: boolean;
  /** Its name and statistics as plain text, in which to look for figures that have no label. */
  body: string;
  /** The rest of its plain text, and then that of the heading that it comes under. */
  description: string;
  /** Its text as it was pasted, and where that begins. */
  source: string;
  from: number;
}

/** Masks asides. Brackets that hold a whole stat line become braces instead, unless they lie within another one. */
function maskOf(text: string): string {
  let last = 0;
  return maskBrackets(text, (from, to) => {
    const inside = text.slice(from, to);
    if (!HAS_ARMOUR.test(inside) || !HAS_HIT_DICE.test(inside)) return false;
    const before = text.slice(Math.max(last, from - REACH), from).split(LINE_OR_SENTENCE_END);
    if (HAS_ARMOUR.test(before.at(-1) ?? "")) return false;
    last = to;
    return true;
  });
}

/** Where the search for a block's name begins: after the last value of the block before it. */
function leadStart(page: Page, start: number, earlier?: Run): number {
  const [from, end] = earlier ? spanOf(page, lastOf(earlier), start, true) : [0, 0];
  const lineEnd = page.mask.slice(from, end).indexOf("\n");
  if (end < start) return Math.max(end, start - 4 * REACH);
  if (lineEnd >= 0 && LETTER.test(page.mask.slice(from + lineEnd, end))) return from + lineEnd;
  // With no stop or new line between two creatures, the name is the words after the last figure.
  return start - (TRAILING_WORDS.exec(page.mask.slice(Math.max(from, start - 80), start))?.[0].length ?? 0);
}

/** The longest line of a stat line that is wrapped. A block with a field to a line says nothing of the page's width. */
function widthOf({ text }: Page, block: Run): number {
  const start =
    text
      .slice(Math.max(0, block[0].at - REACH), block[0].at)
      .split("\n")
      .at(-1) ?? "";
  const lines = (start + text.slice(block[0].at, lastOf(block).value)).split("\n");
  const isFlowing = block.slice(1).some(({ at }) => ENDS_IN_SEPARATOR.test(text.slice(at - 2, at)));
  return lines.length > 1 && isFlowing ? Math.max(...lines.map(({ length }) => length)) : Infinity;
}

export interface Entries {
  entries: Entry[];
  /** The sentences that give a creature's figures, but no name. */
  prose: string[];
}

/** Cuts a page into creatures, in their order. Each one's text runs on to the next one's name. */
export function entriesIn(source: string, vocabulary: Vocabulary): Entries {
  const { rows, rest } = takeTables(source, vocabulary);
  const { text, origin } = clean(rest);
  const page = { text, mask: maskOf(text) };
  const { blocks, prose } = blocksOf(labelsIn(page.mask, vocabulary), page.mask);
  const pasted = (at: number): number => origin[at] ?? source.length;
  const sourceAt = (at: number): number => {
    const marks = OPENING_MARKS.exec(rest.slice(Math.max(0, pasted(at) - 12), pasted(at)))?.[0].trimStart() ?? "";
    return pasted(at) - marks.length;
  };

  const all = blocks.map((block, index): { block: Run; name: Name } => {
    const start = block[0].at;
    const floor = leadStart(page, start, blocks[index - 1]);
    const isInBrackets = page.mask[start - 1] === "{";
    const lead = text.slice(floor, start - Number(isInBrackets)) + (isInBrackets ? "{" : "");
    const bold = boldAtEnd(rest.slice(Math.max(0, pasted(start) - 100), pasted(start)));
    const name = nameIn(lead, widthOf(page, block), bold);
    return { block, name: { ...name, at: floor + name.at } };
  });
  const named = all.filter(({ name }) => !name.isProse);
  const sections = sectionsOf(
    text,
    named.map(({ name }) => name.at),
  );

  const entries = named.map(({ block, name }, index): Entry => {
    const { to = text.length, family } = sections[index] ?? {};
    const [, statsEnd] = spanOf(page, lastOf(block), to, true);
    const repeated = block.filter(
      (label, place) => isImported(label) && !label.opensLine && has(block.slice(0, place), label.field),
    );
    const earlier = named[index - 1]?.block[0].at;
    const spans: [number, number][] = [[name.at, to], ...(family ? [family] : [])];
    return {
      name: name.text,
      isNameDoubtful: name.isDoubtful,
      fields: fieldsOf(page, block, to),
      labels: block.map(({ key }) => key),
      repeats: new Set(repeated.map(({ field }) => field)).size,
      isBeside: earlier !== undefined && !text.slice(earlier, block[0].at).includes("\n"),
      body: collapseSpaces(text.slice(name.at, statsEnd)),
      description: [
        text.slice(name.at, block[0].at).replace(FIRST_LINE, ""),
        text.slice(statsEnd, to),
        family ? text.slice(...family) : "",
      ].join("\n\n"),
      source: spans.map(([from, end]) => rest.slice(sourceAt(from), sourceAt(end)).trim()).join("\n\n"),
      from: sourceAt(name.at),
    };
  });
  return {
    entries: [...rows, ...entries].sort((a, b) => a.from - b.from),
    prose: [...prose, ...all.filter(({ name }) => name.isProse).map(({ block }) => block)].map(([{ at }]) =>
      text.slice(Math.max(0, at - 30), at + 60),
    ),
  };
}
