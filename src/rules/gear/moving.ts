import { isFitted, whyCannotHold } from "../body/scars.ts";
import { emit, refuseIf, type RuleContext } from "../context.ts";
import { isSame } from "../plain.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import { MILLION } from "../state/fields.ts";
import { fighting, isCreature } from "../state/game.ts";
import type { Armour, ItemState } from "../state/item.ts";
import { held, takeInHand } from "./hands.ts";
import {
  END_OF_PACK,
  fitsAt,
  freeSlot,
  inTheWay,
  mostInASlot,
  packOf,
  putDown,
  renumber,
  stow,
  takeSome,
  wear,
  widthOf,
  WORN_SLOTS,
} from "./slots.ts";
import { canBeHeld, fightingHand, isNatural, isSuit, isWorn, stacks } from "./traits.ts";

export const DESTINATIONS = ["worn", "main", "off", "pack", "dropped"] as const;

const IGNORED_FIELDS = { id: "", copyOf: "", place: "pack", hand: "none", slot: 0, quantity: 0 };

/** The stack in the pack that an item would join: the same thing in every way but its place and number. */
const stackFor = (person: ActorState, item: ItemState): ItemState | undefined =>
  stacks(item)
    ? packOf(person).find(
        (other) =>
          other !== item &&
          other.quantity + item.quantity <= MILLION &&
          isSame({ ...other, ...IGNORED_FIELDS }, { ...item, ...IGNORED_FIELDS }),
      )
    : undefined;

export function remove(person: ActorState, item: ItemState): void {
  person.items = person.items.filter((other) => other !== item);
}

/** Into the pack, where it fills up a bundle of its own kind if there is one. */
export function pack(person: ActorState, item: ItemState): void {
  stow(item);
  const stack = stackFor(person, item);
  if (!stack) return;
  stack.quantity += item.quantity;
  remove(person, item);
}

/** Where someone wants a thing that comes to them. Left out, it is worn if it can be. */
export interface Destination {
  to?: "worn" | "pack";
  slot?: number;
}

/** A new item is worn if it can be, and packed if not. A weapon or a shield goes straight to an empty hand. */
export function receive(context: RuleContext, person: ActorState, given: ItemState, { to, slot }: Destination): void {
  const item: ItemState = { ...given, hand: "none", slot: 0, place: "worn" };
  person.items = [...person.items, item];
  const fits = item.quantity <= mostInASlot(item) && freeSlot(person.items, item) !== undefined;
  const isSpare =
    (isSuit(item) && otherSuits(person, item).length > 0) || (!to && person.packOn && stackFor(person, item));
  if (to === "pack" || !isCreature(person) || !fits || isSpare) {
    pack(person, item);
    if (to === "pack" && slot !== undefined && person.items.includes(item)) reorder(person, item, slot);
    return;
  }
  if (slot !== undefined && widthOf(item) > 0) wearAt(person, item, slot);
  else wear(person, item);
  const hand = widthOf(item) > 0 && fightingHand(item);
  if (!hand || whyCannotHold(person, item, hand)) return;
  if (!held(person, hand) && !(hand === "off" && held(person, "main")?.long)) takeInHand(person, item, hand);
}

export const otherSuits = (person: ActorState, suit: ItemState): Armour[] =>
  person.items.filter(isSuit).filter((other) => other !== suit && isWorn(other));

/** Packs every suit of armour that is worn but this one. */
export function wearOnly(context: RuleContext, person: ActorState, suit: ItemState): void {
  for (const other of otherSuits(person, suit)) {
    pack(person, other);
    emit(context, { type: "secondSuit", who: person.id, item: other.name });
  }
}

