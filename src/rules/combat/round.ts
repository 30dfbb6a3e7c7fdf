import { runDownConditions } from "../body/conditions.ts";
import { advanceDying } from "../body/dying.ts";
import { elapsedAtEndOf, leaveRoundUnfinished, runDown } from "../body/running-out.ts";
import { emit, refuseIf, type RuleContext } from "../context.ts";
import { regainUses } from "../powers/uses.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import { CombatantData, CombatData, Declaration, type CombatantState, type FightTerms } from "../state/combat.ts";
import { withDefaults } from "../state/fields.ts";
import { fighters, fighting, fightOf, liveFight } from "../state/game.ts";
import { answerParry } from "./attack.ts";
import { turnDieOver } from "./declarations.ts";
import { rollIn } from "./initiative.ts";
import { refuseWhileWaiting, waitingAttack } from "./parry.ts";
import { hasFled, isBeaten } from "./readiness.ts";
import { reopenRound, resumeRound, saveRound } from "./saved-rounds.ts";
import { judge } from "./terms.ts";
import { sortFighters } from "./turns.ts";

export const SECONDS_IN_A_ROUND = 6;
const NO_DECLARATION = withDefaults(Declaration);
const [NEW_COMBATANT, NEW_COMBAT] = [withDefaults(CombatantData), withDefaults(CombatData)];

/** With no `terms`, it is fought on those that the Combat has. */
export function begin(context: RuleContext, terms?: FightTerms): void {
  const { fight } = context.world;
  if (!fight) throw new Refusal("noFight");
  refuseIf(context, fight.round > 0 && "alreadyBegun");
  fight.terms = terms ?? fight.terms;
  emit(context, { type: "began", terms: fight.terms === "death" ? undefined : fight.terms });
  rollIn(context, fighters(context.world));
  // Another tracker may have stepped a fight back to before its start.
  const { saved, lastRoundEnded } = NEW_COMBAT;
  Object.assign(fight, { round: 1, turn: fight.phase === "declare" ? null : 0, saved, lastRoundEnded });
  judge(context);
}

function invert(context: RuleContext, person: ActorState, { declaration: { action } }: CombatantState): void {
  const inversion = turnDieOver(person);
  if (inversion && action !== "none") emit(context, { type: "inverted", who: person.id, action, ...inversion });
}

function resetForNextRound(combatant: CombatantState): void {
  combatant.declaration = NO_DECLARATION;
  combatant.acted = combatant.charged = combatant.riposted = combatant.wrestled = false;
  combatant.attacked = [];
  runDownConditions(combatant);
}

/** All that happens between one round and the next. It leaves the count alone. */
export function closeRound(context: RuleContext, round: number): void {
  const { world } = context;
  emit(context, { type: "roundEnded", round });
  for (const person of fighters(world)) {
    if (!person.combatant) continue;
    runDown(context, person, elapsedAtEndOf(round));
    advanceDying(context, person, true);
    invert(context, person, person.combatant);
    resetForNextRound(person.combatant);
  }
  const cleared = { passed: [], spent: [], offers: [], waiting: [], queued: [] };
  Object.assign(fightOf(world), cleared, { phase: "declare", turn: null, lastRoundEnded: round, mob: "idle" });
  sortFighters(world);
  judge(context);
}

/** Blows that wait on a parry land as if it had been declined. */
export function landWaitingBlows(context: RuleContext): void {
  while (waitingAttack(context.world)) answerParry(context, false);
}

/** Ends the round with that number. If the count has been moved past it from outside, the count stays. */
export function endRound(context: RuleContext, round: number): void {
  const { world } = context;
  const fight = fightOf(world);
  const late = round < fight.round;
  refuseIf(context, (round > fight.round || round <= fight.lastRoundEnded) && "movedOn");
  if (!late) refuseWhileWaiting(context);
  landWaitingBlows(context);
  saveRound(world, round, () => closeRound(context, round));
  resumeRound(world, round + 1);
  if (late) return;
  world.time += SECONDS_IN_A_ROUND;
  fight.round += 1;
}

/** Follows a count that has been moved back. */
export function rewindToCount(context: RuleContext): void {
  const fight = liveFight(context.world);
  if (!fight || fight.round > fight.lastRoundEnded) return;
  landWaitingBlows(context);
  while (fight.round <= fight.lastRoundEnded) reopenRound(context.world);
  emit(context, { type: "roundReopened", round: fight.round });
}

/** Steps back from the round with that number. Blows that were struck in it stand. */
export function previousRound(context: RuleContext, round: number): void {
  const fight = fightOf(context.world);
  refuseIf(context, round !== fight.round && "movedOn");
  refuseIf(context, round === 1 && "firstRound");
  refuseWhileWaiting(context);
  context.world.time -= SECONDS_IN_A_ROUND;
  fight.round -= 1;
  rewindToCount(context);
}

/** Lands any waiting blow, takes Flesh for any exertion, and resets the combat. Conditions and the dying countdown carry on. */
export function endFight(context: RuleContext, people: ActorState[]): void {
  landWaitingBlows(context);
  emit(context, { type: "fightEnded" });
  for (const person of people) {
    advanceDying(context, person, false);
    regainUses(person, "fight");
    if (fighting(context.world, person)) leaveRoundUnfinished(person);
    if (person.type === "npc" && fighting(context.world, person)) person.bested = isBeaten(context.world, person);
    person.fledFromPack ||= !person.packOn && hasFled(context.world, person);
    person.gambits = [];
    const { combatant } = person;
    if (combatant) Object.assign(combatant, NEW_COMBATANT, { group: combatant.group, initiative: null });
  }
  if (context.world.fight) Object.assign(context.world.fight, NEW_COMBAT, { round: 0, turn: null });
}
