import { whyCannotWield } from "../body/scars.ts";
import { takeAction } from "../combat/action.ts";
import type { Arms } from "../combat/arms.ts";
import { refuseIf, emit, type RuleContext } from "../context.ts";
import { modifier } from "../numbers/abilities.ts";
import { sumOf } from "../plain.ts";
import { Refusal, type Reason } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import { fighting, type GameState } from "../state/game.ts";
import type { Gear, ItemState, Weapon } from "../state/item.ts";
import { putDown } from "./slots.ts";
import { isBroken } from "./wear.ts";

export const isSupply = (item: ItemState, supply: string): item is Gear =>
  item.type === "gear" && item.supply.trim().toLowerCase() === supply.trim().toLowerCase();

/** Gear of one kind that is within reach: worn first, then, outside a fight, in a pack that is on. */
function supplies(world: GameState, person: ActorState, supply: string): Gear[] {
  const stock = person.items.filter((item) => isSupply(item, supply)).filter(({ quantity }) => quantity > 0);
  const packed = person.packOn && !fighting(world, person) ? stock.filter(({ place }) => place === "pack") : [];
  return [...stock.filter(({ place }) => place === "worn"), ...packed];
}

export const supplyLeft = (world: GameState, person: ActorState, supply: string): number =>
  sumOf(supplies(world, person, supply), ({ quantity }) => quantity);

/** Uses one up, if there is one. */
export function useSupply(world: GameState, person: ActorState, supply: string): boolean {
  const [stack] = supply ? supplies(world, person, supply) : [];
  if (stack) stack.quantity -= 1;
  return stack !== undefined;
}

export const needsLoading = (weapon: Weapon): boolean =>
  weapon.kind === "firearm" || (weapon.kind !== "melee" && weapon.reloadRounds > 0);

const isOutOfAmmunition = (world: GameState, person: ActorState, { ammunition }: Weapon): boolean =>
  ammunition !== "" && supplyLeft(world, person, ammunition) === 0;

export function whyCannotShoot(world: GameState, person: ActorState, weapon: Weapon): Reason | null {
  if (needsLoading(weapon)) return weapon.loaded ? null : "unloaded";
  return isOutOfAmmunition(world, person, weapon) ? "noAmmunition" : null;
}

/** A thrown weapon falls to the ground, a gun or crossbow is left empty, and a bow uses an arrow. */
export function spendShot(context: RuleContext, person: ActorState, { weapon, grip, melee }: Arms): void {
  if (!weapon || melee) return;
  if (grip === "thrown") putDown(weapon, "dropped");
  else if (needsLoading(weapon)) Object.assign(weapon, { loaded: false, roundsSpentLoading: 0 });
  else useSupply(context.world, person, weapon.ammunition);
}

/** Nimble fingers load a gun sooner, but never in under a round. */
export function roundsLeftToLoad(person: ActorState, weapon: Weapon): number {
  const rounds = weapon.reloadRounds - (weapon.kind === "firearm" ? modifier(person, "dex") : 0);
  return Math.max(1, rounds - weapon.roundsSpentLoading);
}

/** One round's loading; outside a fight, all of it. The ammunition goes in last. */
export function reload(context: RuleContext, person: ActorState, weapon: ItemState): void {
  const { world } = context;
  const particulars = { who: person.id, item: weapon.name };
  if (weapon.type !== "weapon") throw new Refusal("notAWeapon", particulars);
  refuseIf(context, (weapon.loaded || !needsLoading(weapon)) && "alreadyLoaded", particulars);
  refuseIf(context, weapon.place !== "worn" && "notAtHand", particulars);
  refuseIf(context, isBroken(weapon) && "broken", particulars);
  refuseIf(context, whyCannotWield(person, weapon), particulars);
  refuseIf(context, isOutOfAmmunition(world, person, weapon) && "noAmmunition", particulars);
  takeAction(context, person, "reload", () => {
    const roundsLeft = fighting(world, person) ? roundsLeftToLoad(person, weapon) - 1 : 0;
    weapon.roundsSpentLoading = roundsLeft > 0 ? weapon.roundsSpentLoading + 1 : 0;
    weapon.loaded = roundsLeft === 0;
    if (weapon.loaded) useSupply(world, person, weapon.ammunition);
    emit(context, { type: weapon.loaded ? "reloaded" : "reloading", ...particulars, roundsLeft });
  });
}
