// What a lasting wound costs its bearer.

import { isWorn } from "../gear/traits.ts";
import { sumOf } from "../plain.ts";
import type { Reason } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { Hand, ItemState, Weapon } from "../state/item.ts";
import type { BodyPart } from "../state/names.ts";

export const LOSSES = ["hand", "leg", "eye", "scar"] as const;
export type Loss = (typeof LOSSES)[number];

export const LOSS_AT: Record<BodyPart, Loss> = {
  leftLeg: "leg",
  rightLeg: "leg",
  foot: "leg",
  leftArm: "hand",
  rightArm: "hand",
  hand: "hand",
  shoulder: "hand",
  belly: "scar",
  chest: "scar",
  face: "scar",
  eye: "eye",
  head: "scar",
};

/** A limb that is named by its side can be lost only once. Any other wound takes one that is left. */
const SIDED: readonly BodyPart[] = ["leftLeg", "rightLeg", "leftArm", "rightArm"];

/** How many hands, legs or eyes someone has lost. */
export function lostOf({ wounds }: ActorState, loss: Loss): number {
  if (wounds.length === 0) return 0;
  const places = wounds.filter(({ lasting, place }) => lasting && LOSS_AT[place] === loss).map(({ place }) => place);
  return Math.min(2, places.filter((place, index) => !SIDED.includes(place) || places.indexOf(place) === index).length);
}

/** A hook that is worn in place of a hand. It cannot be knocked away, and is always the off hand. */
export const isFitted = (person: ActorState, item: ItemState): boolean =>
  item.replaces === "hand" && lostOf(person, "hand") > 0;

/** Why someone lacks the hands to hold a thing, if they do. */
export function whyCannotHold(person: ActorState, item: ItemState, hand: Hand): Reason | null {
  const lost = lostOf(person, "hand");
  if (lost === 0 || hand === "none") return null;
  if (isFitted(person, item)) return hand === "off" ? null : "partOfTheBody";
  if (lost > 1) return "noHands";
  return hand === "off" || (item.type === "weapon" && item.twoHanded) ? "oneHand" : null;
}

/** Claws and hooks need no hand. */
export const whyCannotWield = (person: ActorState, weapon: Weapon): Reason | null =>
  weapon.natural || isFitted(person, weapon) ? null : whyCannotHold(person, weapon, "main");

/** Each lost leg needs a peg of its own. */
export function canCharge(person: ActorState): boolean {
  const lost = lostOf(person, "leg");
  return (
    lost === 0 || lost <= sumOf(person.items, (item) => (item.replaces === "leg" && isWorn(item) ? item.quantity : 0))
  );
}
