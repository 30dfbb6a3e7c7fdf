// One command makes several writes. Redraws, hooks and token updates wait for the last, so that none sees half of them.

import { isUnfinished } from "../engine/card-index.ts";
import type { Patch } from "../engine/patches.ts";
import { haveLanded } from "../engine/write-all.ts";
import { gmCards, ownCards } from "./card-log.ts";
import { store } from "./relay.ts";

/** A card that is unfinished for this long has stalled, and is waited for no longer. */
const LONGEST_WAIT_MS = 4000;
const LOOK_AGAIN_MS = 25;

interface Pending {
  patches: Patch[];
  written: Promise<void>;
  release: () => void;
}

const pending = new Map<string, Pending>();

function track(id: string): void {
  const { status, patches, reversal } = store.readCard(id);
  let release = (): void => undefined;
  const written = new Promise<void>((resolve) => {
    const timer = setTimeout(() => release(), LONGEST_WAIT_MS);
    release = (): void => {
      clearTimeout(timer);
      pending.delete(id);
      resolve();
    };
  });
  pending.set(id, { patches: status === "undoing" ? reversal : patches, written, release });
}

/** Call when a message has been created, updated or deleted, and the index of cards knows. */
export function followWrites(id: string): void {
  const card = gmCards().get(id) ?? ownCards().get(id);
  const waiting = pending.get(id);
  if (card && isUnfinished(card)) return waiting ? undefined : track(id);
  // A card is marked as done just behind its last writes, and the server may pass that on before them.
  const isEarly = waiting && card && card.status !== "failed" && !haveLanded(store, waiting.patches);
  if (isEarly) setTimeout(followWrites, LOOK_AGAIN_MS, id);
  else waiting?.release();
}

/** Resolves when a card's writes have all arrived, or it has stalled. Nothing if that is so already. */
export const writesOf = (id: string | null): Promise<void> | undefined => pending.get(id ?? "")?.written;

/** The same for every card that is being carried out or taken back. */
export const afterWrites = (): Promise<unknown> => Promise.all([...pending.values()].map(({ written }) => written));
