// What a span of time does to one person.
import { regainSpells } from "../career/spells.ts";
import { emit, roll, type RuleContext } from "../context.ts";
import { isHungry } from "../crawl/rations.ts";
import { dice } from "../dice.ts";
import { burnLights } from "../gear/light.ts";
import { hitDie } from "../numbers/prowess.ts";
import { saves, saveTarget } from "../numbers/saves.ts";
import { regainUses } from "../powers/uses.ts";
import type { ActorState } from "../state/actor.ts";
import type { GameState } from "../state/game.ts";
import { changeFlesh, emitHealthChange, heal, healable, rouse, treatWounds } from "./damage.ts";
import { advanceDying } from "./dying.ts";
import { deathAt, hasOpenWound, healthOf, isBelowHalf, isDead } from "./health.ts";
import { TURNS_IN_A_DAY } from "./lasting.ts";
import { elapsedIn, poisonWouldKill, runDown } from "./running-out.ts";

export const SPANS = ["travel", "rest", "night", "day"] as const;
export type Span = (typeof SPANS)[number];

export const TURNS: Record<Span, number> = { travel: 1, rest: 1, night: 48, day: TURNS_IN_A_DAY };

const isBleedingOut = (world: GameState, person: ActorState): boolean =>
  person.flesh.value < 0 && hasOpenWound(world, person);

const marchCostsFlesh = (person: ActorState): boolean =>
  healthOf(person) === "ok" && isBelowHalf(person) && person.turnsTravelled + 1 > person.flesh.value;

export const poisonKillsIn = (person: ActorState, span: Span): boolean =>
  poisonWouldKill(person, elapsedIn(TURNS[span]));

/** Whether passing this much time could kill someone. */
export const couldKill = (world: GameState, person: ActorState, span: Span): boolean =>
  !isDead(person) &&
  (poisonKillsIn(person, span) ||
    isBleedingOut(world, person) ||
    (span === "travel" && marchCostsFlesh(person) && person.flesh.value - 1 <= deathAt(person)));

/** Turns spent at 0 Flesh or below: the dying pass out, and then bleed, lie still or come round. */
function passTimeUnconscious(context: RuleContext, person: ActorState, turns: number): void {
  const { id: who, flesh } = person;
  const was = healthOf(person);
  person.countdown = 0;
  if (isBleedingOut(context.world, person)) {
    for (let turn = 0; turn < turns && !person.slain; turn++) person.slain = !saves(context, person, "poison");
    emit(context, { type: person.slain ? "succumbed" : "clungOn", who, needed: saveTarget(person, "poison") });
    if (!person.slain) emitHealthChange(context, person, was);
  } else if (hasOpenWound(context.world, person)) {
    emitHealthChange(context, person, was);
  } else {
    const regained = Math.min(turns, 1 - flesh.value);
    emit(context, { type: "stirred", who, flesh: regained });
    flesh.value += regained;
    if (flesh.value > 0) person.countdown = null;
    emitHealthChange(context, person, was);
  }
}

function travel(context: RuleContext, person: ActorState): void {
  if (healthOf(person) !== "ok" || !isBelowHalf(person)) return;
  const costly = marchCostsFlesh(person);
  person.turnsTravelled += 1;
  if (!costly) return;
  emit(context, { type: "marched", who: person.id });
  changeFlesh(context, person, person.flesh.value - 1);
}

function regainGrit(context: RuleContext, person: ActorState, amount: number): void {
  const regained = Math.min(amount, person.grit.max - person.grit.value);
  if (regained <= 0) return;
  person.grit.value += regained;
  emit(context, { type: "rested", who: person.id, grit: regained });
}

function rest(context: RuleContext, person: ActorState): void {
  if (hasOpenWound(context.world, person) || person.grit.value >= person.grit.max) return;
  regainGrit(context, person, roll(context, person, "grit", dice(1, hitDie(person))).total);
}

/** A night restores all Grit, all spells and, at half Flesh or more, 1 Flesh. A day adds 1d3, or 1 when below half. */
function sleep(context: RuleContext, person: ActorState, wholeDay: boolean): void {
  let flesh = isBelowHalf(person) ? 0 : 1;
  if (wholeDay && healable(person, flesh + 1) > flesh) {
    flesh += isBelowHalf(person) ? 1 : roll(context, person, "flesh", dice(1, 3)).total;
  }
  if (healable(person, flesh) > 0) emit(context, { type: "healed", who: person.id, flesh: healable(person, flesh) });
  heal(context, person, flesh);
  treatWounds(context, person);
  regainGrit(context, person, person.grit.max);
  regainSpells(context, person);
}

function passTimeOnBody(context: RuleContext, person: ActorState, span: Span): void {
  advanceDying(context, person, false);
  if (isDead(person)) return;
  if (span !== "travel") person.turnsTravelled = 0;
  if (person.flesh.value <= 0) passTimeUnconscious(context, person, TURNS[span]);
  else if (span === "travel") travel(context, person);
  else if (span === "rest" && !isHungry(context.world, person)) rest(context, person);
  rouse(context, person);
  if (TURNS[span] === 1 || isDead(person)) return;
  if (isHungry(context.world, person)) treatWounds(context, person);
  else sleep(context, person, span === "day");
  if (person.flesh.value <= 0) passTimeUnconscious(context, person, TURNS.night);
}

/** What time does to anyone, with the party or not. */
export function passTimeOnPowers(context: RuleContext, person: ActorState, span: Span): void {
  runDown(context, person, elapsedIn(TURNS[span]));
  regainUses(person, TURNS[span] > 1 && !isHungry(context.world, person) ? "day" : "fight");
}

/** What it does to someone who is with the party. */
export function passTimeFor(context: RuleContext, person: ActorState, span: Span): void {
  passTimeOnPowers(context, person, span);
  passTimeOnBody(context, person, span);
  burnLights(context, person, TURNS[span]);
}
