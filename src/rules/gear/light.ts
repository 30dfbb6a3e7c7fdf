import { emit, refuseIf, type RuleContext } from "../context.ts";
import { sumOf } from "../plain.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import { fighting } from "../state/game.ts";
import type { Gear, ItemState } from "../state/item.ts";
import { isSupply, useSupply } from "./missiles.ts";
import { takeOne, wear } from "./slots.ts";
import { isCarried, isWorn } from "./traits.ts";

export const isLight = (item: ItemState): item is Gear => item.type === "gear" && item.light.radius > 0;

export const burning = (person: ActorState): Gear[] =>
  person.items.filter((item): item is Gear => isLight(item) && item.light.lit && isWorn(item));

export const turnsLeft = ({ light }: Gear): number => Math.max(0, light.turns - light.turnsBurnt);

/** The Turns that all the lights of these holders would last, burnt one at a time. Fuel counts for the lamp that makes the most of it. */
export function lightLeft(holders: readonly ActorState[]): number {
  const carried = holders.flatMap((holder) => holder.items.filter((item) => isCarried(holder, item)));
  const lights = carried.filter(isLight);
  const turnsFrom = (fuel: ItemState): number =>
    Math.max(0, ...lights.map(({ light }) => (light.fuel && isSupply(fuel, light.fuel) ? light.turns : 0)));
  return sumOf(carried, (item) => item.quantity * (isLight(item) ? turnsLeft(item) : turnsFrom(item)));
}

/** Lights one torch of a bundle, or a lantern, which takes a new flask if it has run dry. */
export function light(context: RuleContext, person: ActorState, item: ItemState): void {
  const { world } = context;
  const particulars = { who: person.id, item: item.name };
  if (!isLight(item)) throw new Refusal("notALight", particulars);
  if (item.light.lit) return;
  refuseIf(
    context,
    (item.place === "lost" || item.place === "dropped" || item.quantity === 0) && "notAtHand",
    particulars,
  );
  refuseIf(context, item.place === "pack" && !person.packOn && "packOff", particulars);
  refuseIf(context, item.place === "pack" && fighting(world, person) !== null && "mustRummage", particulars);
  const dry = turnsLeft(item) === 0;
  refuseIf(context, dry && !useSupply(world, person, item.light.fuel) && "noFuel", particulars);

  const one = takeOne(context, person, item);
  if (one !== item || item.place === "pack") wear(person, one);
  one.light = { ...one.light, lit: true, turnsBurnt: dry ? 0 : one.light.turnsBurnt };
  emit(context, { type: "lit", ...particulars, turnsLeft: turnsLeft(one) });
}

export function douse(context: RuleContext, person: ActorState, item: ItemState): void {
  if (!isLight(item) || !item.light.lit) return;
  item.light = { ...item.light, lit: false };
  emit(context, { type: "doused", who: person.id, item: item.name });
}

/** A torch that burns out is gone; a lantern waits for oil. */
export function burnLights(context: RuleContext, person: ActorState, turns: number): void {
  for (const item of burning(person)) {
    const burnt = Math.min(turns, turnsLeft(item));
    const lit = burnt < turnsLeft(item);
    item.light = { ...item.light, lit, turnsBurnt: item.light.turnsBurnt + burnt };
    if (lit) continue;
    if (!item.light.fuel) person.items = person.items.filter((other) => other !== item);
    emit(context, { type: "burntOut", who: person.id, item: item.name });
  }
}
