// Which money has yet to give XP. One of the party keeps count of what they have found, whether or not they spend it.
// With anyone else all coins are treasure, so they keep count of those that came from the party's own money.
import type { RuleContext } from "../context.ts";
import { sumOf } from "../plain.ts";
import type { ActorState, Coins } from "../state/actor.ts";
import { isInTheParty } from "../state/game.ts";
import type { ItemState } from "../state/item.ts";
import { added, fundsOf, without, worthOf } from "./money.ts";
import { treasureValue } from "./prices.ts";
import { isCarried } from "./traits.ts";

/** In copper. */
const coinsFoundOn = (holder: ActorState): number =>
  isInTheParty(holder) ? holder.coinsFound : Math.max(0, fundsOf(holder) - holder.coinsCounted);

/** Takes coins out of a purse, the found ones first. Returns the worth of those. */
export function removeCoins(context: RuleContext, holder: ActorState, coins: Coins): number {
  const found = Math.min(worthOf(coins), coinsFoundOn(holder));
  holder.coins = without(context, holder.id, holder.coins, coins);
  if (isInTheParty(holder)) holder.coinsFound -= found;
  else holder.coinsCounted -= worthOf(coins) - found;
  return found;
}

/** Takes coins out of a container, those from the party's own money first. Returns the worth of the found ones. */
export function removeOwnCoins(context: RuleContext, container: ActorState, coins: Coins): number {
  const own = Math.min(worthOf(coins), container.coinsCounted);
  container.coins = without(context, container.id, container.coins, coins);
  container.coinsCounted -= own;
  return worthOf(coins) - own;
}

/** Puts coins in a purse. `found` is as much of their worth as has yet to give XP. */
export function addCoins(context: RuleContext, holder: ActorState, coins: Coins, found: number): void {
  holder.coins = added(context, holder.coins, coins);
  if (isInTheParty(holder)) holder.coinsFound += found;
  else holder.coinsCounted += worthOf(coins) - found;
}

/** For coins that have been spent, or typed away. */
export function trimCoinsCounted(holder: ActorState): void {
  holder.coinsCounted = Math.min(holder.coinsCounted, fundsOf(holder));
}

export const isNewTreasure = (item: ItemState): boolean => item.treasure && !item.xpPaid;

const newTreasureOn = (holder: ActorState): ItemState[] =>
  holder.items.filter((item) => isNewTreasure(item) && isCarried(holder, item));

/** In copper: all that a holder has with them and that has yet to give XP. */
export const treasureOn = (holder: ActorState): number =>
  coinsFoundOn(holder) + sumOf(newTreasureOn(holder), treasureValue);

export function markTreasureCounted(holder: ActorState): void {
  for (const item of newTreasureOn(holder)) item.xpPaid = true;
  if (isInTheParty(holder)) holder.coinsFound = 0;
  else holder.coinsCounted = fundsOf(holder);
}
