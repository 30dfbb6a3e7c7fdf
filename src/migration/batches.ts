// Saves many documents in few round trips: one write for each collection, and those side by side.

import pLimit from "p-limit";
import { groupBy, upTo, type Plain } from "../rules/plain.ts";
import type { Progress } from "./progress.ts";

const BATCH_SIZE = 100;
const WRITES_AT_ONCE = 50;

type Saved = Actor | Item | Combat | Combatant | ChatMessage | TokenDocument;

export interface Update<Kind extends Saved = Saved> {
  document: Kind;
  changes: Plain;
}

/** The documents are all in one collection. A token's actor is alone in its own. */
async function writeBatch(batch: readonly Update[], options: object): Promise<unknown> {
  const [first] = batch;
  const updates = batch.map(({ document, changes }) => ({ ...changes, _id: document.id }));
  if (!first) return undefined;
  const { document, changes } = first;
  const { parent } = document;
  if (document instanceof Actor) {
    return parent
      ? document.update(changes, { ...options })
      : Actor.implementation.updateDocuments(updates, { ...options });
  }
  if (parent instanceof Actor) return parent.updateEmbeddedDocuments("Item", updates, { ...options });
  if (parent instanceof Combat) return parent.updateEmbeddedDocuments("Combatant", updates, { ...options });
  if (parent instanceof Scene) return parent.updateEmbeddedDocuments("Token", updates, { ...options });
  if (document instanceof Item) return Item.implementation.updateDocuments(updates, { ...options });
  if (document instanceof Combat) return Combat.implementation.updateDocuments(updates, { ...options });
  return ChatMessage.implementation.updateDocuments(updates, { ...options });
}

/** Makes updates as one stage of an upgrade. Resolves to the documents that could not be saved, each with its error. */
export async function saveAll<Kind extends Saved>(
  updates: readonly Update<Kind>[],
  options: object,
  progress: Progress,
): Promise<Map<Kind, unknown>> {
  const failures = new Map<Kind, unknown>();
  const save = async (batch: readonly Update<Kind>[]): Promise<void> => {
    try {
      await writeBatch(batch, options);
    } catch (error) {
      // One bad document fails its whole batch, so each is then tried alone.
      if (batch.length > 1) await Promise.all(batch.map((update) => save([update])));
      else for (const { document } of batch) failures.set(document, error);
    }
  };
  const collections = groupBy(updates, ({ document }) => `${document.parent?.uuid} ${document.documentName}`);
  const batches = [...collections.values()].flatMap((all) =>
    upTo(Math.ceil(all.length / BATCH_SIZE)).map((n) => all.slice((n - 1) * BATCH_SIZE, n * BATCH_SIZE)),
  );
  let saved = 0;
  await pLimit(WRITES_AT_ONCE).map(batches, async (batch) => {
    progress.show(saved / updates.length);
    await save(batch);
    saved += batch.length;
  });
  progress.endStage();
  return failures;
}
