import { type Data, merge, randomID } from "../../shared/objects.ts";
import type { Operation } from "../../shared/protocol.ts";
import { OWNERSHIP } from "../../shared/seats.ts";
import { documentClass } from "../core/config.ts";
import { request } from "../core/connection.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import type { Document, WriteOptions } from "./document.ts";
import { findDocument } from "./lookup.ts";
import { cleanChanges } from "./source.ts";

/** Example: `gm00000000000000` */
const DOCUMENT_ID = /^[a-zA-Z0-9]{16}$/;

async function submit(
  action: Operation["action"],
  documentName: string,
  data: Data[],
  given: WriteOptions,
): Promise<void> {
  if (data.length === 0) return;
  const { parent, ...options } = given;
  if (parent?.pack) throw new Error("Compendia are locked at the practice table");
  const operation = { action, documentName, parent: parent?.uuid ?? null, data, options };
  if (documentName === "Combatant") options.combatTurn = game.combats.get(parent?.id ?? null)?.turnAfter(operation);
  await request({ kind: "documents", operation });
}

function getExisting(name: string, id: unknown, { parent = null }: WriteOptions): Document {
  const document = findDocument(parent, name, String(id));
  if (!document) throw new Error(`${name} "${String(id)}" does not exist`);
  return document;
}

const findWritten = (name: string, data: Data[], { parent = null }: WriteOptions): Document[] =>
  data.flatMap(({ _id }) => findDocument(parent, name, String(_id)) ?? []);

export async function createDocuments(name: string, entries: Data[], given: WriteOptions): Promise<Document[]> {
  const options = { ...given };
  const data: Data[] = [];
  const drafts: Document[] = [];
  for (const entry of entries) {
    const source: Data = JSON.parse(JSON.stringify(entry));
    const _id = options.keepId && source._id ? String(source._id) : randomID();
    if (!DOCUMENT_ID.test(_id)) throw new Error(`"${_id}" is not an id of 16 letters and digits`);
    const draft = new (documentClass(name))(
      { ...source, _id: options.keepId ? _id : null },
      { parent: options.parent },
    );
    if (!options.parent && draft.ownership) draft.updateSource({ ownership: { [game.userId]: OWNERSHIP.OWNER } });
    if ((await draft._preCreate(source, options, game.user)) === false) continue;
    if (!Hooks.call(`preCreate${name}`, draft, source, options, game.userId)) continue;
    data.push(merge(draft.toObject(), { _id, _stats: { createdTime: Date.now() } }));
    drafts.push(draft);
  }
  if ((await documentClass(name)._preCreateOperation(drafts, options, game.user)) === false) return [];
  await submit("create", name, data, options);
  const created = findWritten(name, data, options);
  if (options.renderSheet) for (const document of created) void document.sheet?.render({ force: true });
  return created;
}

export async function updateDocuments(name: string, updates: Data[], given: WriteOptions): Promise<Document[]> {
  const options = { ...given };
  const data: Data[] = [];
  for (const update of updates) {
    const document = getExisting(name, update._id, options);
    const changes = cleanChanges(document, update, false);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, game.userId)) continue;
    // Nothing documents that `_preUpdate` or a hook can turn `diff` off, so here only the caller can.
    const changed = cleanChanges(document, changes, given.diff !== false);
    if (Object.keys(changed).length > 0) data.push({ ...changed, _id: document.id });
  }
  await submit("update", name, data, options);
  return findWritten(name, data, options);
}

export async function deleteDocuments(name: string, ids: string[], given: WriteOptions): Promise<Document[]> {
  const options = { ...given };
  const toDelete: Document[] = [];
  for (const id of ids) {
    const document = getExisting(name, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${name}`, document, options, game.userId)) toDelete.push(document);
  }
  const data = toDelete.map(({ id }) => ({ _id: id }));
  await submit("delete", name, data, options);
  return toDelete;
}
