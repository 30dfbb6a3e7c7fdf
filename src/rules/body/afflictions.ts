// Giving someone a condition or a bonus for a time, and lifting it: by a power, or by the GM's hand.

import { takeAction } from "../combat/action.ts";
import { emit, refuseIf, type RuleContext } from "../context.ts";
import { allAlike } from "../dice.ts";
import { clamp } from "../plain.ts";
import { isBlank } from "../powers/formula.ts";
import { rollFormula } from "../powers/roll.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import { BILLION, withDefaults } from "../state/fields.ts";
import { fighting, type GameState } from "../state/game.ts";
import { BONUSES } from "../state/names.ts";
import { FIGHT_CONDITIONS, Lasting, LASTING_CONDITIONS } from "../state/power.ts";
import type { Condition, FightCondition, Lasts } from "../state/power.ts";
import { CONDITION_RULES, loseRounds, REST_OF_FIGHT, roundsAfterThis } from "./conditions.ts";
import { emitHealthChange } from "./damage.ts";
import { healthOf, isDead } from "./health.ts";
import {
  addDose,
  emitEnded,
  findLasting,
  hasCondition,
  inRounds,
  isImmune,
  isNamed,
  putLasting,
  removeLasting,
  ROUNDS_IN_A_TURN,
  TURNS_IN_A_DAY,
  wakeSleeper,
  type TimeLeft,
} from "./lasting.ts";

/** Whatever can have a time left. */
export const TIMED = [...FIGHT_CONDITIONS, ...LASTING_CONDITIONS, "bonus"] as const;
export type Timed = (typeof TIMED)[number];

const BLANK = withDefaults(Lasting);

export const endsWithFight = (condition: string): condition is FightCondition =>
  FIGHT_CONDITIONS.some((each) => each === condition);

/** Rolls how long something lasts for one person. It is never less than 1. */
export function rollTime(context: RuleContext, person: ActorState, lasts: Lasts, level: number, of: string): TimeLeft {
  const unit = lasts.unit === "rounds" ? "rounds" : "turns";
  if (isBlank(lasts.dice)) return { left: null, unit };
  const total = rollFormula(context, person.id, of === "poisoned" ? "onset" : "duration", lasts.dice, level, allAlike);
  return { left: Math.max(1, total) * (lasts.unit === "days" ? TURNS_IN_A_DAY : 1), unit };
}

function plusRounds(world: GameState, person: ActorState, { left, unit }: TimeLeft, rounds: number): TimeLeft {
  return { unit, left: left !== null && unit === "rounds" && fighting(world, person) ? left + rounds : left };
}

/** The round in which something begins does not count against it, so in a fight one more round end is stored. */
const fromNow = (world: GameState, person: ActorState, time: TimeLeft): TimeLeft => plusRounds(world, person, time, 1);

/** The time that someone is told: in a fight, the rounds after this one. */
export const timeToTell = (world: GameState, person: ActorState, time: TimeLeft): TimeLeft =>
  plusRounds(world, person, time, -1);

function emitLasting(context: RuleContext, person: ActorState, entry: Lasting): void {
  const { left, unit } = timeToTell(context.world, person, entry);
  const told = { who: person.id, left: left ?? undefined, unit };
  const { condition } = entry;
  const item = entry.secret ? "" : entry.name;
  if (condition === "poisoned" && left !== null) emit(context, { type: "poisoned", ...told });
  else if (isNamed(condition)) emit(context, { type: "under", ...told, item });
  else emit(context, { type: "afflicted", ...told, status: condition });
  for (const bonus of BONUSES) {
    if (entry.bonus[bonus]) emit(context, { type: "bonus", who: person.id, bonus, value: entry.bonus[bonus] });
  }
}

/** Outside a fight there are no rounds to lose, and it is only told. */
export function loseTime(context: RuleContext, person: ActorState, status: FightCondition, time: TimeLeft): void {
  const combatant = fighting(context.world, person);
  if (combatant) loseRounds(combatant, status, inRounds(time));
  emit(context, { type: "afflicted", who: person.id, status, left: time.left ?? undefined, unit: time.unit });
}

