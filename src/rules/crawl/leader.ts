import { isDead } from "../body/health.ts";
import { modifier } from "../numbers/abilities.ts";
import type { ActorState } from "../state/actor.ts";
import { isInTheParty, type GameState } from "../state/game.ts";

const canEmploy = (person: ActorState): boolean =>
  person.type === "character" && isInTheParty(person) && !isDead(person);

/** The living characters who travel with the party, the most charming first. */
export const possibleLeaders = ({ people }: GameState): ActorState[] =>
  [...people.values()]
    .filter((person) => canEmploy(person) && !person.away)
    .sort((a, b) => modifier(b, "cha") - modifier(a, "cha") || a.id.localeCompare(b.id));

/** The one whom the GM has chosen, or else the first who could be. */
export function leaderOf(world: GameState): ActorState | undefined {
  const leaders = possibleLeaders(world);
  return leaders.find(({ id }) => id === world.settings.leader) ?? leaders[0];
}

export const isHireling = (person: ActorState): boolean => person.type === "npc" && isInTheParty(person);

/** Who pays and leads a hireling. The party's leader takes over from an employer who is dead or gone. */
export function employerOf(world: GameState, hireling: ActorState): ActorState | undefined {
  const own = world.people.get(hireling.employer);
  return own && canEmploy(own) ? own : leaderOf(world);
}

export const charismaOf = (leader: ActorState | undefined): number => (leader ? modifier(leader, "cha") : 0);
