// How a master sizes up a blow: its chance to hit, and how far it goes towards beating its target.

import { deathAt } from "../body/health.ts";
import type { Arms } from "../combat/arms.ts";
import { attackTerms } from "../combat/attack-bonus.ts";
import { intentWith } from "../combat/attack.ts";
import { standingDefense } from "../combat/defense.ts";
import { DEFEATS_UNDER, termsOf } from "../combat/terms.ts";
import { totalOf } from "../context.ts";
import { formulaOf, sizeOf, type Formula } from "../dice.ts";
import { isArmoured } from "../gear/armour.ts";
import { weaponsInHand } from "../gear/hands.ts";
import { modifier } from "../numbers/abilities.ts";
import { clamp, sumOf, upTo } from "../plain.ts";
import { meanOf } from "../powers/formula.ts";
import type { ActorState } from "../state/actor.ts";
import { AttackIntent } from "../state/attack.ts";
import { withDefaults } from "../state/fields.ts";
import type { GameState } from "../state/game.ts";
import type { Weapon } from "../state/item.ts";
import { chancesUpTo } from "../totals.ts";

/** A defence, and the size of any die that is still to be added to it. */
export interface Guard {
  total: number;
  sides: number;
}

export function guardOf(world: GameState, person: ActorState): Guard {
  const { terms, sides } = standingDefense(world, person);
  return { total: totalOf(terms), sides };
}

const PLAIN_ATTACK = withDefaults(AttackIntent);

export const bonusOf = (world: GameState, person: ActorState, arms: Arms, details?: Partial<AttackIntent>): number =>
  totalOf(attackTerms(world, person, arms, details ? intentWith(arms, details) : PLAIN_ATTACK));

/** A natural 20 always hits, and a natural 1 never does. */
const chanceOfMaking = (needed: number): number => clamp(21 - needed, 1, 19) / 20;

/** `sides` is the size of any die that is still to be added to the defence. */
export function chanceToHit(bonus: number, defense: number, sides: number): number {
  if (sides === 0) return chanceOfMaking(defense - bonus);
  let sum = 0;
  for (let face = 1; face <= sides; face++) sum += chanceOfMaking(defense + face - bonus);
  return sum / sides;
}

const gainsByPress = new Map<string, number>();

/** What keeping the higher of two weapons' rolls adds to the mean of the first. */
export function gainByPress(main: Weapon, off: Weapon): number {
  const key = `${main.damage} ${off.damage}`;
  let gain = gainsByPress.get(key);
  if (gain === undefined) {
    const atMost = (formula: Formula): ((total: number) => number) => {
      const table = chancesUpTo(formula.count, formula.sides);
      return (total) => (total < formula.plus ? 0 : (table[total - formula.plus] ?? 1));
    };
    const [first, second] = [formulaOf(main.damage), formulaOf(off.damage)];
    const [byFirst, bySecond] = [atMost(first), atMost(second)];
    gain = sumOf(upTo(sizeOf(second) + second.plus), (total) => byFirst(total - 1) * (1 - bySecond(total - 1)));
    gainsByPress.set(key, gain);
  }
  return gain;
}

export function meanDamage(
  world: GameState,
  attacker: ActorState,
  { weapon, damage }: Arms,
  victim: ActorState,
): number {
  const rolled = weapon ? meanOf(damage) + weapon.damageBonus : Math.max(1, meanOf(damage) + modifier(attacker, "str"));
  return rolled + attacker.bonus.damage - Number(world.settings.defense === "die" && isArmoured(victim));
}

/** The damage that it takes to put someone out of the fight, on its terms. */
function staminaOf(world: GameState, person: ActorState): number {
  const { flesh, grit } = person;
  const defeats = DEFEATS_UNDER[termsOf(world)];
  if (defeats.includes("bled")) return grit.value + 1;
  const floor = defeats.includes("halfFlesh") ? Math.ceil(flesh.max / 2) - 1 : deathAt(person);
  return grit.value + Math.max(1, flesh.value - floor);
}

/** The least that a blow is taken to do, so that no fight looks endless. */
const LEAST_DAMAGE = 0.25;
/** The last blow overshoots by about this part of its mean. */
const WASTED = 2 / 3;

/** One over the number of such blows that it takes to beat someone. */
export function tollOfDamage(world: GameState, victim: ActorState, mean: number): number {
  const damage = Math.max(LEAST_DAMAGE, mean);
  return Math.min(1, damage / (staminaOf(world, victim) + WASTED * Math.max(0, damage - 1)));
}

/** The same for a disarm, which beats nobody unless the terms say so. */
export function tollOfDisarm(world: GameState, victim: ActorState): number {
  const weapons = DEFEATS_UNDER[termsOf(world)].includes("disarmed") ? weaponsInHand(victim).length : 0;
  return weapons > 0 ? 1 / weapons : 0;
}
