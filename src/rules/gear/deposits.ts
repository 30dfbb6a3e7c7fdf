// Whoever leaves something in a locked container by mistake can take it back, though they cannot open that container.
// Nobody has a claim on what they leave in an unlocked one, even if it is locked later.
import type { ActorState } from "../state/actor.ts";
import { isLocked } from "./loot.ts";
import { worthOf } from "./money.ts";

/** The worth of the coins that someone has left in a container, as far as they are still there. */
export const depositOf = ({ deposits, coins }: ActorState, who: string): number =>
  Math.min(worthOf(coins), deposits.find((deposit) => deposit.who === who)?.copper ?? 0);

export function changeDeposit(holder: ActorState, who: string, change: number): void {
  if (change > 0 && !isLocked(holder)) return;
  const copper = (holder.deposits.find((deposit) => deposit.who === who)?.copper ?? 0) + change;
  const others = holder.deposits.filter((deposit) => deposit.who !== who);
  holder.deposits = copper > 0 ? [...others, { who, copper }] : others;
}

/** Coins that have been taken out by anyone are no longer there to be taken back, even if more are put in later. */
export function trimDeposits(holder: ActorState): void {
  for (const { who, copper } of holder.deposits) {
    if (copper > depositOf(holder, who)) changeDeposit(holder, who, depositOf(holder, who) - copper);
  }
}
