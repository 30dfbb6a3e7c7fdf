import type { Combatant, Fight } from "./fight.ts";
import type { Item } from "./item.ts";
import type { Person } from "./person.ts";
import type { World } from "./world.ts";

// A rule may assign to any field of a person, item, combatant or fight, and to the two pools. Anything deeper it
// replaces whole, spells too, so these shallow copies are enough and a forecast can afford thousands of them.

const copyCombatant = (combatant: Combatant | null): Combatant | null => combatant && { ...combatant };
/** One spread for each type: a spread that meets several shapes of object loses its fast path. */
const copyItem = (item: Item): Item =>
  item.type === "weapon" ? { ...item } : item.type === "gear" ? { ...item } : { ...item };
const copyFight = (fight: Fight | null): Fight | null => fight && { ...fight };

const copyPerson = (person: Person): Person => ({
  ...person,
  flesh: { ...person.flesh },
  grit: { ...person.grit },
  items: person.items.map(copyItem),
  combatant: copyCombatant(person.combatant),
});

/** A world that rules can change without touching the original. */
export function copyWorld(world: World): World {
  const people = new Map<string, Person>();
  for (const [id, person] of world.people) people.set(id, copyPerson(person));
  return { ...world, people, fight: copyFight(world.fight) };
}
