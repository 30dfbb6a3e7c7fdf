import { effectiveLevel } from "../numbers/prowess.ts";
import { sumOf } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import type { CombatantState } from "../state/combat.ts";
import { fighting, type GameState } from "../state/game.ts";
import { isAble, whyFleeing } from "./readiness.ts";

const engages = ({ declaration, attacked }: CombatantState, id: string): boolean =>
  (declaration.engages && declaration.target === id) || attacked.includes(id);

const counts = (world: GameState, person: ActorState): boolean => isAble(world, person) && !whyFleeing(person);

export function engage(combatant: CombatantState, target: ActorState): void {
  if (!combatant.attacked.includes(target.id)) combatant.attacked = [...combatant.attacked, target.id];
}

/** Those who stand with someone, themselves included, and the foes who engage any of them. */
export function crowdAround(world: GameState, target: ActorState): { group: ActorState[]; foes: ActorState[] } {
  const name = target.combatant?.group;
  const group = name ? [...world.people.values()].filter(({ combatant }) => combatant?.group === name) : [target];
  const foes: ActorState[] = [];
  for (const foe of world.people.values()) {
    const { combatant } = foe;
    if (!combatant || foe.side === target.side) continue;
    const engaged = name ? group.some(({ id }) => engages(combatant, id)) : engages(combatant, target.id);
    if (engaged && counts(world, foe)) foes.push(foe);
  }
  return { group, foes };
}

/** With two or more foes engaged, the amount by which their levels exceed the target's, or the group's. */
export function outnumberedBy(world: GameState, target: ActorState): number {
  const own = fighting(world, target);
  if (!own) return 0;
  if (own.outnumbered !== null) return own.outnumbered;

  const { group, foes } = crowdAround(world, target);
  if (foes.length < 2) return 0;
  const standing = group.filter((member) => member === target || counts(world, member));
  return Math.max(0, sumOf(foes, effectiveLevel) - sumOf(standing, effectiveLevel));
}
