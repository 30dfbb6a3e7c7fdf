import type { ArmourScale } from "./armour.ts";
import { note, type Creature, type Note } from "./creature.ts";
import { objectsIn } from "./json.ts";
import { readOse } from "./ose.ts";
import { readStatLines } from "./stat-lines.ts";

export { actorData, summaryOf, type ActorData } from "./actor.ts";
export { ARMOUR_SCALES, type ArmourScale } from "./armour.ts";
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
  const source = text.replace(/\r\n?|[\f\u2028\u2029]/g, "\n").replaceAll("\ufeff", "");
  const { objects, rest } = /\{\s*"/.test(source) ? objectsIn(source) : { objects: [], rest: source };
  const readings = [...objects.map(readOse), ...readStatLines(rest)];
  const creatures: Creature[] = [];
  const problems = readings[0] ? [] : [note(source.trim() ? "nothing" : "empty")];
  for (const reading of readings) {
    if (typeof reading !== "function") {
      problems.push(reading);
      continue;
    }
    const guesses: Note[] = [];
    const creature = reading(scales?.[creatures.length] ?? scale, (key, fills) => guesses.push(note(key, fills)));
    creatures.push({ ...creature, guesses });
  }
  return { creatures, problems };
}
