import { storedItem } from "../helpers/snapshot.ts";
import { assetPath } from "../helpers/system.ts";
import { t } from "../helpers/text.ts";
import { WORTH } from "../rules/gear/money.ts";
import { LIST_PRICES, priceOf } from "../rules/gear/prices.ts";
import { wearsOut } from "../rules/gear/traits.ts";
import { isPlain, jsonCopy, setValueAt, valueAt, type Plain } from "../rules/plain.ts";
import { COINS } from "../rules/state/actor.ts";
import { buildItem } from "../rules/state/build.ts";
import { isModuleType, PLACEMENT_PATH } from "../rules/state/item.ts";
import { TABLES } from "../rules/tables.ts";

/**
 * Item Piles copies an item whole, with the hand and the slot that it had on its last owner. It arrives at the end of
 * the pack instead, and unlit, so that it displaces nothing.
 */
function packed(source: Plain): Plain {
  const copy = jsonCopy(source) ?? {};
  const path = isModuleType(String(copy["type"])) ? PLACEMENT_PATH : "system";
  const placement = valueAt(copy, path);
  const isCarried = path === PLACEMENT_PATH || (isPlain(placement) && "place" in placement && !placement["natural"]);
  if (!isCarried) return copy;
  setValueAt(copy, path, { ...(isPlain(placement) && placement), place: "pack", hand: "none", slot: 0 });
  if (copy["type"] === "gear") setValueAt(copy, "system.light.lit", false);
  return copy;
}

/** In silver, for one. It is asked of a document, of an item's source, and of a bare `system.price` for a sum of money. */
function costOf(given: Item | Plain): number {
  const stored =
    given instanceof Item
      ? storedItem(given)
      : { id: "", name: "", img: "", type: String(given["type"]), system: given["system"] };
  const item = buildItem(stored);
  if (item && wearsOut(item)) return priceOf(LIST_PRICES, { ...item, quantity: 1 }) / WORTH.silver;
  return Number(valueAt(stored, "system.price")) || 0;
}

/** Item Piles applies these again only when `VERSION` rises, so a GM's own changes to them last. */
const integration = (): object => ({
  VERSION: "1.1.0",
  ACTOR_CLASS_TYPE: "container",
  ITEM_CLASS_LOOT_TYPE: "gear",
  ITEM_CLASS_WEAPON_TYPE: "weapon",
  ITEM_CLASS_EQUIPMENT_TYPE: "armour",
  ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
  ITEM_PRICE_ATTRIBUTE: "system.price",
  ITEM_COST_TRANSFORMER: costOf,
  ITEM_TRANSFORMER: packed,
  ITEM_FILTERS: [
    { path: "type", filters: "spell,feature" },
    { path: "system.natural", filters: "true" },
    { path: "system.place", filters: "lost" },
  ],
  // Things that agree in all of these become one stack. A new torch must not join a lost one, nor a gem a cheaper one.
  ITEM_SIMILARITIES: [
    "name",
    "type",
    "system.place",
    "system.price",
    "system.treasure",
    "system.xpPaid",
    "system.quality",
    "system.notches",
    "system.broken",
    "system.light.turnsBurnt",
  ],
  UNSTACKABLE_ITEM_TYPES: ["weapon", "armour"],
  CURRENCIES: COINS.map((coin) => ({
    type: "attribute",
    name: game.i18n.localize(TABLES.coins[coin].label),
    img: assetPath("icons/two-coins.svg"),
    abbreviation: `{#}${t(`short.${coin}`)}`,
    data: { path: `system.coins.${coin}` },
    primary: coin === "silver",
    exchangeRate: WORTH[coin] / WORTH.silver,
  })),
});

export function registerItemPiles(): void {
  Hooks.once("item-piles-ready", () => game.itempiles?.API.addSystemIntegration?.(integration()));
}
