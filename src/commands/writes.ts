// Turns the engine's patches into Foundry's writes.

import { ownerOf, splitItemKey, stepOf, type Patch } from "../engine/patches.ts";
import type { Edit, Store } from "../engine/store.ts";
import { actorAt, combatAt } from "../helpers/lookup.ts";
import { saveTurnsOut } from "../helpers/settings.ts";
import { groupBy, isPlain, setValueAt, type Plain } from "../rules/plain.ts";
import { writersOptions } from "./election.ts";
import { writeLeftPack } from "./left-packs.ts";
import { WriteWatch } from "./write-watch.ts";

/** A patch's path is known only at run time, so Foundry's validation checks these changes and the compiler cannot. */
function changesFrom(patches: readonly Patch[]): Plain {
  const changes: Plain = {};
  for (const { path, after } of patches) setValueAt(changes, path, structuredClone(after));
  return changes;
}

const lastId = (uuid: string): string => uuid.slice(uuid.lastIndexOf(".") + 1);

/** One update for each embedded document that has patches. */
const embeddedChanges = (patches: readonly Patch[]): { _id: string }[] =>
  [...groupBy(patches, ({ doc }) => doc)].map(([doc, own]) => ({ ...changesFrom(own), _id: lastId(doc) }));

export const itemCreateData = (source: Plain): Item.CreateData =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Foundry validates the engine's plain data.
  structuredClone(source) as Plain & Item.CreateData;

const itemToCreate = ({ doc, after }: Patch): Item.CreateData[] =>
  isPlain(after) ? [itemCreateData({ ...after, _id: splitItemKey(doc).id, folder: null })] : [];

/** The patches are all for the actor, or all create, all update or all delete its items. */
async function writeActor(first: Patch, patches: readonly Patch[]): Promise<unknown> {
  const [actor, options] = [actorAt(ownerOf(first)), writersOptions()];
  switch (stepOf(first)) {
    case "own":
      return actor?.update(changesFrom(patches), options);
    case "createItems":
      return actor?.createEmbeddedDocuments("Item", patches.flatMap(itemToCreate), { keepId: true, ...options });
    case "updateItems":
      return actor?.updateEmbeddedDocuments("Item", embeddedChanges(patches), options);
    case "deleteItems":
      return actor?.deleteEmbeddedDocuments(
        "Item",
        patches.map(({ doc }) => lastId(doc)),
        options,
      );
  }
}

/** Core fires these hooks from the methods that our Combat replaces, and modules listen for them. */
function callCombatHooks(combat: Combat.Implementation, round: number, turn: number | null, direction: 1 | -1): void {
  const options = { direction, worldTime: { delta: 0 }, advanceTime: 0 };
  if (combat.round === 0 && round > 0) Hooks.callAll("combatStart", combat, { round, turn: turn ?? 0 });
  else if (round !== combat.round) Hooks.callAll("combatRound", combat, { round, turn }, options);
  else if (turn !== combat.turn) Hooks.callAll("combatTurn", combat, { round, turn: turn ?? 0 }, options);
}

/** An undo brings a deleted fight back, and if that undo is vetoed, deletes it again. */
async function writeWholeCombat({ doc, after }: Patch): Promise<void> {
  if (!isPlain(after)) return void (await combatAt(doc)?.delete(writersOptions()));
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Foundry validates the engine's plain data.
  const source = structuredClone(after) as Plain & Combat.CreateData;
  await Combat.implementation.create(source, { keepId: true, ...writersOptions() });
}

/** The fight and all its combatants change in one update. */
async function writeCombat(uuid: string, patches: readonly Patch[]): Promise<void> {
  const combat = combatAt(uuid);
  if (!combat) return;
  const own = patches.filter(({ kind }) => kind === "combat");
  const combatants = embeddedChanges(patches.filter(({ kind }) => kind === "combatant"));
  const next = (path: "round" | "turn"): number | null => {
    const patch = own.find((each) => each.path === path);
    return patch ? (typeof patch.after === "number" ? patch.after : null) : (combat[path] ?? null);
  };
  const [round, turn] = [next("round") ?? 0, next("turn")];
  const direction = round < combat.round || (round === combat.round && (turn ?? 0) < (combat.turn ?? 0)) ? -1 : 1;
  const begins = combat.round === 0 && round > 0;
  callCombatHooks(combat, round, turn, direction);
  // The tracker is drawn when the whole command has been written.
  await combat.update(
    { ...changesFrom(own), ...(combatants.length > 0 && { combatants }) },
    { direction, render: false, ...writersOptions() },
  );
  // A failure here must not count as a failure of the write.
  if (begins && combat.round > 0) await combat.onBegun().catch(console.error);
}

const writeClock = ({ path, after }: Patch): Promise<unknown> =>
  path === "time" ? game.time.advance(Number(after) - game.time.worldTime) : saveTurnsOut(Number(after));

function write(patches: readonly Patch[]): Promise<unknown> {
  const [first] = patches;
  if (!first) return Promise.resolve();
  if (first.kind === "clock") return Promise.all(patches.map(writeClock));
  if (first.kind === "actor" && first.path === "") return writeLeftPack(first);
  if (first.kind === "actor" || first.kind === "item") return writeActor(first, patches);
  return first.path === "" ? writeWholeCombat(first) : writeCombat(documentWrittenFor(first), patches);
}

/** A combatant is written through its Combat. */
const documentWrittenFor = ({ kind, doc }: Patch): string =>
  kind === "combatant" ? doc.slice(0, doc.indexOf(".Combatant.")) : doc;

/** Patches with the same key go in one write. */
const writeKeyOf = (patch: Patch): string =>
  patch.kind === "item" ? `${ownerOf(patch)} ${stepOf(patch)}` : documentWrittenFor(patch);

/** Makes the writes side by side, and waits for them all even if one fails. */
export async function writePatches(
  patches: readonly Patch[],
  whenSent: Parameters<Store["write"]>[1],
): Promise<Edit[]> {
  const watch = new WriteWatch();
  const unanswered = new Set(patches);
  const writes = [...groupBy(patches, writeKeyOf).values()].map((own) => {
    const sent = Promise.all([...new Set(own.map(documentWrittenFor))].map((uuid) => watch.hasLeft(uuid)));
    const answered = write(own).finally(() => own.forEach((patch) => unanswered.delete(patch)));
    return { answered, isOnItsWay: Promise.race([sent, Promise.allSettled([answered])]) };
  });
  await Promise.all(writes.map(({ isOnItsWay }) => isOnItsWay));
  if (unanswered.size > 0) whenSent?.([...unanswered]);
  const results = await Promise.allSettled(writes.map(({ answered }) => answered));
  const edits = watch.stop();
  for (const result of results) if (result.status === "rejected") throw result.reason;
  return edits;
}
