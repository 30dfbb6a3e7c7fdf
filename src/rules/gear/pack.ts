import { takeAction } from "../combat/action.ts";
import { dice } from "../dice.ts";
import { clamp } from "../plain.ts";
import { refuseIf, roll, tell, type Play } from "../play.ts";
import type { Item } from "../state/item.ts";
import type { Person } from "../state/person.ts";
import { fighting } from "../state/world.ts";
import { held, isTwoHanded } from "./hands.ts";
import { freeSlot, takeOne, wear } from "./slots.ts";

const D30 = dice(1, 30);

/** The chance of a d30 at or over an item's first number. */
export const rummageChance = (item: Item): number => clamp(D30.sides + 1 - item.slot, 0, D30.sides) / D30.sides;

export function dropPack(play: Play, person: Person): void {
  if (!person.packOn) return;
  person.packOn = false;
  tell(play, { type: "droppedPack", who: person.id });
}

export function shoulderPack(play: Play, person: Person): void {
  refuseIf(play, person.packOn && "packOn", { who: person.id });
  takeAction(play, person, "shoulderPack", () => {
    person.packOn = true;
    tell(play, { type: "shoulderedPack", who: person.id });
  });
}

/** Finds one of a stack, and wears it. Only a fight calls for the roll. */
export function rummage(play: Play, person: Person, item: Item): void {
  const particulars = { who: person.id, item: item.name };
  refuseIf(play, (item.place !== "pack" || item.quantity === 0) && "notInThePack", particulars);
  refuseIf(play, !person.packOn && "packOff", particulars);
  refuseIf(play, freeSlot(person.items, item) === undefined && "slotsFull", particulars);
  takeAction(play, person, "rummage", () => {
    const against = item.slot;
    const found = !fighting(play.world, person) || roll(play, person, "rummage", D30).natural >= against;
    if (found) wear(person, takeOne(play, person, item));
    tell(play, { type: found ? "rummaged" : "rummagedInVain", ...particulars, against });
  });
}

/** A dropped item goes to the lowest free slot, and back to the hand that it fell from if that is empty. */
export function pickUp(play: Play, person: Person, item: Item): void {
  const particulars = { who: person.id, item: item.name };
  refuseIf(play, item.place !== "dropped" && "notDropped", particulars);
  takeAction(play, person, "pickUp", () => {
    const [main, off] = [held(person, "main"), held(person, "off")];
    if (held(person, item.hand) || isTwoHanded(main) || (isTwoHanded(item) && off)) item.hand = "none";
    wear(person, item);
    tell(play, { type: "pickedUp", ...particulars });
  });
}
