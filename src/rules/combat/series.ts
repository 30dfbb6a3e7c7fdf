import { whyCannotWield } from "../body/scars.ts";
import { refuseIf, type RuleContext } from "../context.ts";
import { sizeOf } from "../dice.ts";
import { heldWeapon } from "../gear/hands.ts";
import { isBroken } from "../gear/wear.ts";
import { baseAttack, baseAttackAt, isMook } from "../numbers/prowess.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { AttackIntent } from "../state/attack.ts";
import type { SERIES } from "../state/combat.ts";
import { creatureOf, fighting } from "../state/game.ts";
import type { Weapon } from "../state/item.ts";
import { takeAction } from "./action.ts";
import { armsOf, weaponsAtHand, wield, type Arms } from "./arms.ts";
import { checkArms, checkTarget, attackInOrder, intentWith, type Armed } from "./attack.ts";
import { refuseWhileWaiting } from "./parry.ts";

interface Series extends Armed {
  form: (typeof SERIES)[number];
  blows: Pick<AttackIntent, "target" | "manoeuvre" | "range">[];
  /** In a split, the main hand's part of the base attack bonus. */
  mainShare?: number;
}

/** The arms for each blow, and what else is special about it. */
type Plan = [Arms, Partial<AttackIntent>][];

/** From 2 up to the attacker's level, each on a different mook, at the base attack bonus of level 1. */
function multiple(context: RuleContext, attacker: ActorState, { blows, weapon, grip }: Series): Plan {
  const arms = armsOf(attacker, weapon, grip);
  refuseIf(context, !arms.melee && "notMelee", { item: arms.weapon?.name });
  refuseIf(context, blows.length < 2 && "tooFewBlows", { amount: 2 });
  refuseIf(context, blows.length > attacker.level && "tooManyBlows", { who: attacker.id, amount: attacker.level });
  refuseIf(context, new Set(blows.map(({ target }) => target)).size < blows.length && "sameTarget");
  for (const { target } of blows)
    refuseIf(context, !isMook(creatureOf(context.world, target)) && "notAMook", { who: target });
  return blows.map(() => [arms, { base: baseAttackAt(attacker, 1) }]);
}

/** The two unbroken melee weapons that `split` needs. */
export function pairedWeapons(person: ActorState): [Weapon, Weapon] | undefined {
  const [main, off] = [heldWeapon(person, "main"), heldWeapon(person, "off")];
  return main && off && [main, off].every((weapon) => weapon.kind === "melee" && !isBroken(weapon))
    ? [main, off]
    : undefined;
}

/** The main hand's part of the base attack bonus, when the attacker does not say how to share it. */
export const evenMainShare = (person: ActorState): number => Math.ceil(baseAttack(person) / 2);

/** Main hand then off hand, sharing the base attack bonus, each less the smaller weapon's die size. */
function split(context: RuleContext, attacker: ActorState, { mainShare }: Series): Plan {
  const combatant = fighting(context.world, attacker);
  const who = attacker.id;
  refuseIf(context, combatant !== null && combatant.declaration.offHand !== "split" && "splitNotDeclared", { who });
  const pair = pairedWeapons(attacker)?.map((weapon) => wield(weapon));
  if (!pair) throw new Refusal("needsTwoWeapons", { who });
  const whole = baseAttack(attacker);
  const main = mainShare ?? evenMainShare(attacker);
  refuseIf(context, main > Math.max(0, whole) && "shareTooLarge", { amount: whole });
  const splitPenalty = Math.min(...pair.map(({ damage }) => sizeOf(damage)));
  return pair.map((arms, index) => [arms, { base: index === 0 ? main : whole - main, splitPenalty }]);
}

/** A monster's attacks in one action, such as two claws and a bite: one weapon for each blow. */
export const routineOf = (person: ActorState): Weapon[] =>
  weaponsAtHand(person)
    .filter((weapon) => weapon.routine > 0 && !isBroken(weapon) && !whyCannotWield(person, weapon))
    .flatMap((weapon) => Array.from({ length: weapon.routine }, () => weapon));

export const hasRoutine = (person: ActorState): boolean => routineOf(person).length > 1;

function routine(context: RuleContext, attacker: ActorState): Plan {
  const weapons = routineOf(attacker);
  refuseIf(context, weapons.length === 0 && "noRoutine", { who: attacker.id });
  return weapons.map((weapon) => [wield(weapon), {}]);
}

const PLANS = { multiple, split, routine };

/** Several blows in one action. In a routine, blows without a target of their own go to the last one named. */
export function series(context: RuleContext, command: Series): void {
  const { who, form, blows, situational } = command;
  const attacker = creatureOf(context.world, who);
  takeAction(context, attacker, form, () => {
    const plan = PLANS[form](context, attacker, command);
    const least = form === "routine" ? 1 : plan.length;
    refuseIf(context, blows.length < least && "tooFewBlows", { amount: least });
    refuseIf(context, blows.length > plan.length && "tooManyBlows", { who, amount: plan.length });
    const intents = plan.map(([arms, details], index) => {
      const intent = intentWith(arms, { who, situational, ...(blows[index] ?? blows.at(-1)), ...details });
      checkTarget(context, intent);
      checkArms(context, attacker, arms, intent);
      return intent;
    });
    refuseWhileWaiting(context);
    attackInOrder(context, intents);
  });
}
