import { isDead } from "../body/health.ts";
import { emit, type RuleContext } from "../context.ts";
import { isSupply } from "../gear/missiles.ts";
import { isCarried } from "../gear/traits.ts";
import { sumOf } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import type { GameState } from "../state/game.ts";
import type { ItemState } from "../state/item.ts";

/** Matches "Rations, one day" and "Iron ration". */
const RATION = /\brations?\b/i;

/** Gear that counts as "rations", or that counts as nothing and is named so. */
const isFood = (item: ItemState): boolean =>
  item.type === "gear" && (item.supply ? isSupply(item, "rations") : RATION.test(item.name));

const foodOn = (holder: ActorState): ItemState[] =>
  holder.items.filter((item) => isFood(item) && isCarried(holder, item));

export const rationsOn = (holder: ActorState): number => sumOf(foodOn(holder), ({ quantity }) => quantity);

export const isHungry = ({ settings }: GameState, person: ActorState): boolean =>
  settings.rations && person.hungry && !isDead(person);

/** How many whole days the food of these people and stores would feed the living among them. */
export function daysOfFood(people: readonly ActorState[], stores: readonly ActorState[]): number {
  const mouths = people.filter((person) => !isDead(person)).length;
  return Math.floor(sumOf([...people, ...stores], rationsOn) / Math.max(1, mouths));
}

function eatFrom(person: ActorState, holders: readonly ActorState[]): boolean {
  const [food] = holders.flatMap(foodOn);
  if (food) food.quantity -= 1;
  person.hungry = !food;
  return !person.hungry;
}

/** All eat on a new day, and the hungry as soon as there is food. Each eats their own before any is shared. */
export function eat(
  context: RuleContext,
  people: readonly ActorState[],
  stores: readonly ActorState[],
  isNewDay: boolean,
): void {
  if (!context.world.settings.rations) return;
  const eaters = people.filter((person) => !isDead(person) && (isNewDay || person.hungry));
  const without = eaters.filter((person) => !eatFrom(person, [person]));
  const unfed = without.filter((person) => !eatFrom(person, [...stores, ...people]));
  if (unfed.length < eaters.length) emit(context, { type: "ate", rations: eaters.length - unfed.length });
  if (isNewDay) for (const { id } of unfed) emit(context, { type: "wentHungry", who: id });
}
