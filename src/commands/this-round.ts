import { combatOf } from "../helpers/lookup.ts";
import { actorsAt } from "../helpers/snapshot.ts";
import type { ActOptions } from "./act.ts";

/** Ties a command to the round that these actors are in now, if they are fighting. It lapses if it arrives in another. */
export function thisRoundOf(people: string[]): ActOptions {
  const combat = combatOf(actorsAt(people));
  return combat?.started ? { fight: combat.uuid, round: combat.round } : {};
}
