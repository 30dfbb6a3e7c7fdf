// Entries that look like a creature and cannot be read as one.

import { DIGIT } from "../patterns.ts";
import { maskBrackets } from "../text.ts";
import type { Entry } from "./entries.ts";

/** Two figures with nothing but a gap, an aside or the edge of a cell between them: "7 [12] 5 [14]". */
const TWO_FIGURES = /^(& )?-?\d[\d+/-]*(?<=\d)[ ~|&]*[ |&]-?\d[\d+/-]*( ?~[ ~]*)?( ?[|&]| ?(?<= )-?\d|$)/;
/** Hit points in place of Hit Dice, twice over: "1d2 hp 1d4 hp". */
const TWICE_HIT_POINTS = /^[\dd+]+ ?(hp|hit points) [\dd+]+ ?\1/i;
/** Two cells, whatever is in them: "none | 5". */
const TWO_CELLS = /[^|& ] ?[|&] ?[^|& ]/;
/** A statistic that needs no label: "sword 1d8". */
const UNLABELLED_STATISTIC = /hp|level|d\d/i;

const hasTwoColumns = ({ repeats, fields: { ac = "", hd = "" } }: Entry): boolean =>
  repeats > 1 ||
  [ac, hd.replace(" -", "-")].some((value) => TWO_FIGURES.test(maskBrackets(value))) ||
  TWICE_HIT_POINTS.test(hd) ||
  (TWO_CELLS.test(ac) && TWO_CELLS.test(hd));

/** Columns can also interleave whole fields, which leaves one creature cut short on the line where the next begins. */
const isSecondColumn = (entry: Entry | undefined): boolean =>
  entry !== undefined && entry.isBeside && (hasTwoColumns(entry) || !entry.name);

function isIncomplete({ fields, body }: Entry): boolean {
  const { ac, hd, hp, level } = fields;
  if (!DIGIT.test(`${ac}${hd}${hp}${level}`)) return true;
  return Object.keys(fields).length < 2 && !UNLABELLED_STATISTIC.test(body);
}

/** Why an entry is refused, if it is. A second column is `told` along with the first. */
export function faultIn(entry: Entry, next: Entry | undefined): "columns" | "told" | "incomplete" | undefined {
  if (isSecondColumn(entry)) return "told";
  if (hasTwoColumns(entry) || isSecondColumn(next)) return "columns";
  return isIncomplete(entry) ? "incomplete" : undefined;
}
