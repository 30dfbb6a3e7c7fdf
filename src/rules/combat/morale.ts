import { isDead } from "../body/health.ts";
import { addTerm, emit, refuseIf, roll, type RuleContext } from "../context.ts";
import { charismaOf, employerOf, isHireling, leaderOf } from "../crawl/leader.ts";
import { dice } from "../dice.ts";
import type { ActorState } from "../state/actor.ts";
import { fighters, fighting, fightOf, isCreature, liveFight, type GameState } from "../state/game.ts";
import type { Term } from "../sums.ts";
import { isOut, isStanding } from "./readiness.ts";

const TWO_DICE = dice(2, 6);
export const FEARLESS = 12;

/** The highest total of each reaction. */
const REACTIONS = { hostile: 2, unfriendly: 5, indifferent: 8, talkative: 11, helpful: Infinity };

/**
 * Morale holds on a roll at or under the score, and a score of 12 never breaks. Whoever breaks in a fight flees until
 * they hold again.
 */
function applyMorale(context: RuleContext, person: ActorState, total: number): void {
  const score = person.morale ?? FEARLESS;
  const holds = score >= FEARLESS || total <= score;
  const combatant = fighting(context.world, person);
  if (combatant) combatant.routed = !holds;
  emit(context, { type: holds ? "heldFirm" : "routed", who: person.id });
}

export function rollMorale(context: RuleContext, person: ActorState): void {
  refuseIf(context, person.morale === null && "noMorale", { who: person.id });
  refuseIf(context, isDead(person) && "dead", { who: person.id });
  const terms: Term[] = [];
  // It is the low roll that holds, so a leader's Charisma comes off it.
  const charisma = isHireling(person) ? charismaOf(employerOf(context.world, person)) : 0;
  addTerm(terms, charisma > 0 ? "wellLed" : "badlyLed", -charisma);
  applyMorale(context, person, roll(context, person, "morale", TWO_DICE, terms).total);
}

const foesIn = (world: GameState): ActorState[] =>
  fighters(world).filter((one) => isCreature(one) && one.side === "foes");

const mayBreak = (world: GameState, person: ActorState): boolean =>
  isStanding(world, person) && (person.morale ?? FEARLESS) < FEARLESS;

/** 1 from the foes' first death, and 2 once half of them are out of the fight. */
function moraleChecksEarned(world: GameState, foes: ActorState[]): number {
  const lost = foes.filter((foe) => isOut(world, foe));
  return lost.length * 2 >= foes.length ? 2 : Number(lost.some(isDead));
}

export function moraleDue(world: GameState): "firstDeath" | "halfStrength" | undefined {
  const foes = foesIn(world);
  const checks = moraleChecksEarned(world, foes);
  if (checks <= (liveFight(world)?.shocksMet ?? Infinity) || !foes.some((foe) => mayBreak(world, foe)))
    return undefined;
  return checks === 1 ? "firstDeath" : "halfStrength";
}

/** One roll for the whole side, compared with each foe's own score. With `waved`, the GM skips the check. */
export function sideMorale(context: RuleContext, waved: boolean): void {
  const foes = foesIn(context.world);
  refuseIf(context, !moraleDue(context.world) && "movedOn");
  fightOf(context.world).shocksMet = moraleChecksEarned(context.world, foes);
  if (waved) return;
  const { total } = roll(context, { id: "" }, "morale", TWO_DICE);
  emit(context, { type: "sideMorale", total });
  for (const foe of foes.filter((each) => mayBreak(context.world, each))) applyMorale(context, foe, total);
}

export function rollReaction(context: RuleContext, situational: number, who?: string): void {
  const terms: Term[] = [];
  addTerm(terms, "situational", situational);
  addTerm(terms, "leader", charismaOf(leaderOf(context.world)));
  const { total } = roll(context, { id: who ?? "" }, "reaction", TWO_DICE, terms);
  const [reaction = "helpful"] = Object.entries(REACTIONS).find(([, most]) => total <= most) ?? [];
  emit(context, { type: "reaction", who, reaction, total });
}
