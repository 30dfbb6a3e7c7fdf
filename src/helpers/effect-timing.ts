// When an Active Effect's duration has run out. Version 13 never asks. Version 14 asks at the start of a combatant's
// turn, and so misses an effect that began while they declared; nor does it look again after a step back.

import { SECONDS_IN_A_ROUND } from "../rules/combat/round.ts";
import { valueAt, type Plain } from "../rules/plain.ts";
import { combatOf } from "./lookup.ts";
import { SYSTEM } from "./system.ts";
import { durationIn, expiredChanges, startChanges, startIn, type Duration, type Start } from "./versions.ts";

/** The world time at which an effect was found to have run out. */
const RAN_OUT_AT = `flags.${SYSTEM}.ranOutAt`;

/** An effect that waits for any other event is left to core. */
const COUNTED_EVENTS = ["turnStart", "turnEnd", "roundStart", "roundEnd"];

/** Declaring comes before the first turn. */
const DECLARING = -1;

const NO_FIGHT = { combat: null, round: null, turn: null, combatant: null, initiative: null };

/** The actor who has an effect, or has the item that it is on. */
export function bearerOf({ parent }: ActiveEffect): Actor | undefined {
  const holder: unknown = parent instanceof Item ? parent.actor : parent;
  return holder instanceof Actor ? holder : undefined;
}

export const isMarkedRunOut = (effect: ActiveEffect): boolean => typeof valueAt(effect, RAN_OUT_AT) === "number";

export const runOutChanges = (hasRunOut: boolean): Plain => ({
  [RAN_OUT_AT]: hasRunOut ? game.time.worldTime : null,
  ...expiredChanges(hasRunOut),
});

/** The start of an effect that begins now, in the actor's own fight and not in whichever is being looked at. */
export function startingNow(actor: Actor): Start {
  const [time, fight] = [game.time.worldTime, combatOf([actor])];
  if (!fight) return { time, ...NO_FIGHT };
  const { id: combat, round, turn = null, combatant } = fight;
  return { time, combat, round, turn, combatant: combatant?.id ?? null, initiative: combatant?.initiative ?? null };
}

/** The furthest turn of this round. The turn itself goes back up the order for someone who came in late. */
function turnReached({ turn, turns, system }: Combat): number {
  if (typeof turn !== "number") return DECLARING;
  const hasPassed = ({ actor, uuid }: Combatant): boolean => system.passed.includes(actor?.uuid ?? uuid);
  return Math.max(turn, turns.findLastIndex(hasPassed));
}

/** Whole rounds end at the turn of whoever was acting when they began, wherever that now comes in the order. */
function isOverInFight({ rounds, turns, expiry }: Duration, start: Start, fight: Combat): boolean {
  const size = Math.max(1, fight.turns.length);
  const place = turns === 0 ? fight.turns.findIndex(({ id }) => id === start.combatant) : -1;
  const began = !start.round ? DECLARING : place >= 0 ? place : (start.turn ?? DECLARING);
  const count = Math.max(0, began) + turns;
  const lastRound = (start.round || 1) + rounds + (turns > 0 ? Math.floor(count / size) : 0);
  if (fight.round !== lastRound) return fight.round > lastRound;
  if (expiry === "roundStart" || expiry === "roundEnd") return expiry === "roundStart";
  const lastTurn = turns === 0 ? began : count % size;
  if (expiry === "turnEnd") return turnReached(fight) > lastTurn;
  // Turns that ran out with the last round do not wait for the declaring to end.
  return turnReached(fight) >= lastTurn || (turns > 0 && lastTurn === 0);
}

/** Outside the fight that it began in, an effect's rounds pass by the clock, and a turn counts as a round. */
function isOver(effect: ActiveEffect, duration: Duration, start: Start, fight: Combat | undefined): boolean {
  const { seconds, rounds, turns } = duration;
  if (seconds === 0 && fight?.started) return isOverInFight(duration, start, fight);
  const now = game.time.worldTime;
  const ranOutAt = valueAt(effect, RAN_OUT_AT);
  if (seconds === 0 && typeof ranOutAt === "number" && now >= ranOutAt) return true;
  return now - (start.time ?? now) >= seconds + (rounds + turns) * SECONDS_IN_A_ROUND;
}

/** The changes that an effect needs, if any: to start its time, to end it, or after a step back to restore it. */
export function timingChanges(effect: ActiveEffect, actor: Actor): Plain | undefined {
  const duration = durationIn(effect._source);
  if (!duration) return undefined;
  const start = startIn(effect._source);
  if (start.time === null) return effect.active ? startChanges(startingNow(actor)) : undefined;
  if (effect.disabled || !COUNTED_EVENTS.includes(duration.expiry)) return undefined;
  const fight = game.combats.get(start.combat ?? "");
  // A Combat that has been ended and kept would count its rounds from 1 again.
  if (fight && !fight.started && start.round) return startChanges({ ...start, ...NO_FIGHT });
  const hasRunOut = isOver(effect, duration, start, fight);
  return hasRunOut === isMarkedRunOut(effect) ? undefined : runOutChanges(hasRunOut);
}