export function giveDose(context: RuleContext, person: ActorState, dose: Partial<Lasting>, time: TimeLeft): void {
  const entry = addDose(person, { ...BLANK, ...dose, ...fromNow(context.world, person, time) });
  emitLasting(context, person, entry);
}

/** Ends a condition, if they have it. For `marked`, that is every mark. */
export function cure(context: RuleContext, person: ActorState, status: Condition): void {
  const { applies, clear } = CONDITION_RULES[status];
  if (!applies(context.world, person)) return;
  const [was, entries] = [healthOf(person), person.conditions.filter(({ condition }) => condition === status)];
  clear(context, person);
  if (endsWithFight(status)) emit(context, { type: "lifted", who: person.id, status });
  for (const entry of entries) emitEnded(context, person, entry);
  emitHealthChange(context, person, was);
}

/** Two times together. Where one is in Turns, the other counts as its whole Turns. */
function together(a: TimeLeft, b: TimeLeft): TimeLeft {
  if (a.left === null || b.left === null) return { left: null, unit: a.unit };
  if (a.unit === b.unit) return { left: Math.min(BILLION, a.left + b.left), unit: a.unit };
  return { left: clamp(Math.floor((inRounds(a) + inRounds(b)) / ROUNDS_IN_A_TURN), 1, BILLION), unit: "turns" };
}

interface Ruling {
  condition: Timed;
  /** Which mark or bonus. */
  name: string;
  lasts: Lasts;
  /** The time is added to what is left, and does not replace it. */
  lengthen: boolean;
}

function setFightCondition(
  context: RuleContext,
  person: ActorState,
  status: FightCondition,
  time: TimeLeft,
  lengthen: boolean,
): void {
  const [who, combatant] = [person.id, fighting(context.world, person)];
  if (!combatant) throw new Refusal("notInTheFight", { who });
  refuseIf(context, lengthen && combatant[status] === 0 && "noSuchCondition", { who });
  if (!lengthen) {
    combatant[status] = 0;
    return loseTime(context, person, status, time);
  }
  combatant[status] = Math.min(REST_OF_FIGHT, combatant[status] + inRounds(time));
  const left = roundsAfterThis(combatant[status]) ?? undefined;
  emit(context, { type: "afflicted", who, status, left, unit: "rounds" });
}

/** The GM's time stands, whatever was left. A bonus can only be retimed, since its figures come from a power. */
export function setCondition(context: RuleContext, person: ActorState, ruling: Ruling): void {
  const { condition, lasts, lengthen } = ruling;
  const who = person.id;
  refuseIf(context, isDead(person) && "dead", { who });
  refuseIf(context, !lengthen && isImmune(person, condition) && "immune", { who });
  const time = rollTime(context, person, lasts, 1, condition);
  if (endsWithFight(condition)) return setFightCondition(context, person, condition, time, lengthen);

  const name = isNamed(condition) ? ruling.name : "";
  const old = findLasting(person, { condition, name });
  refuseIf(context, !old && (lengthen || condition === "bonus") && "noSuchCondition", { who });
  const entry: Lasting = {
    ...(old ?? { ...BLANK, condition, name, secret: context.secretly ?? false }),
    ...(old && lengthen ? together(old, time) : fromNow(context.world, person, time)),
  };
  putLasting(person, entry);
  emitLasting(context, person, entry);
}

export function liftCondition(context: RuleContext, person: ActorState, condition: Timed, name: string): void {
  const missing = new Refusal("noSuchCondition", { who: person.id });
  if (endsWithFight(condition)) {
    if (!CONDITION_RULES[condition].applies(context.world, person)) throw missing;
    return cure(context, person, condition);
  }
  const entry = findLasting(person, { condition, name });
  if (!entry) throw missing;
  removeLasting(person, [entry]);
  emitEnded(context, person, entry);
}

/** Shaking a sleeper awake takes the action. */
export function wakeFriend(context: RuleContext, person: ActorState, sleeper: ActorState): void {
  refuseIf(context, person === sleeper && "self");
  refuseIf(context, (isDead(sleeper) || !hasCondition(sleeper, "asleep")) && "notAsleep", { who: sleeper.id });
  takeAction(context, person, "wake", () => {
    emit(context, { type: "shook", who: person.id, target: sleeper.id });
    wakeSleeper(context, sleeper);
  });
}
