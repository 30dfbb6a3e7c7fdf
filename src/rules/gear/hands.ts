import { isFitted } from "../body/scars.ts";
import type { ActorState } from "../state/actor.ts";
import type { Declaration } from "../state/combat.ts";
import { fighting, type GameState } from "../state/game.ts";
import type { Hand, ItemState, Weapon } from "../state/item.ts";
import { isBroken } from "./wear.ts";

export const isHeld = (item: ItemState): boolean => item.place === "worn" && item.hand !== "none";

export const isTwoHanded = (item: ItemState | undefined): boolean => item?.type === "weapon" && item.twoHanded;

export function held(person: ActorState, hand: Hand): ItemState | undefined {
  for (const item of person.items) if (item.hand === hand && item.place === "worn") return item;
  return undefined;
}

export function heldWeapon(person: ActorState, hand: Hand): Weapon | undefined {
  const item = held(person, hand);
  return item?.type === "weapon" ? item : undefined;
}

/** The off-hand weapon, if it is whole and is being put to that use this round. */
export function offHandWeapon(world: GameState, person: ActorState, use: Declaration["offHand"]): Weapon | undefined {
  if ((fighting(world, person)?.declaration.offHand ?? "guard") !== use) return undefined;
  const weapon = heldWeapon(person, "off");
  return weapon && !isBroken(weapon) ? weapon : undefined;
}

const canBeKnockedAway = (person: ActorState, weapon: Weapon | undefined): weapon is Weapon =>
  weapon !== undefined && !weapon.net && !isBroken(weapon) && !isFitted(person, weapon);

/** The weapons in someone's hands, the main one first. Nets, hooks and broken weapons do not count. */
export const weaponsInHand = (person: ActorState): Weapon[] =>
  [heldWeapon(person, "main"), heldWeapon(person, "off")].filter((weapon) => canBeKnockedAway(person, weapon));

/** What a disarm would take. */
export const disarmable = (person: ActorState): Weapon | undefined => weaponsInHand(person)[0];

/** Puts a worn item in a hand. Whatever is in its way becomes worn, and everything keeps its slot. */
export function takeInHand(person: ActorState, item: ItemState, hand: Hand): void {
  const into = hand === "off" && isTwoHanded(item) ? "main" : hand;
  for (const other of into === "none" ? [] : person.items) {
    if (isHeld(other) && (other.hand === into || isTwoHanded(item) || isTwoHanded(other))) other.hand = "none";
  }
  item.hand = into;
}

/** Attacking with a worn weapon draws it. The off-hand weapon attacks from where it is. */
export function draw(person: ActorState, weapon: Weapon): void {
  if (weapon.hand === "none" && !weapon.natural) takeInHand(person, weapon, isFitted(person, weapon) ? "off" : "main");
}
