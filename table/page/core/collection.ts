import { getProperty } from "../../shared/objects.ts";

/** A map by id that iterates over its values. */
export class Collection<T> {
  readonly #byId = new Map<string, T>();
  readonly invalidDocumentIds = new Set<string>();

  get contents(): T[] {
    return [...this.#byId.values()];
  }
  get size(): number {
    return this.#byId.size;
  }
  [Symbol.iterator](): Iterator<T> {
    return this.#byId.values();
  }
  get(id: string | null): T | undefined {
    return this.#byId.get(id ?? "");
  }
  getName(name: string): T | undefined {
    return this.find((value) => getProperty(value, "name") === name);
  }
  has(id: string): boolean {
    return this.#byId.has(id);
  }
  set(id: string, value: T): void {
    this.#byId.set(id, value);
  }
  clear(): void {
    this.#byId.clear();
  }
  find(test: (value: T) => unknown): T | undefined {
    return this.contents.find(test);
  }
  filter(test: (value: T) => unknown): T[] {
    return this.contents.filter(test);
  }
  map<U>(change: (value: T) => U): U[] {
    return this.contents.map(change);
  }
  some(test: (value: T) => unknown): boolean {
    return this.contents.some(test);
  }
}
