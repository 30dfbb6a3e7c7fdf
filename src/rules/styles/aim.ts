// Whom an NPC goes for.

import { isStanding } from "../combat/readiness.ts";
import type { RuleContext } from "../context.ts";
import type { ActorState } from "../state/actor.ts";
import { fighters, type GameState } from "../state/game.ts";
import { worldAsSeen, type Sight } from "./sight.ts";

/** A foe within someone's reach. The rules know nothing else of the map. */
export interface Sighted {
  id: string;
  feet: number;
  /** The GM has targeted them, which counts for more than any distance. */
  targeted?: boolean;
}

export interface Aim {
  foe: ActorState;
  feet: number;
  /** The foes who are as near as `foe`, and of those, the ones whom the fewest friends have taken on. */
  near: ActorState[];
  choices: ActorState[];
  others: ActorState[];
}

/** In feet: two distances that differ by no more than this, as a diagonal may, are equally near. */
const AS_NEAR = 2.5;

/** How many of someone's friends have declared against a foe, or attacked them, this round. */
function takenOnBy(world: GameState, person: ActorState, { id }: ActorState): number {
  let count = 0;
  for (const friend of world.people.values()) {
    const { combatant } = friend;
    if (!combatant || friend === person || friend.side !== person.side) continue;
    if ((combatant.declaration.target === id || combatant.attacked.includes(id)) && isStanding(world, friend))
      count += 1;
  }
  return count;
}

/**
 * Keeps to a `declared` foe who still stands. Otherwise it is the likeliest of `foes`, or of those equally near, the one
 * whom the fewest friends have taken on. With none of them standing, it is any foe. The hidden come last.
 */
export function aimAmong(
  { world, isHidden }: Pick<RuleContext, "world" | "isHidden">,
  person: ActorState,
  foes: readonly Sighted[],
  declared = "",
): Aim | undefined {
  const standingOf = (list: readonly Sighted[]): (Sighted & { foe: ActorState })[] =>
    list.flatMap(({ id, feet, targeted }) => {
      const foe = world.people.get(id);
      return foe && foe !== person && isStanding(world, foe) ? [{ id, feet, targeted, foe }] : [];
    });
  const everyFoe = (): Sighted[] =>
    fighters(world).flatMap(({ id, side }) => (side === person.side ? [] : [{ id, feet: 0 }]));
  const listed = standingOf(foes);
  const standing = listed.length > 0 ? listed : standingOf(everyFoe());
  const seen = standing.filter(({ id, targeted }) => targeted || !isHidden?.(id));
  const ranked = seen.length > 0 ? seen : standing;
  const [kept] = standingOf([foes.find(({ id }) => id === declared) ?? { id: declared, feet: 0 }]);
  const first = kept ?? ranked[0];
  if (!first) return undefined;

  const isNear = ({ feet, targeted }: Sighted): boolean =>
    !targeted === !first.targeted && Math.abs(feet - first.feet) <= AS_NEAR;
  const rest = ranked.filter(({ id }) => id !== first.id);
  const near = [first, ...rest.filter(isNear)];
  const counts = near.map(({ foe }) => (kept || near.length === 1 ? 0 : takenOnBy(world, person, foe)));
  const choices = kept ? [kept] : near.filter((_, index) => counts[index] === Math.min(...counts));
  const { foe, feet } = choices[0] ?? first;
  const people = (list: typeof near): ActorState[] => list.map((each) => each.foe);
  return {
    foe,
    feet,
    near: people(near),
    choices: people(choices),
    others: people(rest.filter((each) => !isNear(each))),
  };
}

/** Someone who goes for a hidden foe has found them. */
export function sightOf({ world, isHidden }: Pick<RuleContext, "world" | "isHidden">, me: ActorState, aim: Aim): Sight {
  const seen = worldAsSeen(world, me, (id) => id !== aim.foe.id && isHidden?.(id) === true);
  const asSeen = (people: readonly ActorState[]): ActorState[] => people.flatMap(({ id }) => seen.people.get(id) ?? []);
  const foe = seen.people.get(aim.foe.id) ?? aim.foe;
  const choices = [foe, ...asSeen(aim.choices).filter((each) => each !== foe)];
  return { world: seen, me, foe, choices, near: asSeen(aim.near), others: asSeen(aim.others) };
}
