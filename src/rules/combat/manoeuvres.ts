// The ways of making one attack roll. To add one, write its record, list it in `MANOEUVRE_RULES`, and give it a `word`
// and a `hint` in lang/en.json, with a `term` if it has a bonus.
//
// The stored schemas take their list of manoeuvres from here. So whatever this file imports may import only types from
// state/actor.ts, state/attack.ts and state/combat.ts; load-order.test.ts fails otherwise.

import { afflict } from "../body/conditions.ts";
import { damage } from "../body/damage.ts";
import { canCharge } from "../body/scars.ts";
import { emit, type RuleContext } from "../context.ts";
import { disarmable, weaponsInHand } from "../gear/hands.ts";
import { putDown } from "../gear/slots.ts";
import { keysOf } from "../plain.ts";
import type { Reason } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { CombatantState } from "../state/combat.ts";
import type { Weapon } from "../state/item.ts";
import { allAlike } from "../dice.ts";
import { rollWeaponDice, type AttackContext } from "./attack-damage.ts";

export interface ManoeuvreRule {
  meleeOnly: boolean;
  /** It can be made as a riposte, or as one blow of a series. */
  quick: boolean;
  /** If declaring it binds someone for the round, the refusal that any other action meets. */
  binding: Reason | null;
  /** Why someone cannot try it, if they cannot. */
  whyNotBy: (attacker: ActorState) => Reason | null;
  /** Why it cannot be tried on this target, if it cannot. */
  whyNotOn: (defender: ActorState) => Reason | null;
  attackBonus: number;
  /** A further bonus to the roll, for guarding with an off-hand weapon. */
  guardBonus: number;
  /** What it adds to someone's defence this round. `declared` is whether it is their declared action. */
  defenseBonus: (combatant: CombatantState, declared: boolean) => number;
  /** A hit deals the weapon's usual damage, before `onHit`. */
  dealsDamage: boolean;
  /** Runs before the roll, in a fight. */
  onAttempt: (combatant: CombatantState) => void;
  onHit: (context: RuleContext, attack: AttackContext) => void;
  onMiss: (context: RuleContext, attack: AttackContext) => void;
}

const nothing = (): void => undefined;

const attack: ManoeuvreRule = {
  meleeOnly: false,
  quick: true,
  binding: null,
  whyNotBy: () => null,
  whyNotOn: () => null,
  attackBonus: 0,
  guardBonus: 0,
  defenseBonus: () => 0,
  dealsDamage: true,
  onAttempt: nothing,
  onHit: nothing,
  onMiss: nothing,
};

/** A hit fells the target, and a miss the attacker. */
const charge: ManoeuvreRule = {
  meleeOnly: true,
  quick: false,
  binding: "mustCharge",
  whyNotBy: (attacker) => (canCharge(attacker) ? null : "lame"),
  whyNotOn: () => null,
  attackBonus: 2,
  guardBonus: 0,
  defenseBonus: ({ charged }, declared) => (charged || declared ? -2 : 0),
  dealsDamage: true,
  onAttempt(combatant) {
    combatant.charged = true;
  },
  onHit: (context, { defender }) => afflict(context, defender, "down", 1),
  onMiss: (context, { attacker }) => afflict(context, attacker, "down", 1),
};

/** Someone drops the weapon that they `used`, or else the one that a disarm would take, if they hold one. */
export function knockAway(context: RuleContext, person: ActorState, used?: Weapon | null): void {
  const weapon = weaponsInHand(person).find((each) => each === used) ?? disarmable(person);
  if (!weapon) return;
  putDown(weapon, "dropped");
  emit(context, { type: "disarmed", who: person.id, item: weapon.name });
}

const disarm: ManoeuvreRule = {
  meleeOnly: true,
  quick: true,
  binding: null,
  whyNotBy: () => null,
  whyNotOn: (defender) => (disarmable(defender) ? null : "nothingToDisarm"),
  attackBonus: 0,
  guardBonus: 1,
  defenseBonus: () => 0,
  dealsDamage: false,
  onAttempt: nothing,
  onHit: (context, { defender }) => knockAway(context, defender),
  onMiss: nothing,
};

/** A hit deals 1 damage and stuns for a round, or with a blunt weapon for as many rounds as its damage roll. */
const stun: ManoeuvreRule = {
  meleeOnly: true,
  quick: false,
  binding: null,
  whyNotBy: () => null,
  whyNotOn: () => null,
  attackBonus: 0,
  guardBonus: 0,
  defenseBonus: () => 0,
  dealsDamage: false,
  onAttempt: nothing,
  onHit(context, { attacker, defender, arms }) {
    const rounds = arms.blunt ? rollWeaponDice(context, attacker, "damage", arms, allAlike).total : 1;
    emit(context, { type: "damaged", who: defender.id, damage: 1 });
    damage(context, defender, 1);
    afflict(context, defender, "stunned", Math.max(1, rounds));
  },
  onMiss: nothing,
};

export const MANOEUVRE_RULES = { attack, charge, disarm, stun };
export type Manoeuvre = keyof typeof MANOEUVRE_RULES;

export const MANOEUVRES = keysOf(MANOEUVRE_RULES);
export const QUICK_MANOEUVRES = MANOEUVRES.filter((name) => MANOEUVRE_RULES[name].quick);

/** The manoeuvre that an action is, if it is one. */
export const asManoeuvre = (action: string | undefined): Manoeuvre | undefined =>
  MANOEUVRES.find((name) => name === action);

/** The manoeuvre that someone's declaration binds them to this round, if there is one that they can still make. */
export function boundManoeuvre(person: ActorState): Manoeuvre | undefined {
  const declared = asManoeuvre(person.combatant?.declaration.action);
  const rule = declared && MANOEUVRE_RULES[declared];
  return rule && rule.binding && !rule.whyNotBy(person) ? declared : undefined;
}
