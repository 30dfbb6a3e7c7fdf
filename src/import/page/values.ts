// A block's labels to its fields.

import { collapseSpaces } from "../text.ts";
import { FRESH_LINE, REACH, type Run } from "./blocks.ts";
import type { Label } from "./labels.ts";
import type { Page } from "./page.ts";
import type { Fields } from "./vocabulary.ts";

/** A full stop, or the end of a stat line in brackets: "ML 7. It flees". */
const STOP = /(?<!\b(?:ft|vs|no))\.(?=\s|$)|\}/i;
/** A line that opens with a label, whether or not it is a known one: "\nSENSES Standard". */
const LABELLED_LINE = /\n(?:\|? ?\p{Lu}[\p{L}/. ]{0,24}(?::| \|)|\p{Lu}{3,}(?: \p{Lu}+){0,2} (?:\d|\p{Lu}?\p{Ll}))/u;
/** An empty line, or a heading: "ML 7\n\nIt flees". */
const END_OF_PARAGRAPH = /(?<![,+]|\bor|\band)\n[\n#]/;
/** More attacks, on a line of their own: "\nBite (1d8)". */
const MORE_ATTACKS = /\n+(?=[\p{L}\d ]{1,30}~)/gu;
/** What stands between a label and its value: ": 7". */
const BEFORE_VALUE = /^[\s:=|.]*/;
/** Separators after a value: "7, ". */
const AFTER_VALUE = /[,;| ]{1,9}$/;

/** Where a label's value begins and ends. A block's last value also ends with its line, unless that plainly carries on. */
export function spanOf({ mask }: Page, label: Label, limit: number, isLast: boolean): [number, number] {
  const rest = mask.slice(label.value, Math.min(limit, label.value + REACH));
  const start = BEFORE_VALUE.exec(rest)?.[0].length ?? 0;
  const value = rest.slice(start);
  const whole = label.field === "attacks" ? value.replace(MORE_ATTACKS, (gap) => " ".repeat(gap.length)) : value;
  const stops = isLast ? [STOP, LABELLED_LINE, FRESH_LINE, END_OF_PARAGRAPH] : [STOP, LABELLED_LINE];
  const ends = stops.map((stop) => whole.search(stop)).filter((at) => at >= 0);
  return [label.value + start, label.value + start + Math.min(value.length, ...ends)];
}

/** Of two labels for one field, the one that looks more like a label. */
const firmness = ({ isSure, mark, opensLine, isInProse }: Label): number =>
  Number(isSure) * 4 + Number(mark !== "" || opensLine) * 2 + Number(!isInProse);

/** The value of each of a block's fields. The last one ends no later than `limit`. */
export function fieldsOf(page: Page, block: Run, limit: number): Fields {
  const values = block.map((label, index) => {
    const next = block[index + 1];
    const span = spanOf(page, label, next?.at ?? limit, !next);
    return { label, value: collapseSpaces(page.text.slice(...span)).replace(AFTER_VALUE, "") };
  });
  const fields: Fields = {};
  for (const { label, value } of values.sort((a, b) => firmness(b.label) - firmness(a.label))) {
    if (label.field === "special" && fields.special) fields.special += `; ${value}`;
    else fields[label.field] ||= value;
  }
  return fields;
}
