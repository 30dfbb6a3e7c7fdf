// The dice that are rolled on entering a fight.
import { addTerm, emit, roll, type RuleContext } from "../context.ts";
import { D6, dice } from "../dice.ts";
import type { GameEvent } from "../events.ts";
import { modifier } from "../numbers/abilities.ts";
import { hitDie } from "../numbers/prowess.ts";
import { clamp } from "../plain.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { CombatantState } from "../state/combat.ts";
import { isCreature, type GameState } from "../state/game.ts";
import type { Term } from "../sums.ts";
import { sortFighters } from "./turns.ts";

export function initiativeTerms(person: ActorState): Term[] {
  const terms: Term[] = [];
  addTerm(terms, "dex", modifier(person, "dex"));
  return terms;
}

export const lacksDice = ({ settings }: GameState, person: ActorState): boolean =>
  person.combatant?.initiative === null ||
  person.combatant?.initiativeFace === null ||
  (settings.defense === "die" && isCreature(person) && person.combatant?.defenseFace === null);

/** The face of the initiative die that comes nearest to giving someone that total. */
export const faceBehind = (person: ActorState, initiative: number): number =>
  clamp(Math.round(initiative) - modifier(person, "dex"), 1, 6);

function rollInOne(context: RuleContext, person: ActorState, combatant: CombatantState): void {
  if (combatant.initiative === null) {
    const { natural, total } = roll(context, person, "initiative", D6, initiativeTerms(person));
    Object.assign(combatant, { initiativeFace: natural, initiative: total });
  }
  // A total that was typed in has no face yet.
  combatant.initiativeFace ??= faceBehind(person, combatant.initiative ?? 0);
  if (context.world.settings.defense === "die" && isCreature(person)) {
    combatant.defenseFace ??= roll(context, person, "defense", dice(1, hitDie(person))).natural;
  }
  if (context.pendingRolls.length > 0)
    emit(context, { type: "rolledIn", who: person.id, initiative: combatant.initiative ?? 0 });
}

const initiativeIn = (event: GameEvent): number => (event.type === "rolledIn" ? event.initiative : 0);

/** Rolls initiative and the Defense die for those who lack them. */
export function rollIn(context: RuleContext, people: ActorState[]): void {
  const first = context.events.length;
  for (const person of people) {
    if (!person.combatant) throw new Refusal("notInTheFight", { who: person.id });
    rollInOne(context, person, person.combatant);
  }
  context.events.push(...context.events.splice(first).sort((a, b) => initiativeIn(b) - initiativeIn(a)));
  sortFighters(context.world);
}

/** Rolls a new initiative die for each. The Defense die stands. */
export function rerollInitiative(context: RuleContext, people: ActorState[]): void {
  for (const { combatant } of people) if (combatant) combatant.initiative = null;
  rollIn(context, people);
}
