import { emit, type RuleContext } from "../context.ts";
import type { ActorState } from "../state/actor.ts";
import { LEAST_FLESH } from "../state/fields.ts";
import { fighting } from "../state/game.ts";
import { healthOf, isDead, clampCountdown, type Health } from "./health.ts";
import { wakeSleeper } from "./lasting.ts";
import { maim, takeWound } from "./wounds.ts";

/** Emits an event if someone's health has changed. */
export function emitHealthChange(context: RuleContext, person: ActorState, was: Health): void {
  const now = healthOf(person);
  const who = person.id;
  if (now === was) return;
  if (now === "dying") emit(context, { type: "dying", who, roundsLeft: person.countdown ?? 0 });
  else if (now === "ok") emit(context, { type: "woke", who, was: was === "dying" || was === "dead" ? was : undefined });
  else emit(context, { type: now === "dead" ? "died" : "passedOut", who });
}

/** Sets Flesh, and starts, shortens or ends the countdown to match. */
export function setFlesh(context: RuleContext, person: ActorState, value: number): void {
  const fell = person.flesh.value > 0 && value <= 0;
  person.flesh.value = Math.max(LEAST_FLESH, value);
  if (fell || value > 0) person.fellThisRound = fell && fighting(context.world, person) !== null;
  clampCountdown(person);
}

export function changeFlesh(context: RuleContext, person: ActorState, value: number): void {
  const was = healthOf(person);
  setFlesh(context, person, value);
  emitHealthChange(context, person, was);
}

/**
 * Whether damage to Flesh wounds: never, if it takes half the maximum Flesh, or always (the die showed its maximum).
 */
export type Wounding = "harmless" | "ordinary" | "maximum";

/** The least loss of Flesh to one blow that wounds. */
export const woundingLoss = ({ flesh }: ActorState): number => Math.max(1, Math.ceil(flesh.max / 2));

/** Damage comes off Grit first, then Flesh. It wakes a sleeper. */
export function damage(
  context: RuleContext,
  person: ActorState,
  amount: number,
  wounding: Wounding = "harmless",
  dealer?: ActorState,
): void {
  if (amount <= 0 || isDead(person)) return;
  const grit = Math.min(person.grit.value, amount);
  const flesh = amount - grit;
  person.grit.value -= grit;
  if (grit > 0) emit(context, { type: "pools", who: person.id, grit, flesh });
  if (flesh > 0) loseFlesh(context, person, flesh, wounding, dealer);
  if (!isDead(person)) wakeSleeper(context, person);
}

function loseFlesh(
  context: RuleContext,
  person: ActorState,
  flesh: number,
  wounding: Wounding,
  dealer?: ActorState,
): void {
  const serious = wounding === "maximum" || (wounding === "ordinary" && flesh >= woundingLoss(person));
  const { wounds, maiming } = context.world.settings;
  const place = serious && wounds ? takeWound(context, person, dealer) : undefined;
  changeFlesh(context, person, person.flesh.value - flesh);
  if (place && maiming && !isDead(person)) maim(context, person, place);
}

export function treatWounds(context: RuleContext, person: ActorState): void {
  if (person.wounds.every((each) => each.treated)) return;
  person.wounds = person.wounds.map((each) => ({ ...each, treated: true }));
  emit(context, { type: "treated", who: person.id });
}

/** How much of `amount` there is room for. */
export const healable = ({ flesh }: ActorState, amount: number): number =>
  Math.max(0, Math.min(amount, flesh.max - flesh.value));

/** Someone who was marked as unconscious, and whose Flesh is no reason for it, comes round. */
export function rouse(context: RuleContext, person: ActorState): void {
  const was = healthOf(person);
  if (person.flesh.value <= 0) return;
  person.knockedOut = false;
  emitHealthChange(context, person, was);
}

/** Healing goes to Flesh, treats every wound and rouses. */
export function heal(context: RuleContext, person: ActorState, amount: number): void {
  if (amount <= 0 || isDead(person)) return;
  treatWounds(context, person);
  changeFlesh(context, person, person.flesh.value + healable(person, amount));
  rouse(context, person);
}
