// Many turns in one command.

import type { CommandOf } from "../commands.ts";
import { refuseIf, tell, type Play } from "../play.ts";
import type { Action } from "../state/fight.ts";
import type { Person } from "../state/person.ts";
import { MANOEUVRES, type Strike } from "../state/strike.ts";
import { creatureOf, fighters, fightOf, liveFight, type World } from "../state/world.ts";
import { doOther } from "./action.ts";
import { ripostePlainly } from "./attack.ts";
import { closeDeclarations, undeclared } from "./declarations.ts";
import { refuseWhileWaiting, waitingBlow } from "./parry.ts";
import { whyNoAction } from "./readiness.ts";
import { fightPlainly, isStanding } from "./tactics.ts";
import { currentId, moveOn } from "./turns.ts";

/** Someone, and the foes whom they would go for, the likeliest first. The rules know nothing else of the map. */
export type Member = CommandOf<"mobTurn">["members"][number];

/** A declaration of anything else needs the GM's judgement, and the run stops there. */
const PLAIN_ACTIONS: readonly (Action | "none")[] = ["none", ...MANOEUVRES, "routine", "reload", "move", "flee"];

function foeFor(world: World, person: Person, { foes }: Member, declared = ""): [Person, number] | undefined {
  const listed = [declared, ...foes.map(({ id }) => id)].flatMap((id) => world.people.get(id) ?? []);
  const standing = (other: Person): boolean => other !== person && isStanding(world, other);
  const foe = listed.find(standing) ?? fighters(world).find((other) => other.side !== person.side && standing(other));
  return foe && [foe, foes.find(({ id }) => id === foe.id)?.feet ?? 0];
}

/** Whether the turn is with one of these, and can be played without asking anyone. */
export function isMobsTurn(world: World, isMember: (person: Person) => boolean): boolean {
  const person = world.people.get(currentId(world) ?? "");
  if (!person?.combatant || world.fight?.phase !== "act" || waitingBlow(world)) return false;
  const plain = person.combatant.routed || PLAIN_ACTIONS.includes(person.combatant.declaration.action);
  return isMember(person) && plain && !whyNoAction(world, person) && !!foeFor(world, person, { who: "", foes: [] });
}

function takeTurn(play: Play, person: Person, member: Member): void {
  const { combatant } = person;
  const aim = foeFor(play.world, person, member, combatant?.declaration.target);
  if (!combatant || !aim) return;
  const { action, words } = combatant.declaration;
  // Whoever has broken runs, whatever they had bound themselves to.
  if (combatant.routed) combatant.declaration = { ...combatant.declaration, action: "flee", stance: 0, engages: false };
  if (combatant.routed || action === "flee") doOther(play, person, "flee", "");
  else if (action === "move") doOther(play, person, action, words);
  else
    fightPlainly(
      play,
      person,
      ...aim,
      MANOEUVRES.find((manoeuvre) => manoeuvre === action),
    );
}

/** Plays the members' turns up to anyone else's, or up to a parry. `fight.mob` then says whether more are to follow. */
export function mobTurn(play: Play, { members, wholeRound }: CommandOf<"mobTurn">): void {
  const { world } = play;
  const fight = fightOf(world);
  const byId = new Map(members.map((member) => [member.who, member]));
  refuseWhileWaiting(play);
  const opening = fight.phase === "declare";
  refuseIf(play, opening && undeclared(world).some(({ id }) => !byId.has(id)) && "stillDeclaring");
  closeDeclarations(world);
  while (isMobsTurn(world, ({ id }) => byId.has(id))) {
    const who = currentId(world) ?? "";
    takeTurn(play, creatureOf(world, who), byId.get(who) ?? { who, foes: [] });
  }
  if (opening && play.events.length === 0) tell(play, { type: "declarationsClosed", amount: fight.round });
  fight.mob = wholeRound ? "round" : waitingBlow(world) ? "run" : "idle";
}

/** Each member who still can attacks, highest initiative first and in turn or out of it, up to a parry. */
export function attackTogether(play: Play, members: Member[], manoeuvre: Strike["manoeuvre"]): void {
  const { world } = play;
  const place = ({ who }: Member): number => liveFight(world)?.order.indexOf(who) ?? 0;
  refuseWhileWaiting(play);
  for (const member of members.toSorted((a, b) => place(a) - place(b))) {
    const person = creatureOf(world, member.who);
    const aim = foeFor(world, person, member);
    const charges = person.combatant?.declaration.action === "charge";
    if (aim && !waitingBlow(world) && !whyNoAction(world, person)) {
      fightPlainly(play, person, ...aim, charges ? "charge" : manoeuvre);
    }
  }
  refuseIf(play, play.events.length === 0 && "nobodyAttacks");
}

/** Each who still has a riposte on offer makes it, up to a parry. */
export function riposteTogether(play: Play, people: Person[]): void {
  refuseWhileWaiting(play);
  for (const person of people) if (!waitingBlow(play.world)) ripostePlainly(play, person);
  refuseIf(play, play.events.length === 0 && "nobodyAttacks");
  moveOn(play.world);
}
