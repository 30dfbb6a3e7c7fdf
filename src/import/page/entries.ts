// A page to its entries: each creature's name, fields and text, before any figure is read.

import { collapseSpaces } from "../text.ts";
import { blocksOf, has, isImported, lastOf, type Run } from "./blocks.ts";
import { labelsIn } from "./labels.ts";
import { nameOf } from "./lead.ts";
import type { Name } from "./names.ts";
import { pageOf, type Page } from "./page.ts";
import { sectionsOf, type Section } from "./sections.ts";
import { takeTables } from "./tables.ts";
import { fieldsOf, spanOf } from "./values.ts";
import type { Fields, Vocabulary } from "./vocabulary.ts";

/** The line that has the name: "Goblin". */
const FIRST_LINE = /.*/;

/** One creature's text, cut into fields. */
export interface Entry {
  name: string;
  isNameDoubtful?: boolean;
  fields: Fields;
  /** The key of each of its labels, in order. */
  labels: string[];
  /** How many fields it gives a second time in the middle of a line. */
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

export interface Entries {
  entries: Entry[];
  /** The sentences that give a creature's figures, but no name. */
  prose: string[];
}

interface Named {
  block: Run;
  name: Name;
}

function entryOf(page: Page, { block, name }: Named, { to, family = [0, 0] }: Section, earlier?: Named): Entry {
  const { text, pasted, pastedAt } = page;
  const start = block[0].at;
  const [, end] = spanOf(page, lastOf(block), to, true);
  const repeated = block.filter(
    (label, index) => isImported(label) && !label.opensLine && has(block.slice(0, index), label.field),
  );
  const asPasted = (from: number, until: number): string => pasted.slice(pastedAt(from), pastedAt(until)).trim();
  const subtitle = text.slice(name.at, start).replace(FIRST_LINE, "");
  return {
    name: name.text,
    isNameDoubtful: name.isDoubtful,
    fields: fieldsOf(page, block, to),
    labels: block.map(({ key }) => key),
    repeats: new Set(repeated.map(({ field }) => field)).size,
    isBeside: earlier !== undefined && !text.slice(earlier.block[0].at, start).includes("\n"),
    body: collapseSpaces(text.slice(name.at, end)),
    description: [subtitle, text.slice(end, to), text.slice(...family)].join("\n\n"),
    source: `${asPasted(name.at, to)}\n\n${asPasted(...family)}`.trim(),
    from: pastedAt(name.at),
  };
}

/** Cuts a page into creatures, in their order. */
export function entriesIn(source: string, vocabulary: Vocabulary): Entries {
  const { rows, rest } = takeTables(source, vocabulary);
  const page = pageOf(rest);
  const { blocks, prose } = blocksOf(labelsIn(page.mask, vocabulary), page.mask);
  const all = blocks.map((block, index) => ({ block, name: nameOf(page, block, blocks[index - 1]) }));
  const named = all.filter(({ name }) => !name.isProse);
  const starts = named.map(({ name }) => name.at);
  const sections = sectionsOf(page.text, starts);
  const entries = named.map((each, index) => entryOf(page, each, sections[index] ?? { to: 0 }, named[index - 1]));
  const nameless = [...prose, ...all.filter(({ name }) => name.isProse).map(({ block }) => block)];
  return {
    entries: [...rows, ...entries].sort((a, b) => a.from - b.from),
    prose: nameless.map(([{ at }]) => page.text.slice(Math.max(0, at - 30), at + 60)),
  };
}
