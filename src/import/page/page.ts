import { maskBrackets } from "../text.ts";
import { REACH } from "./blocks.ts";
import { clean } from "./clean.ts";

/** An Armour Class with its figure: "AC 7". */
const HAS_ARMOUR = /\b(a?ac|armou?r(\s+class)?)[:\s]+-?[\d?]/i;
/** A label for Hit Dice or hit points: "HD 2". */
const HAS_HIT_DICE = /(?<![a-z])(hd|hp|hit\s+dic?e)\b/i;
/** The end of a line or a sentence: "It flees. Goblin". */
const LINE_OR_SENTENCE_END = /\n|\. /;
/** Marks that open a name where it was pasted: "- **". */
const OPENING_MARKS = /(?:^|\n)[^\p{L}\d\n]*$|[*_["“]*$/u;

const MOST_OPENING_MARKS = 12;

/** A page in three forms. The first two have the same offsets. */
export interface Page {
  text: string;
  /** The same with its asides masked. */
  mask: string;
  /** As it was pasted, and where in that any offset of the plain text came from. */
  pasted: string;
  pastedAt: (at: number) => number;
}

/** Masks asides. Brackets that hold a whole stat line become braces instead, unless they lie within another one. */
function maskOf(text: string): string {
  let last = 0;
  return maskBrackets(text, (from, to) => {
    const inside = text.slice(from, to);
    if (!HAS_ARMOUR.test(inside) || !HAS_HIT_DICE.test(inside)) return false;
    const before = text.slice(Math.max(last, from - REACH), from).split(LINE_OR_SENTENCE_END);
    if (HAS_ARMOUR.test(before.at(-1) ?? "")) return false;
    last = to;
    return true;
  });
}

export function pageOf(pasted: string): Page {
  const { text, origin } = clean(pasted);
  const pastedAt = (at: number): number => {
    const place = at < text.length ? (origin[at] ?? 0) : pasted.length;
    const marks = OPENING_MARKS.exec(pasted.slice(Math.max(0, place - MOST_OPENING_MARKS), place))?.[0] ?? "";
    return at < text.length ? place - marks.trimStart().length : place;
  };
  return { text, mask: maskOf(text), pasted, pastedAt };
}
