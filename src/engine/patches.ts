import * as v from "valibot";
import { itemKey } from "../rules/gear/slots.ts";
import { isPlain, isSame, valueAt, jsonCopy, setValueAt, type Plain } from "../rules/plain.ts";
import { ACTOR_DATA, type ActorState } from "../rules/state/actor.ts";
import type { CombatantState, CombatState } from "../rules/state/combat.ts";
import { ANYTHING, withDefaults } from "../rules/state/fields.ts";
import type { GameState } from "../rules/state/game.ts";
import { Placement, PLACEMENT_PATH, type Feature, type ItemState, type Spell } from "../rules/state/item.ts";

/** World time, and the Turns since the party set out, as if they were a document. */
export const CLOCK = "Clock";

/** One stored value, before and after. A blank path means the whole document, which is null while it does not exist. */
export const Patch = v.object({
  kind: v.picklist(["actor", "item", "combat", "combatant", "clock"]),
  doc: v.string(),
  path: v.string(),
  before: ANYTHING,
  after: ANYTHING,
});
export type Patch = v.InferOutput<typeof Patch>;

/** What is stored for a document now. */
export type Stored = (doc: string) => Plain | undefined;

const actorDocument = ({ id, type, items, spells, features, effects, combatant, ...system }: ActorState): Plain => ({
  system,
});

/** What the rules store of an item. Of a module's own type, that is only where it lies. */
export function itemDocument({
  id,
  copyOf,
  moduleType,
  type,
  name,
  img,
  ...system
}: ItemState | Spell | Feature): Plain {
  if (!moduleType) return { type, name, img, system };
  const document = { type: moduleType, name, img };
  setValueAt(document, PLACEMENT_PATH, withDefaults(Placement, system));
  return document;
}

/** A new item, with the effects and flags of the one that it is a copy of. */
function newItemDocument(item: ItemState | Spell | Feature, stored: Stored): Plain {
  const original = item.copyOf === undefined ? undefined : stored(item.copyOf);
  const own = itemDocument(item);
  if (!item.moduleType) return { ...original, ...own };
  const copy = { ...own, ...jsonCopy(original) };
  setValueAt(copy, PLACEMENT_PATH, valueAt(own, PLACEMENT_PATH));
  return copy;
}

const combatantDocument = ({ id, initiative, defeated, ...system }: CombatantState): Plain => ({ initiative, system });
const combatDocument = ({ id, order, skipsDefeated, round, turn, ...system }: CombatState): Plain => ({
  round,
  turn,
  system,
});

type Leaf = [path: string, before: unknown, after: unknown];

/** Objects are compared key by key. Arrays count as one value, since Foundry replaces them whole. */
export function changedLeaves(before: unknown, after: unknown, path = ""): Leaf[] {
  if (!isPlain(before) || !isPlain(after)) return isSame(before, after) ? [] : [[path, before, after]];
  if (before === after) return [];
  return Object.keys(after).flatMap((key) => changedLeaves(before[key], after[key], path ? `${path}.${key}` : key));
}

function fieldPatches(kind: Patch["kind"], doc: string, from: Plain, to: Plain, stored: Stored): Patch[] {
  const leaves = changedLeaves(from, to);
  const source = leaves.length > 0 ? stored(doc) : undefined;
  return leaves.map(([path, seen, next]) => {
    const before = valueAt(source, path) ?? null;
    // The rules see numbers with Active Effects applied. Only the change is stored, or the effect would be baked in.
    const numeric =
      kind !== "combat" && typeof before === "number" && typeof seen === "number" && typeof next === "number";
    return { kind, doc, path, before, after: numeric && before !== seen ? before + next - seen : next };
  });
}

function itemPatches(from: ActorState, to: ActorState, stored: Stored): Patch[] {
  const kind = "item";
  const had = new Map([...from.items, ...from.spells, ...from.features].map((item) => [item.id, item]));
  const patches = [...to.items, ...to.spells, ...to.features].flatMap((item): Patch[] => {
    const doc = itemKey(to, item);
    const old = had.get(item.id);
    had.delete(item.id);
    if (old) return fieldPatches(kind, doc, itemDocument(old), itemDocument(item), stored);
    return [{ kind, doc, path: "", before: null, after: newItemDocument(item, stored) }];
  });
  for (const item of had.values()) {
    const doc = itemKey(from, item);
    patches.push({ kind, doc, path: "", before: stored(doc) ?? null, after: null });
  }
  return patches;
}

/** An actor that the rules create or delete is written whole, with its items. Only a pack that is left behind is. */
function wholeActor(
  person: ActorState,
  own: Plain | undefined,
  sourceOf: (item: ItemState | Feature) => Plain | undefined,
): Plain {
  return {
    ...own,
    type: person.type,
    items: [...person.items, ...person.features].map((item) => ({ ...sourceOf(item), _id: item.id })),
  };
}

function creationOf(person: ActorState, stored: Stored): Patch {
  const own = { system: withDefaults(ACTOR_DATA.container, person) };
  const after = wholeActor(person, own, (item) => newItemDocument(item, stored));
  return { kind: "actor", doc: person.id, path: "", before: null, after };
}

