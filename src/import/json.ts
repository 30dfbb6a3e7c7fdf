import { isPlain, valueAt } from "../rules/plain.ts";
import { squeezed, withoutHtml } from "./text.ts";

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
  for (const { 0: mark, index } of text.matchAll(/\\.|["{}\n]/g)) {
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
  /** The document's type, which armour also has one of in its data. */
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
    const figure = /^[-+]?\d{0,9}\.?\d{1,9}/.exec(word(path).replace(/,(?=\d{3})/g, ""));
    return figure ? Number(figure[0]) : undefined;
  };
  return {
    name: squeezed(word("name")),
    type: asText(valueAt(document, "type")).toLowerCase(),
    at,
    word,
    prose,
    number,
  };
}

export const listAt = (source: Source, path: string): unknown[] => [source.at(path) ?? []].flat();
