import { t, word } from "../../helpers/text.ts";
import type { CommandInput } from "../../rules/commands.ts";
import { wearsOut } from "../../rules/gear/traits.ts";
import { isBroken } from "../../rules/gear/wear.ts";
import { compact } from "../../rules/plain.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import { fighting, type GameState } from "../../rules/state/game.ts";
import type { ItemState } from "../../rules/state/item.ts";

/** For `partials/thing.hbs`: as much of an item as shows at a glance. */
export interface ThingContext {
  id: string;
  name: string;
  img: string;
  tags: string[];
}

export const quantityTag = ({ quantity }: ItemState): string | false =>
  quantity !== 1 && t("sheet.times", { amount: quantity });

export function damageTag({ settings }: GameState, item: ItemState): string | false {
  if (item.type === "weapon" && isBroken(item)) return word("broken");
  return settings.wear && wearsOut(item) && item.notches > 0 && t("sheet.notches", { amount: item.notches });
}

export function thingContext(world: GameState, item: ItemState): ThingContext {
  const { id, name, img } = item;
  return { id, name, img, tags: compact([quantityTag(item), damageTag(world, item)]) };
}

/** Loot goes in the pack. In a fight, or with the pack off, it goes to the hand or a worn slot. */
export const takeCommand = (world: GameState, from: string, item: string, taker: ActorState): CommandInput => ({
  type: "give",
  who: from,
  item,
  target: taker.id,
  to: taker.packOn && !fighting(world, taker) ? "pack" : undefined,
});
