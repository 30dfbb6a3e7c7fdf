// Making a new character.

import * as v from "valibot";
import { weaponsAtHand } from "../combat/arms.ts";
import type { RuleContext } from "../context.ts";
import type { Dice } from "../dice.ts";
import { held, isTwoHanded } from "../gear/hands.ts";
import { coinSlots } from "../gear/load.ts";
import { exchange, worthOf } from "../gear/money.ts";
import { LIST_PRICES, priceOf } from "../gear/prices.ts";
import { arrange } from "../gear/slots.ts";
import { buy } from "../gear/trade.ts";
import { modifierFor } from "../numbers/abilities.ts";
import { sumOf, upTo } from "../plain.ts";
import { ABILITIES, SKILLS, type ActorState } from "../state/actor.ts";
import { buildActor } from "../state/build.ts";
import {
  booleanField,
  integerBetween,
  integerField,
  NAME,
  recordField,
  schemaField,
  withDefaults,
} from "../state/fields.ts";
import type { ItemState, Spell } from "../state/item.ts";
import { CLASSES, classNamed, classNames, DEFAULT_CLASS } from "./classes.ts";
import { levelUp } from "./levels.ts";
import { preparedAt, slotsAt } from "./spells.ts";

const mostFirstPoints = (): number => Math.max(...Object.values(CLASSES).map(({ skillPoints }) => skillPoints.first));

/** Everything that is rolled or chosen before a character exists. */
export const Recruit = schemaField({
  name: NAME,
  class: v.optional(
    v.lazy(() => v.picklist(classNames())),
    DEFAULT_CLASS,
  ),
  abilities: recordField(ABILITIES, integerField(10, 3, 18)),
  skills: recordField(
    SKILLS,
    v.optional(
      v.lazy(() => integerBetween(0, mostFirstPoints())),
      0,
    ),
  ),
  silver: integerField(0, 0, 180),
  /** Whether the silver is spent on the class's usual kit. */
  equipped: booleanField(true),
});
export type Recruit = v.InferOutput<typeof Recruit>;

const EVERYONES_KIT = ["rations", "waterskin", "torch", "tinderbox", "cloak", "hat"];
const AMMUNITION: Record<string, string> = {
  pistol: "shot",
  pistolmatch: "shot",
  shortbow: "arrows",
  sling: "bullets",
};

/** A weapon and its ammunition are bought together or not at all. */
const withAmmunition = (slug: string): string[] => [slug, AMMUNITION[slug] ?? []].flat();

const listPrice = (wares: ItemState): number => priceOf(LIST_PRICES, wares);

/** Everything that any new character might be equipped with. */
export function kitSlugs(): string[] {
  const kits = Object.values(CLASSES).flatMap(({ freeKit, kit }) => [...freeKit, ...kit.flat()]);
  return [...new Set([...EVERYONES_KIT, ...kits].flatMap(withAmmunition))];
}

/** A die with as many faces for each class as its weight: first one for each, then the rest. */
function classDie(): string[] {
  const faces = Object.entries(CLASSES).map(([name, { weight }]) => upTo(weight).map(() => name));
  return [...faces.flatMap((own) => own.slice(0, 1)), ...faces.flatMap((own) => own.slice(1))];
}

const threeDice = (dice: Dice, purpose: "ability" | "silver"): number =>
  sumOf(dice({ who: "", purpose, count: 3, sides: 6 }), (face) => face);

export function pick<T>(dice: Dice, options: readonly T[]): T | undefined {
  if (options.length === 0) return undefined;
  const [face = 1] = dice({ who: "", purpose: "pick", count: 1, sides: options.length });
  return options[face - 1];
}

export const mayRollAgain = ({ abilities }: Recruit): boolean => sumOf(Object.values(abilities), modifierFor) < 0;

/** 3d6 for each ability, and 3d6 × 10 silver. */
export function rollRecruit(dice: Dice, name: string): Recruit {
  const abilities = Object.fromEntries(ABILITIES.map((ability) => [ability, threeDice(dice, "ability")]));
  return withDefaults(Recruit, { name, abilities, silver: 10 * threeDice(dice, "silver") });
}

/** Leaves every choice to the dice, and rolls again wherever the rules allow it. */
export function rollWholeRecruit(dice: Dice, name: string): Recruit {
  let recruit = rollRecruit(dice, name);
  while (mayRollAgain(recruit)) recruit = rollRecruit(dice, name);
  recruit.class = pick(dice, classDie()) ?? recruit.class;
  for (let point = 0; point < classNamed(recruit.class).skillPoints.first; point++) {
    recruit.skills[pick(dice, SKILLS) ?? "search"] += 1;
  }
  return recruit;
}

function equip(context: RuleContext, person: ActorState): void {
  const { freeKit, kit } = classNamed(person.class);
  const waresFor = (slug: string): ItemState[] =>
    withAmmunition(slug).flatMap((each) => context.world.wares.get(each) ?? []);
  for (const wares of freeKit.flatMap(waresFor)) buy(context, person, wares, { free: true });
  for (const choices of [...kit, ...EVERYONES_KIT]) {
    const lots = [choices].flat().map(waresFor);
    const affordable = lots.find((lot) => sumOf(lot, listPrice) <= worthOf(person.coins));
    for (const wares of affordable ?? []) buy(context, person, wares, { price: listPrice(wares) });
  }
  // A dagger bought with a one-handed weapon goes in the hand that is left.
  const dagger = weaponsAtHand(person).find((weapon) => weapon.hand === "none" && weapon.kind === "melee");
  if (dagger && !held(person, "off") && !isTwoHanded(held(person, "main"))) dagger.hand = "off";
  arrange(person);
}

function learnFirstSpells(person: ActorState, spellList: ReadonlyMap<string, Spell>): void {
  for (const slug of new Set(classNamed(person.class).startingSpells)) {
    const spell = spellList.get(slug);
    if (!spell) continue;
    const hasRoom = preparedAt(person, spell.level) < slotsAt(person, spell.level);
    person.spells = [...person.spells, { ...spell, prepared: hasRoom ? 1 : 0 }];
  }
}

/**
 * A character of level 1, with Flesh rolled and spells prepared. The wares in `context` are the equipment list. Both
 * that and `spellList` are by slug.
 */
export function createCharacter(
  context: RuleContext,
  { name: _name, silver, equipped, ...chosen }: Recruit,
  spellList: ReadonlyMap<string, Spell> = new Map(),
): ActorState {
  const person = buildActor("", "character", { ...chosen, level: 0, coins: { silver } });
  levelUp(context, person);
  learnFirstSpells(person, spellList);
  if (equipped) equip(context, person);
  // A hundred coins of any kind would take a slot in the pack, and so slow them.
  if (coinSlots(person) > 0) exchange(context, person);
  return person;
}
