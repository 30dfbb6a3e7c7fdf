import type { ArmourScale } from "./fields/armour.ts";
import { note, type Candidate, type Creature, type GuessAt, type Note } from "./creature.ts";
import { objectsIn } from "./ose/json.ts";
import { readOse } from "./ose/actor.ts";
import { readStatBlocks } from "./stat-block.ts";

/** Any end of a line but a plain line feed: "AC 7\r\n". */
const FOREIGN_LINE_END = /\r\n?|[\f\u2028\u2029]/g;
/** The start of a JSON object: `{"name"`. */
const JSON_OBJECT_START = /\{\s*"/;
/** How a PDF, a zipped document or a picture begins: "%PDF-1.7". */
const NOT_TEXT = /^(%PDF-|PK\p{Cc}{2}|.PNG\r?\n)/u;

export { actorData, nameOfPower, summaryOf, type ActorData } from "./actor.ts";
export { ARMOUR_SCALES, type ArmourScale } from "./fields/armour.ts";
export type { Attack, Creature, CreaturePower, Figure, Note } from "./creature.ts";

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

export const isNotText = (text: string): boolean => NOT_TEXT.test(text);

/** A creature that has been found, and can be read on any scale. */
export type Found = (scale?: ArmourScale) => Creature;

function foundFrom(candidate: Exclude<Candidate, Note>): Found {
  return (scale) => {
    const guesses: Note[] = [];
    const guessAt: GuessAt = (figure) => (key, fills, isSure) =>
      guesses.push({ ...note(key, fills), figure, isDoubt: figure !== undefined && !isSure });
    return { ...candidate(scale, guessAt), guesses };
  };
}

/** Finds the creatures in stat blocks or exported Old-School Essentials actors, or both. */
export function findCreatures(text: string): { found: Found[]; problems: Note[] } {
  if (text.length > LARGEST_INPUT) return { found: [], problems: [note("tooLarge", { limit: LARGEST_INPUT })] };
  if (isNotText(text)) return { found: [], problems: [note("notText")] };
  const source = text.replace(FOREIGN_LINE_END, "\n").replaceAll("\ufeff", "");
  const { objects, rest } = JSON_OBJECT_START.test(source) ? objectsIn(source) : { objects: [], rest: source };
  const candidates = [...objects.map(readOse), ...readStatBlocks(rest)];
  if (candidates.length === 0) return { found: [], problems: [note(source.trim() ? "nothing" : "empty")] };
  return {
    found: candidates.filter((each) => typeof each === "function").map(foundFrom),
    problems: candidates.filter((each) => typeof each !== "function"),
  };
}

export function importText(text: string, { scale, scales }: ImportOptions = {}): Imported {
  const { found, problems } = findCreatures(text);
  return { creatures: found.map((read, index) => read(scales?.[index] ?? scale)), problems };
}
