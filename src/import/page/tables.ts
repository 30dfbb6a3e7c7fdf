// Tables with a header row and a creature to a row, as a spreadsheet or Markdown gives them.

import { dsvFormat } from "d3-dsv";
import { LETTER } from "../patterns.ts";
import { blank, collapseSpaces } from "../text.ts";
import { clean } from "./clean.ts";
import type { Entry } from "./entries.ts";
import { keyOf, VALUES, type Field, type Fields, type Vocabulary } from "./vocabulary.ts";

/** A line that may be a header: it names Armour Class, and has no figure: "Name, AC, HD". */
const POSSIBLE_HEADER = /^(?=.{0,400}(?<![a-z])(?:a?ac|a\.c|armou?r)(?![a-z]))[^1-9\n]{5,600}$/gim;
/** An Armour Class with its own label, which no row under a header has: "AC 7". */
const LABELLED_ARMOUR = /\b(ac|armou?r( class)?)[ :|*]+-?\d/i;
/** The heading over the names: "Monster". */
const NAME_HEADING = /^(name|monster|creature)/i;
/** The name of a row of sums: "Subtotal". */
const TOTAL_ROW = /^(sub)?totals?$/i;
/** A space before a cell in quotation marks, which a person types and a spreadsheet does not: `, "bite, claw"`. */
const SPACE_BEFORE_QUOTE = /(?<=[,;]) (?=")/g;
/** What a spreadsheet adds to a whole number: the gap in "1 200", or the end of "6.0". */
const NUMBER_FORMAT = /(?<=^\d{1,3})[. '](?=\d{3}$)|(?<=^-?\d{1,9})[.,]0{1,2}$/;
/** A unit or other aside in a heading: "Move (ft)". */
const ASIDE = / ?[(:].*/;

const SEPARATORS = ["|", "\t", ";", ","];
const LONGEST_FIGURES = 400;

interface Header {
  at: number;
  separator: string;
  headings: string[];
  columns: (Field | undefined)[];
}

const plain = (cell: string): string => collapseSpaces(clean(cell).text).replace(NUMBER_FORMAT, "");

const cellsIn = (text: string, separator: string): string[][] =>
  dsvFormat(separator).parseRows(text.replace(SPACE_BEFORE_QUOTE, ""));

function headerOf({ 0: line, index: at }: RegExpExecArray, { fieldOf }: Vocabulary): Header[] {
  const separator = SEPARATORS.find((mark) => line.includes(mark));
  if (!separator) return [];
  const headings = cellsIn(line, separator).flat().map(plain);
  const columns = headings.map((heading) => fieldOf(heading.replace(ASIDE, "")));
  const hasLevel = columns.some((field) => field === "hd" || field === "hp" || field === "level");
  return columns.includes("ac") && hasLevel ? [{ at, separator, headings, columns }] : [];
}

function entryOf({ headings, columns }: Header, cells: string[], source: string, from: number): Entry {
  const fields: Fields = {};
  for (const [index, field] of columns.entries()) {
    if (field && cells[index]) fields[field] ??= cells[index].slice(0, LONGEST_FIGURES);
  }
  const named = headings.findIndex((heading) => NAME_HEADING.test(heading));
  const nameAt = named < 0 ? cells.findIndex((cell, index) => !columns[index] && LETTER.test(cell)) : named;
  const name = cells[nameAt]?.slice(0, LONGEST_FIGURES) ?? "";
  return {
    name,
    fields,
    labels: headings.map(keyOf),
    repeats: 0,
    isBeside: false,
    body: name,
    description: cells.filter((_, index) => !columns[index] && index !== nameAt).join("\n\n"),
    source,
    from,
  };
}

/** A row is known by its figures. One with none is still a row if it fills the table's columns, and will be refused. */
function isRow({ fields, source }: Entry, cells: string[], { headings }: Header): boolean {
  if (cells.length < 3 || LABELLED_ARMOUR.test(source)) return false;
  const hasFigures = [fields.ac, fields.hd].some((value = "") => VALUES.ac.test(value));
  return hasFigures || (cells.length === headings.length && Object.keys(fields).length > 1);
}

/** The rows of every table on a page, and the `rest` of it, with those rows blanked. */
export function takeTables(page: string, vocabulary: Vocabulary): { rows: Entry[]; rest: string } {
  const headers = [...page.matchAll(POSSIBLE_HEADER)].flatMap((line) => headerOf(line, vocabulary));
  const rows: Entry[] = [];
  let rest = page.slice(0, headers[0]?.at);
  for (const [index, header] of headers.entries()) {
    const table = page.slice(header.at, headers[index + 1]?.at);
    const lines = table.split("\n");
    let line = 0;
    for (const row of cellsIn(table, header.separator)) {
      const isHeader = line === 0;
      // A cell in quotation marks may run over several lines.
      const source = lines.slice(line, (line += row.join("").split("\n").length)).join("\n");
      const cells = row.length < 3 ? row : row.map(plain);
      const entry = entryOf(header, cells, source, rest.length);
      const isTaken = !isHeader && isRow(entry, cells, header);
      if (isTaken && !TOTAL_ROW.test(entry.name)) rows.push(entry);
      rest += `${isHeader || isTaken ? blank(source) : source}${line < lines.length ? "\n" : ""}`;
    }
  }
  return { rows, rest };
}
