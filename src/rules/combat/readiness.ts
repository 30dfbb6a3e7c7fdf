import { isHelpless, whyDisabled } from "../body/conditions.ts";
import { isDead } from "../body/health.ts";
import { hasCondition } from "../body/lasting.ts";
import { loadOf } from "../gear/load.ts";
import { effectiveLevel } from "../numbers/prowess.ts";
import type { Reason } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { CombatantState } from "../state/combat.ts";
import { fighters, fighting, isCreature, type GameState } from "../state/game.ts";
import { SIDES } from "../state/names.ts";

export const isSubdued = (world: GameState, person: ActorState): boolean =>
  (fighting(world, person)?.wrestlingDiceLost ?? 0) >= effectiveLevel(person);

export const isDefeated = (world: GameState, person: ActorState): boolean => fighting(world, person)?.defeated === true;

export const hasFled = (world: GameState, person: ActorState): boolean => fighting(world, person)?.fled === true;

/** The terms of the fight have put them out of it, or they have yielded. */
export const isBeaten = (world: GameState, person: ActorState): boolean =>
  (fighting(world, person)?.beaten ?? "none") !== "none";

/** Why something that someone rolled earlier can no longer be carried out. */
export const whyGone = (world: GameState, person: ActorState): Reason | null =>
  isCreature(person) && isDead(person) ? "dead" : isBeaten(world, person) ? "beaten" : null;

/** They have fled or been beaten, and only the GM can bring them back. */
export function hasLeft(world: GameState, person: ActorState): boolean {
  const combatant = fighting(world, person);
  return combatant !== null && (combatant.fled || combatant.beaten !== "none");
}

/** Why someone in a fight can only flee, if that is so. */
export function whyFleeing(person: ActorState): "routed" | "frightened" | null {
  if (!person.combatant) return null;
  return person.combatant.routed ? "routed" : hasCondition(person, "frightened") ? "frightened" : null;
}

/** They are dead or helpless, have been beaten or marked as defeated, or have run. Being stunned or down is not being out. */
export const isOut = (world: GameState, person: ActorState): boolean =>
  isDead(person) || isHelpless(world, person) || isDefeated(world, person) || hasLeft(world, person);

/** Still in the fight, and not trying to leave it. Only those who stand engage, are chosen as targets or keep a side going. */
export const isStanding = (world: GameState, person: ActorState): boolean =>
  isCreature(person) && !isOut(world, person) && !whyFleeing(person);

/** A side that came to the fight and has nobody left standing. */
export const beatenSide = (world: GameState): ActorState["side"] | undefined =>
  SIDES.find((side) => {
    const members = fighters(world).filter((person) => isCreature(person) && person.side === side);
    return members.length > 0 && !members.some((person) => isStanding(world, person));
  });

export const isInverting = ({ declaration: { action } }: CombatantState): boolean =>
  action === "improveInitiative" || action === "improveDefense";

/** Why someone is not "able to fight", if they are not. */
export function whyUnable(world: GameState, person: ActorState): Reason | null {
  if (!isCreature(person)) return "notACreature";
  const disabled = whyDisabled(world, person);
  if (disabled) return disabled;
  if (hasFled(world, person)) return "fled";
  if (isBeaten(world, person)) return "beaten";
  if (isDefeated(world, person)) return "defeated";
  return loadOf(world, person) === "morbid" ? "morbid" : null;
}

export const isAble = (world: GameState, person: ActorState): boolean => whyUnable(world, person) === null;

/** Why someone can neither act nor react. An inversion takes the whole round. */
export function whyIdle(world: GameState, person: ActorState): Reason | null {
  const combatant = fighting(world, person);
  return whyUnable(world, person) ?? (combatant && isInverting(combatant) ? "inverting" : null);
}

/** Why someone who is able can still neither parry nor riposte. */
export const whyNoReaction = (person: ActorState): Reason | null =>
  whyFleeing(person) ?? (hasCondition(person, "blinded") ? "blinded" : null);

export const whyNoAction = (world: GameState, person: ActorState): Reason | null =>
  whyIdle(world, person) ?? (fighting(world, person)?.acted ? "acted" : null);
