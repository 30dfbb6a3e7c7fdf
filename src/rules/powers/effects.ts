// What a power does to its targets, once its dice have been rolled. Every kind of power comes through here.

import { cure, endsWithFight, giveDose, loseTime, rollTime } from "../body/afflictions.ts";
import { damage, heal, healable } from "../body/damage.ts";
import { isDead } from "../body/health.ts";
import { emit, type RuleContext } from "../context.ts";
import { effectiveLevel } from "../numbers/prowess.ts";
import { rollSave } from "../numbers/saves.ts";
import type { ActorState } from "../state/actor.ts";
import type { RolledPower } from "../state/power.ts";
import { hasBonus, whyPassedOver } from "./traits.ts";

/** Harm ignores armour. */
function harm(context: RuleContext, target: ActorState, amount: number, afterSave: boolean, user?: ActorState): void {
  emit(context, { type: afterSave ? "damaged" : "hurt", who: target.id, damage: amount });
  damage(context, target, amount, "ordinary", user);
}

function giveConditionAndBonus(context: RuleContext, target: ActorState, rolled: RolledPower): void {
  const { power, name, level } = rolled;
  const resisted = target.immune.find((each) => each === power.condition);
  const condition = resisted ? "none" : power.condition;
  if (resisted) emit(context, { type: "resisted", who: target.id, status: resisted });
  if (condition === "dead") {
    target.slain = true;
    emit(context, { type: "struckDown", who: target.id });
    return emit(context, { type: "died", who: target.id });
  }
  if (condition === "none" && !hasBonus(power)) return;

  const time = rollTime(context, target, power.lasts, level, condition);
  const named = { name, secret: rolled.secret };
  const cameWith = endsWithFight(condition) ? "none" : condition;
  if (endsWithFight(condition)) loseTime(context, target, condition, time);
  else if (condition !== "none") giveDose(context, target, { condition, ...(condition === "marked" && named) }, time);
  if (hasBonus(power)) giveDose(context, target, { condition: "bonus", ...named, bonus: power.bonus, cameWith }, time);
}

function affectOne(context: RuleContext, target: ActorState, rolled: RolledPower, user?: ActorState): void {
  const { power, amount } = rolled;
  const { does, save } = power;
  const eventsBefore = context.events.length;
  if (save !== "none" && rollSave(context, target, save, power.saveModifier, "potency")) {
    if (does === "harm" && power.onSave === "half") harm(context, target, Math.floor(amount / 2), true, user);
    return;
  }
  for (const condition of power.cures) cure(context, target, condition);
  if (does === "harm") harm(context, target, amount, save !== "none", user);
  if (does === "heal") {
    emit(context, { type: "healed", who: target.id, flesh: healable(target, amount) });
    heal(context, target, amount);
  }
  if (!isDead(target)) giveConditionAndBonus(context, target, rolled);
  if (context.events.length === eventsBefore) emit(context, { type: "unaffected", who: target.id });
}

/** Those whom so many levels take: the lowest first, a mook counting 1, while the total fits. */
export function takenBy(levels: number | null, targets: readonly ActorState[]): readonly ActorState[] {
  if (levels === null) return targets;
  let total = 0;
  return targets.toSorted((a, b) => a.level - b.level).filter((target) => (total += effectiveLevel(target)) <= levels);
}

/** A hazard has no `user`. */
export function affect(
  context: RuleContext,
  rolled: RolledPower,
  targets: readonly ActorState[],
  user?: ActorState,
): void {
  const open = targets.filter((target) => !whyPassedOver(rolled.power, target));
  const taken = new Set(takenBy(rolled.levels, open));
  for (const target of targets) {
    if (taken.has(target)) affectOne(context, target, rolled, user);
    else emit(context, { type: "unaffected", who: target.id, why: whyPassedOver(rolled.power, target) ?? "tooMany" });
  }
}
