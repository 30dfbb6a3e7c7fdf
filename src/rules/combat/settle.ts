// The GM adds, removes and kills combatants by hand. These leave a fight that can be played on.
import { emit, type RuleContext } from "../context.ts";
import { clamp } from "../plain.ts";
import type { CombatState } from "../state/combat.ts";
import { liveFight, personOf, type GameState } from "../state/game.ts";
import { attackInOrder, canLand } from "./attack.ts";
import { waitingAttack } from "./parry.ts";
import { followTerms } from "./terms.ts";
import { skipFinishedTurns } from "./turns.ts";
import { nameVictor } from "./victory.ts";

/** A blow cannot wait on a parry from the dead, or between two who are no longer both in the fight. Yielding stops it too. */
function dropLapsedBlow(context: RuleContext, fight: CombatState): void {
  const { waiting, queued } = fight;
  const [blow] = waiting;
  if (!blow || (waitingAttack(context.world) && canLand(context.world, blow))) return;
  Object.assign(fight, { waiting: [], queued: [] });
  emit(context, { type: "skipped", who: blow.who });
  attackInOrder(context, queued, true);
}

function recordSpentActions(world: GameState, fight: CombatState): void {
  const absent = fight.spent.filter((id) => !fight.order.includes(id));
  fight.spent = [...absent, ...fight.order.filter((id) => personOf(world, id).combatant?.acted)].sort();
}

export function settleFight(context: RuleContext): void {
  const fight = liveFight(context.world);
  if (!fight) return;
  followTerms(context);
  dropLapsedBlow(context, fight);
  recordSpentActions(context.world, fight);
  if (fight.phase === "act") fight.turn = clamp(fight.turn ?? 0, 0, Math.max(0, fight.order.length - 1));
  skipFinishedTurns(context.world);
  nameVictor(context);
}
