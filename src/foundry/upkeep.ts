// What the writer does unasked, when a fight is changed by something other than a command.

import { lacksDice } from "../rules/combat/round.ts";
import type { Order } from "../rules/commands.ts";
import { upTo } from "../rules/plain.ts";
import { fighters, liveFight } from "../rules/state/world.ts";
import { send } from "./act.ts";
import { isGmWriter } from "./election.ts";
import { actorsIn, mirror } from "./mirror.ts";
import { writer } from "./relay.ts";
import { worldAround } from "./snapshot.ts";

const MOST_ROUNDS_CAUGHT_UP = 100;

/** Rolls for newcomers, and ends any round that another tracker or a macro has stepped past. */
async function catchUp(combat: Combat): Promise<void> {
  const world = worldAround([], combat);
  const fight = liveFight(world);
  if (!fight) return;
  const people = fighters(world)
    .filter((person) => lacksDice(world, person))
    .map(({ id }) => id);
  const missed = upTo(Math.min(MOST_ROUNDS_CAUGHT_UP, fight.round - 1 - fight.lastRoundEnded));
  const orders: Order[] = missed.map((step) => ({ type: "endRound", round: fight.lastRoundEnded + step }));
  if (people.length > 0) orders.unshift({ type: "rollIn", people });
  if (orders.length > 0) await send(orders, { fight: combat.uuid });
}

let work: Promise<unknown> = Promise.resolve();

export function keepUp(combats: readonly (Combat | null)[] = game.combats.contents): void {
  if (!isGmWriter()) return;
  for (const combat of combats) if (combat) work = work.then(() => catchUp(combat)).catch(console.error);
}

/** A new writer finishes what the last one left, and then anything that happened while there was none. */
export async function takeOver(): Promise<void> {
  await writer.takeOver();
  keepUp();
  mirror([...game.actors.contents, ...game.combats.contents.flatMap(actorsIn)]);
}

export function registerUpkeep(): void {
  Hooks.on("createCombatant", (row) => keepUp([row.parent]));
  Hooks.on("updateCombat", (combat, changes) => keepUp("round" in changes ? [combat] : []));
  Hooks.on("deleteCombat", (combat) => {
    const people = [...new Set(actorsIn(combat).map(({ uuid }) => uuid))];
    if (isGmWriter() && combat.round > 0)
      void send([{ type: "endFight", people }], { id: `end-${combat.id}`, fight: combat.uuid });
  });
}
