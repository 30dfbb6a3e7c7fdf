import { exert } from "../body/dying.ts";
import { roll, emit, totalOf, type RuleContext } from "../context.ts";
import { D20 } from "../dice.ts";
import type { EventOf } from "../events.ts";
import { draw } from "../gear/hands.ts";
import { spendShot } from "../gear/missiles.ts";
import { takeOne } from "../gear/slots.ts";
import { isMisfire, testByMaximum, testByRoll } from "../gear/wear.ts";
import { followBlow } from "../powers/use.ts";
import type { ActorState } from "../state/actor.ts";
import { RolledAttack, type AttackIntent } from "../state/attack.ts";
import { withDefaults } from "../state/fields.ts";
import { fighting, personOf } from "../state/game.ts";
import type { Shallow } from "../state/readonly.ts";
import { choosesToParry, parryPolicyOf } from "../styles/styles.ts";
import type { Sum } from "../sums.ts";
import { armsOf, FISTS, wield, type Arms } from "./arms.ts";
import { attackTerms } from "./attack-bonus.ts";
import { dealDamage, type AttackContext } from "./attack-damage.ts";
import { defend, lands } from "./defense.ts";
import { MANOEUVRE_RULES } from "./manoeuvres.ts";
import { fightLeftIn, rememberBlow } from "./moments.ts";
import { engage } from "./outnumbered.ts";
import { parry, parryChance, emitParry } from "./parry.ts";
import { offerRiposte } from "./riposte.ts";
import { judge, takeStock, termsOf } from "./terms.ts";

const BLANK_ATTACK = withDefaults(RolledAttack);

/** Everything before the d20: the attacker draws the weapon, exerts themselves and engages the target. */
export function prepareAttack(context: RuleContext, attacker: ActorState, intent: AttackIntent): Arms {
  const { world } = context;
  let arms = armsOf(attacker, intent.weapon, intent.grip);
  if (arms.weapon && arms.grip === "thrown") arms = wield(takeOne(context, attacker, arms.weapon), "thrown");
  else if (arms.weapon) draw(attacker, arms.weapon);
  // A weapon that is drawn for this blow can be lost by it.
  if (termsOf(world) !== "death") takeStock(world, attacker);
  exert(world, attacker);
  const combatant = fighting(world, attacker);
  if (combatant) MANOEUVRE_RULES[intent.manoeuvre].onAttempt(combatant);
  if (combatant && arms.melee && !intent.riposte && intent.target) engage(combatant, personOf(world, intent.target));
  return arms;
}

/** Pass `against` only if all that matters is whether the roll hits: the odds then try one hit and one miss. */
export function rollAttack(
  context: RuleContext,
  attacker: ActorState,
  arms: Arms,
  intent: AttackIntent,
  against?: number,
): Sum {
  const terms = attackTerms(context.world, attacker, arms, intent);
  const hits = (natural: number): boolean => lands({ natural, total: natural + totalOf(terms) }, against ?? 0);
  return roll(context, attacker, "attack", D20, terms, against === undefined ? undefined : hits);
}

/** Rolls an attack's d20. A shot or a thrown weapon is spent whatever the result. */
export function rollToHit(
  context: RuleContext,
  attacker: ActorState,
  intent: AttackIntent,
): { rolled: Shallow<RolledAttack>; arms: Arms } {
  const arms = prepareAttack(context, attacker, intent);
  const { natural, total } = rollAttack(context, attacker, arms, intent);
  spendShot(context, attacker, arms);
  // A spread that adds keys is many times slower than a copy that is then filled in, and a forecast makes millions.
  const rolled: Shallow<RolledAttack> = Object.assign({ ...BLANK_ATTACK }, intent);
  rolled.weapon = arms.weapon?.id ?? "";
  rolled.natural = natural;
  rolled.total = total;
  rolled.secret = context.secretly ?? false;
  return { arms, rolled };
}

