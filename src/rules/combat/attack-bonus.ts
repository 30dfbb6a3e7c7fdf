import { hasCondition } from "../body/lasting.ts";
import { lostOf } from "../body/scars.ts";
import { addBonus, addTerm } from "../context.ts";
import { isArmoured } from "../gear/armour.ts";
import { offHandWeapon } from "../gear/hands.ts";
import { loadPenalty } from "../gear/load.ts";
import { baseAttack, fast, hard } from "../numbers/prowess.ts";
import { canSneakAttack } from "../numbers/skills.ts";
import type { ActorState } from "../state/actor.ts";
import type { RangeBand, AttackIntent } from "../state/attack.ts";
import { fighting, type GameState } from "../state/game.ts";
import type { Term } from "../sums.ts";
import { styleOf, type Arms } from "./arms.ts";
import { MANOEUVRE_RULES } from "./manoeuvres.ts";

const BLIND_PENALTY = -4;
const ONE_EYE_PENALTY = -2;
const RANGE_PENALTY: Record<RangeBand, number> = { short: 0, medium: -2, long: -4, beyond: -4 };

/** A stance adds its size to attack or defence, and takes twice that from the other. */
export const stanceToAttack = (stance: number): number => (stance > 0 ? stance : 2 * stance);
export const stanceToDefense = (stance: number): number => stanceToAttack(0 - stance);

export function attackTerms(world: GameState, person: ActorState, arms: Arms, intent: AttackIntent): Term[] {
  const terms: Term[] = [];
  const style = styleOf(person, arms);
  const bonus = style === "hard" ? hard(person) : fast(person);
  if (intent.base === null) {
    terms.push({ label: style, value: bonus });
  } else {
    terms.push({ label: "base", value: intent.base });
    addTerm(terms, style === "hard" ? "str" : "dex", bonus - baseAttack(person));
  }
  const { weapon } = arms;
  if (weapon?.attackBonus) terms.push({ label: "named", name: weapon.name, value: weapon.attackBonus });
  addTerm(terms, "split", -intent.splitPenalty);
  addTerm(terms, "stance", stanceToAttack(fighting(world, person)?.declaration.stance ?? 0));
  const { attackBonus, guardBonus } = MANOEUVRE_RULES[intent.manoeuvre];
  addTerm(terms, intent.manoeuvre, attackBonus);
  if (guardBonus !== 0 && offHandWeapon(world, person, "guard")) addTerm(terms, "guard", guardBonus);
  if (world.settings.defense === "die" && isArmoured(person)) addTerm(terms, "armour", -1);
  addTerm(terms, "load", loadPenalty(world, person));
  if (!arms.melee) addTerm(terms, "range", RANGE_PENALTY[intent.range] * (weapon?.kind === "firearm" ? 2 : 1));
  if (!arms.melee && lostOf(person, "eye") > 0) addTerm(terms, "lostEye", ONE_EYE_PENALTY);
  addTerm(terms, "riposte", intent.riposteBonus);
  if (intent.sneak && canSneakAttack(person)) addTerm(terms, "sneak", 2);
  if (hasCondition(person, "blinded")) addTerm(terms, "blinded", BLIND_PENALTY);
  addTerm(terms, "situational", intent.situational);
  addBonus(terms, person, "attack");
  return terms;
}
