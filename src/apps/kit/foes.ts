import { actorAt, feetBetween, identify, targetedActors } from "../../foundry/lookup.ts";
import { actorsAt, worldAround } from "../../foundry/snapshot.ts";
import { isConscious, isDead } from "../../rules/body/health.ts";
import { armsOf, rangeBand, type Arms } from "../../rules/combat/arms.ts";
import type { Person } from "../../rules/state/person.ts";
import type { RangeBand } from "../../rules/state/strike.ts";
import { fighters, isCreature, type World } from "../../rules/state/world.ts";

export const isKnown = (id: string): boolean => game.user.isGM || identify(id)?.hidden === false;

/** This user's targets, but for the one who acts. */
export const targetsOf = (who: string): string[] =>
  targetedActors()
    .map(({ uuid }) => uuid)
    .filter((id) => id !== who);

/** The world around someone and this user's targets, and that person in it. Nothing if they have been deleted. */
export function situation(who: string): { world: World; person: Person } | undefined {
  const world = worldAround(actorsAt([who, ...targetsOf(who)]));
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

/** The others in a fight whom this user knows of and who are still alive. */
export const othersInFight = (world: World, person: Person): Person[] =>
  fighters(world).filter((other) => other !== person && isCreature(other) && !isDead(other) && isKnown(other.id));

export function nearestFoe(world: World, person: Person): Person | undefined {
  const standing = othersInFight(world, person).filter((other) => other.side !== person.side && isConscious(other));
  const measured = standing.map((foe) => ({ foe, feet: feetApart(person.id, foe.id) ?? Number.MAX_VALUE }));
  return measured.sort((a, b) => a.feet - b.feet)[0]?.foe;
}

/** Whom someone would go for if nobody said: a foe whom this user has targeted, else the nearest one standing. */
export function likelyTarget(world: World, person: Person): string {
  const isFoe = (id: string): boolean =>
    othersInFight(world, person).some((other) => other.id === id && other.side !== person.side);
  return targetsOf(person.id).find(isFoe) ?? nearestFoe(world, person)?.id ?? "";
}

/** This user's targets, else the one that was declared. */
export function aimOf(world: World, person: Person): string[] {
  const targets = targetsOf(person.id);
  const declared = world.people.get(person.combatant?.declaration.target ?? "");
  return targets.length === 0 && declared && !isDead(declared) && isKnown(declared.id) ? [declared.id] : targets;
}

export const usualArms = (person: Person): Arms => armsOf(person, undefined, "plain");
