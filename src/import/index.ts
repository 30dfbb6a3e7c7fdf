import type { ArmourScale } from "./armour.ts";
import { note, type Creature, type Note } from "./creature.ts";
import { objectsIn } from "./json.ts";
import { readOse } from "./ose.ts";
import { readStatLines } from "./stat-lines.ts";

/** Any end of a line but a plain line feed: "AC 7\r\n". */
const FOREIGN_LINE_END = /\r\n?|[\f\u2028\u2029]/g;
/** The start of a JSON object: `{"name"`. */
const JSON_OBJECT_START = /\{\s*"/;

export { actorData, summaryOf, type ActorData } from "./actor.ts";
export { ARMOUR_SCALES, type ArmourScale } from "./armour.ts";
export { followCorrections, type Correction } from "./corrections.ts";
export type { Attack, Creature, Note } from "./creature.ts";

/** In characters. */
export const LARGEST_INPUT = 4_000_000;

export interface ImportOptions {
  /** The Armour Class scale of every creature, in place of a guess. */
  scale?: ArmourScale;
  /** The scale of single creatures, by their index in the result. */
  scales?: Record<number, ArmourScale>;
}

export interface Imported {
  creatures: Creature[];
  problems: Note[];
}

/** Reads stat lines or exported Old-School Essentials actors, or both. */
export function importText(text: string, { scale, scales }: ImportOptions = {}): Imported {
  if (text.length > LARGEST_INPUT) return { creatures: [], problems: [note("tooLarge", { limit: LARGEST_INPUT })] };
  const source = text.replace(FOREIGN_LINE_END, "\n").replaceAll("\ufeff", "");
  const { objects, rest } = JSON_OBJECT_START.test(source) ? objectsIn(source) : { objects: [], rest: source };
  const candidates = [...objects.map(readOse), ...readStatLines(rest)];
  const creatures: Creature[] = [];
  const problems = candidates[0] ? [] : [note(source.trim() ? "nothing" : "empty")];
  for (const candidate of candidates) {
    if (typeof candidate !== "function") {
      problems.push(candidate);
      continue;
    }
    const guesses: Note[] = [];
    const creature = candidate(scales?.[creatures.length] ?? scale, (key, fills) => guesses.push(note(key, fills)));
    creatures.push({ ...creature, guesses });
  }
  return { creatures, problems };
}
