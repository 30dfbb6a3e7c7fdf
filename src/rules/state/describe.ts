// Reads a schema's limits back out of it, for data models, input checks and repairs.

import { isPlain, valueAt } from "../plain.ts";
import type { Field } from "./fields.ts";

export interface Description {
  readonly kind: "number" | "text" | "flag" | "choice" | "list" | "group" | "any";
  readonly min?: number;
  readonly max?: number;
  readonly integer: boolean;
  readonly nullable: boolean;
  readonly html: boolean;
  /** A power's dice. */
  readonly formula: boolean;
  readonly pattern?: RegExp;
  readonly options?: readonly string[];
  /** A value that is not among the `options` can still be stored. */
  readonly open: boolean;
  /** The schema of each entry in a list. */
  readonly item?: Field;
  /** The schema under each key of a group. */
  readonly entries?: Readonly<Record<string, Field>>;
}

/** By valibot's name for a schema. */
const KINDS: Partial<Record<string, Description["kind"]>> = {
  number: "number",
  string: "text",
  boolean: "flag",
  picklist: "choice",
  array: "list",
  object: "group",
  strict_object: "group",
};

const isSchema = (value: unknown): value is Field => isPlain(value) && value["kind"] === "schema";

/** A schema and every schema and action inside its pipes and wrappers, the outermost first. */
function layersOf(layer: unknown): unknown[] {
  if (!isPlain(layer)) return [];
  const { pipe, wrapped, getter } = layer;
  if (Array.isArray(pipe)) return pipe.flatMap(layersOf);
  return [layer, ...layersOf(typeof getter === "function" ? getter() : wrapped)];
}

const typeOf = (layer: unknown): string => String(valueAt(layer, "type"));

const schemasIn = (entries: object): Record<string, Field> =>
  Object.fromEntries(Object.entries(entries).flatMap(([key, entry]) => (isSchema(entry) ? [[key, entry]] : [])));

function descriptionOf(layers: readonly unknown[]): Description {
  const byType = new Map(layers.map((layer) => [typeOf(layer), layer]));
  const [kind = "any"] = [...byType.keys()].flatMap((type) => KINDS[type] ?? []);
  const part = (type: string, path: string): unknown => valueAt(byType.get(type), path);
  const [min, max, pattern] = ["min_value", "max_value", "regex"].map((type) => part(type, "requirement"));
  const listed = part("picklist", "options");
  const offered = part("metadata", "metadata.options");
  const open = typeof offered === "function";
  const item = part("array", "item");
  const entries = part("object", "entries") ?? part("strict_object", "entries");
  return {
    kind: open ? "choice" : kind,
    min: typeof min === "number" ? min : undefined,
    max: typeof max === "number" ? max : undefined,
    integer: byType.has("integer"),
    nullable: byType.has("nullable") || byType.has("nullish"),
    html: part("metadata", "metadata.html") === true,
    formula: part("metadata", "metadata.formula") === true,
    pattern: pattern instanceof RegExp ? pattern : undefined,
    get options() {
      const options: unknown = open ? offered() : listed;
      return Array.isArray(options) ? options.map(String) : undefined;
    },
    open,
    item: isSchema(item) ? item : undefined,
    entries: isPlain(entries) ? schemasIn(entries) : undefined,
  };
}

const described = new WeakMap<Field, Description>();

/** What a schema allows. A lazy one is read afresh each time, since a module may have changed the table behind it. */
export function describe(schema: Field): Description {
  const known = described.get(schema);
  if (known) return known;
  const layers = layersOf(schema);
  const description = descriptionOf(layers);
  if (!layers.some((layer) => typeOf(layer) === "lazy")) described.set(schema, description);
  return description;
}

/** The schema at a dotted path such as `wounds.0.note`, if there is one. */
export function schemaAt(schema: Field, path: string): Field | undefined {
  let found: Field | undefined = schema;
  for (const key of path.split(".")) {
    if (!found) break;
    const { item, entries = {} }: Description = describe(found);
    found = item ?? (Object.hasOwn(entries, key) ? entries[key] : undefined);
  }
  return found;
}
