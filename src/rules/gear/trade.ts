import { emit, refuseIf, refuseInAFight, type RuleContext } from "../context.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { ItemState } from "../state/item.ts";
import { inFewestCoins, pay } from "./money.ts";
import { checkReach, receive, remove, type Destination } from "./moving.ts";
import { isDamaged, priceOf, repairCost, saleValue, treasureValue } from "./prices.ts";
import { wearsOut } from "./traits.ts";
import { addCoins, isNewTreasure } from "./treasure.ts";

export function repair(
  context: RuleContext,
  person: ActorState,
  item: ItemState,
  agreedPrice: number | undefined,
): void {
  const particulars = { who: person.id, item: item.name };
  const cost = repairCost(context.world.settings, item);
  if (cost === null) throw new Refusal("beyondRepair", particulars);
  refuseIf(context, !isDamaged(item) && "needsNoRepair", particulars);
  refuseIf(context, item.place === "lost" && "itemLost", particulars);
  refuseInAFight(context, person);
  const copper = pay(context, person, agreedPrice ?? cost);
  if (wearsOut(item)) item.notches = 0;
  if (item.type === "weapon") item.broken = false;
  emit(context, { type: "repaired", ...particulars, copper });
}

/** Wares as they would be sold: so many of them, at that Quality. */
export const asOrdered = (wares: ItemState, quantity: number, quality: number): ItemState =>
  wearsOut(wares) ? { ...wares, quantity, quality } : { ...wares, quantity };

interface Purchase extends Destination {
  free?: boolean;
  /** Pays for a mule or a hireling. */
  payer?: ActorState;
  /** The GM's own, in copper. */
  price?: number;
}

/** Treasure that is paid for was not found, and gives no XP. */
export function buy(
  context: RuleContext,
  person: ActorState,
  wares: ItemState,
  { free = false, payer = person, price, ...destination }: Purchase = {},
): void {
  for (const party of [person, payer]) refuseInAFight(context, party);
  const copper = free ? 0 : pay(context, payer, price ?? priceOf(context.world.settings, wares));
  const xpPaid = wares.xpPaid || (wares.treasure && copper > 0);
  receive(context, person, { ...wares, id: context.newId(), leftBy: "", xpPaid }, destination);
  emit(context, {
    type: "bought",
    who: person.id,
    payer: copper && payer !== person ? payer.id : undefined,
    item: wares.name,
    terms: copper ? "paid" : "free",
    copper,
    quantity: wares.quantity,
  });
}

/** Treasure that is sold before it has given XP leaves that XP on its coins. `price` is the GM's own, in copper. */
export function sell(
  context: RuleContext,
  person: ActorState,
  stack: ItemState,
  { quantity = stack.quantity, price }: { quantity?: number; price?: number },
): void {
  refuseInAFight(context, person);
  checkReach(context, person, stack);
  refuseIf(context, quantity > stack.quantity && "notEnough", { who: person.id });
  const sold = { ...stack, quantity };
  const copper = price ?? saleValue(context.world.settings, sold);
  stack.quantity -= quantity;
  if (stack.quantity === 0) remove(person, stack);
  addCoins(context, person, inFewestCoins(copper), isNewTreasure(sold) ? Math.min(copper, treasureValue(sold)) : 0);
  emit(context, { type: "sold", who: person.id, item: stack.name, copper, quantity });
}

/** As many, and as good, as an item's listing says. */
export const asListed = (wares: ItemState): { quantity: number; quality: number } => ({
  quantity: wares.quantity || 1,
  quality: "quality" in wares ? wares.quality : 3,
});
