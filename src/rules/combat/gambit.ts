import type { CommandOf } from "../commands.ts";
import { spendShot } from "../gear/missiles.ts";
import { refuseIf, tell, type Play } from "../play.ts";
import { creatureOf } from "../state/world.ts";
import { takeAction } from "./action.ts";
import { armsOf } from "./arms.ts";
import { checkArms, checkTarget, strikeWith } from "./attack.ts";
import { rollAttack, windUp } from "./blow.ts";
import { defend, lands } from "./defense.ts";

/** Two attack rolls against one defence. Nothing is applied: the player says what they try, and the GM what it costs. */
export function gambit(play: Play, command: CommandOf<"gambit">): void {
  const { who, target, range, situational, words } = command;
  const attacker = creatureOf(play.world, who);
  const chosen = armsOf(attacker, command.weapon, command.grip);
  const strike = strikeWith(chosen, { who, target, range, situational });
  refuseIf(play, !play.world.settings.gambits && "switchedOff");
  refuseIf(play, !target && "needsTarget");
  takeAction(play, attacker, "gambit", () => {
    checkTarget(play, strike);
    checkArms(play, attacker, chosen, strike);
    const arms = windUp(play, attacker, strike);
    const { against } = defend(play, creatureOf(play.world, target), arms.melee);
    const first = rollAttack(play, attacker, arms, strike, against);
    const second = rollAttack(play, attacker, arms, strike, against);
    spendShot(play, attacker, arms);
    const hits = Number(lands(first, against)) + Number(lands(second, against));
    const type = hits === 2 ? "success" : hits === 1 ? "partial" : "fumble";
    tell(play, { type, who, target, words, amount: second.total, against });
  });
}
