import { emit, refuseIf, refuseInAFight, type RuleContext } from "../context.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { ItemState } from "../state/item.ts";
import { pay, WORTH } from "./money.ts";
import { receive, type Destination } from "./moving.ts";
import { wearsOut } from "./traits.ts";
import { isBroken } from "./wear.ts";

/** For Quality 1 to 5. */
const PRICE_FACTORS = [2, 1.5, 1, 0.75, 0.5];

/** Rounds up to the copper, without being misled by a float's last digits. */
const inCopper = (silver: number): number => Math.ceil(Number((silver * WORTH.silver).toFixed(6)));

const silverAtQuality = (item: ItemState): number =>
  item.price * (wearsOut(item) ? (PRICE_FACTORS[item.quality - 1] ?? 1) : 1);

/** In copper, for the whole stack. */
export const priceOf = (item: ItemState): number => inCopper(silverAtQuality(item) * item.quantity);

export const isDamaged = (item: ItemState): boolean =>
  wearsOut(item) && (item.notches > 0 || (item.type === "weapon" && isBroken(item)));

/**
 * In copper, for the whole stack: a tenth of the price for each notch or point, and for a break at least one notch's.
 * Nothing mends a gun that has exploded.
 */
export function repairCost(item: ItemState): number | null {
  if (item.type === "weapon" && item.exploded) return null;
  if (!wearsOut(item) || !isDamaged(item)) return 0;
  return inCopper((silverAtQuality(item) * Math.max(1, item.notches)) / 10) * item.quantity;
}

export function repair(
  context: RuleContext,
  person: ActorState,
  item: ItemState,
  agreedPrice: number | undefined,
): void {
  const particulars = { who: person.id, item: item.name };
  const cost = repairCost(item);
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

/** `payer` pays for a mule or a hireling. */
export function buy(
  context: RuleContext,
  person: ActorState,
  wares: ItemState,
  { free = false, payer = person, ...destination }: Destination & { free?: boolean; payer?: ActorState } = {},
): void {
  for (const party of [person, payer]) refuseInAFight(context, party);
  const copper = free ? 0 : pay(context, payer, priceOf(wares));
  receive(context, person, { ...wares, id: context.newId(), leftBy: "" }, destination);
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

/** As many, and as good, as an item's listing says. */
export const asListed = (wares: ItemState): { quantity: number; quality: number } => ({
  quantity: wares.quantity || 1,
  quality: "quality" in wares ? wares.quality : 3,
});
