// Several turns or attacks in one command.

import { emit, refuseIf, type RuleContext } from "../context.ts";
import type { ActorState } from "../state/actor.ts";
import type { Action } from "../state/combat.ts";
import { creatureOf, fighters, fightOf, liveFight, type GameState } from "../state/game.ts";
import type { Sighted } from "../styles/aim.ts";
import { declareByStyle, takeTurn } from "../styles/automatic.ts";
import { riposteWithReadyArms } from "./attack.ts";
import { closeDeclarations, undeclared } from "./declarations.ts";
import { boundManoeuvre, MANOEUVRES, type Manoeuvre } from "./manoeuvres.ts";
import { moraleDue } from "./morale.ts";
import { refuseWhileWaiting, waitingAttack } from "./parry.ts";
import { isStanding, whyFleeing, whyNoAction } from "./readiness.ts";
import { actAutomatically } from "./tactics.ts";
import { currentId, isDue, skipFinishedTurns } from "./turns.ts";

/** Someone, and the foes whom they would attack, the likeliest first. */
export interface Member {
  who: string;
  foes: Sighted[];
}

/** Anything else that is declared by hand needs the GM's judgement, so automatic turns stop there. */
const AUTOMATIC_ACTIONS: readonly (Action | "none")[] = ["none", ...MANOEUVRES, "routine", "reload", "move", "flee"];

function foeFor(world: GameState, person: ActorState, { foes }: Member): [ActorState, number] | undefined {
  const listed = foes.flatMap(({ id }) => world.people.get(id) ?? []);
  const standing = (other: ActorState): boolean => other !== person && isStanding(world, other);
  const foe = listed.find(standing) ?? fighters(world).find((other) => other.side !== person.side && standing(other));
  return foe && [foe, foes.find(({ id }) => id === foe.id)?.feet ?? 0];
}

/** Whether it is a member's turn, and that turn can be played automatically. */
export function isMobsTurn(world: GameState, isMember: (person: ActorState) => boolean): boolean {
  const person = world.people.get(currentId(world) ?? "");
  if (!person?.combatant || world.fight?.phase !== "act" || waitingAttack(world)) return false;
  if (!isMember(person) || whyNoAction(world, person) || !isDue(world, person)) return false;
  const { declaration } = person.combatant;
  if (whyFleeing(person) || declaration.action === "flee") return true;
  const isAutomatic = declaration.why !== "none" || AUTOMATIC_ACTIONS.includes(declaration.action);
  return isAutomatic && !!foeFor(world, person, { who: "", foes: [] });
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
  for (const person of opening ? undeclared(world) : []) {
    const foes = byId.get(person.id)?.foes;
    if (foes && person.style !== "plain") declareByStyle(context, person, foes);
  }
  closeDeclarations(world);
  const isMember = ({ id }: ActorState): boolean => byId.has(id);
  while (isMobsTurn(world, isMember) && !waitsOnMorale(context)) {
    const who = currentId(world) ?? "";
    takeTurn(context, creatureOf(world, who), byId.get(who)?.foes ?? []);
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
      actAutomatically(context, person, ...aim, boundManoeuvre(person) ?? manoeuvre);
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
