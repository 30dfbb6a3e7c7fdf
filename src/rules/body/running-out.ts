// Conditions and bonuses run out as rounds and Turns pass. Nothing runs out for the dead.

import { emit, type RuleContext } from "../context.ts";
import type { ActorState } from "../state/actor.ts";
import type { Lasting } from "../state/power.ts";
import { isDead } from "./health.ts";
import { addDose, emitEnded, ROUNDS_IN_A_TURN, withTheirBonuses } from "./lasting.ts";

/** How much some time takes off whatever is counted in each unit. */
export type Elapsed = Record<Lasting["unit"], number>;

/** Each full hundred rounds of a fight is a Turn. */
export const elapsedAtEndOf = (round: number): Elapsed => ({
  rounds: 1,
  turns: Number(round % ROUNDS_IN_A_TURN === 0),
});

/** Whatever is counted in rounds is gone when a Turn passes. */
export const elapsedIn = (turns: number): Elapsed => ({ rounds: Infinity, turns });

export function runningOut(person: ActorState, elapsed: Elapsed): Lasting[] {
  if (isDead(person)) return [];
  const due = person.conditions.filter(({ left, unit }) => left !== null && left <= elapsed[unit]);
  return withTheirBonuses(person, due);
}

const isPoison = ({ condition }: Lasting): boolean => condition === "poisoned";

export const poisonWouldKill = (person: ActorState, elapsed: Elapsed): boolean =>
  runningOut(person, elapsed).some(isPoison);

const shifted = (entries: readonly Lasting[], elapsed: Elapsed, sign: 1 | -1): Lasting[] =>
  entries.map((each) => (each.left === null ? each : { ...each, left: each.left + sign * elapsed[each.unit] }));

export function runDown(context: RuleContext, person: ActorState, elapsed: Elapsed): void {
  if (person.conditions.length === 0 || isDead(person)) return;
  const over = runningOut(person, elapsed);
  const rest = person.conditions.filter((each) => !over.includes(each));
  person.conditions = shifted(rest, elapsed, -1);
  if (over.some(isPoison)) {
    person.slain = true;
    emit(context, { type: "poisonRanItsCourse", who: person.id });
    emit(context, { type: "died", who: person.id });
  } else for (const entry of over) emitEnded(context, person, entry);
}

/** The round in which a fight ends is over too, but nothing runs out with it: the last round waits for time to pass. */
export function leaveRoundUnfinished(person: ActorState): void {
  person.conditions = person.conditions.map((each) =>
    each.unit === "rounds" && each.left !== null && each.left > 1 ? { ...each, left: each.left - 1 } : each,
  );
}

/** Takes a round's end back. `over` is what ran out at it. Poison does not return to someone who has been raised since. */
export function runBack(person: ActorState, elapsed: Elapsed, over: readonly Lasting[]): void {
  const returning = person.slain ? over : over.filter((each) => !isPoison(each) && each.cameWith !== "poisoned");
  if (returning.some(isPoison)) person.slain = false;
  if (isDead(person)) return;
  person.conditions = shifted(person.conditions, elapsed, 1);
  for (const entry of returning) addDose(person, entry);
}
