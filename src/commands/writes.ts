// Turns the engine's patches into Foundry's writes.

import { ownerOf, splitItemKey, type Patch } from "../engine/patches.ts";
import { actorAt, combatAt } from "../helpers/lookup.ts";
import { BY_THE_RULES } from "../helpers/system.ts";
import { isPlain, setValueAt, type Plain } from "../rules/plain.ts";

function groupBy(patches: readonly Patch[], keyOf: (patch: Patch) => string): [string, Patch[]][] {
  const groups = new Map<string, Patch[]>();
  for (const patch of patches) groups.set(keyOf(patch), [...(groups.get(keyOf(patch)) ?? []), patch]);
  return [...groups];
}

/** A patch's path is known only at run time, so Foundry's validation checks these changes and the compiler cannot. */
function changesFrom(patches: readonly Patch[]): Plain {
  const changes: Plain = {};
  for (const { path, after } of patches) setValueAt(changes, path, structuredClone(after));
  return changes;
}

const lastId = (uuid: string): string => uuid.slice(uuid.lastIndexOf(".") + 1);

/** One update for each embedded document that has patches. */
const embeddedChanges = (patches: readonly Patch[]): { _id: string }[] =>
  groupBy(patches, ({ doc }) => doc).map(([doc, own]) => ({ ...changesFrom(own), _id: lastId(doc) }));

export const itemCreateData = (source: Plain): Item.CreateData =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Foundry validates the engine's plain data.
  structuredClone(source) as Plain & Item.CreateData;

const itemToCreate = ({ doc, after }: Patch): Item.CreateData[] =>
  isPlain(after) ? [itemCreateData({ ...after, _id: splitItemKey(doc).id, folder: null })] : [];

/** An actor's writes go one after another: on an unlinked token they all land in the same stored delta. */
async function writeActor(uuid: string, patches: readonly Patch[]): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor) return;
  const own = patches.filter(({ kind }) => kind === "actor");
  const whole = patches.filter(({ path }) => path === "");
  const updated = embeddedChanges(patches.filter(({ kind, path }) => kind === "item" && path !== ""));
  const created = whole.flatMap(itemToCreate);
  const deleted = whole.filter(({ after }) => after === null).map(({ doc }) => lastId(doc));

  if (own.length > 0) await actor.update(changesFrom(own), { ...BY_THE_RULES });
  if (created.length > 0) await actor.createEmbeddedDocuments("Item", created, { keepId: true, ...BY_THE_RULES });
  if (updated.length > 0) await actor.updateEmbeddedDocuments("Item", updated, { ...BY_THE_RULES });
  if (deleted.length > 0) await actor.deleteEmbeddedDocuments("Item", deleted, { ...BY_THE_RULES });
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
  if (!isPlain(after)) return void (await combatAt(doc)?.delete({ ...BY_THE_RULES }));
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- Foundry validates the engine's plain data.
  const source = structuredClone(after) as Plain & Combat.CreateData;
  await Combat.implementation.create(source, { keepId: true, ...BY_THE_RULES });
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
    { direction, render: false, ...BY_THE_RULES },
  );
  // A failure here must not count as a failure of the write.
  if (begins && combat.round > 0) await combat.onBegun().catch(console.error);
}

function writeRoot(root: string, patches: readonly Patch[]): Promise<unknown> {
  const [first] = patches;
  if (first?.kind === "clock") return game.time.advance(Number(first.after) - game.time.worldTime);
  if (first?.kind === "combat" && first.path === "") return writeWholeCombat(first);
  return first?.kind === "actor" || first?.kind === "item" ? writeActor(root, patches) : writeCombat(root, patches);
}

/** The actor, combat or clock that a patch belongs to. */
const rootOf = (patch: Patch): string =>
  patch.kind === "combatant" ? patch.doc.slice(0, patch.doc.indexOf(".Combatant.")) : ownerOf(patch);

/** Writes to different documents side by side, and waits for them all even if one fails. */
export async function writePatches(patches: readonly Patch[]): Promise<void> {
  const results = await Promise.allSettled(groupBy(patches, rootOf).map(([root, own]) => writeRoot(root, own)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}
