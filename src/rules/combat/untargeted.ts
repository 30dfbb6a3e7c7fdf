import { addTerm, emit, recordSum, refuseIf, type RuleContext } from "../context.ts";
import { isMisfire, testByRoll } from "../gear/wear.ts";
import { Refusal } from "../refusal.ts";
import { creatureOf, fighting } from "../state/game.ts";
import type { Term } from "../sums.ts";
import { takeAction } from "./action.ts";
import { amended } from "./amendments.ts";
import { armsOf } from "./arms.ts";
import { addDamageBonuses, rollDamage } from "./attack-damage.ts";
import { applyDefense, attackContextOf, attackFields, rollToHit } from "./attack-roll.ts";
import { checkArms, checkTarget, intentWith, riposteAutomatically, type AttackChoices } from "./attack.ts";
import { MANOEUVRE_RULES } from "./manoeuvres.ts";
import { engage } from "./outnumbered.ts";
import { refuseWhileWaiting } from "./parry.ts";
import { isBeaten } from "./readiness.ts";

const SWINGS_KEPT = 8;

/** An attack with no target: the d20, its wear and the damage are rolled now, and kept to be applied later. */
export function attackWithoutTarget(context: RuleContext, command: AttackChoices): void {
  const { who, manoeuvre, range, situational, sneak } = command;
  const attacker = creatureOf(context.world, who);
  const chosen = armsOf(attacker, command.weapon, command.grip);
  const intent = amended(context, intentWith(chosen, { who, manoeuvre, range, situational, sneak }));
  takeAction(context, attacker, manoeuvre, () => {
    checkArms(context, attacker, chosen, intent);
    const { rolled, arms } = rollToHit(context, attacker, intent);
    const fields = attackFields(rolled, arms);
    if (isMisfire(context.world, arms, rolled.natural)) {
      emit(context, { type: "misfire", ...fields });
    } else {
      if (MANOEUVRE_RULES[manoeuvre].dealsDamage) {
        const damage = rollDamage(context, attacker, arms);
        addDamageBonuses(damage, attacker, sneak);
        rolled.damageFaces = damage.faces;
      }
      rolled.swing = context.newId();
      attacker.swings = [...attacker.swings, rolled].slice(-SWINGS_KEPT);
      emit(context, { type: "swung", ...fields, swing: rolled.swing });
    }
    testByRoll(context, attacker, arms, rolled.natural);
  });
}

/** Applies a stored attack to a target. Each can be applied only once. */
export function applySwing(context: RuleContext, who: string, id: string, target: string): void {
  const attacker = creatureOf(context.world, who);
  const kept = attacker.swings.find((rolled) => rolled.swing === id);
  if (!kept) throw new Refusal("swingSpent");
  refuseIf(context, isBeaten(context.world, attacker) && "beaten", { who });
  const rolled = amended(context, { ...kept, who, target });
  rolled.total += rolled.situational - kept.situational;
  checkTarget(context, rolled);
  refuseWhileWaiting(context);
  attacker.swings = attacker.swings.filter((other) => other !== kept);

  const attackContext = attackContextOf(context, rolled);
  const combatant = fighting(context.world, attacker);
  if (combatant && attackContext.arms.melee) engage(combatant, attackContext.defender);
  const terms: Term[] = [{ label: "bonus", value: rolled.total - rolled.natural - rolled.situational }];
  addTerm(terms, "situational", rolled.situational);
  recordSum(context, who, "attack", 20, [rolled.natural], terms);
  if (applyDefense(context, attackContext)) riposteAutomatically(context);
}
