// How far each creature's text runs, and what a page says of its whole family.

import { SECTION_HEADING } from "./names.ts";

/** A Markdown heading's line: "### Dragon". */
const HEADING_LINE = /^(#{1,6}) .*/gm;

/** A family's text is copied to each of its members, so it must not grow with the page. */
const LONGEST_FAMILY = 6000;

type Span = [from: number, to: number];

export interface Section {
  /** Where the creature's own text ends. */
  to: number;
  /** The text under the heading above its own, as "Dragon" is above "Red Dragon". */
  family?: Span;
}

interface Heading {
  at: number;
  level: number;
  line: string;
}

/** A creature's text ends at the next one's name, or at the next heading that is not below its own. */
export function sectionsOf(text: string, starts: readonly number[]): Section[] {
  const headings = [...text.matchAll(HEADING_LINE)].map(({ 0: line, 1: marks = "", index: at }): Heading => ({
    at,
    level: marks.length,
    line,
  }));
  const open: (Heading & { family?: Span })[] = [];
  let next = 0;
  return starts.map((start, index) => {
    for (let heading = headings[next]; heading && heading.at <= start; heading = headings[++next]) {
      while ((open.at(-1)?.level ?? 0) >= heading.level) open.pop();
      const end = headings[next + 1]?.at ?? Infinity;
      const hasText = end > heading.at + heading.line.length + 2 && end <= start;
      const isFamily =
        hasText && heading.at > (starts[index - 1] ?? -1) && heading.level > 1 && !SECTION_HEADING.test(heading.line);
      open.push({
        ...heading,
        family: isFamily ? [heading.at, Math.min(end, heading.at + LONGEST_FAMILY)] : undefined,
      });
    }
    const limit = starts[index + 1] ?? text.length;
    const own = open.at(-1);
    if (own?.at !== start) return { to: limit };
    let after = next;
    while ((headings[after]?.level ?? 0) > own.level && (headings[after]?.at ?? limit) < limit) after++;
    return { to: Math.min(limit, headings[after]?.at ?? limit), family: open.at(-2)?.family };
  });
}
