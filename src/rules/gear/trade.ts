import { refuseIf, tell, type Play } from "../play.ts";
import { Refusal } from "../refusal.ts";
import type { Item } from "../state/item.ts";
import type { Person } from "../state/person.ts";
import { WORTH, pay } from "./money.ts";
import { receive } from "./moving.ts";
import { isBroken } from "./wear.ts";

/** For Quality 1 to 5. */
const PRICE_FACTORS = [2, 1.5, 1, 0.75, 0.5];

/** Rounds up to the copper, without being misled by a float's last digits. */
const inCopper = (silver: number): number => Math.ceil(Number((silver * WORTH.silver).toFixed(6)));

const silverAtQuality = (item: Item): number =>
  item.price * (item.type === "gear" ? 1 : (PRICE_FACTORS[item.quality - 1] ?? 1));

/** In copper, for the whole stack. */
export const priceOf = (item: Item): number => inCopper(silverAtQuality(item) * item.quantity);

export const isDamaged = (item: Item): boolean =>
  item.type !== "gear" && (item.notches > 0 || (item.type === "weapon" && isBroken(item)));

/** In copper: a tenth of the price for each notch or point. Nothing mends a gun that has exploded. */
export function repairCost(item: Item): number | null {
  if (item.type === "weapon" && item.exploded) return null;
  return item.type === "gear" ? 0 : inCopper((silverAtQuality(item) * item.notches) / 10);
}

export function repair(play: Play, person: Person, item: Item, agreedPrice: number | undefined): void {
  const particulars = { who: person.id, item: item.name };
  const cost = repairCost(item);
  if (cost === null) throw new Refusal("beyondRepair", particulars);
  refuseIf(play, !isDamaged(item) && "needsNoRepair", particulars);
  refuseIf(play, item.place === "lost" && "itemLost", particulars);
  const amount = pay(play, person, agreedPrice ?? cost);
  if (item.type !== "gear") item.notches = 0;
  if (item.type === "weapon") item.broken = false;
  tell(play, { type: "repaired", ...particulars, amount });
}

/** Wares as they would be sold: so many of them, at that Quality. */
export const asOrdered = (wares: Item, quantity: number, quality: number): Item =>
  wares.type === "gear" ? { ...wares, quantity } : { ...wares, quantity, quality };

export function buy(play: Play, person: Person, wares: Item, free: boolean): void {
  const amount = free ? 0 : pay(play, person, priceOf(wares));
  receive(play, person, wares);
  tell(play, {
    type: "bought",
    who: person.id,
    item: wares.name,
    how: amount ? "paid" : "free",
    amount,
    against: wares.quantity,
  });
}
