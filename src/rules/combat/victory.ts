// The end of a fight, told once a side has nobody left.

import { isDead } from "../body/health.ts";
import { emit, type RuleContext } from "../context.ts";
import type { EventOf } from "../events.ts";
import type { ActorState } from "../state/actor.ts";
import type { CombatState, Moment } from "../state/combat.ts";
import { fighters, isCreature, liveFight, type GameState } from "../state/game.ts";
import { SIDES } from "../state/names.ts";
import { hasFled, isStanding, isSubdued, whyFleeing } from "./readiness.ts";

/** No more than this many losers, wounds or broken weapons are told of. */
const MOST_TOLD = 3;

/** Who has won among these people. A fight needs two sides for anyone to win it. */
export function victorAmong(world: GameState, people: readonly ActorState[]): CombatState["victor"] {
  const sides = SIDES.filter((side) => people.some((person) => person.side === side));
  const left = sides.filter((side) => people.some((person) => person.side === side && isStanding(world, person)));
  return sides.length < 2 || left.length > 1 ? "undecided" : (left[0] ?? "nobody");
}

function endOf(world: GameState, person: ActorState): EventOf<"lost">["how"] {
  const beaten = person.combatant?.beaten ?? "none";
  if (isDead(person)) return "dead";
  if (beaten !== "none") return beaten;
  if (isSubdued(world, person)) return "subdued";
  return hasFled(world, person) || whyFleeing(person) ? "fled" : "fell";
}

type Recalled = Moment & { who: string };

/** Their moments of one kind, the earliest first, leaving out any with someone else who is not among `known`. */
function recall(people: readonly ActorState[], kind: Moment["kind"], known: readonly ActorState[]): Recalled[] {
  return people
    .flatMap(({ id, combatant }) => combatant?.moments.map((moment) => ({ ...moment, who: id })) ?? [])
    .filter((moment) => moment.kind === kind && (!moment.other || known.some(({ id }) => id === moment.other)))
    .sort((a, b) => a.round - b.round);
}

/** The wounds that the living still bear. If there are none, the last that one of the dead took. */
function woundsToTell(known: readonly ActorState[]): Recalled[] {
  const borneBy = (people: readonly ActorState[]): Recalled[] =>
    recall(people, "wound", known).filter(({ who, how }) =>
      people.some(({ id, wounds }) => id === who && wounds.some(({ place }) => place === how)),
    );
  const ofTheLiving = borneBy(known.filter((person) => !isDead(person)));
  return ofTheLiving.length > 0 ? ofTheLiving.slice(-MOST_TOLD) : borneBy(known).slice(-1);
}

function tell(context: RuleContext, { victor, round }: CombatState, known: readonly ActorState[]): void {
  const winners = known.filter(({ side }) => side === victor);
  const losers = known.filter(({ side }) => side !== victor);
  const who = winners.length === 1 ? winners[0]?.id : undefined;
  emit(context, { type: "victory", who, side: who ? undefined : victor, rounds: round, unit: "rounds" });

  const turning = recall(winners, "blow", known)
    .sort((a, b) => a.weight - b.weight)
    .at(-1);
  if (turning) {
    const { who, other: target, how, item, round } = turning;
    emit(context, { type: "turningBlow", who, target, how, item: item || undefined, round });
  }
  for (const { who, other, how } of woundsToTell(known))
    emit(context, { type: "woundRecalled", who, target: other, place: how });
  for (const { who, item, how } of recall(known, "break", known).slice(-MOST_TOLD))
    emit(context, { type: "breakRecalled", who, item, how });
  for (const loser of losers.length > MOST_TOLD ? [] : losers)
    emit(context, { type: "lost", who: loser.id, how: endOf(context.world, loser) });
}

/**
 * Names the winner, once. It goes by those whom the players know of, since a fight that failed to end would give away
 * someone hidden. When a side has someone standing again, the fight is open again.
 */
export function nameVictor(context: RuleContext): void {
  const { world } = context;
  const fight = liveFight(world);
  if (!fight) return;
  const everyone = fighters(world).filter(isCreature);
  const known = everyone.filter(({ id }) => !context.isHidden?.(id));
  const seen = victorAmong(world, known);
  const victor = seen === "undecided" ? victorAmong(world, everyone) : seen;
  if (victor === fight.victor) return;
  const wasOpen = fight.victor === "undecided";
  fight.victor = victor;
  if (wasOpen) tell(context, fight, known);
}
