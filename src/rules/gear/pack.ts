import { whyCannotHold } from "../body/scars.ts";
import { takeAction } from "../combat/action.ts";
import { refuseIf, roll, emit, type RuleContext } from "../context.ts";
import { dice } from "../dice.ts";
import { clamp } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import { fighting } from "../state/game.ts";
import type { ItemState } from "../state/item.ts";
import { held, isTwoHanded } from "./hands.ts";
import { freeSlot, takeOne, wear } from "./slots.ts";

const D30 = dice(1, 30);

/** The chance of a d30 at or over an item's first number. */
export const rummageChance = (item: ItemState): number => clamp(D30.sides + 1 - item.slot, 0, D30.sides) / D30.sides;

export function dropPack(context: RuleContext, person: ActorState): void {
  if (!person.packOn) return;
  person.packOn = person.fledFromPack = false;
  emit(context, { type: "droppedPack", who: person.id });
}

export function shoulderPack(context: RuleContext, person: ActorState): void {
  refuseIf(context, person.packOn && "packOn", { who: person.id });
  refuseIf(context, person.fledFromPack && "fledFromPack", { who: person.id });
  takeAction(context, person, "shoulderPack", () => {
    person.packOn = true;
    person.fledFromPack = false;
    emit(context, { type: "shoulderedPack", who: person.id });
  });
}

/** Finds one of a stack, and wears it. Only a fight calls for the roll. */
export function rummage(context: RuleContext, person: ActorState, item: ItemState): void {
  const particulars = { who: person.id, item: item.name };
  refuseIf(context, (item.place !== "pack" || item.quantity === 0) && "notInThePack", particulars);
  refuseIf(context, !person.packOn && "packOff", particulars);
  refuseIf(context, freeSlot(person.items, item) === undefined && "slotsFull", particulars);
  takeAction(context, person, "rummage", () => {
    const needed = item.slot;
    const found = !fighting(context.world, person) || roll(context, person, "rummage", D30).natural >= needed;
    if (found) wear(person, takeOne(context, person, item));
    emit(context, { type: found ? "rummaged" : "rummagedInVain", ...particulars, needed });
  });
}

/** A dropped item goes to the lowest free slot, and back to the hand that it fell from if that is empty. */
export function pickUp(context: RuleContext, person: ActorState, item: ItemState): void {
  const particulars = { who: person.id, item: item.name };
  refuseIf(context, item.place !== "dropped" && "notDropped", particulars);
  takeAction(context, person, "pickUp", () => {
    const [main, off] = [held(person, "main"), held(person, "off")];
    const isFull = held(person, item.hand) || isTwoHanded(main) || (isTwoHanded(item) && off);
    if (isFull || whyCannotHold(person, item, item.hand)) item.hand = "none";
    wear(person, item);
    emit(context, { type: "pickedUp", ...particulars });
  });
}
