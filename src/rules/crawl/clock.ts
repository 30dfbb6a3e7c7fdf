// The party's clock: Turns and days pass, one after another, until there is something to stop for.
import { healable } from "../body/damage.ts";
import { hasOpenWound, isDead } from "../body/health.ts";
import { couldKill, passTimeFor, passTimeOnPowers, poisonKillsIn, TURNS, type Span } from "../body/time.ts";
import { emit, refuseIf, refuseInAFight, type RuleContext } from "../context.ts";
import { fromStored, toStored, type EventType, type GameEvent } from "../events.ts";
import { addedUp } from "../events/added-up.ts";
import { leavePacks } from "../gear/dropped-pack.ts";
import type { ActorState } from "../state/actor.ts";
import type { GameState } from "../state/game.ts";
import { eat, isHungry, rationsOn } from "./rations.ts";
import { payDay } from "./wages.ts";
import { checkForWanderers } from "./wandering.ts";

const SECONDS_IN_A_TURN = 600;
const SECONDS_IN_A_DAY = TURNS.day * SECONDS_IN_A_TURN;
export const MOST_SPANS = 365;

const STOPS: readonly EventType[] = ["wandered", "marched", "died", "succumbed", "wentHungry", "unpaid"];

export interface Passage {
  people: ActorState[];
  /** The mules and chests whose food the party eats. */
  stores: ActorState[];
  /** They are not with the party: only their conditions run down, and their powers come back. */
  others: ActorState[];
  span: Span;
  count: number;
  untilHealed: boolean;
  /** It has been agreed that travel leaves any dropped pack behind. */
  leavesPacks: boolean;
}

/** Those whom one such span could kill. */
export const atRisk = (
  world: GameState,
  { people, others, span }: Pick<Passage, "people" | "others" | "span">,
): ActorState[] => [
  ...people.filter((person) => couldKill(world, person, span)),
  ...others.filter((person) => poisonKillsIn(person, span)),
];

/** The rest that would do some of the party good: days for Flesh and wounds, and otherwise Turns for Grit. */
export function restToHeal(
  world: GameState,
  { people, stores }: Pick<Passage, "people" | "stores">,
): "day" | "rest" | undefined {
  const hasFood = [...people, ...stores].some(rationsOn);
  const resting = people.filter((person) => !isDead(person) && (hasFood || !isHungry(world, person)));
  if (resting.some((person) => healable(person, 1) > 0 || hasOpenWound(world, person))) return "day";
  return resting.some(({ grit }) => grit.value < grit.max) ? "rest" : undefined;
}

const dayOf = ({ time }: GameState): number => Math.floor(time / SECONDS_IN_A_DAY);

/** A party at home sets out with its first Turn. It can sleep at home for as long as it likes. */
function passOneSpan(context: RuleContext, { people, stores, others, span }: Passage): void {
  const { world } = context;
  const [yesterday, isOneTurn] = [dayOf(world), TURNS[span] === 1];
  world.time += TURNS[span] * SECONDS_IN_A_TURN;
  if (isOneTurn || world.turnsOut > 0) world.turnsOut += TURNS[span];
  emit(context, { type: "timePassed", span });
  const isNewDay = dayOf(world) > yesterday;
  eat(context, people, stores, isNewDay);
  if (isNewDay) payDay(context);
  for (const person of people) passTimeFor(context, person, span);
  for (const person of others) passTimeOnPowers(context, person, span);
  const { wandering, wanderingEvery } = world.settings;
  if (isOneTurn && wandering > 0 && world.turnsOut % wanderingEvery === 0) checkForWanderers(context);
}

/** A night or a day in the field has one check, as it begins. Returns whether that breaks it. */
function checkBeforeResting(context: RuleContext, span: Span): boolean {
  const { settings, turnsOut } = context.world;
  const isBroken = TURNS[span] > 1 && turnsOut > 0 && settings.wandering > 0 && checkForWanderers(context);
  if (isBroken) emit(context, { type: "restBroken" });
  return isBroken;
}

/** Nobody wakes for a torch that burns out in the night. */
const stopsTheClock = ({ type }: GameEvent, span: Span): boolean =>
  STOPS.includes(type) || (type === "burntOut" && TURNS[span] === 1);

/** After the first span it stops short of any that could kill, so that the GM can be asked. */
export function passTime(context: RuleContext, passage: Passage): void {
  const { world, events } = context;
  const { people, others, span, count, untilHealed } = passage;
  const isHealed = (): boolean => untilHealed && !restToHeal(world, passage);
  for (const person of [...people, ...others]) refuseInAFight(context, person);
  refuseIf(context, isHealed() && "nobodyToHeal");
  if (span === "travel") leavePacks(context, people, passage.leavesPacks);

  const first = events.length;
  for (let passed = 0; passed < count && !checkBeforeResting(context, span); passed++) {
    const latest = events.length;
    passOneSpan(context, passage);
    const hasNews = events.slice(latest).some((event) => stopsTheClock(event, span));
    if (hasNews || isHealed() || atRisk(world, passage).length > 0) break;
  }
  const told = addedUp(events.splice(first).map(toStored));
  const isTime = ({ type }: { type: EventType }): number => Number(type === "timePassed");
  events.push(...fromStored(told.sort((a, b) => isTime(b) - isTime(a))));
}
