// Stored values, each with its limits and a default. One such schema gives the rules their types, Foundry its data
// models, a sheet its input checks, and a damaged world its repairs.

import * as v from "valibot";
import { isPlain, type Plain } from "../plain.ts";

export const MILLION = 1_000_000;
export const BILLION = 1_000_000_000;
/** The lowest Flesh that can be stored. */
export const LEAST_FLESH = -99999;

/** Any schema that gives an `Output`. */
export type Field<Output = unknown> = v.GenericSchema<unknown, Output>;

/** A value that may be left out, and then takes its default. */
type Defaulted<T> = v.OptionalSchema<v.GenericSchema<T>, T>;
type ListField<Item extends Field> = v.OptionalSchema<
  v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]>,
  never[]
>;
type GroupField<Entries extends v.ObjectEntries> = v.OptionalSchema<
  v.GenericSchema<Plain, v.InferOutput<v.ObjectSchema<Entries, undefined>>>,
  Plain
>;

/** Matches "Anne", and not "  ". */
const NOT_BLANK = /\S/;

export const LONGEST_NAME = 200;
export const NAME = v.pipe(v.string(), v.maxLength(LONGEST_NAME), v.regex(NOT_BLANK));
export const FINITE = v.pipe(v.number(), v.finite());
/** A missing value reads as null. */
export const ANYTHING = v.optional(v.unknown(), null);

export const integerBetween = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const integerField = (initial: number, min = 0, max = 9999): Defaulted<number> =>
  v.optional(integerBetween(min, max), initial);

export const nullableIntegerField = (min = 0, max = 9999): Defaulted<number | null> =>
  v.optional(v.nullable(integerBetween(min, max)), null);

export const numberField = (initial: number, min: number, max: number): Defaulted<number> =>
  v.optional(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), initial);

export const booleanField = (initial = false): Defaulted<boolean> => v.optional(v.boolean(), initial);

export const stringField = (): Defaulted<string> => v.optional(v.string(), "");

/** Rich text, which `describe` reports as `html`. */
export const htmlField = (): Defaulted<string> => v.optional(v.pipe(v.string(), v.metadata({ html: true })), "");

export const shortStringField = (length: number): Defaulted<string> =>
  v.optional(v.pipe(v.string(), v.maxLength(length)), "");

export const patternField = (pattern: RegExp, initial: string): Defaulted<string> =>
  v.optional(v.pipe(v.string(), v.regex(pattern)), initial);

/** One of `options`; by default the first. */
export const choiceField = <const T extends string>(
  options: readonly [T, ...T[]],
  initial: T = options[0],
): v.OptionalSchema<v.GenericSchema<T>, () => T> => v.optional(v.picklist(options), () => initial);

/** A choice among options that modules can change. Any other key can be stored too, and `describe` calls it `open`. */
export const openChoiceField = (options: () => readonly string[], initial: string): Defaulted<string> =>
  v.optional(v.pipe(v.string(), v.nonEmpty(), v.metadata({ options })), initial);

export const arrayField = <Item extends Field>(item: Item, most = Infinity): ListField<Item> =>
  v.optional(v.pipe(v.array(item), v.maxLength(most)), []);

/** A list that is measured before it is read, so that one which is far too long is refused at once. */
export const listOf = <Item extends Field>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> =>
  v.pipe(v.custom<v.InferInput<Item>[]>(Array.isArray), v.maxLength(most), v.array(item));

/** Unknown keys are dropped. `v.object` alone would take an array for an object with every key missing. */
export const schemaField = <const Entries extends v.ObjectEntries>(entries: Entries): GroupField<Entries> =>
  v.optional(v.pipe(v.custom<Plain>(isPlain), v.object(entries)), {});

/** Like `schemaField`, for a command: an unknown key is refused. */
export const strictField = <const Entries extends v.ObjectEntries>(entries: Entries): GroupField<Entries> =>
  v.optional(v.pipe(v.custom<Plain>(isPlain), v.strictObject(entries)), {});

/** The same kind of field under each of several keys. */
export const recordField = <const Key extends string, Each extends Field>(
  keys: readonly Key[],
  field: Each,
): GroupField<Record<Key, Each>> => schemaField(v.entriesFromList(keys, field));

const LONGEST_FAULT = 200;

/** The first thing wrong with some data, as its path and value: `commands.0.amount = -5`. */
export function faultOf([{ path, input }]: readonly [v.GenericIssue, ...v.GenericIssue[]]): string {
  const keys = path?.map(({ key }) => String(key)) ?? [];
  const value = path ? path.at(-1)?.value : input;
  return `${keys.join(".")} = ${JSON.stringify(value) ?? "?"}`.slice(0, LONGEST_FAULT);
}

/** Every default of a field, or `given` with the gaps filled. Throws a `RangeError` that names any bad value. */
export function withDefaults<T>(field: Field<T>, given?: unknown): T {
  const result = v.safeParse(field, given, { abortEarly: true });
  if (!result.success) throw new RangeError(faultOf(result.issues));
  return result.output;
}
