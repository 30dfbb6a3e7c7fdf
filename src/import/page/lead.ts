// A block's lead is the text between it and the block before. Its name is somewhere in that.

import { LETTER } from "../patterns.ts";
import { lastOf, REACH, type Run } from "./blocks.ts";
import { boldAtEnd } from "./clean.ts";
import { nameIn, type Name } from "./names.ts";
import type { Page } from "./page.ts";
import { spanOf } from "./values.ts";

/** The words after the last figure: "7 Giant Rat: ". */
const TRAILING_WORDS = /[\p{L}'~:{\s-]*$/u;
/** A separator between the fields of a stat line: "AC 7, ". */
const ENDS_IN_SEPARATOR = /[,;]\s?$/;

/** A paragraph or two may come between a heading and its figures. */
const LONGEST_LEAD = 4 * REACH;
const LONGEST_NAME = 100;

function leadStart(page: Page, start: number, earlier?: Run): number {
  const [from, end] = earlier ? spanOf(page, lastOf(earlier), start, true) : [0, 0];
  if (end < start) return Math.max(end, start - LONGEST_LEAD);
  const lineEnd = page.mask.slice(from, end).indexOf("\n");
  if (lineEnd >= 0 && LETTER.test(page.mask.slice(from + lineEnd, end))) return from + lineEnd;
  // With no stop or new line between two creatures, the name is the words after the last figure.
  return start - (TRAILING_WORDS.exec(page.mask.slice(Math.max(from, start - LONGEST_NAME), start))?.[0].length ?? 0);
}

/** The longest line of a stat line that is wrapped. A block with a field to a line says nothing of the page's width. */
function widthOf({ text }: Page, block: Run): number {
  const before = text.slice(Math.max(0, block[0].at - REACH), block[0].at);
  const lines = (before.slice(before.lastIndexOf("\n") + 1) + text.slice(block[0].at, lastOf(block).value)).split("\n");
  const isFlowing = block.slice(1).some(({ at }) => ENDS_IN_SEPARATOR.test(text.slice(at - 2, at)));
  return lines.length > 1 && isFlowing ? Math.max(...lines.map(({ length }) => length)) : Infinity;
}

/** A block's name, and where on the page it begins. */
export function nameOf(page: Page, block: Run, earlier?: Run): Name {
  const { text, mask, pasted, pastedAt } = page;
  const start = block[0].at;
  const from = leadStart(page, start, earlier);
  const lead = mask[start - 1] === "{" ? `${text.slice(from, start - 1)}{` : text.slice(from, start);
  const bold = boldAtEnd(pasted.slice(Math.max(0, pastedAt(start) - LONGEST_NAME), pastedAt(start)));
  const name = nameIn(lead, widthOf(page, block), bold);
  return { ...name, at: from + name.at };
}
