import { regainSpells } from "../career/spells.ts";
import { dice } from "../dice.ts";
import { burnLights } from "../gear/light.ts";
import { hitDie } from "../numbers/prowess.ts";
import { saves, saveTarget } from "../numbers/saves.ts";
import { refuseIf, roll, tell, type Play } from "../play.ts";
import type { Person } from "../state/person.ts";
import { fighting, type World } from "../state/world.ts";
import { changeFlesh, heal, healable, tellHealth, treatWounds } from "./damage.ts";
import { bleed } from "./dying.ts";
import { deathAt, hasOpenWound, healthOf, isBelowHalf, isDead } from "./health.ts";

export const SPANS = ["travel", "rest", "night", "day"] as const;
export type Span = (typeof SPANS)[number];

const SECONDS_IN_A_TURN = 600;
const TURNS: Record<Span, number> = { travel: 1, rest: 1, night: 48, day: 144 };

const isBleedingOut = (world: World, person: Person): boolean => person.flesh.value < 0 && hasOpenWound(world, person);

const marchCostsFlesh = (person: Person): boolean =>
  healthOf(person) === "ok" && isBelowHalf(person) && person.turnsTravelled + 1 > person.flesh.value;

/** Whether passing this much time could be the end of someone. */
export const couldKill = (world: World, person: Person, span: Span): boolean =>
  !isDead(person) &&
  (isBleedingOut(world, person) ||
    (span === "travel" && marchCostsFlesh(person) && person.flesh.value - 1 <= deathAt(person)));

/** Turns spent at 0 Flesh or below: the dying pass out, and then bleed, lie still or come round. */
function lieSenseless(play: Play, person: Person, turns: number): void {
  const { id: who, flesh } = person;
  const was = healthOf(person);
  person.countdown = 0;
  if (isBleedingOut(play.world, person)) {
    for (let turn = 0; turn < turns && !person.slain; turn++) person.slain = !saves(play, person, "poison");
    tell(play, { type: person.slain ? "succumbed" : "clungOn", who, against: saveTarget(person, "poison") });
    if (!person.slain) tellHealth(play, person, was);
  } else if (hasOpenWound(play.world, person)) {
    tellHealth(play, person, was);
  } else {
    const regained = Math.min(turns, 1 - flesh.value);
    tell(play, { type: "stirred", who, amount: regained });
    flesh.value += regained;
    if (flesh.value > 0) person.countdown = null;
    tellHealth(play, person, was);
  }
}

function travel(play: Play, person: Person): void {
  if (healthOf(person) !== "ok" || !isBelowHalf(person)) return;
  const costly = marchCostsFlesh(person);
  person.turnsTravelled += 1;
  if (!costly) return;
  tell(play, { type: "marched", who: person.id });
  changeFlesh(play, person, person.flesh.value - 1);
}

function regainGrit(play: Play, person: Person, amount: number): void {
  const regained = Math.min(amount, person.grit.max - person.grit.value);
  if (regained <= 0) return;
  person.grit.value += regained;
  tell(play, { type: "rested", who: person.id, amount: regained });
}

function rest(play: Play, person: Person): void {
  if (hasOpenWound(play.world, person) || person.grit.value >= person.grit.max) return;
  regainGrit(play, person, roll(play, person, "grit", dice(1, hitDie(person))).total);
}

/** A night restores all Grit, all spells and, at half Flesh or more, 1 Flesh. A day adds 1d3, or 1 when below half. */
function sleep(play: Play, person: Person, wholeDay: boolean): void {
  let flesh = isBelowHalf(person) ? 0 : 1;
  if (wholeDay && healable(person, flesh + 1) > flesh) {
    flesh += isBelowHalf(person) ? 1 : roll(play, person, "flesh", dice(1, 3)).total;
  }
  if (healable(person, flesh) > 0) tell(play, { type: "healed", who: person.id, amount: healable(person, flesh) });
  heal(play, person, flesh);
  treatWounds(play, person);
  regainGrit(play, person, person.grit.max);
  regainSpells(play, person);
  if (person.flesh.value <= 0) lieSenseless(play, person, TURNS.night);
}

function passFor(play: Play, person: Person, span: Span): void {
  bleed(play, person, false);
  if (isDead(person)) return;
  if (span !== "travel") person.turnsTravelled = 0;
  if (person.flesh.value <= 0) lieSenseless(play, person, TURNS[span]);
  else if (span === "travel") travel(play, person);
  else if (span === "rest") rest(play, person);
  if (TURNS[span] > 1 && !isDead(person)) sleep(play, person, span === "day");
}

export function passTime(play: Play, people: Person[], span: Span): void {
  for (const person of people) refuseIf(play, fighting(play.world, person) && "inAFight", { who: person.id });
  play.world.time += TURNS[span] * SECONDS_IN_A_TURN;
  tell(play, { type: "timePassed", how: span });
  for (const person of people) {
    passFor(play, person, span);
    burnLights(play, person, TURNS[span]);
  }
}
