import { healthOf } from "../body/health.ts";
import { loadOf } from "../gear/load.ts";
import { weightOf } from "../numbers/prowess.ts";
import type { Reason } from "../refusal.ts";
import type { Combatant } from "../state/fight.ts";
import type { Person } from "../state/person.ts";
import { fighting, isCreature, type World } from "../state/world.ts";

export const isSubdued = (world: World, person: Person): boolean =>
  (fighting(world, person)?.wrestlingDiceLost ?? 0) >= weightOf(person);

export const isInverting = ({ declaration: { action } }: Combatant): boolean =>
  action === "improveInitiative" || action === "improveDefense";

/** Why someone is not "able to fight", if they are not. */
export function whyUnable(world: World, person: Person): Reason | null {
  if (!isCreature(person)) return "notACreature";
  const health = healthOf(person);
  if (health === "dead" || health === "unconscious") return health;
  const combatant = fighting(world, person);
  if (combatant?.stunned) return "stunned";
  if (combatant?.down) return "down";
  if (isSubdued(world, person)) return "subdued";
  return loadOf(world, person) === "morbid" ? "morbid" : null;
}

export const isAble = (world: World, person: Person): boolean => whyUnable(world, person) === null;

/** Why someone can neither act nor react. An inversion takes the whole round. */
export function whyIdle(world: World, person: Person): Reason | null {
  const combatant = fighting(world, person);
  return whyUnable(world, person) ?? (combatant && isInverting(combatant) ? "inverting" : null);
}

export const whyNoAction = (world: World, person: Person): Reason | null =>
  whyIdle(world, person) ?? (fighting(world, person)?.acted ? "acted" : null);

/** Against melee, the defence of someone unconscious or subdued is 0. */
export const isHelpless = (world: World, person: Person): boolean =>
  healthOf(person) === "unconscious" || isSubdued(world, person);
