import { isPlain, valueAt } from "../../rules/plain.ts";
import { collapseSpaces } from "../text.ts";
import { withoutHtml } from "./html.ts";

/** A brace, quotation mark, escape or end of a line: "{". */
const JSON_MARK = /\\.|["{}\n]/g;
/** A number at the start of a value: "-1.5 gp". */
const LEADING_NUMBER = /^[-+]?\d{0,9}\.?\d{1,9}/;
/** The comma in a long number: "1,250". */
const THOUSANDS_SEPARATOR = /,(?=\d{3})/g;

/**
 * Each outermost `{...}`, whether they come in an array, one a line, or as whole files run together, and the `rest` of
 * the text.
 */
export function objectsIn(text: string): { objects: string[]; rest: string } {
  const objects: string[] = [];
  let [depth, from, isQuoted, rest, read] = [0, 0, false, "", 0];
  const take = (end: number): void => {
    objects.push(text.slice(from, end));
    [rest, read] = [`${rest}${text.slice(read, from)}\n\n`, end];
  };
  for (const { 0: mark, index } of text.matchAll(JSON_MARK)) {
    if (mark === '"') isQuoted = depth > 0 && !isQuoted;
    else if (mark === "\n") {
      // An object that was cut off must not swallow the one on the next line.
      if (isQuoted) take(index);
      if (isQuoted) [depth, isQuoted] = [0, false];
    } else if (isQuoted) continue;
    else if (mark === "{" && depth++ === 0) from = index;
    else if (mark === "}" && depth > 0 && --depth === 0) take(index + 1);
  }
  if (depth) take(text.length);
  return { objects, rest: rest + text.slice(read) };
}

/** Reads paths in a document's own data, trusting no type: numbers arrive as text, and anything may be null. */
export interface Source {
  name: string;
  /** The document's own type. `word("type")` may give another: armour has a `type` in its data too. */
  type: string;
  at: (path: string) => unknown;
  /** A short value. */
  word: (path: string) => string;
  /** HTML of any length, as plain text. */
  prose: (path: string) => string;
  number: (path: string) => number | undefined;
}

const asText = (value: unknown): string => (typeof value === "string" || typeof value === "number" ? `${value}` : "");

export function sourceOf(document: unknown): Source {
  const data = [valueAt(document, "system"), valueAt(document, "data")].find(isPlain);
  const at = (path: string): unknown => valueAt(data, path) ?? valueAt(document, path);
  const prose = (path: string): string => withoutHtml(asText(at(path)));
  const word = (path: string): string => prose(path).slice(0, 200);
  const number = (path: string): number | undefined => {
    const figure = LEADING_NUMBER.exec(word(path).replace(THOUSANDS_SEPARATOR, ""));
    return figure ? Number(figure[0]) : undefined;
  };
  return {
    name: collapseSpaces(word("name")),
    type: asText(valueAt(document, "type")).toLowerCase(),
    at,
    word,
    prose,
    number,
  };
}

export const listAt = (source: Source, path: string): unknown[] => [source.at(path) ?? []].flat();
