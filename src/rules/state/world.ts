import { Refusal } from "../refusal.ts";
import type { Combatant, Fight } from "./fight.ts";
import type { Item } from "./item.ts";
import type { Person } from "./person.ts";
import type { Settings } from "./settings.ts";

/** As much of the game as one command needs. */
export interface World {
  settings: Settings;
  people: Map<string, Person>;
  fight: Fight | null;
  /** Items that nobody carries and that someone means to buy, by UUID. */
  wares: ReadonlyMap<string, Item>;
  /** In seconds. */
  time: number;
}

export function personOf(world: World, id: string): Person {
  const person = world.people.get(id);
  if (!person) throw new Refusal("nobody");
  return person;
}

/** Someone with a body: not a chest, nor an empty row in the tracker. */
export const isCreature = (person: Person): boolean => person.type === "character" || person.type === "npc";

export function creatureOf(world: World, id: string): Person {
  const person = personOf(world, id);
  if (!isCreature(person)) throw new Refusal("notACreature", { who: id });
  return person;
}

export function itemOf(person: Person, id: string): Item {
  const item = person.items.find((candidate) => candidate.id === id);
  if (!item) throw new Refusal("noSuchItem", { who: person.id });
  return item;
}

export function waresOf(world: World, id: string): Item {
  const item = world.wares.get(id);
  if (!item) throw new Refusal("noSuchWares");
  return { ...item, copyOf: id };
}

/** The fight, once it has begun. */
export const liveFight = ({ fight }: World): Fight | null => (fight && fight.round > 0 ? fight : null);

export function fightOf(world: World): Fight {
  const fight = liveFight(world);
  if (!fight) throw new Refusal("noFight");
  return fight;
}

/** Someone's row in a fight that has begun. Without one they have no action to spend, reactions or conditions. */
export const fighting = (world: World, person: Person): Combatant | null =>
  liveFight(world) ? person.combatant : null;

/** Everyone in the fight, highest initiative first. */
export const fighters = (world: World): Person[] => world.fight?.order.map((id) => personOf(world, id)) ?? [];
