import { squeezed } from "./text.ts";

/** A line, or a sentence within one. */
const PIECE = /(?:\b(?:St|Mrs?|Dr|Sgt|Capt)\.|[^\n.!?}]|\.(?=\S))+[.!?]?/g;
const COUNTED = /\b\d+ \p{L}[\p{L} '-]*$/u;

const tidy = (text: string): string =>
  squeezed(text.replace(/[|{]/g, " "))
    .replace(/^[-:;, ]*(name\b[: ]*|\d+[.)] )?/i, "")
    .replace(/[-:;,.( ]+$/, "");

const isTitle = (text: string): boolean =>
  /\p{L}/u.test(text) &&
  !/[.!?,]$|: ?\S|^\W*(stat|attribute|field|label)\w*\W+value/i.test(squeezed(text).replace(/^name:/i, "")) &&
  tidy(text).split(" ").length < 7;

/**
 * The name in the text before a creature's first label, and where it begins: on the label's own line, or else the
 * nearest line above that looks like a heading. `isNarrow` says that the lines are short enough to have broken it.
 */
export function nameIn(lead: string, isNarrow: boolean): [name: string, at: number] {
  const pieces = [...lead.matchAll(PIECE)].filter(([text]) => /[\p{L}\d]/u.test(text));
  const lineStart = lead.lastIndexOf("\n") + 1;
  const inLine = pieces.filter(({ index }) => index >= lineStart);
  const counted = inLine.slice(-1).find(([text]) => COUNTED.test(tidy(text)));
  const piece =
    counted ??
    inLine.findLast(([text]) => text.includes(":")) ??
    inLine.at(-1) ??
    pieces.findLast(([text]) => isTitle(text)) ??
    pieces.at(-1);
  if (!piece) return ["", lead.length];

  const above = pieces[pieces.indexOf(piece) - 1];
  const isBroken =
    above &&
    /^[\p{L}\d' ]{1,24}\n *$/u.test(lead.slice(above.index, piece.index)) &&
    (isNarrow || /[.}]/.test(lead.charAt(above.index - 1)));
  const at = isBroken ? above.index : piece.index;
  const name = tidy(lead.slice(at, piece.index + piece[0].length));
  return [(COUNTED.exec(name)?.[0] ?? name.replace(/ ?:.*/, "")).slice(0, 80), at];
}
