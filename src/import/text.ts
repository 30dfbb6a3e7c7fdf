/** A run of white space: "AC \n 7". */
const WHITE_SPACE = /\s+/g;
/** Any character but a line feed: "AC 7". */
const ALL_BUT_LINE_ENDS = /[^\n]/g;
/** A round or square bracket: "7 [12]". */
const BRACKET = /[()[\]]/g;

const LONGEST_ASIDE = 600;
const LONGEST_EXCERPT = 80;

/** One space for any run of white space, and none at the ends. */
export const collapseSpaces = (text: string): string => text.replace(WHITE_SPACE, " ").trim();

/** Spaces in place of some text, with its line ends kept. */
export const blank = (text: string): string => text.replace(ALL_BUT_LINE_ENDS, " ");

/** Enough of some text for the GM to find it by. */
export const excerpt = (text: string): string =>
  collapseSpaces(text.slice(0, LONGEST_EXCERPT)) + (text.length > LONGEST_EXCERPT ? "…" : "");

/** Where each outermost pair of brackets opens and closes. A stray bracket is passed over. */
function brackets(text: string): [number, number][] {
  const open: number[] = [];
  const pairs: [number, number][] = [];
  for (const { 0: mark, index } of text.matchAll(BRACKET)) {
    if ("([".includes(mark)) {
      open.push(index);
      continue;
    }
    const from = open.pop();
    if (from === undefined || index - from > LONGEST_ASIDE) continue;
    while ((pairs.at(-1)?.[0] ?? -1) > from) pairs.pop();
    pairs.push([from, index]);
  }
  return pairs;
}

/**
 * A mask of the text: each bracketed aside becomes a run of `~`, so that its labels and commas are not read. An aside
 * that `isOpened` is kept, between braces.
 */
export function maskBrackets(text: string, isOpened?: (from: number, to: number) => boolean): string {
  let mask = "";
  for (const [from, to] of brackets(text)) {
    const inside = text.slice(from + 1, to);
    mask +=
      text.slice(mask.length, from) + (isOpened?.(from, to) ? `{${maskBrackets(inside)}}` : "~".repeat(to - from + 1));
  }
  return mask + text.slice(mask.length);
}