/** Only the GM gives back a lost item. In a fight, reaching a packed or dropped item takes an action of its own. */
export function checkReach(context: RuleContext, person: ActorState, item: ItemState): void {
  const particulars = { who: person.id, item: item.name };
  refuseIf(context, isNatural(item) && "partOfTheBody", particulars);
  refuseIf(context, item.quantity === 0 && "noneLeft", particulars);
  refuseIf(context, item.place === "lost" && "itemLost", particulars);
  refuseIf(context, item.place === "pack" && !person.packOn && "packOff", particulars);
  if (!fighting(context.world, person)) return;
  refuseIf(context, item.place === "pack" && "mustRummage", particulars);
  refuseIf(context, item.place === "dropped" && "inAFight", particulars);
}

/** Takes a chosen slot. Whatever lay there takes the slot that was left, or else the lowest free one. */
function wearAt(person: ActorState, item: ItemState, wanted: number): void {
  const slot = Math.min(wanted, WORN_SLOTS + 1 - widthOf(item));
  const left = item.place === "worn" ? item.slot : 0;
  const displaced = inTheWay(person.items, item, slot);
  for (const other of displaced) other.slot = 0;
  Object.assign(item, { place: "worn", slot });
  for (const other of displaced) {
    const swapped = [left, left + 1, left - 1].find((near) => left > 0 && fitsAt(person.items, other, near));
    if (swapped) other.slot = swapped;
    else wear(person, other);
  }
}

function toWorn(context: RuleContext, person: ActorState, stack: ItemState, slot: number | undefined): ItemState {
  const worn = stack.place === "worn";
  const item = worn ? stack : takeSome(context, person, stack, mostInASlot(stack));
  if (!worn) item.hand = "none";
  if (slot !== undefined && widthOf(item) > 0) wearAt(person, item, slot);
  else if (!worn) wear(person, item);
  return item;
}

/** Puts a packed item before whatever now has that number. */
function reorder(person: ActorState, item: ItemState, number: number): void {
  const down = number > item.slot && item.slot !== END_OF_PACK;
  const others = packOf(person).filter((other) => other !== item);
  const index = others.findIndex(({ slot }) => (down ? slot > number : slot >= number));
  renumber(others.toSpliced(index < 0 ? others.length : index, 0, item));
}

export function move(
  context: RuleContext,
  person: ActorState,
  item: ItemState,
  to: (typeof DESTINATIONS)[number],
  slot?: number,
): void {
  const particulars = { who: person.id, item: item.name };
  const repacking = to === "pack" && item.place === "pack";
  if (!repacking) checkReach(context, person, item);
  refuseIf(context, to !== "pack" && !isCreature(person) && "cannotHold", particulars);
  refuseIf(context, (to === "main" || to === "off") && !canBeHeld(item) && "cannotHold", particulars);
  refuseIf(context, (to === "main" || to === "off") && whyCannotHold(person, item, to), particulars);
  refuseIf(context, to === "worn" && item.place === "worn" && isFitted(person, item) && "partOfTheBody", particulars);

  if (to === "pack") {
    refuseIf(context, !repacking && !person.packOn && "packOff", particulars);
    refuseIf(context, repacking && fighting(context.world, person) !== null && "inAFight", particulars);
    if (!repacking) pack(person, item);
    if (slot !== undefined && person.items.includes(item)) reorder(person, item, slot);
  } else if (to === "dropped") {
    putDown(item, "dropped");
  } else {
    const worn = toWorn(context, person, item, slot);
    if (to !== "worn" || slot === undefined) takeInHand(person, worn, to === "worn" ? "none" : to);
    if (isSuit(worn)) wearOnly(context, person, worn);
  }
  emit(context, { type: "moved", ...particulars, to });
}

/** The GM gives back something lost or dropped, at no cost in actions. */
export function recover(context: RuleContext, person: ActorState, item: ItemState): void {
  const particulars = { who: person.id, item: item.name };
  if (item.place !== "lost" && item.place !== "dropped") throw new Refusal("notDropped", particulars);
  item.hand = "none";
  if (freeSlot(person.items, item) === undefined) stow(item);
  else wear(person, item);
  emit(context, { type: "recovered", ...particulars });
}

export function discard(context: RuleContext, person: ActorState, item: ItemState): void {
  remove(person, item);
  emit(context, { type: "discarded", who: person.id, item: item.name });
}
