// Whom an NPC goes for.

import { isStanding } from "../combat/readiness.ts";
import type { RuleContext } from "../context.ts";
import { compact, sumOf } from "../plain.ts";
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
  /** The foes who are as near as `foe`, those of them whom the fewest friends have taken on, and the rest. */
  near: ActorState[];
  choices: ActorState[];
  others: ActorState[];
}

type Viewpoint = Pick<RuleContext, "world" | "isHidden">;

/** In feet: two distances that differ by no more than this, as a diagonal may, are equally near. */
const AS_NEAR = 2.5;

/** Those of some foes whom the fewest of someone's friends have declared against, or attacked, this round. */
function leastTakenOn(world: GameState, person: ActorState, foes: readonly ActorState[]): ActorState[] {
  const friends = fighters(world).filter(
    (each) => each !== person && each.side === person.side && isStanding(world, each),
  );
  const counts = foes.map(({ id }) =>
    sumOf(friends, ({ combatant }) => Number(combatant?.declaration.target === id || combatant?.attacked.includes(id))),
  );
  const fewest = Math.min(...counts);
  return foes.filter((_, index) => counts[index] === fewest);
}

type Standing = Sighted & { foe: ActorState };

function standingAmong(world: GameState, person: ActorState, foes: readonly Sighted[]): Standing[] {
  const standing: Standing[] = [];
  for (const { id, feet, targeted } of foes) {
    const foe = world.people.get(id);
    if (foe && foe !== person && isStanding(world, foe)) standing.push({ id, feet, targeted, foe });
  }
  return standing;
}

/** Those of `foes` who stand, or with none, every foe who does. The hidden count only if there is nobody else. */
function foesToChooseFrom({ world, isHidden }: Viewpoint, person: ActorState, foes: readonly Sighted[]): Standing[] {
  const everyFoe = (): Sighted[] =>
    fighters(world)
      .filter(({ side }) => side !== person.side)
      .map(({ id }) => ({ id, feet: 0 }));
  const listed = standingAmong(world, person, foes);
  const standing = listed.length > 0 ? listed : standingAmong(world, person, everyFoe());
  const seen = standing.filter(({ id, targeted }) => targeted || !isHidden?.(id));
  return seen.length > 0 ? seen : standing;
}

/**
 * Keeps to a `declared` foe who still stands. Otherwise it is the likeliest of `foes`, or of those equally near, the one
 * whom the fewest friends have taken on.
 */
export function aimAmong(
  viewpoint: Viewpoint,
  person: ActorState,
  foes: readonly Sighted[],
  declared = "",
): Aim | undefined {
  const { world } = viewpoint;
  const ranked = foesToChooseFrom(viewpoint, person, foes);
  const [kept] = standingAmong(world, person, [foes.find(({ id }) => id === declared) ?? { id: declared, feet: 0 }]);
  const first = kept ?? ranked[0];
  if (!first) return undefined;

  const [near, others]: [ActorState[], ActorState[]] = [[first.foe], []];
  for (const { foe, feet, targeted } of ranked) {
    const isAsNear = !targeted === !first.targeted && Math.abs(feet - first.feet) <= AS_NEAR;
    if (foe !== first.foe) (isAsNear ? near : others).push(foe);
  }
  const choices = kept || near.length === 1 ? [first.foe] : leastTakenOn(world, person, near);
  const [foe = first.foe] = choices;
  return { foe, feet: first.feet, near, choices, others };
}

/** Someone who goes for a hidden foe has found them. */
export function sightOf({ world, isHidden }: Viewpoint, me: ActorState, aim: Aim): Sight {
  const seen = worldAsSeen(world, me, (id) => id !== aim.foe.id && isHidden?.(id) === true);
  const asSeen = (people: readonly ActorState[]): ActorState[] => compact(people.map(({ id }) => seen.people.get(id)));
  const foe = seen.people.get(aim.foe.id) ?? aim.foe;
  const choices = [foe, ...asSeen(aim.choices).filter((each) => each !== foe)];
  return { world: seen, me, foe, choices, near: asSeen(aim.near), others: asSeen(aim.others) };
}
