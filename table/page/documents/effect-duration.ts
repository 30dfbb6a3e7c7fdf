// An effect's duration and its start, as each Foundry generation stores them.

import { type Data, dataOf } from "../../shared/objects.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/seat.ts";
import { ObjectField } from "../data/fields.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Fields } from "./schema.ts";

export const startFields = (): Fields =>
  generation === 14 ? { start: new ObjectField({ required: true, nullable: true, initial: null }) } : {};

export function hasLength({ _source }: ActiveEffect): boolean {
  const { seconds, rounds, turns, value } = dataOf(_source.duration);
  return generation === 13 ? Boolean(seconds || rounds || turns) : typeof value === "number";
}

/** What core adds to a new effect's data. Foundry 13 does not name the Combat, and takes nobody's turn for the first. */
export function startingData(given: Data): Data {
  const { combat } = game;
  const time = game.time.worldTime;
  const duration = dataOf(given.duration);
  if (generation === 13) {
    const place = combat && { startRound: combat.round, startTurn: combat.turn ?? 0 };
    return { duration: { startTime: time, ...place, ...duration } };
  }
  const { id = null, round = null, turn = null, combatant } = combat ?? {};
  const whose = { combatant: combatant?.id ?? null, initiative: combatant?.initiative ?? null };
  return {
    start: { time, combat: id, round, turn, ...whose, ...dataOf(given.start) },
    duration: { ...(typeof duration.value === "number" && { expiry: "turnStart" }), ...duration },
  };
}
