import { isHelpless } from "../body/conditions.ts";
import { addBonus, addTerm, roll, recordSum, totalOf, type RuleContext } from "../context.ts";
import { D20, dice } from "../dice.ts";
import { armourBonus, dentedBy, dexterityInArmour, fullBonus, isArmoured, wornArmour } from "../gear/armour.ts";
import { held, offHandWeapon } from "../gear/hands.ts";
import { loadPenalty } from "../gear/load.ts";
import { modifier } from "../numbers/abilities.ts";
import { hitDie } from "../numbers/prowess.ts";
import { upTo } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import type { RolledAttack } from "../state/attack.ts";
import { fighting, type GameState } from "../state/game.ts";
import type { Term } from "../sums.ts";
import { stanceToDefense } from "./attack-bonus.ts";
import { MANOEUVRE_RULES, MANOEUVRES } from "./manoeuvres.ts";
import { outnumberedBy } from "./outnumbered.ts";

type AttackRoll = Pick<RolledAttack, "natural" | "total">;
export type Defense = Pick<RolledAttack, "against" | "defenseFace">;

/** For guarding with an off-hand weapon. */
export const GUARD_BONUS = 1;

/** A natural 20 always hits and a natural 1 always misses; otherwise it must equal or beat the defence. */
export const lands = ({ natural, total }: AttackRoll, against: number): boolean =>
  natural === 20 || (natural !== 1 && total >= against);

function addBodyTerms(terms: Term[], world: GameState, person: ActorState, melee: boolean): void {
  if (world.settings.defense === "die") {
    addTerm(terms, "ten", 10);
    addTerm(terms, "dex", modifier(person, "dex"));
    if (isArmoured(person)) addTerm(terms, "armour", -1);
    return;
  }
  if (!melee) addTerm(terms, "ten", 12);
  addTerm(terms, "dex", dexterityInArmour(person));
  for (const piece of wornArmour(person)) terms.push({ label: "named", name: piece.name, value: armourBonus(piece) });
  addTerm(terms, "naturalArmour", person.naturalArmour);
  if (melee) addTerm(terms, "load", loadPenalty(world, person));
}

/** Everything in a defence but its die. */
export function defenseTerms(world: GameState, person: ActorState, melee: boolean): Term[] {
  const terms: Term[] = [];
  addBodyTerms(terms, world, person, melee);
  const combatant = fighting(world, person);
  if (combatant) {
    addTerm(terms, "stance", stanceToDefense(combatant.declaration.stance));
    for (const name of MANOEUVRES) {
      addTerm(terms, name, MANOEUVRE_RULES[name].defenseBonus(combatant, combatant.declaration.action === name));
    }
    addTerm(terms, "outnumbered", -outnumberedBy(world, person));
  }
  if (offHandWeapon(world, person, "guard")) addTerm(terms, "guard", GUARD_BONUS);
  const offHand = held(person, "off");
  if (offHand?.type === "armour" && offHand.kind === "shield")
    addTerm(terms, "shield", fullBonus(offHand) + (melee ? 0 : 1));
  addBonus(terms, person, "defense");
  return terms;
}

/** The defence as far as it is known before any attack, and the size of the die still to be rolled (0 for none). */
export function standingDefense(world: GameState, person: ActorState, melee = true): { terms: Term[]; sides: number } {
  if (melee && isHelpless(world, person)) return { terms: [{ label: "helpless", value: 0 }], sides: 0 };
  const terms = defenseTerms(world, person, melee);
  if (world.settings.defense === "contested") return { terms, sides: melee ? 20 : 0 };
  const face = person.combatant?.defenseFace;
  if (face) terms.splice(1, 0, { label: "defenseDie", value: face });
  return { terms, sides: face ? 0 : hitDie(person) };
}

/** The defence that an attack meets. Where a die is needed and none is stored, it is rolled for this attack alone. */
export function defend(context: RuleContext, person: ActorState, melee: boolean, attack?: AttackRoll): Defense {
  const { terms, sides } = standingDefense(context.world, person, melee);
  if (sides === 0) return { against: recordSum(context, person.id, "defense", 0, [], terms).total, defenseFace: null };
  const contested = context.world.settings.defense === "contested";
  const harmOn = (rolled: AttackRoll, face: number): unknown =>
    lands(rolled, face + totalOf(terms)) && (dentedBy(person, face) ?? true);
  const alike = attack && ((face: number): unknown => harmOn(attack, face));
  const { natural, total } = roll(context, person, "defense", contested ? D20 : dice(1, sides), terms, alike);
  return { against: total, defenseFace: contested ? natural : null };
}

/** The foe by whom a worn slot's exposure is judged: a Fighter of level 1. */
export const TYPICAL_ATTACK_BONUS = 2;

/** For each worn slot, the chance that a typical foe who rolls its number hits, and so takes what is in it. */
export function exposureOf(world: GameState, person: ActorState): (slot: number) => number {
  const { terms, sides } = standingDefense(world, person);
  const defences = (sides > 0 ? upTo(sides) : [0]).map((face) => face + totalOf(terms));
  return (natural) =>
    defences.filter((against) => lands({ natural, total: natural + TYPICAL_ATTACK_BONUS }, against)).length /
    defences.length;
}
