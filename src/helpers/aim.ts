// Whom a power is used on, going by this user's targets and selected tokens.

import { isDead } from "../rules/body/health.ts";
import { hasCondition } from "../rules/body/lasting.ts";
import { canTarget, hasEffect, isHelpful } from "../rules/powers/traits.ts";
import type { ActorState } from "../rules/state/actor.ts";
import { isCreature, type GameState } from "../rules/state/game.ts";
import type { Power } from "../rules/state/power.ts";
import { selectedActors, targetedActors } from "./lookup.ts";
import { isKnown } from "./privacy.ts";
import { actorsAt, gameStateFor } from "./snapshot.ts";
import { feetApart, targetsOf } from "./targets.ts";

/** Some people, and the state that they are in. */
export interface Aim {
  world: GameState;
  targets: ActorState[];
}

const hasBody = ({ type }: Actor): boolean => type === "character" || type === "npc";

/** The selected creatures, or else the targeted ones. One's own token is usually selected, so alone it does not count. */
export function victimsOf(who = ""): Actor[] {
  const selected = selectedActors().filter(hasBody);
  return selected.some(({ uuid }) => uuid !== who) ? selected : targetedActors().filter(hasBody);
}

/** Those of some actors whom a power can be used on. The dead stay targeted long after they have fallen. */
export function aimAt(actors: readonly Actor[], power: Power): Aim {
  const world = gameStateFor(actors);
  const people = actors.flatMap(({ uuid }) => world.people.get(uuid) ?? []).filter(isCreature);
  return { world, targets: people.filter((person) => canTarget(power, person)) };
}

/** With nobody targeted, it is whoever was declared for a spell or some other action. */
function chosenBy({ combatant }: ActorState): Actor[] {
  const { action, target = "" } = combatant?.declaration ?? {};
  const isDeclared = (action === "cast" || action === "other") && target !== "" && isKnown(target);
  return targetedActors().length === 0 && isDeclared ? actorsAt([target]) : targetedActors();
}

/** A foe is usually still targeted from the last blow, so help goes to the other side only with `anySide`. */
export function aimOfPower(user: ActorState, power: Power, anySide = false): Aim {
  if (!hasEffect(power)) return aimAt([], power);
  if (!isCreature(user)) return aimAt(victimsOf(), power);
  const { world, targets } = aimAt(chosenBy(user), power);
  return { world, targets: isHelpful(power) && !anySide ? targets.filter(({ side }) => side === user.side) : targets };
}

/** The sleeping friend whom someone would wake: a targeted one, or else the nearest. */
export function sleeperNear(world: GameState, person: ActorState): ActorState | undefined {
  const sleepers = [...world.people.values()].filter(
    (other) =>
      hasCondition(other, "asleep") &&
      other.id !== person.id &&
      other.side === person.side &&
      !isDead(other) &&
      isKnown(other.id),
  );
  const rank = ({ id }: ActorState): number =>
    targetsOf(person.id).includes(id) ? -1 : (feetApart(person.id, id) ?? Number.MAX_VALUE);
  return sleepers.sort((a, b) => rank(a) - rank(b))[0];
}
