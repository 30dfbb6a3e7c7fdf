// Foundry says when a write has been answered. Its hooks also show when one has left, and what else arrived meanwhile.

import type { Edit } from "../engine/store.ts";
import { isByTheRules } from "../helpers/system.ts";
import { jsonCopy } from "../rules/plain.ts";

const BEFORE_WRITING = [
  "preUpdateActor",
  "preCreateItem",
  "preUpdateItem",
  "preDeleteItem",
  "preUpdateCombat",
] as const;
const AFTER_EDITING = ["updateActor", "updateItem"] as const;

/** The watches that are still listening, oldest first. */
const watching: WriteWatch[] = [];

export class WriteWatch {
  readonly #edits: Edit[] = [];
  readonly #onLeaving = new Map<string, () => void>();

  /** Ours is the last listener, so no other has vetoed the write. Core sends it before any timer can fire. */
  readonly #beforeWriting = ({ uuid }: { uuid: string }): void => {
    const onLeaving = this.#onLeaving.get(uuid);
    if (onLeaving) setTimeout(onLeaving);
  };

  readonly #afterEditing = ({ uuid }: { uuid: string }, changes: object, options: object): void => {
    if (!isByTheRules(options)) this.#edits.push({ doc: uuid, changes: jsonCopy(changes) ?? {} });
  };

  constructor() {
    watching.push(this);
    for (const hook of BEFORE_WRITING) Hooks.on(hook, this.#beforeWriting);
    for (const hook of AFTER_EDITING) Hooks.on(hook, this.#afterEditing);
  }

  /** Resolves once a write to a document has left this tab. It never does for one that is vetoed, or has no such hook. */
  hasLeft(uuid: string): Promise<void> {
    return new Promise((resolve) => this.#onLeaving.set(uuid, resolve));
  }

  /** Returns the direct edits that have arrived since the watch began. Any older watch was for a lost write, and stops too. */
  stop(): Edit[] {
    for (const watch of watching.splice(0, watching.indexOf(this) + 1)) {
      for (const hook of BEFORE_WRITING) Hooks.off(hook, watch.#beforeWriting);
      for (const hook of AFTER_EDITING) Hooks.off(hook, watch.#afterEditing);
    }
    return this.#edits;
  }
}
