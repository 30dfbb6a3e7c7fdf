import { isDead } from "../rules/body/health.ts";
import { armsOf, rangeBand, readyArms, wield, type Arms } from "../rules/combat/arms.ts";
import { undeclared } from "../rules/combat/declarations.ts";
import type { Member } from "../rules/combat/mob.ts";
import { hasFled, hasLeft, isStanding, whyFleeing } from "../rules/combat/readiness.ts";
import { hasRoutine } from "../rules/combat/series.ts";
import type { CommandInput } from "../rules/commands.ts";
import { heldWeapon } from "../rules/gear/hands.ts";
import { isBroken } from "../rules/gear/wear.ts";
import { compact } from "../rules/plain.ts";
import type { ActorState } from "../rules/state/actor.ts";
import type { RangeBand } from "../rules/state/attack.ts";
import { fighters, isCreature, type GameState } from "../rules/state/game.ts";
import { actorAt, feetBetween, targetedActors } from "./lookup.ts";
import { isKnown } from "./privacy.ts";
import { actorsAt, actorStateOf, gameStateFor } from "./snapshot.ts";

/** This user's targets, leaving out the actor `who`. */
export const targetsOf = (who: string): string[] =>
  targetedActors()
    .map(({ uuid }) => uuid)
    .filter((id) => id !== who);

/** The same without the dead, who stay targeted long after they have fallen. */
export const livingTargetsOf = (who: string): string[] =>
  actorsAt(targetsOf(who)).flatMap((actor) => (isDead(actorStateOf(actor)) ? [] : [actor.uuid]));

/** The state of an actor, their fight and this user's targets. Nothing if the actor has been deleted. */
export function stateAround(who: string): { world: GameState; person: ActorState } | undefined {
  const world = gameStateFor(actorsAt([who, ...targetsOf(who)]));
  const person = world.people.get(who);
  return person && { world, person };
}

export function feetApart(a: string, b: string): number | undefined {
  const [from, to] = [actorAt(a), actorAt(b)];
  return from && to && feetBetween(from, to);
}

export function rangeTo(who: string, { weapon, melee }: Arms, target: string): RangeBand {
  const feet = feetApart(who, target);
  return weapon && !melee && feet !== undefined ? rangeBand(weapon, feet) : "short";
}

/** The others in a fight whom this user knows of and who are still alive and there. */
export const othersInFight = (world: GameState, person: ActorState): ActorState[] =>
  fighters(world).filter(
    (other) => other !== person && isCreature(other) && !isDead(other) && !hasFled(world, other) && isKnown(other.id),
  );

const FOES_RANKED = 6;

/** Standing foes in the order of choice for an automatic attack: this user's targets, then the nearest. */
function likelyFoes(world: GameState, person: ActorState): Member["foes"] {
  const targets = targetsOf(person.id);
  const rank = (id: string): number => (targets.includes(id) ? 0 : 1);
  return [...world.people.values()]
    .filter((other) => other.side !== person.side && isStanding(world, other) && isKnown(other.id))
    .map(({ id }) => ({ id, feet: feetApart(person.id, id) }))
    .sort((a, b) => rank(a.id) - rank(b.id) || (a.feet ?? Number.MAX_VALUE) - (b.feet ?? Number.MAX_VALUE))
    .slice(0, FOES_RANKED)
    .map(({ id, feet = 0 }) => ({ id, feet, targeted: targets.includes(id) }));
}

export const likelyTarget = (world: GameState, person: ActorState): string => likelyFoes(world, person)[0]?.id ?? "";

export const asMember = (world: GameState, person: ActorState): Member => ({
  who: person.id,
  foes: likelyFoes(world, person),
});

/** An NPC whom no player owns. A hireling's turn is left to its player. */
export const isGmPlayed = (person: ActorState): boolean => person.type === "npc" && !actorAt(person.id)?.hasPlayerOwner;

export const mobTurnCommand = (world: GameState, wholeRound: boolean): CommandInput => ({
  type: "mobTurn",
  wholeRound,
  members: fighters(world)
    .filter((person) => isGmPlayed(person) && !person.combatant?.acted && !isDead(person) && !hasLeft(world, person))
    .map((person) => asMember(world, person)),
});

const presentTurn = (): string => [game.combat?.id, game.combat?.round, game.combat?.turn].join();

/** The turn in which this user last targeted anyone. */
let targetedIn = "";

export function noteTargeting(): void {
  targetedIn = presentTurn();
}

/**
 * This user's targets, else the one that was declared, or if that one has since fallen or fled, the likeliest foe. A
 * GM's targets from an earlier turn were meant for some other NPC, and so give way to a declaration.
 */
export function aimOf(world: GameState, person: ActorState): string[] {
  const targets = targetsOf(person.id);
  const declared = world.people.get(person.combatant?.declaration.target ?? "");
  const areLeftOver = game.user.isGM && targetedIn !== presentTurn();
  if ((targets.length > 0 && !areLeftOver) || !declared || !isKnown(declared.id)) return targets;
  return isDead(declared) || hasLeft(world, declared) ? compact([likelyTarget(world, person)]) : [declared.id];
}

/** What an attack starts from: a whole weapon in the main hand, else in the off hand, else the readiest other. */
export function usualArms(person: ActorState): Arms {
  const inHand = [armsOf(person, undefined, "plain").weapon, heldWeapon(person, "off")];
  const weapon = compact(inHand).find((each) => !isBroken(each));
  return weapon ? wield(weapon) : readyArms(person);
}

/** What is declared for someone who has not said: a plain attack on the likeliest foe, or for the routed or frightened, flight. */
export function plainDeclaration(world: GameState, person: ActorState): CommandInput {
  const declare = { type: "declare", who: person.id } as const;
  if (whyFleeing(person)) return { ...declare, action: "flee" };
  return { ...declare, action: hasRoutine(person) ? "routine" : "attack", target: likelyTarget(world, person) };
}

/** What is declared automatically: for an NPC, whatever their style chooses. */
export const automaticDeclaration = (world: GameState, person: ActorState): CommandInput =>
  person.type === "npc" ? { type: "declareByStyle", ...asMember(world, person) } : plainDeclaration(world, person);

/** Of the GM's NPCs who have yet to declare, all but a master who would hear a player's earlier declaration first. */
export function npcsReadyToDeclare(world: GameState): ActorState[] {
  const silent = undeclared(world);
  const waits = ({ style, side }: ActorState, index: number): boolean =>
    style === "master" && silent.slice(0, index).some((other) => other.side !== side && !isGmPlayed(other));
  return silent.filter((person, index) => isGmPlayed(person) && !waits(person, index));
}
