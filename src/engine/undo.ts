import { idsOf, valueAt } from "../rules/plain.ts";
import { PLACEMENT_PATH } from "../rules/state/item.ts";
import type { CardHead } from "./card.ts";
import { finish } from "./finish.ts";
import type { Line } from "./line.ts";
import {
  changedLeaves,
  CLOCK,
  isEditable,
  isStored,
  itemsWithin,
  Overlay,
  ownerOf,
  reversed,
  type Patch,
  type Stored,
} from "./patches.ts";
import { refusal, type Conflict, type Reply, type UndoRequest } from "./request.ts";
import type { CardUpdate, Store } from "./store.ts";
import { upkeep } from "./upkeep.ts";

const CARDLESS_PATHS = [
  "turn",
  "system.passed",
  "system.spent",
  "system.mob",
  "system.victor",
  "system.judged.flesh",
  "system.judged.weapons",
  "system.slot",
  "system.hand",
  `${PLACEMENT_PATH}.slot`,
  `${PLACEMENT_PATH}.hand`,
];

/**
 * Whose turn it is, how a fight stands, the time of day and the numbering of gear all change without a card, so none of
 * them is a conflict.
 */
const changesWithoutCard = ({ kind, path }: Pick<Patch, "kind" | "path">): boolean =>
  kind === "clock" || CARDLESS_PATHS.includes(path);

/** The writes that take a card back. Time goes back by as much as it went on, from wherever it now stands. */
function reversalOf(patches: readonly Patch[], stored: Stored): Patch[] {
  return patches.map(reversed).map((patch) => {
    if (patch.kind !== "clock" || patch.path !== "time") return patch;
    const now = Number(stored(CLOCK)?.["time"]);
    return { ...patch, before: now, after: now + Number(patch.after) - Number(patch.before) };
  });
}

/**
 * Where storage no longer holds what a card left there. The end of a fight is no conflict: its documents are simply
 * gone.
 */
function conflictsOf(patch: Patch, stored: Stored): Conflict[] {
  const { kind, doc, path, before, after } = patch;
  const source = stored(doc);
  if (changesWithoutCard(patch) || (!source && (kind === "combat" || kind === "combatant"))) return [];
  if (!isStored(stored, patch, "before")) return [{ doc, path, now: valueAt(source, path) ?? null, back: after }];
  if (path !== "" || !source) return [];
  const edits = changedLeaves(source["system"], valueAt(before, "system"), "system")
    .filter(([leaf]) => !changesWithoutCard({ kind, path: leaf }))
    .map(([leaf, now]) => ({ doc, path: leaf, now, back: null }));
  const items = itemsWithin(patch).map(([key, item]): Patch => ({ ...patch, kind: "item", doc: key, before: item }));
  return [...edits, ...items.flatMap((item) => conflictsOf(item, stored))];
}

/** How to take back each card, from storage as it would be once the cards after it had been taken back. */
function planUndo(store: Store, cards: readonly CardHead[]): { updates: CardUpdate[]; conflicts: Conflict[] } {
  const overlay = new Overlay(store.stored);
  const conflicts: Conflict[] = [];
  const updates = cards.map(({ id }): CardUpdate => {
    const patches = reversalOf(store.readCard(id).patches, overlay.stored);
    conflicts.push(...patches.flatMap((patch) => conflictsOf(patch, overlay.stored)));
    // The GM is asked about each edit so far, so the writes start from those.
    const reversal = patches.map((patch) =>
      isEditable(patch) ? { ...patch, before: valueAt(overlay.stored(patch.doc), patch.path) ?? null } : patch,
    );
    overlay.apply(reversal);
    return { id, status: "undoing", reversal };
  });
  return { updates, conflicts };
}

/** Gives the turn back to whoever had it, and mends what the undo has made of any edit since. */
async function tidyAfter(line: Line, cards: readonly CardHead[], editor: string): Promise<void> {
  const undone = cards.map(({ id }) => line.store.readCard(id));
  const patches = undone.flatMap((card) => card.patches).filter(({ kind }) => kind === "actor" || kind === "item");
  const people = [...new Set(patches.map(ownerOf))];
  // The cards are in order from the newest, so each fight is left with the turn from before its oldest.
  const turns = new Map(undone.flatMap((card) => card.turns).map((turn) => [turn.fight, turn]));
  for (const [fight, turn] of turns) await upkeep(line, { people: [], fight, turn, editor });
  await upkeep(line, { people, editor });
}

/**
 * Takes back a card and every card since. Without `force` it only reports if that would overwrite an edit, or take with
 * it anything but the rest of the same attack.
 */
export async function takeBackFrom(line: Line, first: CardHead, force: boolean, sender: string): Promise<Reply> {
  const { store } = line;
  const cards = store.index.appliedSince(first.serial);
  const later = cards.filter(({ began }) => began !== first.began).length;
  const { updates, conflicts } = planUndo(store, cards);
  if (!force && (later > 0 || conflicts.length > 0)) return { kind: "needsConfirmation", later, conflicts };
  await line.send(() => store.updateCards(updates));
  const ids = idsOf(cards);
  if ((await finish(line, ids, "undoing")) < ids.length) return refusal("vetoed");
  await tidyAfter(line, cards, sender);
  return { kind: "done", card: first.id };
}

/** Takes back a card, any other card of the same attack, and every card since. */
export async function undo(line: Line, request: UndoRequest, sender: string): Promise<Reply> {
  const chosen = line.store.index.get(request.undo);
  if (chosen?.status !== "applied") return refusal("nothingToUndo");
  return takeBackFrom(line, { ...chosen, serial: chosen.began }, request.force, sender);
}
