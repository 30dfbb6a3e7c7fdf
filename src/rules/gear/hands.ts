import type { Declaration } from "../state/fight.ts";
import type { Hand, Item, Weapon } from "../state/item.ts";
import type { Person } from "../state/person.ts";
import { fighting, type World } from "../state/world.ts";
import { isBroken } from "./wear.ts";

export const isHeld = (item: Item): boolean => item.place === "worn" && item.hand !== "none";

export const isTwoHanded = (item: Item | undefined): boolean => item?.type === "weapon" && item.twoHanded;

export function held(person: Person, hand: Hand): Item | undefined {
  for (const item of person.items) if (item.hand === hand && item.place === "worn") return item;
  return undefined;
}

export function heldWeapon(person: Person, hand: Hand): Weapon | undefined {
  const item = held(person, hand);
  return item?.type === "weapon" ? item : undefined;
}

/** The off-hand weapon, if it is whole and is being put to that use this round. */
export function offHandWeapon(world: World, person: Person, use: Declaration["offHand"]): Weapon | undefined {
  if ((fighting(world, person)?.declaration.offHand ?? "guard") !== use) return undefined;
  const weapon = heldWeapon(person, "off");
  return weapon && !isBroken(weapon) ? weapon : undefined;
}

/** What a disarm would take: the main-hand weapon, else the off-hand one. Nets and broken weapons do not count. */
export const disarmable = (person: Person): Weapon | undefined =>
  [heldWeapon(person, "main"), heldWeapon(person, "off")].find((weapon) => weapon && !weapon.net && !isBroken(weapon));

/** Puts a worn item in a hand. Whatever is in its way becomes worn, and everything keeps its slot. */
export function takeInHand(person: Person, item: Item, hand: Hand): void {
  const into = hand === "off" && isTwoHanded(item) ? "main" : hand;
  for (const other of into === "none" ? [] : person.items) {
    if (isHeld(other) && (other.hand === into || isTwoHanded(item) || isTwoHanded(other))) other.hand = "none";
  }
  item.hand = into;
}

/** Attacking with a worn weapon draws it. The off-hand weapon attacks from where it is. */
export function draw(person: Person, weapon: Weapon): void {
  if (weapon.hand === "none" && !weapon.natural) takeInHand(person, weapon, "main");
}
