// What things cost and fetch. Each figure is in copper, and for the whole stack.
import type { ItemState } from "../state/item.ts";
import type { Settings } from "../state/settings.ts";
import { WORTH } from "./money.ts";
import { wearsOut } from "./traits.ts";
import { isBroken } from "./wear.ts";

type Market = Pick<Settings, "prices">;

export const LIST_PRICES: Market = { prices: 100 };

/** For Quality 1 to 5. */
const PRICE_FACTORS = [2, 1.5, 1, 0.75, 0.5];

/** Without a float's last digits, which would mislead the rounding. */
const inCopper = (silver: number): number => Number((silver * WORTH.silver).toFixed(6));

const silverAtQuality = (item: ItemState): number =>
  item.price * (wearsOut(item) ? (PRICE_FACTORS[item.quality - 1] ?? 1) : 1);

const silverAt = ({ prices }: Market, item: ItemState): number => (silverAtQuality(item) * prices) / 100;

export const treasureValue = (item: ItemState): number => Math.floor(inCopper(silverAtQuality(item) * item.quantity));

/** Treasure is never cheap, or it could be bought and sold at a profit. */
export function priceOf({ prices }: Market, item: ItemState): number {
  const market = { prices: item.treasure ? Math.max(prices, LIST_PRICES.prices) : prices };
  return Math.ceil(inCopper(silverAt(market, item) * item.quantity));
}

export const isDamaged = (item: ItemState): boolean =>
  wearsOut(item) && (item.notches > 0 || (item.type === "weapon" && isBroken(item)));

/** A tenth of the price for each notch or point, and for a break at least one notch's. Nothing mends a gun that has exploded. */
export function repairCost(market: Market, item: ItemState): number | null {
  if (item.type === "weapon" && item.exploded) return null;
  if (!wearsOut(item) || !isDamaged(item)) return 0;
  return Math.ceil(inCopper((silverAt(market, item) * Math.max(1, item.notches)) / 10)) * item.quantity;
}

/** The parts of what something fetches. Gouging does not lower a sale, and where repair is cheap the buyer knows it. */
export function saleTerms({ prices }: Market, item: ItemState): { offer: number; repair: number } {
  if (item.treasure) return { offer: treasureValue(item), repair: 0 };
  const offer = Math.floor(inCopper((silverAtQuality(item) * item.quantity) / 2));
  return { offer, repair: repairCost({ prices: Math.min(prices, LIST_PRICES.prices) }, item) ?? offer };
}

export function saleValue(market: Market, item: ItemState): number {
  const { offer, repair } = saleTerms(market, item);
  return Math.max(0, offer - repair);
}
