import { damage } from "../body/damage.ts";
import { formulaOf, sizeOf, type Formula } from "../dice.ts";
import { isArmoured, wearArmour } from "../gear/armour.ts";
import { disarmable, offHandWeapon } from "../gear/hands.ts";
import { loseWornItem, putDown } from "../gear/slots.ts";
import { modifier } from "../numbers/abilities.ts";
import { skillRating } from "../numbers/skills.ts";
import { addBonus, addTerm, amend, roll, show, tell, type Play } from "../play.ts";
import type { Weapon } from "../state/item.ts";
import type { Person } from "../state/person.ts";
import type { Blow } from "../state/strike.ts";
import type { Sum, Term } from "../story.ts";
import type { Arms } from "./arms.ts";
import { afflict } from "./conditions.ts";

/** A blow with the people and weapon that it names. */
export interface Clash {
  blow: Blow;
  attacker: Person;
  defender: Person;
  arms: Arms;
}

function damageTerms({ plus }: Formula): Term[] {
  const terms: Term[] = [];
  addTerm(terms, "weapon", plus);
  return terms;
}

/** A weapon's damage roll with the wielder's part in it. Only fists add Strength, and they do at least 1. */
export function rollDamage(play: Play, attacker: Person, arms: Arms, rolled: number[] = []): Sum {
  const terms = damageTerms(arms.damage);
  const sum =
    rolled.length > 0
      ? show(play, attacker.id, "damage", arms.damage.sides, rolled, terms)
      : roll(play, attacker, "damage", arms.damage, terms);
  if (!arms.weapon) {
    amend(sum, "str", modifier(attacker, "str"));
    amend(sum, "least", Math.max(0, 1 - sum.total));
  }
  return sum;
}

/** Active Effects and a Sneak Attack, which come after the dice and before any armour. */
export function addDamageBonuses(sum: Sum, attacker: Person, sneak: boolean): void {
  addBonus(sum.terms, attacker, "damage");
  sum.total += attacker.bonus.damage;
  if (sneak) amend(sum, "sneak", Math.max(0, sum.total * (skillRating(attacker, "sneakAttack") - 1)));
}

/** With `press`, both weapons' damage is rolled and the higher kept; the main weapon's on a tie. */
function keptRoll(play: Play, { blow, attacker, arms }: Clash): { sum: Sum; weapon: Weapon | null; die: Formula } {
  const main = { sum: rollDamage(play, attacker, arms, blow.damageFaces), weapon: arms.weapon, die: arms.damage };
  const off = arms.melee && arms.weapon?.hand === "main" ? offHandWeapon(play.world, attacker, "press") : undefined;
  if (off?.kind !== "melee") return main;
  const die = formulaOf(off.damage);
  const sum = roll(play, attacker, "offDamage", die, damageTerms(die));
  return sum.total > main.sum.total ? { sum, weapon: off, die } : main;
}

/** Deals a hit's damage. Returns the weapon whose die showed its maximum, if one did. */
function cut(play: Play, clash: Clash): Weapon | null {
  const { blow, attacker, defender } = clash;
  const { sum, weapon, die } = keptRoll(play, clash);
  const maximum = die.count > 0 && sum.natural === sizeOf(die) ? weapon : null;
  addDamageBonuses(sum, attacker, blow.sneak);
  if (play.world.settings.defense === "die" && isArmoured(defender)) amend(sum, "armour", -1);
  const dent = wearArmour(play, defender, blow.defenseFace);
  if (dent) amend(sum, "absorbed", -1);
  amend(sum, "least", Math.max(0, -sum.total));

  tell(play, { type: "damaged", who: defender.id, amount: sum.total });
  if (dent) tell(play, dent);
  damage(play, defender, sum.total, maximum ? "maximum" : "ordinary");
  loseWornItem(play, defender, blow.natural);
  return maximum;
}

function stun(play: Play, { attacker, defender, arms }: Clash): void {
  const rounds = arms.blunt ? roll(play, attacker, "damage", arms.damage, damageTerms(arms.damage)).total : 1;
  tell(play, { type: "damaged", who: defender.id, amount: 1 });
  damage(play, defender, 1);
  afflict(play, defender, "stunned", Math.max(1, rounds));
}

function disarm(play: Play, defender: Person): void {
  const weapon = disarmable(defender);
  if (!weapon) return;
  putDown(weapon, "dropped");
  tell(play, { type: "disarmed", who: defender.id, item: weapon.name });
}

/** What a hit does. Returns the weapon, if any, that dealt damage with its die at the maximum. */
export function harm(play: Play, clash: Clash): Weapon | null {
  const { manoeuvre } = clash.blow;
  if (manoeuvre === "stun") stun(play, clash);
  else if (manoeuvre === "disarm") disarm(play, clash.defender);
  const maximum = manoeuvre === "attack" || manoeuvre === "charge" ? cut(play, clash) : null;
  if (manoeuvre === "charge") afflict(play, clash.defender, "down", 1);
  return maximum;
}
