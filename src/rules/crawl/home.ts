import { divideAmong } from "../career/spoils.ts";
import { emit, refuseIf, refuseInAFight, type RuleContext } from "../context.ts";
import { leavePacks } from "../gear/dropped-pack.ts";
import { WORTH } from "../gear/money.ts";
import { markTreasureCounted, treasureOn } from "../gear/treasure.ts";
import { sumOf } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import type { Passage } from "./clock.ts";

interface Homecoming extends Pick<Passage, "people" | "stores" | "leavesPacks"> {
  /** The GM's own figure. */
  xp?: number;
}

/** In copper. */
export const treasureWith = (holders: readonly ActorState[]): number => sumOf(holders, treasureOn);

export const xpFor = (copper: number): number => Math.floor(copper / WORTH.silver);

/** The count of Turns starts afresh, and treasure gives 1 XP for each silver piece, once. */
export function comeHome(context: RuleContext, { people, stores, leavesPacks, xp: named }: Homecoming): void {
  const { world } = context;
  for (const person of people) refuseInAFight(context, person);
  if (world.turnsOut > 0) leavePacks(context, people, leavesPacks);
  const holders = [...people, ...stores];
  const copper = treasureWith(holders);
  refuseIf(context, world.turnsOut === 0 && copper === 0 && "alreadyHome");
  emit(context, { type: "cameHome", turns: world.turnsOut });
  world.turnsOut = 0;
  for (const holder of holders) markTreasureCounted(holder);
  const xp = named ?? xpFor(copper);
  if (xp === 0) return;
  emit(context, { type: "treasureCounted", copper, xp });
  divideAmong(context, people, xp);
}
