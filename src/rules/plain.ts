export type Plain = Record<string, unknown>;

export const isPlain = (value: unknown): value is Plain =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export function sumOf<T>(things: Iterable<T>, value: (thing: T) => number): number {
  let total = 0;
  for (const thing of things) total += value(thing);
  return total;
}

export function groupBy<T, Key>(things: Iterable<T>, keyOf: (thing: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(thing);
  }
  return groups;
}

export const idsOf = (things: readonly { id: string }[]): string[] => things.map(({ id }) => id);

/** 1, 2, ... n. */
export const upTo = (n: number): number[] => Array.from({ length: Math.max(0, n) }, (_, index) => index + 1);

export const valueAt = (data: unknown, path: string): unknown =>
  path.split(".").reduce((at, key) => (isPlain(at) ? at[key] : undefined), data);

export function setValueAt(data: Plain, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (rest.length === 0) {
    data[key] = value;
    return;
  }
  const inner = data[key];
  const branch = isPlain(inner) ? inner : {};
  data[key] = branch;
  setValueAt(branch, rest.join("."), value);
}

/** A deep copy of stored data; nothing if it is not an object. */
export function jsonCopy(data: unknown): Plain | undefined {
  const copy: unknown = JSON.parse(JSON.stringify(data ?? null));
  return isPlain(copy) ? copy : undefined;
}

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((x, i) => isSame(x, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

/** A list without its falsy entries, so that one can be written as `wanted && entry`. */
export const compact = <T>(entries: readonly (T | false | "" | 0 | null | undefined)[]): T[] =>
  entries.filter((entry): entry is T => Boolean(entry));

/** `Object.keys`, typed, for a table that has no keys beyond those of its type. */
export const keysOf = <T extends object>(table: T): (keyof T & string)[] =>
  Object.keys(table).filter((key): key is keyof T & string => key in table);

/** Divides a whole number in proportion, rounding down. What is left goes one apiece to those who lost most by that. */
export function divide(amount: number, weights: readonly number[]): number[] {
  const all = sumOf(weights, (own) => own);
  const shares = weights.map((own) => {
    const whole = Math.floor((amount * own) / all);
    return { whole, lost: amount * own - whole * all };
  });
  const over = amount - sumOf(shares, ({ whole }) => whole);
  for (const share of shares.toSorted((a, b) => b.lost - a.lost).slice(0, over)) share.whole += 1;
  return shares.map(({ whole }) => whole);
}
