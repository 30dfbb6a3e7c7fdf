// Several turns or attacks in one command.

import { emit, refuseIf, type RuleContext } from "../context.ts";
import { idsOf } from "../plain.ts";
import { hasPowersToWeigh, usePowerIfWorthIt } from "../powers/tactics.ts";
import type { ActorState } from "../state/actor.ts";
import type { Action } from "../state/combat.ts";
import { creatureOf, fighters, fightOf, liveFight, type GameState } from "../state/game.ts";
import { doOther } from "./action.ts";
import { riposteWithReadyArms } from "./attack.ts";
import { closeDeclarations, undeclared } from "./declarations.ts";
import { asManoeuvre, boundManoeuvre, MANOEUVRES, type Manoeuvre } from "./manoeuvres.ts";
import { moraleDue } from "./morale.ts";
import { refuseWhileWaiting, waitingAttack } from "./parry.ts";
import { isStanding, whyFleeing, whyNoAction } from "./readiness.ts";
import { actAutomatically } from "./tactics.ts";
import { currentId, isDue, skipFinishedTurns } from "./turns.ts";

/** Someone, and the foes whom they would attack, the likeliest first. The rules know nothing else of the map. */
export interface Member {
  who: string;
  foes: { id: string; feet: number }[];
}

/** A declaration of anything else needs the GM's judgement, so automatic turns stop there. */
const AUTOMATIC_ACTIONS: readonly (Action | "none")[] = ["none", ...MANOEUVRES, "routine", "reload", "move", "flee"];

function foeFor(
  world: GameState,
  person: ActorState,
  { foes }: Member,
  declared = "",
): [ActorState, number] | undefined {
  const listed = [declared, ...idsOf(foes)].flatMap((id) => world.people.get(id) ?? []);
  const standing = (other: ActorState): boolean => other !== person && isStanding(world, other);
  const foe = listed.find(standing) ?? fighters(world).find((other) => other.side !== person.side && standing(other));
  return foe && [foe, foes.find(({ id }) => id === foe.id)?.feet ?? 0];
}

/** A declaration that an NPC gives up for a better power. */
const PLAIN_ACTIONS: readonly (Action | "none")[] = ["none", "attack", "routine"];

/** In feet: a power catches nobody who is this much further off than the foe at whom it is aimed. */
const DEPTH_OF_AN_AREA = 20;

/** That foe, and then the others whom a power could catch. With none listed, all are within reach. */
function foesNear(
  world: GameState,
  person: ActorState,
  { foes }: Member,
  [first, distance]: [ActorState, number],
): ActorState[] {
  const near = foes.filter(({ feet }) => feet <= distance + DEPTH_OF_AN_AREA);
  const others = foes.length > 0 ? near.flatMap(({ id }) => world.people.get(id) ?? []) : fighters(world);
  return [
    first,
    ...others.filter((other) => other !== first && other.side !== person.side && isStanding(world, other)),
  ];
}

/** Whether it is a member's turn, and that turn can be played automatically. */
export function isMobsTurn(world: GameState, isMember: (person: ActorState) => boolean): boolean {
  const person = world.people.get(currentId(world) ?? "");
  if (!person?.combatant || world.fight?.phase !== "act" || waitingAttack(world)) return false;
  if (!isMember(person) || whyNoAction(world, person) || !isDue(world, person)) return false;
  const { declaration } = person.combatant;
  if (whyFleeing(person) || declaration.action === "flee") return true;
  return AUTOMATIC_ACTIONS.includes(declaration.action) && !!foeFor(world, person, { who: "", foes: [] });
}

function takeTurn(context: RuleContext, person: ActorState, member: Member): void {
  const { combatant } = person;
  const aim = foeFor(context.world, person, member, combatant?.declaration.target);
  if (!combatant) return;
  const { action, words, secret } = combatant.declaration;
  // Someone who is routed or frightened flees, whatever they had declared.
  const mustFlee = whyFleeing(person) !== null;
  if (mustFlee) combatant.declaration = { ...combatant.declaration, action: "flee", stance: 0, engages: false };
  if (mustFlee || action === "flee") doOther(context, person, "flee", "");
  else if (action === "move") doOther(context, person, action, secret ? "" : words);
  else if (aim) {
    const isFree = hasPowersToWeigh(person) && PLAIN_ACTIONS.includes(action);
    const used = isFree && usePowerIfWorthIt(context, person, foesNear(context.world, person, member, aim));
    if (!used) actAutomatically(context, person, ...aim, asManoeuvre(action));
  }
}

/** The foes' nerve is tested before any more of them act, unless the GM says otherwise. */
const waitsOnMorale = ({ world, anyway }: RuleContext): boolean => !anyway && moraleDue(world) !== undefined;

/**
 * Plays the members' turns until someone else's comes, a parry is offered or morale is due. `fight.mob` then says
 * whether more are to follow.
 */
export function mobTurn(context: RuleContext, members: Member[], wholeRound: boolean): void {
  const { world } = context;
  const fight = fightOf(world);
  const byId = new Map(members.map((member) => [member.who, member]));
  refuseWhileWaiting(context);
  const opening = fight.phase === "declare";
  refuseIf(context, opening && undeclared(world).some(({ id }) => !byId.has(id)) && "stillDeclaring");
  refuseIf(context, waitsOnMorale(context) && "moraleFirst");
  closeDeclarations(world);
  const isMember = ({ id }: ActorState): boolean => byId.has(id);
  while (isMobsTurn(world, isMember) && !waitsOnMorale(context)) {
    const who = currentId(world) ?? "";
    takeTurn(context, creatureOf(world, who), byId.get(who) ?? { who, foes: [] });
  }
  if (opening && context.events.length === 0) emit(context, { type: "declarationsClosed", round: fight.round });
  fight.mob = wholeRound ? "round" : waitingAttack(world) || isMobsTurn(world, isMember) ? "run" : "idle";
}

/** Each member who still can attacks, highest initiative first and in turn or not, until a parry or morale is due. */
export function attackTogether(context: RuleContext, members: Member[], manoeuvre: Manoeuvre): void {
  const { world } = context;
  const place = ({ who }: Member): number => liveFight(world)?.order.indexOf(who) ?? 0;
  refuseWhileWaiting(context);
  for (const member of members.toSorted((a, b) => place(a) - place(b))) {
    const person = creatureOf(world, member.who);
    const aim = foeFor(world, person, member);
    if (person.side === "foes" && waitsOnMorale(context))
      refuseIf(context, context.events.length === 0 && "moraleFirst");
    else if (aim && !waitingAttack(world) && !whyNoAction(world, person) && isStanding(world, person)) {
      actAutomatically(context, person, ...aim, boundManoeuvre(person.combatant) ?? manoeuvre);
    }
  }
  refuseIf(context, context.events.length === 0 && "nobodyAttacks");
}

/** Each who still has a riposte on offer makes it, until a parry is offered. */
export function riposteTogether(context: RuleContext, people: ActorState[]): void {
  refuseWhileWaiting(context);
  for (const person of people) if (!waitingAttack(context.world)) riposteWithReadyArms(context, person);
  refuseIf(context, context.events.length === 0 && "nobodyAttacks");
  skipFinishedTurns(context.world);
}
