// What a fight is waiting for this user to decide.

import { undeclared } from "../rules/combat/declarations.ts";
import { waitingGambit } from "../rules/combat/gambit-results.ts";
import { waitingAttack } from "../rules/combat/parry.ts";
import { beatenSide } from "../rules/combat/readiness.ts";
import { ripostesOnOffer } from "../rules/combat/riposte.ts";
import { termsOf } from "../rules/combat/terms.ts";
import { currentId, isDue } from "../rules/combat/turns.ts";
import { compact } from "../rules/plain.ts";
import type { ActorState } from "../rules/state/actor.ts";
import { fighters, liveFight, type GameState } from "../rules/state/game.ts";
import { actorAt, playersOf } from "./lookup.ts";

export interface Decision {
  kind: "parry" | "gambit" | "turn" | "declare" | "riposte";
  person: ActorState;
  /** The same for as long as the same question stands. */
  key: string;
}

/** Whether an actor's choices are this user's to make. With no player of theirs connected, they fall to the GM. */
export function answersFor(id: string): boolean {
  const players = playersOf(actorAt(id));
  return players.length > 0 ? players.includes(game.user) : game.user.isGM;
}

/**
 * A fight on terms stops once it is won. One to the death goes on for the sake of the dying, and so for the GM does any
 * in which someone hidden still stands.
 */
export const isOver = (world: GameState): boolean =>
  termsOf(world) !== "death" &&
  world.fight?.victor !== "undecided" &&
  (!game.user.isGM || beatenSide(world) !== undefined);

/** The most pressing comes first. A GM moves the rounds along, so NPCs' turns and declarations are no news to them. */
export function decisionsIn(world: GameState): Decision[] {
  const fight = liveFight(world);
  if (!fight || isOver(world)) return [];
  const decision = (kind: Decision["kind"], person: ActorState, ...about: unknown[]): Decision => ({
    kind,
    person,
    key: [fight.id, fight.round, kind, person.id, ...about].join(),
  });

  const blow = waitingAttack(world);
  const defender = world.people.get(blow?.target ?? "");
  const current = fight.phase === "act" && !blow ? world.people.get(currentId(world) ?? "") : undefined;
  const toDeclare = fight.phase === "declare" && !game.user.isGM ? undeclared(world) : [];
  return compact([
    blow && defender && decision("parry", defender, blow.who, blow.total, fight.queued.length),
    ...fighters(world).map((person) => waitingGambit(world, person)?.secret === false && decision("gambit", person)),
    current && !game.user.isGM && isDue(world, current) && decision("turn", current),
    ...toDeclare.map((person) => decision("declare", person)),
    ...fighters(world).flatMap((person) =>
      ripostesOnOffer(world, person).map(({ against }) => decision("riposte", person, against)),
    ),
  ]).filter(({ person }) => answersFor(person.id));
}
