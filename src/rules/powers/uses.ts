// Whether a power is ready, what using it spends, and when that comes back.

import { whyUnprepared } from "../career/spells.ts";
import type { Reason } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import { fighting, isCreature, type GameState } from "../state/game.ts";
import type { Feature, Gear, Spell, Weapon } from "../state/item.ts";
import type { Power } from "../state/power.ts";
import { hasEffect, usesLeft } from "./traits.ts";

/** Whatever is used by itself. A weapon's power follows its blow instead. */
export type Usable = Feature | Spell | Gear;

/** Features, then spells, then whatever gear has a power. A container uses only its features. */
export function usablesOf(person: ActorState): Usable[] {
  if (!isCreature(person)) return [...person.features];
  const gear = person.items.filter((item) => item.type === "gear");
  return [...person.features, ...person.spells, ...gear.filter(({ power }) => hasEffect(power) || power.uses.max)];
}

function whyOutOfReach(world: GameState, person: ActorState, { place, quantity }: Gear): Reason | null {
  if (quantity === 0) return "noneLeft";
  if (place !== "pack") return place === "worn" ? null : "notAtHand";
  return !person.packOn ? "packOff" : fighting(world, person) ? "mustRummage" : null;
}

export function whyNotReady(world: GameState, person: ActorState, item: Usable): Reason | null {
  if (usesLeft(item.power) === 0) return "noUsesLeft";
  if (item.type === "feature") return null;
  return item.type === "spell" ? whyUnprepared(item) : whyOutOfReach(world, person, item);
}

const withSpent = (power: Power, spent: number): Power => ({ ...power, uses: { ...power.uses, spent } });

function setPower(person: ActorState, item: Usable | Weapon, power: Power): void {
  const change = <Known extends Feature | Spell>(known: Known): Known =>
    known.id === item.id ? { ...known, power } : known;
  if (item.type === "feature") person.features = person.features.map(change);
  else if (item.type === "spell") person.spells = person.spells.map(change);
  else item.power = power;
}

/** Gear whose uses are not counted spends one of its quantity, and the last one is gone. */
export function spendUse(person: ActorState, item: Usable | Weapon): void {
  const { max, spent } = item.power.uses;
  if (max) return setPower(person, item, withSpent(item.power, Math.min(max, spent + 1)));
  if (item.type !== "gear") return;
  item.quantity -= 1;
  if (item.quantity <= 0) person.items = person.items.filter((other) => other !== item);
}

const comesBack = ({ uses }: Power, after: "fight" | "day"): boolean =>
  uses.spent > 0 && (uses.per === "fight" || uses.per === after);

const withPowers = ({ features, spells, items }: ActorState): (Usable | Weapon)[] => [
  ...features,
  ...spells,
  ...items.filter((item) => item.type !== "armour"),
];

export const hasUsesToRegain = (person: ActorState): boolean =>
  withPowers(person).some(({ power }) => comesBack(power, "day"));

/** Whatever comes back after a fight also does after a night's sleep. */
export function regainUses(person: ActorState, after: "fight" | "day"): void {
  for (const item of withPowers(person)) {
    if (comesBack(item.power, after)) setPower(person, item, withSpent(item.power, 0));
  }
}
