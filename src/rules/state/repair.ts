import * as v from "valibot";
import { clamp, isPlain } from "../plain.ts";
import { describe, type Description } from "./describe.ts";
import { withDefaults, type Field } from "./fields.ts";

export interface Repair {
  path: string;
  was: unknown;
  now: unknown;
}

function nearestNumber({ min = 0, max = 0, integer }: Description, value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
  if (typeof number !== "number" || !Number.isFinite(number)) return undefined;
  return clamp(integer ? Math.round(number) : number, min, max);
}

function defaultOf(field: Field): unknown {
  const { success, output } = v.safeParse(field, undefined);
  return success ? output : undefined;
}

/** One entry of a list, repaired; or none, if it lacks something that has no default. */
function repairedEntry(field: Field, value: unknown, repairs: Repair[], path: string): unknown[] {
  const own: Repair[] = [];
  const entry = repaired(field, value, own, path);
  const isReadable = v.is(field, entry);
  repairs.push(...(isReadable ? own : [{ path, was: value, now: null }]));
  return isReadable ? [entry] : [];
}

/**
 * The nearest valid value: a number is brought into range, and anything else unreadable becomes the default.
 * Missing keys stay missing, so a partial update can be passed through.
 */
export function repaired(field: Field, value: unknown, repairs: Repair[] = [], path = ""): unknown {
  if (v.safeParse(field, value, { abortEarly: true }).success) return value;
  const description = describe(field);
  const { entries, item, kind } = description;
  const at = (key: string | number): string => (path ? `${path}.${key}` : String(key));
  const inner = (child: Field | undefined, key: string, part: unknown): unknown =>
    child ? repaired(child, part, repairs, at(key)) : part;
  if (entries && isPlain(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, inner(entries[key], key, part)]));
  }
  if (item && Array.isArray(value))
    return value.flatMap((part, index) => repairedEntry(item, part, repairs, at(index)));

  const now = (kind === "number" ? nearestNumber(description, value) : undefined) ?? defaultOf(field);
  repairs.push({ path, was: value, now });
  return now;
}

/** Typed, complete data from whatever was stored. */
export function read<T>(field: Field<T>, stored: unknown): T {
  const result = v.safeParse(field, stored, { abortEarly: true });
  return result.success ? result.output : withDefaults(field, repaired(field, stored));
}
