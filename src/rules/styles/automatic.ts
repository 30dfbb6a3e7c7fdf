// An NPC's automatic declaration and turn, in play and in the forecast.

import { doOther } from "../combat/action.ts";
import { readyArms } from "../combat/arms.ts";
import { declare } from "../combat/declarations.ts";
import { asManoeuvre, boundManoeuvre, MANOEUVRE_RULES } from "../combat/manoeuvres.ts";
import { isStanding, whyFleeing } from "../combat/readiness.ts";
import { pairedWeapons, series } from "../combat/series.ts";
import { actAutomatically } from "../combat/tactics.ts";
import { wrestle } from "../combat/wrestling.ts";
import { emit, type RuleContext } from "../context.ts";
import { bestPower, hasPowersToWeigh, usePowerIfWorthIt } from "../powers/tactics.ts";
import type { ActorState } from "../state/actor.ts";
import type { Action, Declaration } from "../state/combat.ts";
import { fighters, type GameState } from "../state/game.ts";
import { aimAmong, sightOf, type Aim, type Sighted } from "./aim.ts";
import { mooksFor } from "./moves.ts";
import { attackPlan, type Plan } from "./plan.ts";
import { asTheyLook } from "./sight.ts";
import { styleRuleOf } from "./styles.ts";

/** A declaration that an NPC gives up for a better power. */
const PLAIN_ACTIONS: readonly (Action | "none")[] = ["none", "attack", "routine"];

/** In feet: a power catches nobody who is this much further off than the foe at whom it is aimed. */
const DEPTH_OF_AN_AREA = 20;

/** That foe, and then the others whom a power could catch. With none listed, all are within reach. */
function foesInReach(world: GameState, { side }: ActorState, foes: readonly Sighted[], aim: Aim): ActorState[] {
  const near = foes.filter(({ feet }) => feet <= aim.feet + DEPTH_OF_AN_AREA);
  const others = foes.length > 0 ? near.flatMap(({ id }) => world.people.get(id) ?? []) : fighters(world);
  const first = world.people.get(aim.foe.id) ?? aim.foe;
  return [first, ...others.filter((other) => other !== first && other.side !== side && isStanding(world, other))];
}

/** Any style keeps its round free for a power that is worth more than a blow, unless it means to flee. */
function planFor(context: RuleContext, person: ActorState, foes: readonly Sighted[], aim: Aim): Plan {
  if (person.style === "plain") return attackPlan({ me: person, foe: aim.foe });
  const sight = sightOf(context, person, aim);
  const plan = styleRuleOf(person).plan(sight);
  const isWeighed = plan.action !== "flee" && hasPowersToWeigh(person) && sight.world.fight?.phase === "declare";
  const hasPower = isWeighed && bestPower(sight.world, person, foesInReach(sight.world, person, foes, aim));
  return hasPower ? attackPlan(sight, { why: "power" }) : plan;
}

function emitReason(
  context: RuleContext,
  { id: who }: ActorState,
  { why, chance }: Pick<Plan, "why" | "chance">,
): void {
  if (why !== "none") emit(context, { type: "reasoned", who, why, chance: chance ?? undefined });
}

/** Declares for an NPC as their style would. The routed and the frightened declare flight. */
export function declareByStyle(context: RuleContext, person: ActorState, foes: readonly Sighted[]): void {
  const aim = whyFleeing(person) ? undefined : aimAmong(context, person, foes);
  const unaimed = { action: whyFleeing(person) ? "flee" : "attack", target: "" } as const;
  const plan = aim ? planFor(context, person, foes, aim) : attackPlan({ me: person, foe: person }, unaimed);
  declare(context, { who: person.id, words: "", ...plan });
  emitReason(context, person, plan);
}

/** A stance would bind them to attack, so it is given up with the fight. */
function flee(context: RuleContext, person: ActorState): void {
  const { combatant } = person;
  if (combatant) combatant.declaration = { ...combatant.declaration, action: "flee", stance: 0, engages: false };
  doOther(context, person, "flee", "");
}

/** Where the action has become impossible, the nearest thing to it is done. */
function carryOut(
  context: RuleContext,
  person: ActorState,
  action: Declaration["action"],
  { foe, feet, near }: Aim,
): void {
  const who = person.id;
  const isSpared = styleRuleOf(person).spares?.(context.world, foe);
  const strike = (form: "multiple" | "split", targets: readonly ActorState[]): void => {
    const { weapon, grip } = readyArms(person);
    const blows = targets.map(({ id }) => ({ target: id, manoeuvre: "attack", range: "short" }) as const);
    series(context, { form, who, blows, weapon: weapon?.id ?? "", grip, situational: 0 });
  };
  if (action === "flee") return flee(context, person);
  if (action === "wrestle") {
    if (!foe.combatant?.wrestled) return wrestle(context, who, [], [foe.id]);
    return isSpared ? doOther(context, person, "other", "") : actAutomatically(context, person, foe, feet, "stun");
  }
  const mooks = action === "multiple" ? mooksFor(person, near) : [];
  if (mooks.length > 0) return strike("multiple", mooks);
  if (action === "split" && pairedWeapons(person)) return strike("split", [foe, foe]);
  actAutomatically(context, person, foe, feet, boundManoeuvre(person) ?? asManoeuvre(action));
}

/** Whether what was declared can be done to that foe as it was meant. */
function stillHolds(world: GameState, person: ActorState, { action, target }: Declaration, foe: ActorState): boolean {
  const manoeuvre = asManoeuvre(action);
  if (target !== foe.id || (manoeuvre && MANOEUVRE_RULES[manoeuvre].whyNotOn(foe))) return false;
  return action === "wrestle" || !styleRuleOf(person).spares?.(world, foe);
}

/** Plays an NPC's turn. What the GM declared for them is done as it stands; otherwise their style may think again. */
export function takeTurn(context: RuleContext, person: ActorState, foes: readonly Sighted[]): void {
  const { world } = context;
  const declaration = person.combatant?.declaration;
  if (!declaration) return;
  const { action, target, words, secret, why } = declaration;
  if (action === "flee" || whyFleeing(person)) return flee(context, person);
  if (action === "move") return doOther(context, person, action, secret ? "" : words);
  const aim = aimAmong(context, person, foes, target);
  if (!aim) return;
  if (hasPowersToWeigh(person) && PLAIN_ACTIONS.includes(action)) {
    const inReach = foesInReach(world, person, foes, aim);
    const weighed = person.style === "plain" ? inReach : inReach.map((foe) => asTheyLook(foe));
    if (usePowerIfWorthIt(context, person, weighed)) return;
  }

  const isByStyle = person.style !== "plain" && (why !== "none" || action === "none");
  if (!isByStyle) return actAutomatically(context, person, aim.foe, aim.feet, asManoeuvre(action));
  if (why !== "power" && stillHolds(world, person, declaration, aim.foe)) return carryOut(context, person, action, aim);
  const plan = planFor(context, person, foes, aim);
  const told = context.events.length;
  carryOut(context, person, plan.action, aimAmong(context, person, foes, plan.target) ?? aim);
  if (plan.why !== "none") context.events.splice(told + 1, 0, { type: "reasoned", who: person.id, why: plan.why });
}
