import * as v from "valibot";

/**
 * A stored value with its limits and default. One such description gives the rules their types, Foundry its data
 * models, and a damaged world its repairs.
 */
export interface Field<T = unknown> extends v.GenericSchema<unknown, T> {
  readonly default?: unknown;
  readonly wrapped?: Field;
  readonly entries?: Entries;
  readonly item?: Field;
  readonly options?: readonly unknown[];
  readonly pipe?: readonly { readonly type: string; readonly requirement?: unknown }[];
}
export type Entries = Readonly<Record<string, Field>>;
export type Values<E extends Entries> = { -readonly [K in keyof E]: v.InferOutput<E[K]> };
export type ValueOf<F extends Field> = v.InferOutput<F>;

export const MILLION = 1_000_000;
export const BILLION = 1_000_000_000;

export const integer = (min: number, max: number): Field<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const whole = (initial: number, min = 0, max = 9999): Field<number> => v.optional(integer(min, max), initial);

export const wholeOrNone = (min = 0, max = 9999): Field<number | null> =>
  v.optional(v.nullable(integer(min, max)), null);

export const decimal = (initial: number, min: number, max: number): Field<number> =>
  v.optional(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), initial);

export const flag = (initial = false): Field<boolean> => v.optional(v.boolean(), initial);

export const text = (initial = ""): Field<string> => v.optional(v.string(), initial);

export const shortText = (length: number): Field<string> => v.optional(v.pipe(v.string(), v.maxLength(length)), "");

export const patterned = (pattern: RegExp, initial: string): Field<string> =>
  v.optional(v.pipe(v.string(), v.regex(pattern)), initial);

/** One of `options`; by default the first. */
export function choice<const T extends string>(options: readonly [T, ...T[]], initial: T = options[0]): Field<T> {
  const picked: Field<T> = v.picklist(options);
  return v.optional(picked, initial);
}

export function list<T>(item: Field<T>): Field<T[]> {
  const array: Field<T[]> = v.array(item);
  return v.optional(array, () => []);
}

export function group<E extends Entries>(entries: E): Field<v.InferOutput<v.ObjectSchema<E, undefined>>> {
  const object: Field<v.InferOutput<v.ObjectSchema<E, undefined>>> = v.object(entries);
  return v.optional(object, () => ({}));
}

/** The same kind of field under each of several keys. */
export function each<const K extends string, T>(keys: readonly K[], field: Field<T>): Field<Record<K, T>> {
  const object: Field<Record<K, T>> = v.object(v.entriesFromList(keys, field));
  return v.optional(object, () => ({}));
}

/** Every default of a field, or `given` with the gaps filled. Throws if `given` is out of range. */
export const filled = <T>(field: Field<T>, given?: unknown): T => v.parse(field, given);

/** The field under any optional and nullable wrappers. */
export const bare = (field: Field): Field => (field.wrapped ? bare(field.wrapped) : field);

export interface Limits {
  min: number;
  max: number;
  integer: boolean;
}

export function limitsOf(field: Field): Limits {
  const steps = bare(field).pipe ?? [];
  const bound = (type: string, otherwise: number): number =>
    Number(steps.find((step) => step.type === type)?.requirement ?? otherwise);
  return {
    min: bound("min_value", -Infinity),
    max: bound("max_value", Infinity),
    integer: steps.some((step) => step.type === "integer"),
  };
}

/** The field at a dotted path, if there is one. */
export const fieldAt = (field: Field, path: string): Field | undefined =>
  path.split(".").reduce<Field | undefined>((at, key) => at && (bare(at).item ?? bare(at).entries?.[key]), field);
