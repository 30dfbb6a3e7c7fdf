import { clampCountdown } from "./body/health.ts";
import { rewindToCount } from "./combat/round.ts";
import { settleFight } from "./combat/settle.ts";
import { judge } from "./combat/terms.ts";
import { sortFighters } from "./combat/turns.ts";
import { nameVictor } from "./combat/victory.ts";
import { peopleIn, recordOf, type Command } from "./commands.ts";
import { emit, type RuleContext } from "./context.ts";
import type { Dice } from "./dice.ts";
import type { GameEvent } from "./events.ts";
import { clearAwayIfEmpty, keepingPacksShut } from "./gear/dropped-pack.ts";
import { arrange } from "./gear/slots.ts";
import { enforceLimits } from "./limits.ts";
import { compact } from "./plain.ts";
import { Refusal, type Particulars, type Reason } from "./refusal.ts";
import { copyState } from "./state/copy.ts";
import type { GameState } from "./state/game.ts";

/** Brings what was read from storage into line with the rules, since any of it may have been edited by hand. */
export function normalize(world: GameState): GameState {
  for (const person of world.people.values()) {
    clampCountdown(person);
    arrange(person);
    // Someone who is removed from a fight and added again has a new Combatant, but no new action.
    if (person.combatant?.initiativeFace === null && world.fight?.spent.includes(person.id))
      person.combatant.acted = true;
  }
  sortFighters(world);
  return world;
}

export interface Refused extends Particulars {
  reason: Reason;
}

export type Resolution = { refused: Refused } | { refused?: undefined; world: GameState; events: GameEvent[] };

export interface Options extends Pick<
  RuleContext,
  "dice" | "newId" | "secretly" | "isHidden" | "publicNameOf" | "amendments"
> {
  anyway?: boolean;
  /** The whole fight is loaded and may be written to, so its turn is to be left with someone who can act. */
  settles?: boolean;
}

/** Runs some rules, all or none of them, on a copy of the state. */
export function runRules(
  before: GameState,
  { dice, newId, anyway = false, secretly, isHidden, publicNameOf, amendments }: Options,
  run: (context: RuleContext) => void,
): Resolution {
  const world = copyState(before);
  const context: RuleContext = {
    world,
    dice,
    newId,
    anyway,
    secretly,
    isHidden,
    publicNameOf,
    amendments,
    events: [],
    pendingRolls: [],
  };
  try {
    run(context);
  } catch (error) {
    if (error instanceof Refusal) return { refused: { reason: error.reason, ...error.particulars } };
    throw error;
  }
  return { world, events: context.events };
}

function carryOut(context: RuleContext, command: Command): void {
  const { run, tendsDroppedPacks } = recordOf(command);
  const named = compact([...new Set(peopleIn(command))].map((id) => context.world.people.get(id)));
  keepingPacksShut(context, tendsDroppedPacks ? [] : named, () => run(context, command));
  for (const person of named) {
    enforceLimits(context, person);
    clearAwayIfEmpty(context.world, person);
  }
  judge(context);
}

export const resolve = (before: GameState, commands: readonly Command[], options: Options): Resolution =>
  runRules(before, options, (context) => {
    const settles = options.settles && commands.some((command) => !recordOf(command).leavesTurn);
    if (settles) rewindToCount(context);
    // The terms may have been edited, and nobody judged by them yet.
    if (settles) judge(context);
    for (const command of commands) carryOut(context, command);
    if (settles) settleFight(context);
    else if (options.settles) nameVictor(context);
    if (context.anyway) emit(context, { type: "overruled" });
    if (context.amendments?.length) emit(context, { type: "amended" });
  });

/** What commands would do on average dice: whether they are allowed, and what they would touch. */
export function dryRun(world: GameState, commands: readonly Command[], anyway = false): Resolution {
  let ids = 0;
  const dice: Dice = ({ count, sides }) => Array.from({ length: count }, () => Math.ceil(sides / 2));
  return resolve(world, commands, { dice, newId: () => `dryRun${ids++}`, anyway });
}
