import { lacksDice } from "./combat/initiative.ts";
import type { CommandInput } from "./commands.ts";
import { upTo } from "./plain.ts";
import { fighters, liveFight, type GameState } from "./state/game.ts";

const MOST_ROUNDS_CAUGHT_UP = 100;

/** Rolls for newcomers, and the end of any round that another tracker or a macro has stepped past. */
export function catchUpCommands(world: GameState): CommandInput[] {
  const fight = liveFight(world);
  if (!fight) return [];
  const people = fighters(world)
    .filter((person) => lacksDice(world, person))
    .map(({ id }) => id);
  const missed = upTo(Math.min(MOST_ROUNDS_CAUGHT_UP, fight.round - 1 - fight.lastRoundEnded));
  const ends = missed.map((step): CommandInput => ({ type: "endRound", round: fight.lastRoundEnded + step }));
  return people.length > 0 ? [{ type: "rollIn", people }, ...ends] : ends;
}
