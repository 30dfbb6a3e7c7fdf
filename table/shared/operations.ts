import { cloneData, type Data, dataOf, getProperty, listOf, merge } from "./objects.ts";
import type { Operation, World } from "./protocol.ts";
import { recordEmbedded, tokenActor } from "./token-delta.ts";

/** For the world and each kind of parent document, the field that holds each kind of child. */
export const CHILD_FIELDS: Record<string, Record<string, string>> = {
  World: {
    User: "users",
    Actor: "actors",
    Item: "items",
    Scene: "scenes",
    Combat: "combats",
    ChatMessage: "messages",
    Macro: "macros",
    RollTable: "tables",
    Folder: "folders",
  },
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

/** One document's kind and id in a UUID. Example: `Actor.abc` in `Actor.abc.Item.def` */
export const UUID_PAIR = /([^.]+)\.([^.]+)/g;

/** The key of the setting that holds the world's clock, in seconds. */
export const WORLD_TIME = "core.time";

export interface UuidPart {
  name: string;
  source: Data;
}

function fieldOf(holder: string, name: string): string {
  const field = CHILD_FIELDS[holder]?.[name];
  if (typeof field !== "string") throw new Error(`A ${holder} holds no ${name}`);
  return field;
}

/** The stored data of each document that a UUID names, outermost first. An unlinked token's actor is a copy. */
export function resolveUuid(world: World, uuid: string | null): UuidPart[] {
  const parts: UuidPart[] = [];
  for (const [, name = "", id] of (uuid ?? "").matchAll(UUID_PAIR)) {
    const holder: UuidPart = parts.at(-1) ?? { name: "World", source: world };
    const source =
      holder.name === "Token"
        ? tokenActor(world.actors, holder.source)
        : listOf(holder.source[fieldOf(holder.name, name)]).find((entry) => entry._id === id);
    if (!source) throw new Error(`${name} "${id}" does not exist`);
    parts.push({ name, source });
  }
  return parts;
}

/**
 * Merges an update into a source. Embedded documents in the update are matched by id, where other arrays are replaced.
 */
export function mergeDocument(name: string, source: Data, changes: Data): Data {
  const own = { ...changes };
  for (const [childName, field] of Object.entries(CHILD_FIELDS[name] ?? {})) {
    if (!(field in changes)) continue;
    const children = listOf(source[field]);
    for (const change of listOf(changes[field])) {
      const child = children.find(({ _id }) => _id === change._id);
      if (child) mergeDocument(childName, child, change);
      else children.push(change);
    }
    own[field] = children;
  }
  return merge(source, own);
}

function changeList(list: Data[], { action, documentName, data }: Operation): Data[] {
  const byId = new Map(list.map((entry) => [entry._id, entry]));
  for (const entry of data) {
    const existing = byId.get(entry._id);
    const label = `${documentName} "${String(entry._id)}"`;
    if (action === "create") {
      if (existing) throw new Error(`${label} already exists`);
      byId.set(entry._id, cloneData(entry));
    } else if (!existing) throw new Error(`${label} does not exist`);
    else if (action === "delete") byId.delete(entry._id);
    else byId.set(entry._id, mergeDocument(documentName, cloneData(existing), entry));
  }
  return [...byId.values()];
}

/** Stores a change to an unlinked token's actor in the token's `delta`. */
function changeTokenActor(world: World, token: Data, actor: Data, own: Data): void {
  const base = dataOf(world.actors.find(({ _id }) => _id === token.actorId));
  const { _id, items, effects, ...fields } = own;
  token.delta = merge(dataOf(token.delta), fields);
  for (const field of ["items", "effects"]) recordEmbedded(token, field, listOf(base[field]), listOf(actor[field]));
}

/** Applies all of an operation, or throws and applies none. The server and every page run this on their own copy. */
export function applyOperation(world: World, operation: Operation): void {
  const parts = resolveUuid(world, operation.parent);
  const holder: UuidPart = parts.at(-1) ?? { name: "World", source: world };
  const [, token, actor] = parts;
  if (holder.name === "Token") {
    const current = tokenActor(world.actors, holder.source);
    if (operation.action !== "update" || !current) throw new Error("A token's actor can only be updated");
    const [next = current] = changeList([current], operation);
    changeTokenActor(world, holder.source, next, dataOf(operation.data[0]));
    return;
  }
  const field = fieldOf(holder.name, operation.documentName);
  holder.source[field] = changeList(listOf(holder.source[field]), operation);
  if (token?.name === "Token" && actor) changeTokenActor(world, token.source, actor.source, {});

  const activated = operation.documentName === "Scene" && operation.data.findLast(({ active }) => active === true);
  if (activated) for (const scene of world.scenes) scene.active = scene._id === activated._id;
  const { combatTurn } = operation.options;
  if (holder.name === "Combat" && typeof combatTurn === "number") holder.source.turn = combatTurn;
  const seconds = getProperty(operation.options, "worldTime.delta");
  if (operation.documentName === "Combat" && typeof seconds === "number") {
    world.settings[WORLD_TIME] = Number(world.settings[WORLD_TIME] ?? 0) + seconds;
  }
}
