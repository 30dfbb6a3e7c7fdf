// What each combatant has done and suffered that the end of the fight may recall.

import type { RuleContext } from "../context.ts";
import { disarmable } from "../gear/hands.ts";
import type { ActorState } from "../state/actor.ts";
import type { Moment } from "../state/combat.ts";
import { fighting, liveFight, type GameState } from "../state/game.ts";
import { isStanding } from "./readiness.ts";

/** How many of each kind of moment one combatant keeps: the weightiest, and of equals the latest. */
const MOMENTS_KEPT: Record<Moment["kind"], number> = { blow: 1, wound: 2, break: 2 };

/** How much fight is left in someone. A blow weighs as much as it takes off this. */
export function fightLeftIn(world: GameState, person: ActorState): number {
  if (!isStanding(world, person)) return 0;
  return Math.max(1, person.flesh.value + person.grit.value) * (disarmable(person) ? 2 : 1);
}

/** The closing card is read by all, so nothing is kept that was done in private, or by or to the hidden. */
export function remember(
  context: RuleContext,
  person: ActorState,
  details: Partial<Moment> & Pick<Moment, "kind">,
): void {
  const { world, secretly, isHidden } = context;
  const combatant = fighting(world, person);
  const { kind, other = "", how = "", item = "", weight = 0 } = details;
  if (!combatant || secretly || isHidden?.(person.id) || (other && isHidden?.(other))) return;
  const alike = combatant.moments.filter((each) => each.kind === kind);
  const [lightest] = alike.length < MOMENTS_KEPT[kind] ? [] : alike;
  if (lightest && lightest.weight > weight) return;
  const moment = { kind, round: liveFight(world)?.round ?? 0, other, how, item, weight };
  combatant.moments = [...combatant.moments.filter((each) => each !== lightest), moment];
}

/** Remembers a blow that has taken some of the fight out of a foe. */
export function rememberBlow(
  context: RuleContext,
  attacker: ActorState,
  victim: ActorState,
  { how, item, weight }: Pick<Moment, "how" | "weight"> & Partial<Pick<Moment, "item">>,
): void {
  if (weight > 0 && victim.side !== attacker.side)
    remember(context, attacker, { kind: "blow", other: victim.id, how, item, weight });
}
