/** One space for any run of white space, and none at the ends. */
export const squeezed = (text: string): string => text.replace(/\s+/g, " ").trim();

export const blank = (text: string): string => text.replace(/[^\n]/g, " ");

const MENDABLE = /^(armou?r|class|hit|dice|move(ment)?|morale|attacks?|damage|doing|[ah][cdp]|m[vl]|\d+d\d+)$/i;

/** Books' typography made plain. Every character keeps its place, so that the source can be cut at the same offsets. */
export const plainMarks = (text: string): string =>
  text
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/<\/?[a-z][^<>\n]{0,80}>|&nbsp;|\p{Cc}\[\d+m/gu, blank)
    .replace(/[’‘′´]/g, "'")
    .replace(/[”“″]|''/g, (mark) => '"'.padEnd(mark.length))
    .replace(/[‐-―−\xad]/g, "-")
    .replace(/×/g, "x")
    .replace(/[*_`†‡•>\u200b]|#(?! ?(at|of|ap))|[^\S\n\t]/gi, " ");

/** Rejoins words and figures that a PDF broke across lines, again keeping every offset. */
export const mended = (text: string): string =>
  text.replace(/\b(\w{1,20})(-?)( ?\n)(\w{1,20})/g, (all, head: string, hyphen: string, gap: string, tail: string) => {
    if (hyphen && /\d/.test(head)) return `${head}-${tail}${gap}`;
    const isBroken = hyphen || (MENDABLE.test(head + tail) && !MENDABLE.test(tail));
    return isBroken ? `${head}${tail}${blank(hyphen)}${gap}` : all;
  });

/** Where each outermost pair of brackets opens and closes. A stray bracket is passed over. */
export function brackets(text: string): [number, number][] {
  const open: number[] = [];
  const pairs: [number, number][] = [];
  for (const { 0: mark, index } of text.matchAll(/[()[\]]/g)) {
    if ("([".includes(mark)) {
      open.push(index);
      continue;
    }
    const from = open.pop();
    if (from === undefined || index - from > 600) continue;
    while ((pairs.at(-1)?.[0] ?? -1) > from) pairs.pop();
    pairs.push([from, index]);
  }
  return pairs;
}

/** The text with each bracketed aside struck out, so that its labels and commas count for nothing. */
export function masked(text: string, isOpened?: (from: number, to: number) => boolean): string {
  let mask = "";
  for (const [from, to] of brackets(text)) {
    const inside = text.slice(from + 1, to);
    mask += text.slice(mask.length, from) + (isOpened?.(from, to) ? `{${masked(inside)}}` : "~".repeat(to - from + 1));
  }
  return mask + text.slice(mask.length);
}

const ENTITIES: Record<string, string> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  rsquo: "’",
  lsquo: "‘",
  rdquo: "”",
  ldquo: "“",
  ndash: "–",
  mdash: "—",
  times: "×",
};

function character(all: string, name: string): string {
  const code = Number(name.replace("#", "0"));
  return code <= 0x10ffff ? String.fromCodePoint(code) : Object.hasOwn(ENTITIES, name) ? `${ENTITIES[name]}` : all;
}

/** HTML as plain text. A Foundry link leaves its label, since its target is in another system's packs. */
export const withoutHtml = (html: string): string =>
  html
    .replace(/<(script|style)[^<]*/gi, "")
    .replace(/<(br|\/(p|li|h\d|div|tr))\b[^<>]*>/gi, "\n")
    .replace(/<\/t[dh]>/gi, " ")
    .replace(/<[/!a-z][^<>]*>/gi, "")
    .replace(/@\w+\[[^[\]]*\](?:\{([^{}]*)\})?|\[\[(?:\/\w+ )?([^[\]]*)\]\]/g, "$1$2")
    .replace(/&(#?\w+);/g, character)
    .trim();
