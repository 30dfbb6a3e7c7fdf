import type { CommandOf } from "../commands.ts";
import { sizeOf } from "../dice.ts";
import { heldWeapon } from "../gear/hands.ts";
import { isBroken } from "../gear/wear.ts";
import { baseAttack, baseAttackAt, isMook } from "../numbers/prowess.ts";
import { refuseIf, type Play } from "../play.ts";
import { Refusal } from "../refusal.ts";
import type { Weapon } from "../state/item.ts";
import type { Person } from "../state/person.ts";
import type { Strike } from "../state/strike.ts";
import { creatureOf, fighting } from "../state/world.ts";
import { takeAction } from "./action.ts";
import { armsOf, weaponsAtHand, wield, type Arms } from "./arms.ts";
import { checkArms, checkTarget, strikeAll, strikeWith } from "./attack.ts";
import { refuseWhileWaiting } from "./parry.ts";

type Series = CommandOf<"series">;
/** The arms for each blow, and what else is special about it. */
type Plan = [Arms, Partial<Strike>][];

/** From 2 up to the attacker's level, each on a different mook, at the base attack bonus of level 1. */
function multiple(play: Play, attacker: Person, { blows, weapon, grip }: Series): Plan {
  const arms = armsOf(attacker, weapon, grip);
  refuseIf(play, !arms.melee && "notMelee", { item: arms.weapon?.name });
  refuseIf(play, blows.length < 2 && "tooFewBlows", { amount: 2 });
  refuseIf(play, blows.length > attacker.level && "tooManyBlows", { who: attacker.id, amount: attacker.level });
  refuseIf(play, new Set(blows.map(({ target }) => target)).size < blows.length && "sameTarget");
  for (const { target } of blows)
    refuseIf(play, !isMook(creatureOf(play.world, target)) && "notAMook", { who: target });
  return blows.map(() => [arms, { base: baseAttackAt(attacker, 1) }]);
}

/** The two unbroken melee weapons that `split` needs. */
export function pairedWeapons(person: Person): [Weapon, Weapon] | undefined {
  const [main, off] = [heldWeapon(person, "main"), heldWeapon(person, "off")];
  return main && off && [main, off].every((weapon) => weapon.kind === "melee" && !isBroken(weapon))
    ? [main, off]
    : undefined;
}

/** Main hand then off hand, sharing the base attack bonus, each less the smaller weapon's die size. */
function split(play: Play, attacker: Person, { mainShare }: Series): Plan {
  const combatant = fighting(play.world, attacker);
  const who = attacker.id;
  refuseIf(play, combatant !== null && combatant.declaration.offHand !== "split" && "splitNotDeclared", { who });
  const pair = pairedWeapons(attacker)?.map((weapon) => wield(weapon));
  if (!pair) throw new Refusal("needsTwoWeapons", { who });
  const whole = baseAttack(attacker);
  const main = mainShare ?? Math.ceil(whole / 2);
  refuseIf(play, main > Math.max(0, whole) && "shareTooLarge", { amount: whole });
  const splitPenalty = Math.min(...pair.map(({ damage }) => sizeOf(damage)));
  return pair.map((arms, index) => [arms, { base: index === 0 ? main : whole - main, splitPenalty }]);
}

/** A monster's attacks in one action, such as two claws and a bite: one weapon for each blow. */
export const routineOf = (person: Person): Weapon[] =>
  weaponsAtHand(person)
    .filter((weapon) => weapon.routine > 0 && !isBroken(weapon))
    .flatMap((weapon) => Array.from({ length: weapon.routine }, () => weapon));

function routine(play: Play, attacker: Person): Plan {
  const weapons = routineOf(attacker);
  refuseIf(play, weapons.length === 0 && "noRoutine", { who: attacker.id });
  return weapons.map((weapon) => [wield(weapon), {}]);
}

const PLANS = { multiple, split, routine };

/** Several blows in one action. A routine's last target takes any blows that have none of their own. */
export function series(play: Play, command: Series): void {
  const { who, form, blows, situational } = command;
  const attacker = creatureOf(play.world, who);
  takeAction(play, attacker, form, () => {
    const plan = PLANS[form](play, attacker, command);
    const least = form === "routine" ? 1 : plan.length;
    refuseIf(play, blows.length < least && "tooFewBlows", { amount: least });
    refuseIf(play, blows.length > plan.length && "tooManyBlows", { who, amount: plan.length });
    const strikes = plan.map(([arms, details], index) => {
      const strike = strikeWith(arms, { who, situational, ...(blows[index] ?? blows.at(-1)), ...details });
      checkTarget(play, strike);
      checkArms(play, attacker, arms, strike);
      return strike;
    });
    refuseWhileWaiting(play);
    strikeAll(play, strikes);
  });
}
