// The tracker's steps from one turn to another.
import { emit, refuseIf, type RuleContext } from "../context.ts";
import type { ActorState } from "../state/actor.ts";
import type { CombatState } from "../state/combat.ts";
import { fighters, fightOf } from "../state/game.ts";
import { closeDeclarations } from "./declarations.ts";
import { refuseWhileWaiting } from "./parry.ts";
import { whyNoAction } from "./readiness.ts";
import { ripostesOnOffer } from "./riposte.ts";
import { endRound } from "./round.ts";
import { currentId, hasTurnToTake, nextTurn } from "./turns.ts";

/** A step names the turn that it starts from, so that a late or repeated one moves nothing. */
function fightAt(context: RuleContext, round: number, turn: number | null): CombatState {
  const fight = fightOf(context.world);
  refuseIf(context, !(fight.round === round && (fight.phase === "declare" || fight.turn === turn)) && "movedOn");
  refuseWhileWaiting(context);
  return fight;
}

/**
 * The tracker's "next": from the declarations to the first turn, from one turn to the next, or to the next round. While
 * someone has a riposte to make, the last turn has to be ended twice.
 */
export function endTurn(context: RuleContext, round: number, turn: number | null): void {
  const { world } = context;
  const fight = fightAt(context, round, turn);
  if (fight.phase === "declare") return beginTurns(context);
  const holder = currentId(world) ?? "";
  const again = fight.passed.includes(holder);
  if (!again) fight.passed = [...fight.passed, holder];
  const next = nextTurn(world, (turn ?? -1) + 1);
  if (next !== undefined) fight.turn = next;
  else if (again || !fighters(world).some((person) => ripostesOnOffer(world, person).length > 0))
    endRound(context, round);
}

/** Moves the turn back, and from the first turn reopens the declarations. Nothing that was done is taken back. */
export function previousTurn(context: RuleContext, round: number, turn: number | null): void {
  const { world } = context;
  const fight = fightAt(context, round, turn);
  if (fight.phase === "declare") return;
  const hadTurn = (person: ActorState): boolean =>
    hasTurnToTake(world, person) || whyNoAction(world, person) === "acted";
  const previous = fighters(world)
    .slice(0, turn ?? 0)
    .findLastIndex(hadTurn);
  const passed = fight.passed.filter((id) => fight.order.indexOf(id) < previous);
  Object.assign(fight, { mob: "idle", passed }, previous < 0 ? { phase: "declare", turn: null } : { turn: previous });
}

export function beginTurns(context: RuleContext): void {
  const fight = fightOf(context.world);
  if (fight.phase === "declare") emit(context, { type: "declarationsClosed", round: fight.round });
  closeDeclarations(context.world);
}
