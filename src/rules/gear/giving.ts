// Things and coins that go from one holder to another: given, taken as loot, or taken back.
import { emit, refuseIf, type RuleContext } from "../context.ts";
import type { ActorState, Coins } from "../state/actor.ts";
import { fighting, itemOf, personOf } from "../state/game.ts";
import type { ItemState } from "../state/item.ts";
import { changeDeposit, depositOf } from "./deposits.ts";
import { isLocked, isLoot, liesOpen, takeLoot } from "./loot.ts";
import { inFewestCoins, worthOf } from "./money.ts";
import { checkReach, receive, remove, type Destination } from "./moving.ts";
import { itemKey, takeSome } from "./slots.ts";
import { addCoins, removeCoins, removeOwnCoins } from "./treasure.ts";

type Pair = [giver: ActorState, taker: ActorState];

function checkPair(context: RuleContext, [giver, taker]: Pair): void {
  refuseIf(context, giver === taker && "self");
  refuseIf(context, taker.type === "placeholder" && "nobody");
}

/** Moves some or all of a stack to someone else, notches and all. Returns how many. */
function handOver(
  context: RuleContext,
  [giver, taker]: Pair,
  stack: ItemState,
  { quantity = stack.quantity, ...destination }: Destination & { quantity?: number },
): number {
  checkPair(context, [giver, taker]);
  const takerReaches = isLoot(giver, stack) && (liesOpen(giver) || fighting(context.world, taker));
  if (!takerReaches) checkReach(context, giver, stack);
  refuseIf(context, quantity > stack.quantity && "notEnough", { who: giver.id });
  const item = takeSome(context, giver, stack, quantity);
  remove(giver, item);
  // It keeps its id where it can, so that a macro for a sword still works after the sword has been lent.
  const isTaken = [...taker.items, ...taker.spells, ...taker.features].some(({ id }) => id === item.id);
  const [id, copyOf] = [isTaken ? context.newId() : item.id, item.copyOf ?? itemKey(giver, stack)];
  receive(context, taker, { ...item, id, copyOf, leftBy: isLocked(taker) ? giver.id : "" }, destination);
  return quantity;
}

export function give(
  context: RuleContext,
  { who, target, item: id, ...choices }: Destination & { who: string; target: string; item: string; quantity?: number },
): void {
  const [giver, taker] = [personOf(context.world, who), personOf(context.world, target)];
  const stack = itemOf(giver, id);
  const transfer = (taken?: "taken"): void => {
    const quantity = handOver(context, [giver, taker], stack, choices);
    emit(context, { type: "gave", who, target, item: stack.name, quantity, taken });
  };
  if (isLoot(giver, stack)) takeLoot(context, taker, () => transfer("taken"));
  else transfer();
}

function moveCoins(context: RuleContext, [giver, taker]: Pair, coins: Coins, takeOut = removeCoins): void {
  checkPair(context, [giver, taker]);
  refuseIf(context, worthOf(coins) === 0 && "noCoins");
  addCoins(context, taker, coins, takeOut(context, giver, coins));
  changeDeposit(taker, giver.id, worthOf(coins));
  changeDeposit(giver, taker.id, -worthOf(coins));
}

export function giveCoins(context: RuleContext, giver: ActorState, taker: ActorState, coins: Coins): void {
  const transfer = (taken?: "taken"): void => {
    moveCoins(context, [giver, taker], coins);
    emit(context, { type: "gaveCoins", who: giver.id, target: taker.id, copper: worthOf(coins), taken });
  };
  if (liesOpen(giver)) takeLoot(context, taker, () => transfer("taken"));
  else transfer();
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
  takeLoot(context, person, () => {
    if (stack) {
      const quantity = handOver(context, [holder, person], stack, destination);
      emit(context, { type: "tookBack", who, target: from, item: stack.name, quantity });
    } else {
      // Otherwise a deposit could be swapped for the locked container's treasure, and its XP.
      moveCoins(context, [holder, person], inFewestCoins(copper), removeOwnCoins);
      emit(context, { type: "tookBackCoins", who, target: from, copper });
    }
  });
}
