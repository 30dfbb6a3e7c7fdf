import { damage, woundingLoss } from "../body/damage.ts";
import { addBonus, addTerm, adjustSum, emit, recordSum, roll, totalOf, type RuleContext } from "../context.ts";
import { formulaOf, sizeOf, type DiceRequest, type Purpose } from "../dice.ts";
import type { GameEvent } from "../events.ts";
import { isArmoured, wearArmour } from "../gear/armour.ts";
import { offHandWeapon } from "../gear/hands.ts";
import { loseWornItem } from "../gear/slots.ts";
import { modifier } from "../numbers/abilities.ts";
import { skillRating } from "../numbers/skills.ts";
import { clamp } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import type { RolledAttack } from "../state/attack.ts";
import type { Weapon } from "../state/item.ts";
import type { Sum, Term } from "../sums.ts";
import type { Arms } from "./arms.ts";

/** A rolled attack, with the people and weapon that it names. */
export interface AttackContext {
  rolled: RolledAttack;
  attacker: ActorState;
  defender: ActorState;
  arms: Arms;
}

type Alike = DiceRequest["alike"];

/** A weapon, or fists, and the dice that it deals. */
type Dealer = Pick<Arms, "weapon" | "damage">;

function damageTerms({ weapon, damage }: Dealer): Term[] {
  const terms: Term[] = [];
  addTerm(terms, "weapon", damage.plus);
  if (weapon?.damageBonus) terms.push({ label: "named", name: weapon.name, value: weapon.damageBonus });
  return terms;
}

/** A weapon's dice and its own flat bonus, with nothing from the wielder. */
export const rollWeaponDice = (
  context: RuleContext,
  attacker: ActorState,
  purpose: Purpose,
  dealer: Dealer,
  alike?: Alike,
): Sum => roll(context, attacker, purpose, dealer.damage, damageTerms(dealer), alike);

/** Rolls damage, unless its `faces` are given. Only fists add Strength, and they do at least 1. */
export function rollDamage(
  context: RuleContext,
  attacker: ActorState,
  arms: Arms,
  faces: readonly number[] = [],
  alike?: Alike,
): Sum {
  const sum =
    faces.length > 0
      ? recordSum(context, attacker.id, "damage", arms.damage.sides, [...faces], damageTerms(arms))
      : rollWeaponDice(context, attacker, "damage", arms, alike);
  if (!arms.weapon) {
    adjustSum(sum, "str", modifier(attacker, "str"));
    adjustSum(sum, "least", Math.max(0, 1 - sum.total));
  }
  return sum;
}

/** Active Effects and a Sneak Attack, which come after the dice and before any armour. */
export function addDamageBonuses(sum: Sum, attacker: ActorState, sneak: boolean): void {
  addBonus(sum.terms, attacker, "damage");
  sum.total = sum.natural + totalOf(sum.terms);
  if (sneak) adjustSum(sum, "sneak", Math.max(0, sum.total * (skillRating(attacker, "sneakAttack") - 1)));
}

/** Armour stops one point of a blow, and its being dented one more. */
const MOST_STOPPED = 2;

/** All that the odds ask of a weapon's roll: whether it wounds, is the maximum, or would be kept over the other's maximum. */
const damageAlike =
  ({ rolled, attacker, defender }: AttackContext, own: Dealer, other: Dealer | undefined): Alike =>
  (natural) => {
    const [die, terms] = [own.damage, damageTerms(own)];
    const sum: Sum = { who: attacker.id, purpose: "damage", sides: die.sides, faces: [], terms, natural, total: 0 };
    addDamageBonuses(sum, attacker, rolled.sneak);
    const overWounding = clamp(sum.total - defender.grit.value - woundingLoss(defender), -1, MOST_STOPPED);
    const overOther =
      other && Math.sign(natural + totalOf(damageTerms(own)) - sizeOf(other.damage) - totalOf(damageTerms(other)));
    return [natural === sizeOf(die), overWounding, overOther].join();
  };

interface KeptRoll {
  sum: Sum;
  dealer: Dealer;
}

/** With `press`, both weapons' damage is rolled and the higher kept; the main weapon's on a tie. */
function keptRoll(context: RuleContext, attackContext: AttackContext): KeptRoll {
  const { rolled, attacker, arms } = attackContext;
  const pressed =
    arms.melee && arms.weapon?.hand === "main" ? offHandWeapon(context.world, attacker, "press") : undefined;
  const off = pressed?.kind === "melee" ? { weapon: pressed, damage: formulaOf(pressed.damage) } : undefined;
  const alike = arms.weapon ? damageAlike(attackContext, arms, off) : undefined;
  const main = { sum: rollDamage(context, attacker, arms, rolled.damageFaces, alike), dealer: arms };
  if (!off) return main;
  const sum = rollWeaponDice(context, attacker, "offDamage", off, damageAlike(attackContext, off, arms));
  return sum.total > main.sum.total ? { sum, dealer: off } : main;
}

export interface Dealt {
  /** The weapon whose roll was kept, and whether its die showed its maximum. */
  weapon: Weapon | null;
  maximum: boolean;
  damage: number;
}

/** Takes a roll of a weapon's dice off the defender, less their armour and any `dent` that it has made in that. */
function inflict(
  context: RuleContext,
  { attacker, defender }: Pick<AttackContext, "attacker" | "defender">,
  { sum, dealer: { weapon, damage: die } }: KeptRoll,
  dent?: GameEvent,
): Dealt {
  const maximum = weapon !== null && die.count > 0 && sum.natural === sizeOf(die);
  if (context.world.settings.defense === "die" && (dent || isArmoured(defender))) adjustSum(sum, "armour", -1);
  if (dent) adjustSum(sum, "absorbed", -1);
  adjustSum(sum, "least", Math.max(0, -sum.total));

  emit(context, { type: "damaged", who: defender.id, damage: sum.total });
  if (dent) emit(context, dent);
  damage(context, defender, sum.total, maximum ? "maximum" : "ordinary", attacker);
  return { weapon, maximum, damage: sum.total };
}

/** Deals a hit's damage. */
export function dealDamage(context: RuleContext, attackContext: AttackContext): Dealt {
  const { rolled, attacker, defender } = attackContext;
  const kept = keptRoll(context, attackContext);
  addDamageBonuses(kept.sum, attacker, rolled.sneak);
  const dealt = inflict(context, attackContext, kept, wearArmour(context, defender, rolled.defenseFace));
  loseWornItem(context, defender, rolled.natural);
  return dealt;
}

/** A weapon's damage with no attack roll behind it, so that nothing wears and nothing is lost. */
export function dealPlainDamage(context: RuleContext, attacker: ActorState, defender: ActorState, arms: Arms): void {
  const sum = rollDamage(context, attacker, arms);
  addDamageBonuses(sum, attacker, false);
  inflict(context, { attacker, defender }, { sum, dealer: arms });
}
