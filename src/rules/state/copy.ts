import type { ActorState } from "./actor.ts";
import type { CombatantState, CombatState } from "./combat.ts";
import type { GameState } from "./game.ts";
import type { ItemState } from "./item.ts";

// Shallow copies, so that a forecast can afford thousands. readonly.ts keeps the rules from changing anything deeper.

const copyCombatant = (combatant: CombatantState | null): CombatantState | null => combatant && { ...combatant };
/** One spread for each type: a spread that meets several shapes of object loses its fast path. */
const copyItem = (item: ItemState): ItemState =>
  item.type === "weapon" ? { ...item } : item.type === "gear" ? { ...item } : { ...item };
const copyCombat = (fight: CombatState | null): CombatState | null => fight && { ...fight };

/** A copy that is only to be read can share its `items` with the original. */
export const copyActor = (person: ActorState, items = person.items.map(copyItem)): ActorState => ({
  ...person,
  flesh: { ...person.flesh },
  grit: { ...person.grit },
  items,
  combatant: copyCombatant(person.combatant),
});

/** A world that rules can change without touching the original. */
export function copyState(world: GameState): GameState {
  const people = new Map<string, ActorState>();
  for (const [id, person] of world.people) people.set(id, copyActor(person));
  return { ...world, people, fight: copyCombat(world.fight) };
}
