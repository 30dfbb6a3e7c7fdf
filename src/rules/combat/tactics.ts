// How someone fights when nobody chooses for them.

import { whyCannotWield } from "../body/scars.ts";
import type { RuleContext } from "../context.ts";
import { heldWeapon } from "../gear/hands.ts";
import { needsLoading, reload, supplyLeft } from "../gear/missiles.ts";
import { pickUp } from "../gear/pack.ts";
import { freeSlot } from "../gear/slots.ts";
import { isBroken } from "../gear/wear.ts";
import type { ActorState } from "../state/actor.ts";
import type { AttackIntent, RangeBand } from "../state/attack.ts";
import type { GameState } from "../state/game.ts";
import type { ItemState, Weapon } from "../state/item.ts";
import { USUAL_STANCE } from "../state/settings.ts";
import { rangeBand, readyArms, wield } from "./arms.ts";
import { attack, whyUnusable } from "./attack.ts";
import { MANOEUVRE_RULES, type Manoeuvre } from "./manoeuvres.ts";
import { routineOf, series } from "./series.ts";

/** In feet: anyone this near is too near to load a gun in front of. */
const CLOSE_QUARTERS = 10;

const mayShoot = (world: GameState, person: ActorState, weapon: Weapon, feet: number): boolean =>
  !whyUnusable(world, person, wield(weapon)) && rangeBand(weapon, feet) !== "beyond";

const mayLoad = (world: GameState, person: ActorState, weapon: Weapon): boolean =>
  needsLoading(weapon) &&
  !weapon.loaded &&
  !isBroken(weapon) &&
  (weapon.ammunition === "" || supplyLeft(world, person, weapon.ammunition) > 0);

/** A weapon on the ground that is worth picking up. */
export const fallenWeapon = (person: ActorState): ItemState | undefined =>
  person.items.find(
    (item) =>
      item.type === "weapon" &&
      item.place === "dropped" &&
      !isBroken(item) &&
      !whyCannotWield(person, item) &&
      freeSlot(person.items, item) !== undefined,
  );

/**
 * Spends someone's action on a foe: a routine if they have one, a shot if they hold something loaded, and otherwise
 * their best melee weapon. They reload at a distance, and pick up a weapon if they have no other.
 */
export function actAutomatically(
  context: RuleContext,
  person: ActorState,
  foe: ActorState,
  feet = 0,
  wanted: Manoeuvre = "attack",
): void {
  const { world } = context;
  const [who, target] = [person.id, foe.id];
  const { whyNotBy, whyNotOn } = MANOEUVRE_RULES[wanted];
  const manoeuvre = (whyNotBy(person) ?? whyNotOn(foe)) ? "attack" : wanted;
  const { meleeOnly, quick } = MANOEUVRE_RULES[manoeuvre];
  const attackWith = (weapon: Weapon | null, grip: AttackIntent["grip"], range: RangeBand): void =>
    attack(context, {
      who,
      target,
      weapon: weapon?.id ?? "",
      grip,
      range,
      manoeuvre,
      situational: 0,
      sneak: false,
    });

  const held = heldWeapon(person, "main");
  const arms = readyArms(person);
  if (meleeOnly) return attackWith(arms.weapon, arms.grip, "short");

  const routine = quick ? routineOf(person) : [];
  if (routine.length > 1 && routine.every((each) => each.kind === "melee" || mayShoot(world, person, each, feet))) {
    const blows = routine.map((each) => ({ target, manoeuvre, range: rangeBand(each, feet) }));
    return series(context, { form: "routine", who, blows, grip: "plain", situational: 0 });
  }
  if (held && held.kind !== "melee" && mayShoot(world, person, held, feet)) {
    return attackWith(held, "plain", rangeBand(held, feet));
  }
  const { stance = 0, action } = person.combatant?.declaration ?? {};
  if (Math.abs(stance) <= USUAL_STANCE) {
    const loads = held && (feet > CLOSE_QUARTERS || action === "reload") && mayLoad(world, person, held);
    if (loads) return reload(context, person, held);
    const fallen = arms.weapon ? undefined : fallenWeapon(person);
    if (fallen) return pickUp(context, person, fallen);
  }
  attackWith(arms.weapon, arms.grip, "short");
}
