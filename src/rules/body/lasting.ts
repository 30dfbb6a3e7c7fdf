// The conditions and bonuses that are stored on an actor, each with its time left.

import { emit, type RuleContext } from "../context.ts";
import type { ActorState } from "../state/actor.ts";
import type { Lasting, LastingCondition } from "../state/power.ts";

export const ROUNDS_IN_A_TURN = 100;
export const TURNS_IN_A_DAY = 144;

export type TimeLeft = Pick<Lasting, "left" | "unit">;

export function hasCondition({ conditions }: ActorState, condition: LastingCondition): boolean {
  for (const each of conditions) if (each.condition === condition) return true;
  return false;
}

export const isImmune = ({ immune }: ActorState, condition: string): boolean =>
  immune.some((each) => each === condition);

/** Someone can have several marks and bonuses, told apart by name, but only one of any other condition. */
export const isNamed = (condition: string): condition is "marked" | "bonus" =>
  condition === "marked" || condition === "bonus";

export const findLasting = (
  { conditions }: ActorState,
  { condition, name }: Pick<Lasting, "condition" | "name">,
): Lasting | undefined =>
  conditions.find((each) => each.condition === condition && (!isNamed(condition) || each.name === name));

export const inRounds = ({ left, unit }: TimeLeft): number =>
  (left ?? Infinity) * (unit === "turns" ? ROUNDS_IN_A_TURN : 1);

/** Stores an entry, in place of any for the same thing. */
export function putLasting(person: ActorState, entry: Lasting): void {
  const old = findLasting(person, entry);
  person.conditions = old
    ? person.conditions.map((each) => (each === old ? entry : each))
    : [...person.conditions, entry];
}

/** A second dose keeps the later end, or for poison the earlier. Returns the entry that stands. */
export function addDose(person: ActorState, dose: Lasting): Lasting {
  const old = findLasting(person, dose) ?? dose;
  const isLater = inRounds(dose) > inRounds(old);
  const { left, unit } = isLater === (dose.condition === "poisoned") ? old : dose;
  const entry = { ...dose, left, unit };
  putLasting(person, entry);
  return entry;
}

/** Those of someone's entries, and any bonus that came with one of them. */
export function withTheirBonuses({ conditions }: ActorState, entries: readonly Lasting[]): Lasting[] {
  const cameWithOne = ({ cameWith, name }: Lasting): boolean =>
    entries.some((each) => each.condition === cameWith && (cameWith !== "marked" || each.name === name));
  return conditions.filter((each) => entries.includes(each) || cameWithOne(each));
}

/** Removes entries, and any bonus that came with one of them. */
export function removeLasting(person: ActorState, entries: readonly Lasting[]): void {
  const gone = withTheirBonuses(person, entries);
  person.conditions = person.conditions.filter((each) => !gone.includes(each));
}

export function removeCondition(person: ActorState, condition: LastingCondition): void {
  removeLasting(
    person,
    person.conditions.filter((each) => each.condition === condition),
  );
}

/** Says that an entry is over. */
export function emitEnded(context: RuleContext, { id: who }: ActorState, { condition, name, secret }: Lasting): void {
  if (isNamed(condition)) emit(context, { type: "woreOff", who, item: secret ? "" : name });
  else emit(context, { type: "lifted", who, status: condition });
}

export function wakeSleeper(context: RuleContext, person: ActorState): void {
  if (!hasCondition(person, "asleep")) return;
  removeCondition(person, "asleep");
  emit(context, { type: "lifted", who: person.id, status: "asleep" });
}
