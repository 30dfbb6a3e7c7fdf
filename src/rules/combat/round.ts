import { bleed } from "../body/dying.ts";
import { D6, dice } from "../dice.ts";
import { modifier } from "../numbers/abilities.ts";
import { hitDie } from "../numbers/prowess.ts";
import { clamp } from "../plain.ts";
import { addTerm, refuseIf, roll, tell, type Play } from "../play.ts";
import { Refusal } from "../refusal.ts";
import { filled } from "../state/fields.ts";
import { CombatantData, Declaration, FightData, type Combatant } from "../state/fight.ts";
import type { Person } from "../state/person.ts";
import { fighters, fightOf, isCreature, type World } from "../state/world.ts";
import type { Term } from "../story.ts";
import { answerParry } from "./attack.ts";
import { closeDeclarations, inversionOf } from "./declarations.ts";
import { refuseWhileWaiting, waitingBlow } from "./parry.ts";
import { nextTurn, sortFighters } from "./turns.ts";

export const SECONDS_IN_A_ROUND = 6;
const NO_DECLARATION = filled(Declaration);
const [NEW_ROW, NEW_FIGHT] = [filled(CombatantData), filled(FightData)];

export function initiativeTerms(person: Person): Term[] {
  const terms: Term[] = [];
  addTerm(terms, "dex", modifier(person, "dex"));
  return terms;
}

export const lacksDice = ({ settings }: World, person: Person): boolean =>
  person.combatant?.initiative === null ||
  person.combatant?.initiativeFace === null ||
  (settings.defense === "die" && isCreature(person) && person.combatant?.defenseFace === null);

function rollInOne(play: Play, person: Person, combatant: Combatant): void {
  if (combatant.initiative === null) {
    const { natural, total } = roll(play, person, "initiative", D6, initiativeTerms(person));
    Object.assign(combatant, { initiativeFace: natural, initiative: total });
  }
  // A total that was typed in has no face yet.
  combatant.initiativeFace ??= clamp(Math.round(combatant.initiative ?? 0) - modifier(person, "dex"), 1, 6);
  if (play.world.settings.defense === "die" && isCreature(person)) {
    combatant.defenseFace ??= roll(play, person, "defense", dice(1, hitDie(person))).natural;
  }
  if (play.untold.length > 0) tell(play, { type: "rolledIn", who: person.id, amount: combatant.initiative ?? 0 });
}

/** Rolls initiative and the Defense die for those who lack them. */
export function rollIn(play: Play, people: Person[]): void {
  const told = play.events.length;
  for (const person of people) {
    if (!person.combatant) throw new Refusal("notInTheFight", { who: person.id });
    rollInOne(play, person, person.combatant);
  }
  play.events.push(...play.events.splice(told).sort(({ amount: a = 0 }, { amount: b = 0 }) => b - a));
  sortFighters(play.world);
}

export function begin(play: Play): void {
  const { fight } = play.world;
  if (!fight) throw new Refusal("noFight");
  refuseIf(play, fight.round > 0 && "alreadyBegun");
  tell(play, { type: "began" });
  rollIn(play, fighters(play.world));
  Object.assign(fight, { round: 1, turn: 0 });
}

function invert(play: Play, person: Person, combatant: Combatant): void {
  const { action } = combatant.declaration;
  const inversion = inversionOf(person, action);
  if (!inversion) return;
  const { from, to } = inversion;
  if (action === "improveDefense") combatant.defenseFace = to;
  else Object.assign(combatant, { initiativeFace: to, initiative: (combatant.initiative ?? from) + to - from });
  tell(play, { type: "inverted", who: person.id, how: action, against: from, amount: to });
}

function refresh(combatant: Combatant): void {
  combatant.declaration = NO_DECLARATION;
  combatant.acted = combatant.charged = combatant.riposted = combatant.wrestled = false;
  combatant.attacked = [];
  combatant.stunned = Math.max(0, combatant.stunned - 1);
  combatant.down = Math.max(0, combatant.down - 1);
}

/**
 * Ends the round with that number, once: going back and forward again only moves the count.
 * If the count has been moved past it from outside, the round is settled late and the count stays.
 */
export function endRound(play: Play, round: number): void {
  const { world } = play;
  const fight = fightOf(world);
  const late = round < fight.round;
  refuseIf(play, (round > fight.round || (late && round <= fight.lastRoundEnded)) && "movedOn");

  if (round > fight.lastRoundEnded) {
    if (!late) refuseWhileWaiting(play);
    while (waitingBlow(world)) answerParry(play, false);
    tell(play, { type: "roundEnded", amount: round });
    for (const person of fighters(world)) {
      if (!person.combatant) continue;
      bleed(play, person, true);
      invert(play, person, person.combatant);
      refresh(person.combatant);
    }
    Object.assign(fight, { phase: "declare", lastRoundEnded: round, mob: "idle", offers: [], waiting: [], queued: [] });
    sortFighters(world);
  }
  if (!late) world.time += SECONDS_IN_A_ROUND;
  Object.assign(fight, { round: late ? fight.round : round + 1, turn: 0 });
}

/** The tracker's "next": from the declarations to the first turn, from one turn to the next, or to the next round. */
export function endTurn(play: Play, round: number, turn: number | null): void {
  const fight = fightOf(play.world);
  refuseIf(play, (fight.round !== round || fight.turn !== turn) && "movedOn");
  refuseWhileWaiting(play);
  if (fight.phase === "declare") return openTurns(play);
  const next = nextTurn(play.world, (turn ?? -1) + 1);
  if (next === undefined) endRound(play, round);
  else fight.turn = next;
}

export function openTurns(play: Play): void {
  const fight = fightOf(play.world);
  if (fight.phase === "declare") tell(play, { type: "declarationsClosed", amount: fight.round });
  closeDeclarations(play.world);
}

/** Charges any exertion, and forgets everything that belongs to a fight. The countdown outlives it. */
export function endFight(play: Play, people: Person[]): void {
  tell(play, { type: "fightEnded" });
  for (const person of people) {
    bleed(play, person, false);
    const { combatant } = person;
    if (combatant) Object.assign(combatant, NEW_ROW, { group: combatant.group, initiative: null });
  }
  if (play.world.fight) Object.assign(play.world.fight, NEW_FIGHT, { round: 0, turn: null });
}
