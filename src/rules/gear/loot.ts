// What lies open for anyone to take: a dead NPC's things, an unlocked container's, and whatever has been dropped.
import { isConscious, isDead } from "../body/health.ts";
import { takeAction } from "../combat/action.ts";
import type { RuleContext } from "../context.ts";
import type { ActorState } from "../state/actor.ts";
import { fighting, isCreature, liveFight, type GameState } from "../state/game.ts";
import type { ItemState } from "../state/item.ts";
import { worthOf } from "./money.ts";
import { canChangeHands } from "./traits.ts";

export const isLocked = (holder: ActorState): boolean => holder.type === "container" && holder.locked;

export const liesOpen = (holder: ActorState): boolean =>
  holder.type === "container" ? !holder.locked : holder.type === "npc" && isDead(holder);

export const isLoot = (holder: ActorState, item: ItemState): boolean =>
  canChangeHands(item) && (item.place === "dropped" || liesOpen(holder));

export const lootOn = (holder: ActorState): ItemState[] => holder.items.filter((item) => isLoot(holder, item));

/** In copper. */
export const coinsToLoot = (holder: ActorState): number => (liesOpen(holder) ? worthOf(holder.coins) : 0);

export const hasGoods = ({ items, coins }: ActorState): boolean => worthOf(coins) > 0 || items.some(canChangeHands);

/** A mule can be loaded, but not in the middle of a fight. */
export const canLoot = (world: GameState, taker: ActorState): boolean =>
  isCreature(taker) ? isConscious(taker) : !liveFight(world);

/** In a fight, taking loot is the taker's action. */
export function takeLoot(context: RuleContext, taker: ActorState, take: () => void): void {
  if (fighting(context.world, taker)) takeAction(context, taker, "pickUp", take);
  else take();
}
