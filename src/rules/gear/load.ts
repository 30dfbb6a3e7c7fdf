import { lostOf } from "../body/scars.ts";
import type { ActorState, Coins } from "../state/actor.ts";
import type { GameState } from "../state/game.ts";
import type { ItemState } from "../state/item.ts";

export type Load = "unburdened" | "deadWeight" | "overweight" | "morbid";

const PENALTY: Record<Load, number> = { unburdened: 0, deadWeight: -2, overweight: -4, morbid: -4 };
export const USUAL_SPEED = 120;
/** In feet a Turn, for someone whose own speed is the usual one. */
const SPEED: Record<Load, number> = { unburdened: USUAL_SPEED, deadWeight: 90, overweight: 60, morbid: 10 };
const COINS_IN_A_SLOT = 100;
const LARGEST_PACK = 30;

export const slotsInPack = (item: ItemState): number => (item.tiny ? 0 : Math.ceil(item.quantity / item.bundle));

export const coinSlots = ({ coins }: ActorState): number =>
  Math.floor((coins.gold + coins.silver + coins.copper) / COINS_IN_A_SLOT);

export function packSlots(person: ActorState): number {
  let slots = coinSlots(person);
  for (const item of person.items) if (item.place === "pack") slots += slotsInPack(item);
  return slots;
}

/** The coins that fill those slots, the least valuable first. The odd ones are in a pocket. */
export function coinsInPack(person: ActorState): Coins {
  const count = coinSlots(person) * COINS_IN_A_SLOT;
  const copper = Math.min(count, person.coins.copper);
  const silver = Math.min(count - copper, person.coins.silver);
  return { gold: count - copper - silver, silver, copper };
}

/** The most pack slots that still count as each load. */
export const loadLimits = ({ abilities: { str, con } }: ActorState): { deadWeight: number; overweight: number } => ({
  deadWeight: Math.max(str, con),
  overweight: Math.min(LARGEST_PACK, str + con),
});

export function loadOf(world: GameState, person: ActorState): Load {
  const slots = world.settings.load && person.packOn ? packSlots(person) : 0;
  if (slots === 0) return "unburdened";
  const { deadWeight, overweight } = loadLimits(person);
  return slots <= deadWeight ? "deadWeight" : slots <= overweight ? "overweight" : "morbid";
}

/** On attack rolls, contested defence rolls, wrestling, Breath saves, and Strength and Dexterity checks. */
export const loadPenalty = (world: GameState, person: ActorState): number => PENALTY[loadOf(world, person)];

/** In feet a Turn. A load slows a faster or slower creature in proportion, and a lost leg halves what is left. */
export function speedOf(world: GameState, person: ActorState): number {
  const laden = ((person.override.speed ?? USUAL_SPEED) * SPEED[loadOf(world, person)]) / USUAL_SPEED;
  return Math.round(lostOf(person, "leg") > 0 ? laden / 2 : laden);
}
