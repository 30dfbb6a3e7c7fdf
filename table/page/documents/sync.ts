import { getProperty, listOf } from "../../shared/objects.ts";
import { applyOperation, CHILD_FIELDS, resolveUuid } from "../../shared/operations.ts";
import type { Operation } from "../../shared/protocol.ts";
import { worldData } from "../core/connection.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { logErrors } from "../core/strict.ts";
import { type Document, loadCollection } from "./document.ts";
import { findDocument, fromUuidSync, worldCollection } from "./lookup.ts";

/** Loads one of the world's collections from `worldData`, and prepares the documents that changed. */
export function syncCollection(name: string): void {
  const collection = worldCollection(name);
  const before = new Set(collection.map((document) => document._source));
  loadCollection(collection, name, listOf(getProperty(worldData, CHILD_FIELDS.World?.[name] ?? "")), { stored: true });
  for (const document of collection) if (!before.has(document._source)) logErrors(() => document.reset());
}

/** For a write inside a token, which changes no other. Returns false for any other write. */
function syncToken(parent: string | null): boolean {
  const uuid = parent?.split(".").slice(0, 4).join(".") ?? "";
  const token = uuid.includes(".Token.") ? fromUuidSync(uuid) : null;
  if (!token?.parent) return false;
  token.load(resolveUuid(worldData, uuid).at(-1)?.source ?? {});
  token.parent._source.tokens = token.parent.getEmbeddedCollection("Token").map(({ _source }) => _source);
  logErrors(() => token.reset());
  return true;
}

function renderSheets(document: Document | null): void {
  if (!document) return;
  for (const app of Object.values(document.apps)) void app.render();
  renderSheets(document.parent);
}

/** Applies a write that the server has accepted, fires its hooks, and returns the documents that it changed. */
export function receiveOperation(operation: Operation, userId: string): Document[] {
  const { action, documentName: name, data } = operation;
  const parent = fromUuidSync(operation.parent);
  const find = (): (Document | undefined)[] =>
    operation.parent && !parent ? [] : data.map(({ _id }) => findDocument(parent, name, String(_id)));
  const before = find();
  applyOperation(worldData, operation);
  const root = operation.parent?.split(".")[0] ?? name;
  if (!syncToken(operation.parent)) syncCollection(root);
  if (root === "Actor") {
    for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
      if (token.syncActor()) renderSheets(token.actor);
    }
  }

  const options = { ...operation.options, parent };
  const touched = action === "delete" ? before : find();
  for (const [index, entry] of data.entries()) {
    const document = touched[index];
    if (!document) continue;
    if (action === "delete") {
      for (const app of Object.values(document.apps)) void app.close();
      logErrors(() => document._onDelete(options, userId));
      Hooks.callAll(`delete${name}`, document, options, userId);
    } else if (action === "create") {
      logErrors(() => document._onCreate(entry, options, userId));
      Hooks.callAll(`create${name}`, document, options, userId);
    } else {
      logErrors(() => document._onUpdate(entry, options, userId));
      Hooks.callAll(`update${name}`, document, entry, options, userId);
    }
  }
  const documents = touched.filter((document) => document !== undefined);
  if (operation.options.render !== false) {
    if (action === "update") for (const app of documents.flatMap(({ apps }) => Object.values(apps))) void app.render();
    renderSheets(parent);
  }
  return documents;
}
