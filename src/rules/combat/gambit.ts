import { emit, refuseIf, type RuleContext } from "../context.ts";
import { spendShot } from "../gear/missiles.ts";
import type { RangeBand } from "../state/attack.ts";
import { creatureOf, roundFor } from "../state/game.ts";
import { takeAction } from "./action.ts";
import { amended } from "./amendments.ts";
import { armsOf } from "./arms.ts";
import { prepareAttack, rollAttack } from "./attack-roll.ts";
import { checkArms, checkTarget, intentWith, type Armed } from "./attack.ts";
import { defend, lands } from "./defense.ts";

type GambitChoices = Armed & { target: string; range: RangeBand; words: string };

/** Two attack rolls against one defence. The player says what they try, and its result is chosen afterwards. */
export function gambit(context: RuleContext, command: GambitChoices): void {
  const { who, range, situational, words } = command;
  const attacker = creatureOf(context.world, who);
  const chosen = armsOf(attacker, command.weapon, command.grip);
  const intent = amended(context, intentWith(chosen, { who, target: command.target, range, situational }));
  const { target } = intent;
  refuseIf(context, !context.world.settings.gambits && "switchedOff");
  refuseIf(context, !target && "needsTarget");
  takeAction(context, attacker, "gambit", () => {
    checkTarget(context, intent);
    checkArms(context, attacker, chosen, intent);
    const arms = prepareAttack(context, attacker, intent);
    const { against } = defend(context, creatureOf(context.world, target), arms.melee);
    const first = rollAttack(context, attacker, arms, intent, against);
    const second = rollAttack(context, attacker, arms, intent, against);
    spendShot(context, attacker, arms);
    const hits = Number(lands(first, against)) + Number(lands(second, against));
    const type = hits === 2 ? "success" : hits === 1 ? "partial" : "fumble";
    const [id, secret] = [context.newId(), context.secretly ?? false];
    const round = roundFor(context.world, attacker);
    attacker.gambits = [{ id, outcome: type, target, weapon: arms.weapon?.id ?? "", grip: arms.grip, round, secret }];
    emit(context, { type, who, target, words, total: second.total, defense: against, gambit: id });
  });
}
