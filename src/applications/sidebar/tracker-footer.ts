import { isOver } from "../../helpers/decisions.ts";
import { isKnown, visibleName } from "../../helpers/privacy.ts";
import { isGmPlayed, npcsReadyToDeclare } from "../../helpers/targets.ts";
import { listed, t } from "../../helpers/text.ts";
import { elapsedAtEndOf, poisonWouldKill } from "../../rules/body/running-out.ts";
import { undeclared } from "../../rules/combat/declarations.ts";
import { waitingGambit } from "../../rules/combat/gambit-results.ts";
import { isMobsTurn } from "../../rules/combat/mob.ts";
import { moraleDue } from "../../rules/combat/morale.ts";
import { waitingAttack } from "../../rules/combat/parry.ts";
import { beatenSide, whyNoAction } from "../../rules/combat/readiness.ts";
import { currentId, isDue, nextTurn } from "../../rules/combat/turns.ts";
import { idsOf } from "../../rules/plain.ts";
import { fighters, liveFight, type GameState } from "../../rules/state/game.ts";

export interface FooterContext {
  /** What the table is waiting for. */
  banner: string;
  /** The point in the fight that the buttons are drawn for. */
  round?: number;
  turn?: number | null;
  /** `declared` is the declaration phase once everyone has, and `over` a fight on terms that has been won. */
  phase: "notBegun" | "declare" | "declared" | "act" | "over";
  allHaveActed: boolean;
  turnIsEmpty: boolean;
  /** A gambit waits for its result, which had better come before the next turn. */
  awaitsGambit: boolean;
  npcsUndeclared: boolean;
  /** Both NPCs and players have yet to declare. */
  waitsOnPlayers: boolean;
  moraleDue?: string;
  /** Missing unless an NPC still has a turn to take. */
  mob?: { due: boolean; playingOn: boolean };
  mayStepBack: boolean;
  /** Which side has lost, as a sentence. */
  decided?: string;
  /** For the GM, whom poison kills when this round ends. */
  poisonWarning?: string;
}

/** Whose moment it is: the lowest who has yet to declare, or the one whose turn it is. */
export function dueNow(world: GameState): string | undefined {
  const fight = liveFight(world);
  if (isOver(world)) return undefined;
  return fight?.phase === "declare" ? undeclared(world).find(({ id }) => isKnown(id))?.id : currentId(world);
}

const allHaveActed = (world: GameState): boolean => nextTurn(world, world.fight?.turn ?? 0) === undefined;

/** The turn can rest on someone with no action: after Previous turn, or on the defeated when they are not skipped. */
function turnIsEmpty(world: GameState): boolean {
  const person = world.people.get(currentId(world) ?? "");
  return !!person && person.type !== "placeholder" && !waitingAttack(world) && !!whyNoAction(world, person);
}

function banner(world: GameState): string {
  const fight = liveFight(world);
  if (!fight) return t("tracker.notBegun");
  if (isOver(world)) return t("tracker.over");
  const waiting = waitingAttack(world)?.target;
  const gambiter = fighters(world).find(
    (person) => isKnown(person.id) && waitingGambit(world, person)?.secret === false,
  );
  if (gambiter && !waiting) return t("tracker.gambit", { who: visibleName(gambiter.id) });
  const due = waiting ?? dueNow(world);
  const who = visibleName(due);
  if (fight.phase === "declare") return t(due ? "tracker.declaring" : "tracker.declared", { who });
  if (!waiting && allHaveActed(world)) return t("tracker.allActed");
  if (!due || !isKnown(due)) return t("tracker.acting");
  if (turnIsEmpty(world)) return t("tracker.emptyTurn", { who });
  return t(waiting ? "refusal.awaitingParry" : "tracker.turn", { who });
}

function mobContext(world: GameState): FooterContext["mob"] {
  if (!fighters(world).some((person) => isGmPlayed(person) && isDue(world, person))) return undefined;
  return { due: isMobsTurn(world, isGmPlayed), playingOn: world.fight?.mob === "round" };
}

function poisonWarning(world: GameState, round: number): string | undefined {
  const doomed = fighters(world).filter((person) => poisonWouldKill(person, elapsedAtEndOf(round)));
  return doomed.length > 0 ? t("tracker.poison", { who: listed(idsOf(doomed).map(visibleName)) }) : undefined;
}

export function footerContext(world: GameState): FooterContext {
  const fight = liveFight(world);
  const silent = fight?.phase === "declare" ? undeclared(world) : [];
  const npcs = silent.length > 0 ? npcsReadyToDeclare(world) : [];
  const isLive = fight !== null && !isOver(world);
  // A side with someone hidden on it must not read differently from one without.
  const known = fight && { ...fight, order: fight.order.filter(isKnown) };
  const beaten = beatenSide({ ...world, fight: known });
  return {
    banner: banner(world),
    round: world.fight?.round,
    turn: world.fight?.turn,
    phase: !fight
      ? "notBegun"
      : !isLive
        ? "over"
        : fight.phase === "declare" && silent.length === 0
          ? "declared"
          : fight.phase,
    allHaveActed: allHaveActed(world),
    turnIsEmpty: turnIsEmpty(world),
    awaitsGambit: fighters(world).some((person) => waitingGambit(world, person)),
    npcsUndeclared: npcs.length > 0,
    waitsOnPlayers: npcs.length > 0 && silent.some((person) => !isGmPlayed(person)),
    moraleDue: moraleDue(world),
    mob: game.user.isGM && isLive && silent.length === 0 ? mobContext(world) : undefined,
    mayStepBack: (fight?.round ?? 0) > 1,
    poisonWarning: game.user.isGM && fight ? poisonWarning(world, fight.round) : undefined,
    decided: beaten && t(`tracker.${fight?.terms === "death" ? "beaten" : "bested"}.${beaten}`),
  };
}
