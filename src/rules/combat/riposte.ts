import { isDead } from "../body/health.ts";
import { emit, type RuleContext } from "../context.ts";
import type { Reason } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { RolledAttack } from "../state/attack.ts";
import type { Offer } from "../state/combat.ts";
import { fighting, liveFight, personOf, type GameState } from "../state/game.ts";
import { waitingAttack } from "./parry.ts";
import { hasLeft, whyIdle, whyNoReaction } from "./readiness.ts";

/** A wild miss, at half the defence or less, leaves the attacker open. */
export const riposteBonus = (miss: RolledAttack): number => (miss.total * 2 <= miss.against ? 1 : 0);

/** Offers to someone, the newest last. They last until the round ends or the attacker is dead or gone. */
export function offersTo(world: GameState, person: ActorState): Offer[] {
  const stands = ({ to, against }: Offer): boolean => {
    const attacker = to === person.id ? world.people.get(against) : undefined;
    return attacker !== undefined && !isDead(attacker) && !hasLeft(world, attacker);
  };
  return liveFight(world)?.offers.filter(stands) ?? [];
}

export function whyNoRiposte(world: GameState, person: ActorState): Reason | null {
  if (!world.settings.ripostes) return "switchedOff";
  const combatant = fighting(world, person);
  if (!combatant) return "notInTheFight";
  return whyIdle(world, person) ?? whyNoReaction(person) ?? (combatant.riposted ? "riposted" : null);
}

export const usableOffers = (world: GameState, person: ActorState): Offer[] =>
  person.combatant?.riposted || whyNoRiposte(world, person) ? [] : offersTo(world, person);

/** The ripostes that someone is to be asked about now. */
export const ripostesOnOffer = (world: GameState, person: ActorState): Offer[] =>
  person.policy.riposte !== "never" && !waitingAttack(world) ? usableOffers(world, person) : [];

export function withdrawOffer(world: GameState, to: string, against: string): void {
  const fight = liveFight(world);
  if (fight) fight.offers = fight.offers.filter((offer) => offer.to !== to || offer.against !== against);
}

/** A melee miss offers a riposte, even to someone who cannot use it yet. It replaces any older one for the pair. */
export function offerRiposte(context: RuleContext, miss: RolledAttack): void {
  const { world } = context;
  const defender = personOf(world, miss.target);
  if (!world.settings.ripostes || !world.fight || !fighting(world, defender)) return;
  if (hasLeft(world, personOf(world, miss.who))) return;
  const bonus = riposteBonus(miss);
  withdrawOffer(world, miss.target, miss.who);
  world.fight.offers = [...world.fight.offers, { to: miss.target, against: miss.who, bonus }];
  if (defender.policy.riposte !== "never" && !whyNoRiposte(world, defender)) {
    emit(context, { type: bonus ? "wideOpen" : "open", who: miss.who, target: miss.target });
  }
}
