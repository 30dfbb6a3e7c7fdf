// Foundry's server sanitises the fields that the manifest lists under `htmlFields`, and no other part of `system`.

import sanitizeHtml from "sanitize-html";
import { type Data, dataOf, isData, listOf } from "../shared/objects.ts";
import { CHILD_FIELDS, resolveUuid } from "../shared/operations.ts";
import type { Operation, World } from "../shared/protocol.ts";
import type { DocumentTypes } from "./manifests.ts";

/** A part of Foundry's `CONST.ALLOWED_HTML_TAGS` and `ALLOWED_HTML_ATTRIBUTES`. */
const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, "img", "details", "summary", "del", "ins"],
  allowedAttributes: {
    "*": ["class", "id", "title", "style", "data-*", "aria-*"],
    a: ["href", "name", "target", "rel"],
    img: ["src", "alt", "width", "height"],
  },
};

/** The core documents whose own `description` is HTML, and is sanitised too. */
const DESCRIBED = ["RollTable", "TableResult"];

/** In a path, `*` stands for every key of an object or entry of an array. */
function sanitizePath(holder: unknown, [key, ...rest]: string[]): void {
  if (!isData(holder) && !Array.isArray(holder)) return;
  for (const [name, value] of Object.entries(holder)) {
    if (key !== "*" && key !== name) continue;
    if (rest.length > 0) sanitizePath(value, rest);
    else if (typeof value === "string") Reflect.set(holder, name, sanitizeHtml(value, ALLOWED));
  }
}

/** An update does not repeat its document's type, so that is taken from `stored`. */
function sanitizeDocument(types: DocumentTypes, documentName: string, entry: Data, stored: Data): void {
  const paths = types[documentName]?.[String(stored.type ?? entry.type)]?.htmlFields ?? [];
  for (const path of paths) sanitizePath(entry.system, path.split("."));
  if (DESCRIBED.includes(documentName)) sanitizePath(entry, ["description"]);
  for (const [childName, key] of Object.entries(CHILD_FIELDS[documentName] ?? {})) {
    for (const child of listOf(entry[key])) {
      sanitizeDocument(types, childName, child, dataOf(listOf(stored[key]).find(({ _id }) => _id === child._id)));
    }
  }
}

/** Changes the operation's data in place, so every page is sent what was stored. */
export function sanitizeHtmlFields(types: DocumentTypes, world: World, operation: Operation): void {
  const { action, documentName, parent, data } = operation;
  for (const entry of data) {
    const uuid = [parent, documentName, entry._id].filter(Boolean).join(".");
    sanitizeDocument(
      types,
      documentName,
      entry,
      action === "update" ? dataOf(resolveUuid(world, uuid).at(-1)?.source) : {},
    );
  }
}
