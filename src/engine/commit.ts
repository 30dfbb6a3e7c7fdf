import { bySerial, type CardHead } from "./card.ts";
import { isStored, ownerOf, reversed, type Patch } from "./patches.ts";
import { refusal, type Reply } from "./request.ts";
import type { NewCard, Store } from "./store.ts";

/** Patches that have yet to be written, leaving out those whose documents are gone. */
const outstanding = (store: Store, patches: readonly Patch[]): Patch[] =>
  patches.filter((patch) => {
    const home = patch.path === "" ? ownerOf(patch) : patch.doc;
    const isWholeFight = patch.path === "" && patch.kind === "combat";
    return (isWholeFight || store.stored(home) !== undefined) && !isStored(store.stored, patch, "after");
  });

/** Writes all the patches or none: if one is vetoed or rejected, the others are taken back. Returns which it was. */
export async function writeAll(store: Store, patches: readonly Patch[]): Promise<boolean> {
  try {
    await store.write(outstanding(store, patches));
  } catch (error) {
    store.report(error);
  }
  // A value that is neither the old one nor the new has been edited since, which is no veto.
  if (!outstanding(store, patches).some((patch) => isStored(store.stored, patch, "before"))) return true;
  await store.write(outstanding(store, patches.map(reversed)));
  return false;
}

/** Carries out a card that is `applying` or `undoing`, from the absolute values written on it. No die is rolled. */
export async function finish(store: Store, { id, status }: Pick<CardHead, "id" | "status">): Promise<boolean> {
  const { patches, reversal, upkeep } = store.readCard(id);
  const undoing = status === "undoing";
  const written = await writeAll(store, undoing ? reversal : patches);
  const done = upkeep ? "told" : "applied";
  const outcome = undoing ? (written ? "undone" : done) : written ? done : "failed";
  await store.updateCard(id, { status: outcome, reversal: [] });
  return written;
}

/** The card is created before any other write, so that a later writer can finish the writes from it. */
export async function commit(store: Store, card: NewCard): Promise<Reply> {
  const id = await store.createCard(card);
  if (id === undefined) return refusal("vetoed");
  if (!store.isWriter()) {
    await store.deleteCard(id);
    return { kind: "notWriter" };
  }
  const written = card.data.status === "told" || (await finish(store, { id, status: "applying" }));
  return written ? { kind: "done", card: id } : refusal("vetoed");
}

/** Finishes whatever an earlier writer left half done. */
export async function recover(store: Store): Promise<void> {
  const unfinished = store.cards().filter(({ status }) => status === "applying" || status === "undoing");
  for (const card of unfinished.sort(bySerial)) await finish(store, card);
}
