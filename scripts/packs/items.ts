import * as v from "valibot";
import { upgraded } from "../../src/data/format.ts";
import type { Plain } from "../../src/rules/plain.ts";
import { ITEM_DATA, ITEM_TYPES } from "../../src/rules/state/item.ts";
import { Icon, idOf, imageOf, readYaml, Slug, stamped, systemOf, type Contents } from "./source.ts";
import type { Field } from "../../src/rules/state/fields.ts";

export const Entry = v.looseObject({ name: v.string(), img: Icon });

/** Every key but these three is a field of the item's `system`. The description is plain text. */
export const ItemEntry = v.looseObject({ ...Entry.entries, type: v.picklist(ITEM_TYPES) });
export type ItemEntry = v.InferOutput<typeof ItemEntry>;

const Shelves = v.array(
  v.strictObject({ folder: v.string(), type: ItemEntry.entries.type, items: v.record(Slug, Entry) }),
);

const SpellLists = v.array(v.strictObject({ caster: v.string(), level: v.number(), items: v.record(Slug, Entry) }));

/** A folder and what is in it. Its id is made from its `key`. */
type Shelf = v.InferOutput<typeof Shelves>[number] & { key: string };

export type Catalogues = Record<"equipment" | "spells", Map<string, ItemEntry>>;

export interface ItemSource {
  _id: string;
  name: string;
  type: ItemEntry["type"];
  img: string;
  system: Plain;
}

export function itemSource(slug: string, { name, type, img, ...given }: ItemEntry): ItemSource {
  const field: Field<Plain> = ITEM_DATA[type];
  return { _id: idOf(slug), name, type, img: imageOf(img), system: upgraded(systemOf(slug, field, given)) };
}

/** The spell list as shelves, with a folder for each caster and level. */
const spellShelves = (): Shelf[] =>
  readYaml("spells", SpellLists).map(({ caster, level, items }) => ({
    folder: `${caster}, level ${level}`,
    key: `${caster}${level}`,
    type: "spell",
    items: Object.fromEntries(Object.entries(items).map(([slug, entry]) => [slug, { ...entry, level }])),
  }));

const equipmentShelves = (): Shelf[] =>
  readYaml("equipment", Shelves).map((shelf) => ({ ...shelf, key: shelf.folder }));

const entriesOf = ({ type, items }: Shelf): [string, ItemEntry][] =>
  Object.entries(items).map(([slug, entry]) => [slug, { ...entry, type }]);

/** The equipment list and the spell list by slug, as they are written. */
export const catalogues = (): Catalogues => ({
  equipment: new Map(equipmentShelves().flatMap(entriesOf)),
  spells: new Map(spellShelves().flatMap(entriesOf)),
});

const folderId = ({ key }: Shelf): string => idOf(`folder${key.toLowerCase().replace(/[^a-z0-9]/g, "")}`.slice(0, 16));

const inFolders = (shelves: Shelf[]): Contents => ({
  folders: shelves.map((shelf, sort) =>
    stamped({ _id: folderId(shelf), name: shelf.folder, type: "Item", folder: null, sorting: "a", sort }),
  ),
  documents: shelves.flatMap((shelf) =>
    entriesOf(shelf).map(([slug, entry]) =>
      stamped({ ...itemSource(slug, entry), effects: [], folder: folderId(shelf) }),
    ),
  ),
});

export const equipment = (): Contents => inFolders(equipmentShelves());
export const spells = (): Contents => inFolders(spellShelves());
