import { exert } from "../body/dying.ts";
import { isConscious, isDead } from "../body/health.ts";
import { removeCondition } from "../body/lasting.ts";
import { emit, refuseIf, type RuleContext } from "../context.ts";
import { Refusal, type Reason } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import { ATTACK_ACTIONS, type Action, type CombatantState } from "../state/combat.ts";
import { fighting, fightOf } from "../state/game.ts";
import { USUAL_STANCE } from "../state/settings.ts";
import { closeDeclarations, undeclared } from "./declarations.ts";
import { boundManoeuvre, MANOEUVRE_RULES } from "./manoeuvres.ts";
import { refuseWhileWaiting } from "./parry.ts";
import { hasLeft, isBeaten, whyFleeing, whyIdle, whyNoAction } from "./readiness.ts";
import { judge, takeStock } from "./terms.ts";
import { currentId, skipFinishedTurns } from "./turns.ts";

type ActionTaken = Action | "surgery" | "pickUp" | "rummage" | "shoulderPack" | "use" | "wake";

/** The routed and the frightened can only flee. Some manoeuvres bind once declared, and a stance above 2 allows only attack rolls. */
function whyBound(person: ActorState, combatant: CombatantState, action: ActionTaken): Reason | null {
  const fleeing = whyFleeing(person);
  if (fleeing) return action === "flee" ? null : fleeing;
  const bound = boundManoeuvre(person);
  if (bound && action !== bound) return MANOEUVRE_RULES[bound].binding;
  const reckless = Math.abs(combatant.declaration.stance) > USUAL_STANCE;
  return reckless && !ATTACK_ACTIONS.some((attack) => attack === action) ? "mustAttack" : null;
}

/** Spends someone's one action of the round on `perform`. Outside a fight there is nothing to spend. */
export function takeAction(context: RuleContext, person: ActorState, action: ActionTaken, perform: () => void): void {
  const { world } = context;
  const who = person.id;
  refuseIf(context, whyNoAction(world, person), { who });
  const combatant = fighting(world, person);
  if (!combatant) return perform();

  refuseIf(context, whyBound(person, combatant, action), { who });
  refuseWhileWaiting(context);
  if (fightOf(world).phase === "declare") {
    refuseIf(context, undeclared(world).some((other) => other !== person) && "stillDeclaring");
    closeDeclarations(world);
  }
  const inTurn = currentId(world) === who;
  combatant.acted = true;
  const opening = context.events.length;
  perform();
  judge(context);
  if (!inTurn) context.events.splice(opening + 1, 0, { type: "outOfTurn", who });
  skipFinishedTurns(world);
}

/** Casting, moving, fleeing or anything typed: the GM decides the result, and it spends the action. */
export function doOther(context: RuleContext, person: ActorState, action: Action, words: string): void {
  takeAction(context, person, action, () => {
    const combatant = fighting(context.world, person);
    if (action === "flee" && combatant) {
      exert(context.world, person);
      combatant.fled = true;
    }
    emit(context, { type: "acted", who: person.id, action, words });
  });
}

/** Someone who is beaten, has fled or is fleeing, is in the fight again. A flight has still cost that round's action. */
export function bringBack(context: RuleContext, person: ActorState): void {
  const { world } = context;
  const [who, combatant] = [person.id, fighting(world, person)];
  if (!combatant || !(hasLeft(world, person) || whyFleeing(person))) throw new Refusal("hasNotFled", { who });
  if (isBeaten(world, person)) {
    refuseIf(context, !isConscious(person) && (isDead(person) ? "dead" : "unconscious"), { who });
    Object.assign(combatant, { beaten: "none", wrestlingDiceLost: 0 });
    takeStock(world, person);
  }
  combatant.fled = combatant.routed = false;
  removeCondition(person, "frightened");
  emit(context, { type: "cameBack", who: person.id });
}

/** Running is not the action, but it is exertion. */
export function run(context: RuleContext, person: ActorState): void {
  refuseIf(context, whyIdle(context.world, person), { who: person.id });
  exert(context.world, person);
  emit(context, { type: "ran", who: person.id });
}
