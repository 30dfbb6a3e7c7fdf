// Whoever leaves something in a container can take it back, even without the right to open that container.
import { emit, refuseIf, type RuleContext } from "../context.ts";
import type { ActorState, Coins } from "../state/actor.ts";
import { personOf } from "../state/game.ts";
import { added, inFewestCoins, without, worthOf } from "./money.ts";
import { handOver, type Destination } from "./moving.ts";

/** The worth of the coins that someone has left in a container, as far as they are still there. */
export const depositOf = ({ deposits, coins }: ActorState, who: string): number =>
  Math.min(worthOf(coins), deposits.find((deposit) => deposit.who === who)?.copper ?? 0);

function changeDeposit(holder: ActorState, who: string, change: number): void {
  if (holder.type !== "container") return;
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

function moveCoins(context: RuleContext, giver: ActorState, taker: ActorState, coins: Coins): void {
  refuseIf(context, giver === taker && "self");
  refuseIf(context, taker.type === "placeholder" && "nobody");
  refuseIf(context, worthOf(coins) === 0 && "noCoins");
  giver.coins = without(context, giver.id, giver.coins, coins);
  taker.coins = added(context, taker.coins, coins);
  changeDeposit(taker, giver.id, worthOf(coins));
  changeDeposit(giver, taker.id, -worthOf(coins));
}

export function giveCoins(context: RuleContext, giver: ActorState, taker: ActorState, coins: Coins): void {
  moveCoins(context, giver, taker, coins);
  emit(context, { type: "gaveCoins", who: giver.id, target: taker.id, copper: worthOf(coins) });
}

/** With no item named, it is their coins that they take. */
export function takeBack(
  context: RuleContext,
  { who, from, item, ...destination }: Destination & { who: string; from: string; item: string },
): void {
  const [person, holder] = [personOf(context.world, who), personOf(context.world, from)];
  const [stack, copper] = [holder.items.find(({ id }) => id === item), depositOf(holder, who)];
  const isTheirs = holder.type === "container" && (item ? stack?.leftBy === who : copper > 0);
  refuseIf(context, !isTheirs && "notLeftThere", { who });
  if (stack) {
    const quantity = handOver(context, [holder, person], stack, destination);
    emit(context, { type: "tookBack", who, target: from, item: stack.name, quantity });
  } else {
    moveCoins(context, holder, person, inFewestCoins(copper));
    emit(context, { type: "tookBackCoins", who, target: from, copper });
  }
}
