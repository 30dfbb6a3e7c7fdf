import { isOver } from "../../helpers/decisions.ts";
import { t } from "../../helpers/text.ts";
import { isConscious } from "../../rules/body/health.ts";
import { inversionOf, isDeclaring } from "../../rules/combat/declarations.ts";
import { lacksDice } from "../../rules/combat/initiative.ts";
import { hasLeft, isAble, whyFleeing, whyNoAction } from "../../rules/combat/readiness.ts";
import { fallenWeapon } from "../../rules/combat/tactics.ts";
import { currentId } from "../../rules/combat/turns.ts";
import { mayLetGo } from "../../rules/combat/wrestling.ts";
import { actionsOnOffer, dueAction, type DueAction } from "../../rules/options.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import type { Action } from "../../rules/state/combat.ts";
import type { GameState } from "../../rules/state/game.ts";

export interface InversionContext {
  action: Action;
  /** What it would do to the die. */
  outcome: string;
  worse: boolean;
}

/** For `partials/turn.hbs`: what an actor's player can do about the round just now. */
export interface TurnContext {
  who: string;
  combat: string;
  round: number;
  rollIn?: boolean;
  /** With `shortcuts`, a plain attack and the inversions have buttons of their own. */
  declare?: { again: boolean; shortcuts: boolean; flees: boolean; inversions: InversionContext[] };
  action?: DueAction;
  endTurn?: { round: number; turn: number | null };
  letGo?: boolean;
  /** The id of a weapon that they could pick up in place of that action. */
  pickUp?: string;
  bringBack?: boolean;
}

export function inversionContext(person: ActorState, action: Action): InversionContext | undefined {
  const inversion = inversionOf(person, action);
  if (!inversion) return undefined;
  const worse = inversion.to < inversion.from;
  return { action, worse, outcome: t(worse ? "declare.becomesWorse" : "declare.becomes", { ...inversion }) };
}

function declareContext(world: GameState, person: ActorState, inFull: boolean): TurnContext["declare"] {
  const again = person.combatant?.declaration.action !== "none";
  const shortcuts = inFull && !again;
  const actions = shortcuts && !whyFleeing(person) ? actionsOnOffer(world, person) : [];
  return {
    again,
    shortcuts,
    flees: whyFleeing(person) !== null,
    inversions: actions.flatMap((action) => inversionContext(person, action) ?? []),
  };
}

interface TurnOptions {
  /** False for the GM's rows in the tracker, but for the one that is due: the GM plays everyone. */
  inFull?: boolean;
  /** False on a sheet, where each weapon has an Attack button already. */
  withAttack?: boolean;
}

/** Nothing if there is no button to show. */
export function turnContext(
  world: GameState,
  person: ActorState,
  { inFull = true, withAttack = true }: TurnOptions = {},
): TurnContext | undefined {
  const { fight } = world;
  if (!fight || !person.combatant) return undefined;
  const names = { who: person.id, combat: fight.id, round: fight.round };
  if (lacksDice(world, person)) return { ...names, rollIn: true };

  const { round, turn, phase } = fight;
  const goesOn = !isOver(world);
  const current = goesOn && phase === "act" && currentId(world) === person.id;
  const due = current && !whyNoAction(world, person) ? dueAction(world, person) : undefined;
  const buttons = {
    declare:
      goesOn && isDeclaring(world, person) && isAble(world, person) ? declareContext(world, person, inFull) : undefined,
    action: withAttack || due?.kind !== "attack" ? due : undefined,
    pickUp: withAttack && due && due.action !== "flee" ? fallenWeapon(person)?.id : undefined,
    bringBack: game.user.isGM && hasLeft(world, person) && isConscious(person),
    endTurn: current && !game.user.isGM && !fight.passed.includes(person.id) ? { round, turn } : undefined,
    letGo: mayLetGo(world, person),
  };
  return Object.values(buttons).some(Boolean) ? { ...names, ...buttons } : undefined;
}
