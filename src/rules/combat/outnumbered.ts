import { weightOf } from "../numbers/prowess.ts";
import { sumOf } from "../plain.ts";
import type { Combatant } from "../state/fight.ts";
import type { Person } from "../state/person.ts";
import { fighting, type World } from "../state/world.ts";
import { isAble } from "./readiness.ts";

const engages = ({ declaration, attacked }: Combatant, id: string): boolean =>
  (declaration.engages && declaration.target === id) || attacked.includes(id);

export function engage(combatant: Combatant, target: Person): void {
  if (!combatant.attacked.includes(target.id)) combatant.attacked = [...combatant.attacked, target.id];
}

/** Those who stand with someone, themselves included, and the foes who engage any of them. */
export function crowdAround(world: World, target: Person): { group: Person[]; foes: Person[] } {
  const name = target.combatant?.group;
  const group = name ? [...world.people.values()].filter(({ combatant }) => combatant?.group === name) : [target];
  const foes: Person[] = [];
  for (const foe of world.people.values()) {
    const { combatant } = foe;
    if (!combatant || foe.side === target.side) continue;
    const engaged = name ? group.some(({ id }) => engages(combatant, id)) : engages(combatant, target.id);
    if (engaged && isAble(world, foe)) foes.push(foe);
  }
  return { group, foes };
}

/** With two or more foes engaged, the amount by which their levels exceed the target's, or the group's. */
export function outnumberedBy(world: World, target: Person): number {
  const own = fighting(world, target);
  if (!own) return 0;
  if (own.outnumbered !== null) return own.outnumbered;

  const { group, foes } = crowdAround(world, target);
  if (foes.length < 2) return 0;
  const standing = group.filter((member) => member === target || isAble(world, member));
  return Math.max(0, sumOf(foes, weightOf) - sumOf(standing, weightOf));
}
