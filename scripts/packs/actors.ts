import * as v from "valibot";
import { upgraded } from "../../src/data/format.ts";
import { arrange } from "../../src/rules/gear/slots.ts";
import type { Plain } from "../../src/rules/plain.ts";
import { buildActor } from "../../src/rules/state/build.ts";
import { ACTOR_DATA } from "../../src/rules/state/actor.ts";
import { catalogues, Entry, ItemEntry, itemSource, type Catalogues, type ItemSource } from "./items.ts";
import { Icon, idOf, imageOf, manifest, readYaml, Slug, stamped, systemOf } from "./source.ts";
import type { Contents, Source } from "./source.ts";
import type { Field } from "../../src/rules/state/fields.ts";

type ActorType = keyof typeof ACTOR_DATA;
type CreatureType = Exclude<ActorType, "container">;

/** Foundry's token display modes and dispositions. */
const SHOWN = { hover: 30, owner: 40 };
const DISPOSITION = { character: 1, npc: -1, container: 0 };

/** Every key but these is a field of the actor's `system`. The notes are plain text. */
const ActorEntry = v.looseObject({
  name: v.string(),
  img: Icon,
  /** The token's side, in squares. */
  size: v.optional(v.number(), 1),
  flesh: v.number(),
  grit: v.optional(v.number(), 0),
  /** By slug: what differs from the equipment list, or the whole of an item that is not on it. */
  gear: v.record(Slug, v.nullable(v.record(v.string(), v.unknown()))),
  /** By slug in the spell list: how many are prepared. */
  spells: v.optional(v.record(Slug, v.number()), {}),
  features: v.optional(v.record(Slug, Entry), {}),
});
type ActorEntry = v.InferOutput<typeof ActorEntry>;

/** Every key but these is a field of the `system` of its feature. */
const TrapEntry = v.looseObject({ ...Entry.entries, notes: v.string() });

/** Gives each item the slot that the rules would. */
function arranged(type: ActorType, system: Plain, items: ItemSource[]): ItemSource[] {
  const stored = items.map((item) => ({ ...item, id: item._id }));
  const person = buildActor("", type, system, stored);
  arrange(person);
  return items.map((item) => {
    const found = person.items.find(({ id }) => id === item._id);
    if (!found) return item;
    const { place, hand, slot } = found;
    if (place !== item.system.place || hand !== item.system.hand) throw new Error(`No room for the ${item.name}`);
    return { ...item, system: { ...item.system, slot } };
  });
}

interface Parts {
  name: string;
  img: string;
  size: number;
  given: Plain;
  items: ItemSource[];
}

function actorSource(type: ActorType, slug: string, { name, img, size, given, items }: Parts): Source {
  const field: Field<Plain> = ACTOR_DATA[type];
  const system = upgraded(systemOf(slug, field, given));
  return stamped({
    _id: idOf(slug),
    name,
    type,
    img: imageOf(img),
    system,
    items: arranged(type, system, items).map((item) => stamped({ ...item, effects: [] })),
    effects: [],
    prototypeToken: {
      name,
      texture: { src: imageOf(img) },
      width: size,
      height: size,
      actorLink: type === "character",
      appendNumber: type === "npc",
      lockRotation: true,
      sight: { enabled: type === "character" },
      disposition: DISPOSITION[type],
      displayName: SHOWN.hover,
      displayBars: SHOWN.owner,
      bar1: { attribute: manifest.primaryTokenAttribute },
      bar2: { attribute: manifest.secondaryTokenAttribute },
    },
  });
}

function creatureSource(type: CreatureType, slug: string, entry: ActorEntry, stock: Catalogues): Source {
  const { name, img, size, flesh, grit, gear, spells, features, ...rest } = entry;
  const carried = Object.entries(gear).map(([key, changes]) => {
    const item = { ...stock.equipment.get(key), ...changes };
    if (!v.is(ItemEntry, item)) throw new Error(`${slug}: ${key} is not equipment, and needs a name, type and img`);
    return itemSource(key, item);
  });
  const known = Object.entries(spells).map(([key, prepared]) => {
    const spell = stock.spells.get(key);
    if (!spell) throw new Error(`${slug}: ${key} is not in the spell list`);
    return itemSource(key, { ...spell, prepared });
  });
  const innate = Object.entries(features).map(([key, feature]) => itemSource(key, { ...feature, type: "feature" }));
  const given = { ...rest, flesh: { value: flesh, max: flesh }, grit: { value: grit, max: grit } };
  return actorSource(type, slug, { name, img, size, given, items: [...carried, ...known, ...innate] });
}

export function actors(pack: string, type: CreatureType): Contents {
  const stock = catalogues();
  const entries = Object.entries(readYaml(pack, v.record(Slug, ActorEntry)));
  return { documents: entries.map(([slug, entry]) => creatureSource(type, slug, entry, stock)) };
}

/** A trap is a container with one feature of the same name. */
export const traps = (): Contents => ({
  documents: Object.entries(readYaml("traps", v.record(Slug, TrapEntry))).map(([slug, { notes, ...feature }]) => {
    const items = [itemSource(slug, { ...feature, type: "feature" })];
    return actorSource("container", slug, { name: feature.name, img: feature.img, size: 1, given: { notes }, items });
  }),
});
