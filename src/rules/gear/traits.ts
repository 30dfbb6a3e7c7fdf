// What an item can do. Rules ask these questions, so that a new type of item is plain gear until it is named here.

import type { ActorState } from "../state/actor.ts";
import type { Armour, ItemState, Weapon } from "../state/item.ts";

/** A shield is not armour. */
export const isBodyArmour = (item: ItemState): item is Armour => item.type === "armour" && item.kind !== "shield";

/** Only one can be worn at a time. Odd pieces add to it. */
export const isSuit = (item: ItemState): item is Armour => isBodyArmour(item) && item.kind !== "piece";

/** Worn or held. Nought of a thing is neither. */
export const isWorn = ({ place, quantity }: Pick<ItemState, "place" | "quantity">): boolean =>
  place === "worn" && quantity > 0;

/** Worn, or in a pack that is on. */
export const isCarried = ({ packOn }: ActorState, item: ItemState): boolean =>
  isWorn(item) || (packOn && item.place === "pack" && item.quantity > 0);

/** Claws and teeth. */
export const isNatural = (item: ItemState): boolean => item.type === "weapon" && item.natural;

/** It can be given, taken or sold. */
export const canChangeHands = (item: ItemState): boolean =>
  item.quantity > 0 && !isNatural(item) && item.place !== "lost";

/** It has a Quality, takes notches and can be repaired. */
export const wearsOut = (item: ItemState): item is Weapon | Armour => item.type === "weapon" || item.type === "armour";

export const canBeHeld = (item: ItemState): boolean => item.quantity > 0 && !isBodyArmour(item) && !isNatural(item);

/** Several of it lie together in a pack. */
export const stacks = (item: ItemState): boolean => item.bundle > 1 || item.tiny;

/** The hand in which it is used in a fight, if it is. */
export function fightingHand(item: ItemState): "main" | "off" | undefined {
  if (item.type === "weapon") return "main";
  return item.type === "armour" && item.kind === "shield" ? "off" : undefined;
}
