import { headingField, type Field, type Fields } from "./labels.ts";
import { blank, squeezed } from "./text.ts";

/** One creature's text, cut into fields. */
export interface Entry {
  name: string;
  fields: Fields;
  /** Its statistics in plain marks, for what has no label. */
  body: string;
  /** Where it lies in the source. */
  from: number;
  to: number;
  /** It holds the figures of two creatures side by side. */
  tangled?: boolean;
}

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`(?:^|[${separator}])(?: ?"((?:[^"]|"")*)"(?=[${separator}]|$)|([^${separator}]*))`, "g");
  return [...` ${line.slice(0, 2000)}`.matchAll(cell)].map(([, quoted, plain = ""]) =>
    squeezed(quoted?.replaceAll('""', '"') ?? plain).slice(0, 400),
  );
}

interface Header {
  separator: string;
  cells: string[];
  columns: (Field | undefined)[];
}

function headerOf(line: string): Header | undefined {
  const separator = ["|", "\t", ";", ","].find((mark) => line.includes(mark));
  if (!separator || /^[^|]*[1-9]|[1-9].*\|/.test(line.slice(0, 400))) return undefined;
  const cells = cellsOf(line, separator);
  const columns = cells.map(headingField);
  return columns.includes("ac") && columns.some((field) => field === "hd" || field === "hp" || field === "level")
    ? { separator, cells, columns }
    : undefined;
}

/** Reads tables with a header row and a creature to a row, and returns the text with those tables blanked. */
export function takeTables(text: string, entries: Entry[]): string {
  let header: Header | undefined;
  return text.replace(/.+/g, (line, from: number) => {
    if (!/\w/.test(line)) return blank(line);
    const next = headerOf(line);
    if (next) {
      header = next;
      return blank(line);
    }
    const cells = header ? cellsOf(line, header.separator) : [];
    if (!header || cells.length < 3 || /\b(ac|armou?r( class)?)[ :|]+\d/i.test(line)) return line;
    const { columns, cells: headings } = header;
    const fields: Fields = {};
    columns.forEach((field, index) => field && cells[index] && (fields[field] ??= cells[index]));
    if (!/\d/.test(`${fields.ac}${fields.hd}`)) return line;
    const name =
      cells[headings.findIndex((heading) => /^(name|monster|creature)/i.test(heading))] ??
      cells.find((cell, index) => !columns[index] && /\p{L}/u.test(cell));
    if (/^(sub)?totals?$/i.test(name ?? "")) return blank(line);
    const body = cells.map((cell, index) => `${headings[index]} ${cell}`).join("; ");
    entries.push({ name: name ?? "", fields, body, from, to: from + line.length });
    return blank(line);
  });
}
