// Text that remembers where it came from, so that a creature found in a cleaned page can be shown as it was pasted.

export interface Traced {
  text: string;
  /** For each character, and for the end, its offset in the source. */
  origin: Int32Array;
}

export const trace = (text: string): Traced => ({
  text,
  origin: new Int32Array(text.length + 1).map((_, index) => index),
});

/** Replaces each match. A character of a replacement is traced to the next like it in the match. */
export function rewrite(page: Traced, pattern: RegExp, replace: (...match: string[]) => string): Traced {
  const edits = [...page.text.matchAll(pattern)]
    .map((match) => ({ at: match.index, was: match[0], now: replace(...match) }))
    .filter(({ was, now }) => was !== now);
  if (edits.length === 0) return page;

  const origin = new Int32Array(
    edits.reduce((size, { was, now }) => size + now.length - was.length, page.origin.length),
  );
  let [text, read] = ["", 0];
  for (const { at, was, now } of edits) {
    origin.set(page.origin.subarray(read, at), text.length);
    text += page.text.slice(read, at);
    for (let index = 0, place = 0; index < now.length; index++) {
      const found = now[index] === " " ? -1 : was.indexOf(now.charAt(index), place);
      origin[text.length + index] = page.origin[at + (found < 0 ? place : found)] ?? 0;
      if (found >= 0) place = found + 1;
    }
    text += now;
    read = at + was.length;
  }
  origin.set(page.origin.subarray(read), text.length);
  return { text: text + page.text.slice(read), origin };
}
