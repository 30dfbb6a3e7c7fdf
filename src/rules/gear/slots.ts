import { emit, type RuleContext } from "../context.ts";
import { upTo } from "../plain.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { ItemState } from "../state/item.ts";
import { isHeld } from "./hands.ts";
import { slotsInPack } from "./load.ts";
import { canBeHeld, isNatural } from "./traits.ts";

export const WORN_SLOTS = 20;
const SLOT_NUMBERS = upTo(WORN_SLOTS);
const SMALL_BUNDLE = 10;
/** Sorts after every number in a pack, until the pack is renumbered. */
export const END_OF_PACK = Number.MAX_SAFE_INTEGER;

/** How many worn slots an item takes. Armour, tiny things, claws and whatever is used up take none. */
export const widthOf = (item: ItemState): number => (item.tiny || !canBeHeld(item) ? 0 : item.long ? 2 : 1);

/** Only small things stack in a worn slot, one bundle of them. */
export const mostInASlot = (item: ItemState): number => {
  if (item.tiny || isNatural(item)) return Infinity;
  return item.bundle >= SMALL_BUNDLE ? item.bundle : 1;
};

const covers = (item: ItemState, slot: number): boolean =>
  item.place === "worn" && item.slot > 0 && slot >= item.slot && slot < item.slot + widthOf(item);

export const itemInSlot = (person: ActorState, slot: number): ItemState | undefined =>
  person.items.find((item) => covers(item, slot));

/** The other items that an item would lie across if it began at that slot. */
export const inTheWay = (items: readonly ItemState[], item: ItemState, slot: number): ItemState[] =>
  items.filter((other) => other !== item && upTo(widthOf(item)).some((step) => covers(other, slot + step - 1)));

export const fitsAt = (items: readonly ItemState[], item: ItemState, slot: number): boolean =>
  slot >= 1 && slot + widthOf(item) - 1 <= WORN_SLOTS && inTheWay(items, item, slot).length === 0;

/** The lowest slot with room for an item; 0 if it needs none. */
export const freeSlot = (items: readonly ItemState[], item: ItemState): number | undefined =>
  widthOf(item) === 0 ? 0 : SLOT_NUMBERS.find((slot) => fitsAt(items, item, slot));

/** Moves an item to the lowest free worn slot, or refuses if there is none. */
export function wear(person: ActorState, item: ItemState): void {
  const slot = freeSlot(person.items, item);
  if (slot === undefined) throw new Refusal("slotsFull", { who: person.id, item: item.name });
  Object.assign(item, { place: "worn", slot });
}

function douse(item: ItemState): void {
  if (item.type === "gear" && item.light.lit) item.light = { ...item.light, lit: false };
}

export function stow(item: ItemState): void {
  Object.assign(item, { place: "pack", hand: "none", slot: END_OF_PACK });
  douse(item);
}

/** Frees an item's slot. A dropped one remembers the hand that it fell from. */
export function putDown(item: ItemState, place: "dropped" | "lost"): void {
  Object.assign(item, { place, slot: 0, hand: place === "dropped" && isHeld(item) ? item.hand : "none" });
  douse(item);
}

/** Something falls from someone by mischance. */
export function letFall(context: RuleContext, person: ActorState, item: ItemState): void {
  putDown(item, "dropped");
  emit(context, { type: "letFall", who: person.id, item: item.name });
}

/** Splits part of a stack off into an item of its own, with no slot yet. Taking all of it gives the stack itself. */
export function takeSome<T extends ItemState>(context: RuleContext, person: ActorState, stack: T, quantity: number): T {
  if (quantity >= stack.quantity) return stack;
  stack.quantity -= quantity;
  const copyOf = stack.copyOf ?? itemKey(person, stack);
  const part = { ...stack, id: context.newId(), copyOf, quantity, slot: 0, hand: "none" };
  person.items = [...person.items, part];
  return part;
}

export const takeOne = <T extends ItemState>(context: RuleContext, person: ActorState, stack: T): T =>
  takeSome(context, person, stack, 1);

/** An item's id among all documents. */
export const itemKey = (owner: { id: string }, item: { id: string }): string => `${owner.id}.Item.${item.id}`;

/** A hit takes the item in the slot that matches its natural d20, even from the hand. */
export function loseWornItem(context: RuleContext, person: ActorState, natural: number): void {
  const item = context.world.settings.itemLoss ? itemInSlot(person, natural) : undefined;
  if (!item) return;
  putDown(item, "lost");
  emit(context, { type: "itemLost", who: person.id, item: item.name, slot: natural });
}

/** The pack in order. */
export const packOf = (person: ActorState): ItemState[] =>
  person.items
    .filter(({ place }) => place === "pack")
    .sort((a, b) => (a.slot || END_OF_PACK) - (b.slot || END_OF_PACK));

/** Closes the pack up and numbers it from 1. */
export function renumber(pack: readonly ItemState[]): void {
  let next = 1;
  for (const item of pack) {
    item.slot = slotsInPack(item) > 0 ? next : 0;
    item.hand = "none";
    next += slotsInPack(item);
  }
}

/**
 * Makes someone's gear valid, whatever edits, drops or undos have done to it: one item to a slot and to a hand.
 * An item with no slot of its own takes the lowest free one, and goes in the pack if there is none.
 */
export function arrange(person: ActorState): void {
  const placed: ItemState[] = [];
  const unplaced: ItemState[] = [];
  for (const item of person.items.filter(({ place }) => place === "worn")) {
    if (person.type === "container") stow(item);
    else if (widthOf(item) === 0) item.slot = 0;
    else (fitsAt(placed, item, item.slot) ? placed : unplaced).push(item);
  }
  for (const item of unplaced) {
    const slot = freeSlot(placed, item);
    if (slot === undefined) stow(item);
    else placed.push(Object.assign(item, { slot }));
  }
  const full = new Set<string>();
  for (const item of person.items.filter(isHeld)) {
    if (full.has(item.hand) || !canBeHeld(item)) item.hand = "none";
    full.add(item.hand);
  }
  renumber(packOf(person));
}
