import { jsonCopy, setValueAt, valueAt, type Plain } from "../rules/plain.ts";
import { PLACEMENT_PATH } from "../rules/state/item.ts";
import { undoable, type CardHead } from "./card.ts";
import { finish } from "./commit.ts";
import { changedLeaves, CLOCK, isStored, ownerOf, reversed, type Patch, type Stored } from "./patches.ts";
import { refusal, type Conflict, type Reply, type UndoRequest } from "./request.ts";
import type { Store } from "./store.ts";
import { upkeep } from "./upkeep.ts";

const CARDLESS_PATHS = [
  "turn",
  "system.passed",
  "system.spent",
  "system.mob",
  "system.slot",
  "system.hand",
  `${PLACEMENT_PATH}.slot`,
  `${PLACEMENT_PATH}.hand`,
];

/**
 * Whose turn it is, the time of day and the numbering of gear all change without a card, so none of them is a
 * conflict.
 */
const changesWithoutCard = ({ kind, path }: Pick<Patch, "kind" | "path">): boolean =>
  kind === "clock" || CARDLESS_PATHS.includes(path);

/** The writes that take a card back. Time goes back by as much as it went on, from wherever it now stands. */
function reversalOf(patches: readonly Patch[], stored: Stored): Patch[] {
  return patches.map(reversed).map((patch) => {
    if (patch.kind !== "clock") return patch;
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
  return changedLeaves(source["system"], valueAt(before, "system"), "system")
    .filter(([leaf]) => !changesWithoutCard({ kind, path: leaf }))
    .map(([leaf, now]) => ({ doc, path: leaf, now, back: null }));
}

/** Checks each card against storage as it would be once the cards after it had been taken back. */
function conflictsIn(store: Store, cards: readonly CardHead[]): Conflict[] {
  const changed = new Map<string, Plain | undefined>();
  const stored: Stored = (doc) => (changed.has(doc) ? changed.get(doc) : store.stored(doc));
  const applyToCopy = ({ doc, path, after }: Patch): void => {
    const copy = jsonCopy(path === "" ? after : stored(doc));
    if (path !== "" && copy) setValueAt(copy, path, after);
    changed.set(doc, copy);
  };
  return cards.flatMap(({ id }) => {
    const reversal = reversalOf(store.readCard(id).patches, stored);
    const conflicts = reversal.flatMap((patch) => conflictsOf(patch, stored));
    reversal.forEach(applyToCopy);
    return conflicts;
  });
}

/** Gives the turn back to whoever had it, and mends what the undo has made of any edit since. */
async function tidyAfter(store: Store, cards: readonly CardHead[], editor: string): Promise<void> {
  const undone = cards.map(({ id }) => store.readCard(id));
  const patches = undone.flatMap((card) => card.patches).filter(({ kind }) => kind === "actor" || kind === "item");
  const people = [...new Set(patches.map(ownerOf))];
  // The cards are in order from the newest, so each fight is left with the turn from before its oldest.
  const turns = new Map(undone.flatMap((card) => card.turns).map((turn) => [turn.fight, turn]));
  for (const [fight, turn] of turns) await upkeep(store, { people: [], fight, turn, editor });
  await upkeep(store, { people, editor });
}

/**
 * Takes back a card and every card since. Without `force` it only reports if that would overwrite an edit, or take with
 * it anything but the rest of the same attack.
 */
export async function takeBackFrom(store: Store, first: CardHead, force: boolean, sender: string): Promise<Reply> {
  const cards = undoable(store.cards()).filter(({ serial }) => serial >= first.serial);
  const later = cards.filter(({ began }) => began !== first.began).length;
  const conflicts = force ? [] : conflictsIn(store, cards);
  if (!force && (later > 0 || conflicts.length > 0)) return { kind: "needsConfirmation", later, conflicts };
  for (const { id } of cards) {
    await store.updateCard(id, { status: "undoing", reversal: reversalOf(store.readCard(id).patches, store.stored) });
    if (!(await finish(store, { id, status: "undoing" }))) return refusal("vetoed");
  }
  await tidyAfter(store, cards, sender);
  return { kind: "done", card: first.id };
}

/** Takes back a card, any other card of the same attack, and every card since. */
export async function undo(store: Store, request: UndoRequest, sender: string): Promise<Reply> {
  const chosen = undoable(store.cards()).find(({ id }) => id === request.undo);
  if (!chosen) return refusal("nothingToUndo");
  return takeBackFrom(store, { ...chosen, serial: chosen.began }, request.force, sender);
}
