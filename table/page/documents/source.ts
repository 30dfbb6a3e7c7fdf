import {
  cloneData,
  type Data,
  dataOf,
  diff,
  expandObject,
  isData,
  listOf,
  mapValues,
  merge,
  randomID,
} from "../../shared/objects.ts";
import { CHILD_FIELDS } from "../../shared/operations.ts";
import { documentClass, documentConfig } from "../core/config.ts";
import { manifest } from "../core/manifest.ts";
import { SchemaField, TypeDataField } from "../data/fields.ts";
import type { TypeDataModel } from "../data/type-data-model.ts";
import type { Document } from "./document.ts";
import { field } from "./schema.ts";

const schemas = new Map<string, SchemaField>();

/** Foundry's own types for the documents that have no "base" type, as far as the table knows them. */
const CORE_TYPES: Record<string, string[]> = {
  Folder: ["Actor", "Item", "Scene", "JournalEntry", "RollTable", "Macro"],
  Actor: [],
  Item: [],
  Macro: ["script"],
  JournalEntryPage: ["text"],
  TableResult: ["text", "document"],
};

export const embeddedIn = (name: string): [string, string][] => Object.entries(CHILD_FIELDS[name] ?? {});

export const modelOf = (name: string, type: unknown): typeof TypeDataModel | undefined =>
  documentConfig(name).dataModels[String(type ?? "base")];

export function schemaOf(name: string, givenType: unknown): SchemaField {
  const type = String(givenType ?? "base");
  const known = schemas.get(`${name}.${type}`);
  if (known) return known;
  const declared = (CORE_TYPES[name] ?? ["base"]).includes(type) || manifest.documentTypes[name]?.[type];
  if (!declared) throw new Error(`"${type}" is not one of the ${name} types in system.json or the table`);
  const model = modelOf(name, type);
  const schema = new SchemaField({
    _id: field.nullableString(),
    ...documentClass(name).defineSchema(),
    ...(model && { system: new TypeDataField(model.schema) }),
    flags: field.object(),
    _stats: field.object(),
  });
  schemas.set(`${name}.${type}`, schema);
  return schema;
}

function ownFields(name: string, source: Data): Data {
  const embedded = Object.values(CHILD_FIELDS[name] ?? {});
  return Object.fromEntries(Object.entries(source).filter(([key]) => !embedded.includes(key)));
}

function migrated(name: string, type: unknown, source: Data): Data {
  const own = cloneData(ownFields(name, source));
  const model = modelOf(name, type);
  if (!model || !isData(own.system)) return own;
  const system = model.migrateData(own.system);
  if (!isData(system)) throw new Error(`${model.name}.migrateData must return the source`);
  return { ...own, system };
}

/** A complete, valid source, without its embedded documents. */
export function cleanSource(name: string, source: Data, writing: boolean): Data {
  const { img } = documentClass(name).getDefaultArtwork(source);
  const given = { ...(img !== undefined && { img }), ...migrated(name, source.type, source) };
  return dataOf(schemaOf(name, source.type).clean(given, name, writing));
}

/** The values of `whole`, at any depth, whose keys are also in `part`. */
const pickPaths = (whole: Data, part: Data): Data =>
  mapValues(part, (value, key) => (isData(value) && isData(whole[key]) ? pickPaths(whole[key], value) : whole[key]));

/** Cleans an update. With `changedOnly` it keeps just what differs from the document's source. */
export function cleanChanges(document: Document, given: Data, changedOnly: boolean): Data {
  const { documentName: name, _source: source } = document;
  const expanded = expandObject(given);
  if (expanded.type !== undefined && expanded.type !== source.type) throw new Error("A document keeps its type");
  const asked = migrated(name, source.type, expanded);
  const before = ownFields(name, source);
  const after = dataOf(document.schema.clean(merge(cloneData(before), asked), name, true));
  const changes = changedOnly ? diff(before, after) : pickPaths(after, asked);

  for (const [childName, key] of embeddedIn(name)) {
    const children = listOf(expanded[key]).flatMap((change) => {
      const _id = String(change._id ?? randomID());
      const child = document.getEmbeddedCollection(childName).get(_id);
      if (!child) return [new (documentClass(childName))({ ...change, _id }, { parent: document }).toObject()];
      const inner = cleanChanges(child, change, changedOnly);
      return Object.keys(inner).length > 0 ? [{ ...inner, _id: child.id }] : [];
    });
    if (children.length > 0) changes[key] = children;
  }
  return changes;
}