function deletionOf(person: ActorState, stored: Stored): Patch {
  const before = wholeActor(person, jsonCopy(stored(person.id)), (item) => stored(itemKey(person, item)));
  return { kind: "actor", doc: person.id, path: "", before, after: null };
}

/** The items that come or go with a whole actor, each with its key. */
export function itemsWithin({ kind, doc, path, before, after }: Patch): [key: string, source: Plain][] {
  const items = kind === "actor" && path === "" ? valueAt(after ?? before, "items") : undefined;
  const sources = Array.isArray(items) ? items.filter(isPlain) : [];
  return sources.map(({ _id, ...source }) => [itemKey({ id: doc }, { id: String(_id) }), source]);
}

const clockDocument = ({ time, turnsOut }: GameState): Plain => ({ time, turnsOut });

/** The writes that turn one state into another. People for whom `counts` is false are left out. */
export function diff(from: GameState, to: GameState, stored: Stored, counts: (person: ActorState) => boolean): Patch[] {
  const patches: Patch[] = [];
  for (const person of to.people.values()) {
    const old = from.people.get(person.id);
    if (!old) patches.push(creationOf(person, stored));
    if (!old || !counts(person)) continue;
    patches.push(...fieldPatches("actor", person.id, actorDocument(old), actorDocument(person), stored));
    patches.push(...itemPatches(old, person, stored));
    if (!old.combatant || !person.combatant) continue;
    const [was, now] = [combatantDocument(old.combatant), combatantDocument(person.combatant)];
    patches.push(...fieldPatches("combatant", person.combatant.id, was, now, stored));
  }
  for (const old of from.people.values()) if (!to.people.has(old.id)) patches.push(deletionOf(old, stored));
  if (from.fight && to.fight) {
    patches.push(...fieldPatches("combat", to.fight.id, combatDocument(from.fight), combatDocument(to.fight), stored));
  }
  return [...patches, ...fieldPatches("clock", CLOCK, clockDocument(from), clockDocument(to), stored)];
}

export const reversed = (patch: Patch): Patch => ({ ...patch, before: patch.after, after: patch.before });

/** Whether storage holds that side of a patch. For a whole document, it is enough that it exists or does not. */
export function isStored(stored: Stored, patch: Patch, side: "before" | "after"): boolean {
  const source = stored(patch.doc);
  if (patch.path === "") return (source === undefined) === (patch[side] === null);
  return source !== undefined && isSame(valueAt(source, patch.path) ?? null, patch[side]);
}

/** The actor that an item's key lies under, and the item's own id. */
export function splitItemKey(doc: string): { owner: string; id: string } {
  const at = doc.lastIndexOf(".Item.");
  return { owner: doc.slice(0, at), id: doc.slice(at + ".Item.".length) };
}

export const ownerOf = ({ kind, doc }: Pick<Patch, "kind" | "doc">): string =>
  kind === "item" ? splitItemKey(doc).owner : doc;

/** What would be stored once some patches had been written. */
export class Overlay {
  readonly #changed = new Map<string, Plain | undefined>();

  constructor(private readonly beneath: Stored) {}

  stored: Stored = (doc) => (this.#changed.has(doc) ? this.#changed.get(doc) : this.beneath(doc));

  apply(patches: readonly Patch[]): void {
    for (const patch of patches) {
      const { doc, path, after } = patch;
      for (const [key, source] of itemsWithin(patch)) this.#changed.set(key, after ? jsonCopy(source) : undefined);
      if (path === "" || !this.#changed.has(doc)) this.#changed.set(doc, jsonCopy(path ? this.beneath(doc) : after));
      const copy = this.#changed.get(doc);
      if (path !== "" && copy) setValueAt(copy, path, after);
    }
  }
}

/** The same for any two patches that write the same value. */
export const valueKeyOf = ({ doc, path }: Pick<Patch, "doc" | "path">): string => `${doc} ${path}`;

/** One patch for each value, from the first's `before` to the last's `after`. */
export function merged(patches: readonly Patch[]): Patch[] {
  const byValue = new Map<string, Patch>();
  for (const patch of patches) {
    const key = valueKeyOf(patch);
    byValue.set(key, { ...(byValue.get(key) ?? patch), after: patch.after });
  }
  return [...byValue.values()];
}

/** Whether two lists of patches can be `merged`: neither creates or deletes a document that the other touches. */
export function canMerge(a: readonly Patch[], b: readonly Patch[]): boolean {
  const upsets = (these: readonly Patch[], those: readonly Patch[]): boolean =>
    these.some(({ path, doc }) => path === "" && those.some((other) => `${other.doc}.`.startsWith(`${doc}.`)));
  return !upsets(a, b) && !upsets(b, a);
}

/** A value that a user can type on a sheet. A fight's values are the rules' alone. */
export const isEditable = ({ kind, path }: Patch): boolean => (kind === "actor" || kind === "item") && path !== "";

/** The kinds of write that one actor can take. */
export const STEPS = ["own", "createItems", "updateItems", "deleteItems"] as const;

export function stepOf({ kind, path, after }: Patch): (typeof STEPS)[number] {
  if (kind !== "item") return "own";
  return path !== "" ? "updateItems" : after === null ? "deleteItems" : "createItems";
}
