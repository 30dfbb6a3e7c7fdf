import { exert } from "../body/dying.ts";
import { refuseIf, roll, emit, totalOf, type RuleContext } from "../context.ts";
import { dice } from "../dice.ts";
import { fast, hitDie } from "../numbers/prowess.ts";
import { clamp } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import type { RolledAttack } from "../state/attack.ts";
import { fighters, fighting, liveFight, personOf, type GameState } from "../state/game.ts";
import { defenseTerms, lands } from "./defense.ts";
import { whyNoAction, whyNoReaction } from "./readiness.ts";

/** Someone can parry as many times in a fight as their Fast bonus. */
export const parriesLeft = (person: ActorState): number =>
  Math.max(0, fast(person) - (person.combatant?.parriesUsed ?? 0));

const parryDie = (world: GameState, person: ActorState): number =>
  world.settings.defense === "die" ? hitDie(person) : 20;

/** The chance that a parry would stop a melee attack; 0 when none is on offer. */
export function parryChance(world: GameState, rolled: RolledAttack): number {
  const defender = personOf(world, rolled.target);
  if (!world.settings.parries || rolled.natural === 20 || !fighting(world, defender)) return 0;
  if (parriesLeft(defender) === 0 || whyNoReaction(defender) || whyNoAction(world, defender)) return 0;
  const sides = parryDie(world, defender);
  const facesThatFail = rolled.total - totalOf(defenseTerms(world, defender, true));
  return clamp(sides - facesThatFail, 0, sides) / sides;
}

/** Gives up the action to roll the defence again. The new roll stands. */
export function parry(context: RuleContext, rolled: RolledAttack): RolledAttack {
  const { world } = context;
  const defender = personOf(world, rolled.target);
  const terms = defenseTerms(world, defender, true);
  const { natural, total } = roll(context, defender, "parry", dice(1, parryDie(world, defender)), terms);
  if (defender.combatant) {
    defender.combatant.acted = true;
    defender.combatant.parriesUsed += 1;
  }
  exert(world, defender);
  return { ...rolled, against: total, defenseFace: world.settings.defense === "contested" ? natural : null };
}

export function emitParry(context: RuleContext, rolled: RolledAttack): void {
  emit(context, { type: lands(rolled, rolled.against) ? "parryFailed" : "parried", who: rolled.target });
}

/** The attack that waits on a parry. It lapses if either party has left the fight. */
export function waitingAttack(world: GameState): RolledAttack | undefined {
  const rolled = liveFight(world)?.waiting[0];
  return rolled && world.people.has(rolled.who) && world.people.get(rolled.target)?.combatant ? rolled : undefined;
}

/** Tells the waiting attack from those before and after it, and gives away neither who makes it nor its total. */
export function waitingKey(world: GameState): string {
  const acted = fighters(world).filter(({ combatant }) => combatant?.acted).length;
  const riposted = fighters(world).filter(({ combatant }) => combatant?.riposted).length;
  return [world.fight?.round, acted + riposted, world.fight?.queued.length].join("-");
}

export function refuseWhileWaiting(context: RuleContext): void {
  const rolled = waitingAttack(context.world);
  if (rolled) refuseIf(context, "awaitingParry", { who: rolled.target });
}
