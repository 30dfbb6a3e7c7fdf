// A writer whose line stalls can have writes on their way when it is replaced. The server stores them when they come,
// over whatever has happened since. So for a while its successor keeps the true values, to put back.
import { isStored, ownerOf, valueKeyOf, type Patch, type Stored } from "./patches.ts";
import { valueAt } from "../rules/plain.ts";

/** A connection that has been silent for this long has been closed. */
const WATCH_MS = 300_000;

/** A value as it has just been written. With a blank path it is a whole item or actor, or null for one that has been deleted. */
export type Written = Omit<Patch, "before">;

export class LateWrites {
  #until = -Infinity;
  readonly #trueValues = new Map<string, Written>();
  readonly #overwritten = new Set<string>();
  /** Actors that a late write has created again or deleted, which overwrites all their values and items too. */
  readonly #replacedActors = new Set<string>();

  /** Call on becoming the writer. */
  begin(now: number): void {
    this.#until = now + WATCH_MS;
    this.#trueValues.clear();
  }

  isWatching(now: number): boolean {
    if (now > this.#until) this.#trueValues.clear();
    return now <= this.#until;
  }

  /** `isLate` says that the write is from a tab that was not the writer when the server took it. */
  note(values: readonly Written[], isLate: boolean): void {
    for (const value of values) {
      const key = valueKeyOf(value);
      if (isLate) this.#overwritten.add(key);
      else this.#trueValues.set(key, value);
      if (isLate && value.kind === "actor" && value.path === "") this.#replacedActors.add(value.doc);
    }
  }

  /** The next patches that undo the late writes so far. An actor is put back before anything that is within it. */
  takeRepairs(stored: Stored): Patch[] {
    const repairs = this.#takeOverwritten(stored);
    if (repairs.length > 0 || this.#replacedActors.size === 0) return repairs;
    for (const [key, value] of this.#trueValues)
      if (this.#replacedActors.has(ownerOf(value))) this.#overwritten.add(key);
    this.#replacedActors.clear();
    return this.#takeOverwritten(stored);
  }

  #takeOverwritten(stored: Stored): Patch[] {
    const wanted = [...this.#overwritten].flatMap((key) => this.#trueValues.get(key) ?? []);
    this.#overwritten.clear();
    return wanted
      .map((value) => ({
        ...value,
        before: (value.path ? valueAt(stored(value.doc), value.path) : stored(value.doc)) ?? null,
      }))
      .filter((patch) => !isStored(stored, patch, "after"));
  }
}
