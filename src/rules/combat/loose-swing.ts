import type { CommandOf } from "../commands.ts";
import { isMisfire, testByRoll } from "../gear/wear.ts";
import { show, tell, type Play } from "../play.ts";
import { Refusal } from "../refusal.ts";
import { creatureOf, fighting } from "../state/world.ts";
import { takeAction } from "./action.ts";
import { armsOf } from "./arms.ts";
import { checkArms, checkTarget, riposteAutomatically, strikeWith } from "./attack.ts";
import { clashOf, describeBlow, meet, swing } from "./blow.ts";
import { addDamageBonuses, rollDamage } from "./harm.ts";
import { engage } from "./outnumbered.ts";
import { refuseWhileWaiting } from "./parry.ts";

const SWINGS_KEPT = 8;

/** An attack with no target: the d20, its wear and the damage are rolled now, and kept to be applied later. */
export function swingAtNobody(play: Play, command: CommandOf<"attack">): void {
  const { who, manoeuvre, range, situational, sneak } = command;
  const attacker = creatureOf(play.world, who);
  const chosen = armsOf(attacker, command.weapon, command.grip);
  const strike = strikeWith(chosen, { who, manoeuvre, range, situational, sneak });
  takeAction(play, attacker, manoeuvre, () => {
    checkArms(play, attacker, chosen, strike);
    const { blow, arms } = swing(play, attacker, strike);
    const event = { ...describeBlow("swung", blow, arms), against: undefined };
    if (isMisfire(play.world, arms, blow.natural)) {
      tell(play, { ...event, type: "misfire" });
    } else {
      if (manoeuvre === "attack" || manoeuvre === "charge") {
        const damage = rollDamage(play, attacker, arms);
        addDamageBonuses(damage, attacker, sneak);
        blow.damageFaces = damage.faces;
      }
      blow.swing = play.newId();
      attacker.swings = [...attacker.swings, blow].slice(-SWINGS_KEPT);
      tell(play, { ...event, swing: blow.swing });
    }
    testByRoll(play, attacker, arms, blow.natural);
  });
}

/** Brings a kept swing against someone, once. */
export function applySwing(play: Play, { who, swing: id, target }: CommandOf<"applySwing">): void {
  const attacker = creatureOf(play.world, who);
  const kept = attacker.swings.find((blow) => blow.swing === id);
  if (!kept) throw new Refusal("swingSpent");
  const blow = { ...kept, who, target };
  checkTarget(play, blow);
  refuseWhileWaiting(play);
  attacker.swings = attacker.swings.filter((other) => other !== kept);

  const clash = clashOf(play, blow);
  const combatant = fighting(play.world, attacker);
  if (combatant && clash.arms.melee) engage(combatant, clash.defender);
  show(play, who, "attack", 20, [blow.natural], [{ label: "bonus", value: blow.total - blow.natural }]);
  if (meet(play, clash)) riposteAutomatically(play);
}
