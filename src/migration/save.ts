// Data models repair and upgrade what they load, but Foundry does not save that. These functions do.

import * as v from "valibot";
import { combatantName } from "../helpers/names.ts";
import { inheritsText, pendingUpgrade } from "../helpers/stored-text.ts";
import { BY_THE_RULES } from "../helpers/system.ts";
import { brief, t } from "../helpers/text.ts";
import { isPlain, type Plain } from "../rules/plain.ts";
import { ANYTHING } from "../rules/state/fields.ts";
import type { Repair } from "../rules/state/repair.ts";
import { saveAll } from "./batches.ts";
import type { Progress } from "./progress.ts";

const Repaired = v.object({ repairs: v.array(v.object({ path: v.string(), was: ANYTHING, now: ANYTHING })) });

/** What a data model has repaired in a document's stored `system`, or in an update on its way to one. */
export function repairsIn(system: unknown): Repair[] {
  const parsed = v.safeParse(Repaired, system);
  return parsed.success ? parsed.output.repairs : [];
}

/** Any document whose `system` is ours. */
export type OurDocument = Actor | Item | Combat | Combatant | ChatMessage;

const hasText = (document: OurDocument): document is Actor | Item =>
  document instanceof Actor || document instanceof Item;

/** What to call a document when telling the GM about it. */
export function describeDocument(document: OurDocument): string {
  if (document instanceof Combat) return t("repair.fight", { amount: document.round });
  if (document instanceof Combatant) return t("repair.combatant", { name: combatantName(document) });
  if (document instanceof ChatMessage) return t("repair.card", { when: new Date(document.timestamp).toLocaleString() });
  const { name, parent } = document;
  return parent ? t("repair.within", { name, owner: parent.name ?? "" }) : name;
}

/** The changes to `system` that would save a document as it was loaded. There may be none. */
function unsavedIn(document: OurDocument): Plain | undefined {
  const source: unknown = document._source.system;
  const repairs = repairsIn(source);
  const upgrade = hasText(document) && !inheritsText(document) ? pendingUpgrade(document) : undefined;
  if (!isPlain(source) || (repairs.length === 0 && !upgrade)) return undefined;
  const repairedKeys = new Set(repairs.map(({ path }) => path.split(".")[0]));
  const repaired = Object.entries(source).filter(([key]) => repairedKeys.has(key));
  return { ...Object.fromEntries(repaired), ...upgrade, repairs: [] };
}

function describeRepairs(document: OurDocument): string[] {
  return repairsIn(document._source.system).map(({ path, was, now }) =>
    t("repair.line", { name: describeDocument(document), field: path, was: brief(was), now: brief(now) }),
  );
}

/** Writing to an item that an unlinked token only inherits would cut it off from later changes to the original. */
export function ownItemsOf(actor: Actor): Item[] {
  if (!actor.token) return actor.items.contents;
  const ids = new Set(actor.token._source.delta?.items?.map(({ _id }) => _id));
  return actor.items.filter(({ id }) => ids.has(id));
}

/** Saves what loading has changed in some documents. It gives a line for each value repaired and each failure. */
export async function saveLoaded(
  documents: readonly OurDocument[],
  progress: Progress,
): Promise<{ lines: string[]; failed: boolean }> {
  const repairs = new Map(documents.map((document) => [document, describeRepairs(document)]));
  const updates = documents.flatMap((document) => {
    const system = unsavedIn(document);
    return system ? [{ document, changes: { system } }] : [];
  });
  // A repaired value is in the source already, so a diff would leave it out.
  const failures = await saveAll(updates, { diff: false, ...BY_THE_RULES }, progress);
  for (const [document, error] of failures) {
    repairs.set(document, [t("repair.failed", { name: describeDocument(document), item: String(error) })]);
  }
  return { lines: [...repairs.values()].flat(), failed: failures.size > 0 };
}
