// Descriptions of data, which check it and give it a type. They are our own for two reasons: data models, inputs and
// repairs all need to read a description's limits, and a validation library would take a twentieth of the script.

import { isPlain, type Plain } from "../plain.ts";

/** `Out` is the checked value, and `In` how it may be written, with whatever has a default left out. */
export interface Field<Out = unknown, In = unknown> extends Traits {
  /** The value with its gaps filled and unknown keys dropped. Throws `Invalid`. */
  readonly read: (value: unknown) => Out;
  /** Never set: it only carries the type. */
  readonly written?: [In];
}

interface Traits {
  readonly kind: "number" | "text" | "flag" | "choice" | "list" | "group" | "any";
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
  readonly pattern?: RegExp;
  readonly options?: readonly string[];
  readonly item?: Field;
  readonly entries?: Entries;
}

export type Entries = Readonly<Record<string, Field>>;
export type ValueOf<F extends Field> = ReturnType<F["read"]>;
export type Written<F extends Field> = NonNullable<F["written"]>[0];

/** A key whose value may be undefined may also be missing. */
type Gappy<T> = { -readonly [K in keyof T as undefined extends T[K] ? never : K]: T[K] } & {
  -readonly [K in keyof T as undefined extends T[K] ? K : never]?: T[K];
};
type Flat<T> = { [K in keyof T]: T[K] };
export type Values<E extends Entries> = Flat<Gappy<{ [K in keyof E]: ValueOf<E[K]> }>>;
export type Writings<E extends Entries> = Flat<Gappy<{ [K in keyof E]: Written<E[K]> }>>;
export type Shape<E extends Entries> = Field<Values<E>, Writings<E>>;

export class Invalid extends Error {
  /** The keys that lead to the value. */
  readonly path: (string | number)[] = [];

  constructor(readonly value: unknown) {
    super();
  }

  override get message(): string {
    return `${this.path.join(".")} = ${JSON.stringify(this.value) ?? "?"}`.slice(0, 200);
  }
}

function within<T>(key: string | number, field: Field<T>, value: unknown): T {
  try {
    return field.read(value);
  } catch (error) {
    if (error instanceof Invalid) error.path.unshift(key);
    throw error;
  }
}

/** The checked value, or what is wrong with it. */
export function checked<T>(field: Field<T>, value: unknown): T | Invalid {
  try {
    return field.read(value);
  } catch (error) {
    if (error instanceof Invalid) return error;
    throw error;
  }
}

const simple = <T>(traits: Traits, fits: (value: unknown) => value is T): Field<T, T> => ({
  ...traits,
  read(value) {
    if (fits(value)) return value;
    throw new Invalid(value);
  },
});

export const number = (min = -Number.MAX_VALUE, max = Number.MAX_VALUE, integer = false): Field<number, number> =>
  simple(
    { kind: "number", min, max, integer },
    (value): value is number =>
      typeof value === "number" && value >= min && value <= max && (!integer || Number.isInteger(value)),
  );

export const integer = (min: number, max: number): Field<number, number> => number(min, max, true);

export const string = (longest = Infinity, pattern?: RegExp): Field<string, string> =>
  simple(
    { kind: "text", pattern },
    (value): value is string => typeof value === "string" && value.length <= longest && (pattern?.test(value) ?? true),
  );

export const oneOf = <const T extends string>(options: readonly T[]): Field<T, T> =>
  simple({ kind: "choice", options }, (value): value is T => options.some((option) => option === value));

export const BOOLEAN = simple({ kind: "flag" }, (value) => typeof value === "boolean");
export const NUMBER = number();
export const STRING = string();
/** A missing value reads as null. */
export const ANYTHING: Field = { kind: "any", read: (value) => value ?? null };

export const array = <Out, In>(item: Field<Out, In>, most = Infinity, least = 0): Field<Out[], In[]> => ({
  kind: "list",
  item,
  read(value) {
    if (!Array.isArray(value) || value.length > most || value.length < least) throw new Invalid(value);
    return value.map((part, index) => within(index, item, part));
  },
});

const NOTHING = oneOf([]);

/** With `strict`, an unknown key is a fault. */
export function object<const E extends Entries>(entries: E, strict?: "strict"): Shape<E>;
export function object(entries: Entries, strict?: "strict"): Field {
  const fields = Object.entries(entries);
  const read = (value: unknown): Plain => {
    if (!isPlain(value)) throw new Invalid(value);
    for (const key of strict ? Object.keys(value) : [])
      if (!Object.hasOwn(entries, key)) within(key, NOTHING, value[key]);
    return Object.fromEntries(
      fields.map(([key, field]) => [key, within(key, field, value[key])]).filter(([, part]) => part !== undefined),
    );
  };
  return { kind: "group", entries, read };
}

type Variants<Key extends string, M extends Record<string, Entries>, Side extends "out" | "in"> = {
  [Name in keyof M]: Flat<Record<Key, Name> & (Side extends "out" ? Values<M[Name]> : Writings<M[Name]>)>;
}[keyof M];

/** One of several strict objects, told apart by the name that they hold under `key`. */
export function variant<const Key extends string, const M extends Record<string, Entries>>(
  key: Key,
  members: M,
): Field<Variants<Key, M, "out">, Variants<Key, M, "in">>;
export function variant(key: string, members: Record<string, Entries>): Field {
  const name = oneOf(Object.keys(members));
  const read = (value: unknown): unknown => {
    if (!isPlain(value)) throw new Invalid(value);
    return object({ [key]: name, ...members[within(key, name, value[key])] }, "strict").read(value);
  };
  return { kind: "any", read };
}

/** Reads a missing value as `initial`. */
export const or = <Out, In>(field: Field<Out, In>, initial: unknown): Field<Out, In | undefined> => ({
  ...field,
  read: (value) => field.read(value === undefined ? initial : value),
});

export const optional = <Out, In>(field: Field<Out, In>): Field<Out | undefined, In | undefined> => ({
  ...field,
  read: (value) => (value === undefined ? value : field.read(value)),
});

export const nullable = <Out, In>(field: Field<Out, In>): Field<Out | null, In | null> => ({
  ...field,
  read: (value) => (value === null ? value : field.read(value)),
});