/** The people and weapon of an attack that was stored for later. A weapon deleted meanwhile leaves fists. */
export function attackContextOf(context: RuleContext, rolled: RolledAttack): AttackContext {
  const attacker = personOf(context.world, rolled.who);
  const weapon = attacker.items.find(({ id }) => id === rolled.weapon);
  const arms = weapon?.type === "weapon" ? wield(weapon, rolled.grip) : FISTS;
  return { rolled, attacker, defender: personOf(context.world, rolled.target), arms };
}

/** The fields that every event about an attack roll has. */
export const attackFields = (rolled: RolledAttack, arms: Arms): Omit<EventOf<"hit">, "type" | "defense"> => ({
  who: rolled.who,
  target: rolled.target,
  manoeuvre: rolled.riposte ? "riposte" : rolled.manoeuvre,
  weapon: arms.weapon?.name,
  total: rolled.total,
});

function emitAttack(
  context: RuleContext,
  type: "hit" | "miss" | "misfire" | "threatens",
  rolled: RolledAttack,
  arms: Arms,
): void {
  // Naming each field is much faster than a spread, and a forecast makes millions of these.
  const { who, target, manoeuvre, weapon, total } = attackFields(rolled, arms);
  emit(context, { type, who, target, manoeuvre, weapon, total, defense: rolled.against });
}

/** Resolves an attack whose defence is known, after a parry if the defender makes one. */
export function resolveAttack(context: RuleContext, attackContext: AttackContext, parries: boolean): void {
  const { attacker, defender, arms } = attackContext;
  const rolled = parries ? parry(context, attackContext.rolled) : attackContext.rolled;
  const misfire = isMisfire(context.world, arms, rolled.natural);
  const hit = !misfire && lands(rolled, rolled.against);
  emitAttack(context, misfire ? "misfire" : hit ? "hit" : "miss", rolled, arms);
  if (parries) emitParry(context, rolled);

  const { dealsDamage, onHit, onMiss } = MANOEUVRE_RULES[rolled.manoeuvre];
  const final = parries ? { ...attackContext, rolled } : attackContext;
  const before = hit ? fightLeftIn(context.world, defender) : 0;
  const dealt = hit && dealsDamage ? dealDamage(context, final) : null;
  const maximum = dealt?.maximum ? dealt.weapon : null;
  (hit ? onHit : onMiss)(context, final);
  const tested = testByRoll(context, attacker, arms, rolled.natural, rolled.swing !== "");
  if (maximum && !(tested && maximum === arms.weapon))
    testByMaximum(context, attacker, maximum, maximum !== arms.weapon);
  if (dealt?.weapon && dealt.damage > 0) followBlow(context, attacker, dealt.weapon, defender);
  judge(context);
  if (hit) {
    const weight = before - fightLeftIn(context.world, defender);
    const how = rolled.riposte && dealsDamage ? "riposte" : rolled.manoeuvre;
    rememberBlow(context, attacker, defender, { how, item: arms.weapon?.name, weight });
  }
  if (!hit && arms.melee) offerRiposte(context, rolled);
}

/** Compares a rolled attack with its target's defence. Returns false if it must wait for them to decide on a parry. */
export function applyDefense(context: RuleContext, attackContext: AttackContext): boolean {
  const { world } = context;
  const { rolled, attacker, defender, arms } = attackContext;
  Object.assign(rolled, defend(context, defender, arms.melee, rolled));
  const policy = parryPolicyOf(defender);
  const chance = policy !== "never" && arms.melee && lands(rolled, rolled.against) ? parryChance(world, rolled) : 0;
  if (chance > 0 && policy === "ask" && world.fight) {
    world.fight.waiting = [rolled];
    emitAttack(context, "threatens", rolled, arms);
    return false;
  }
  resolveAttack(context, attackContext, chance > 0 && choosesToParry(context, defender, attacker, chance));
  return true;
}
