import { refuseIf, tell, type Play } from "../play.ts";
import { Refusal } from "../refusal.ts";
import type { Gear, Item } from "../state/item.ts";
import type { Person } from "../state/person.ts";
import { fighting } from "../state/world.ts";
import { useSupply } from "./missiles.ts";
import { takeOne, wear } from "./slots.ts";

export const isLight = (item: Item): item is Gear => item.type === "gear" && item.light.radius > 0;

export const burning = (person: Person): Gear[] =>
  person.items.filter((item): item is Gear => isLight(item) && item.light.lit && item.place === "worn");

export const turnsLeft = ({ light }: Gear): number => Math.max(0, light.turns - light.turnsBurnt);

/** Lights one torch of a bundle, or a lantern, which takes a new flask if it has run dry. */
export function light(play: Play, person: Person, item: Item): void {
  const { world } = play;
  const particulars = { who: person.id, item: item.name };
  if (!isLight(item)) throw new Refusal("notALight", particulars);
  if (item.light.lit) return;
  refuseIf(
    play,
    (item.place === "lost" || item.place === "dropped" || item.quantity === 0) && "notAtHand",
    particulars,
  );
  refuseIf(play, item.place === "pack" && !person.packOn && "packOff", particulars);
  refuseIf(play, item.place === "pack" && fighting(world, person) !== null && "mustRummage", particulars);
  const dry = turnsLeft(item) === 0;
  refuseIf(play, dry && !useSupply(world, person, item.light.fuel) && "noFuel", particulars);

  const one = takeOne(play, person, item);
  if (one !== item || item.place === "pack") wear(person, one);
  one.light = { ...one.light, lit: true, turnsBurnt: dry ? 0 : one.light.turnsBurnt };
  tell(play, { type: "lit", ...particulars, amount: turnsLeft(one) });
}

export function douse(play: Play, person: Person, item: Item): void {
  if (!isLight(item) || !item.light.lit) return;
  item.light = { ...item.light, lit: false };
  tell(play, { type: "doused", who: person.id, item: item.name });
}

/** A torch that burns out is gone; a lantern waits for oil. */
export function burnLights(play: Play, person: Person, turns: number): void {
  for (const item of burning(person)) {
    const burnt = Math.min(turns, turnsLeft(item));
    const lit = burnt < turnsLeft(item);
    item.light = { ...item.light, lit, turnsBurnt: item.light.turnsBurnt + burnt };
    if (lit) continue;
    if (!item.light.fuel) person.items = person.items.filter((other) => other !== item);
    tell(play, { type: "burntOut", who: person.id, item: item.name });
  }
}
