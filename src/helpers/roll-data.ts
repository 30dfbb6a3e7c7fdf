// The figures that macros and formulas read, as `actor.system.defense` or `@defense`.

import { CreatureModel } from "../data/actor/creature.ts";
import { byKey } from "../data/actor/figures.ts";
import { standingDefense } from "../rules/combat/defense.ts";
import { totalOf } from "../rules/context.ts";
import { speedOf } from "../rules/gear/load.ts";
import { saveRollNeeded } from "../rules/numbers/saves.ts";
import type { Plain } from "../rules/plain.ts";
import { personOf, type GameState } from "../rules/state/game.ts";
import { SAVES, type Save } from "../rules/state/names.ts";
import { gameStateFor, gameStateOutOfCombat } from "./snapshot.ts";

const preparing = new WeakSet<Actor>();

/** Runs an actor's preparation. Until it is over, the actor's figures leave out any fight that it is in. */
export function whilePreparing(actor: Actor, prepare: () => void): void {
  preparing.add(actor);
  try {
    prepare();
  } finally {
    preparing.delete(actor);
  }
}

/** Version 14 asks for roll data while it applies effects, when combats and other tokens' actors may not exist yet. */
const stateOf = (actor: Actor): GameState =>
  game.ready && !preparing.has(actor) ? gameStateFor([actor]) : gameStateOutOfCombat(actor);

/** The Defense class, or until its die has been rolled, what will be added to that die. */
function defenseOf(actor: Actor): number {
  const state = stateOf(actor);
  return totalOf(standingDefense(state, personOf(state, actor.uuid)).terms);
}

function currentSpeedOf(actor: Actor): number {
  const state = gameStateOutOfCombat(actor);
  return speedOf(state, personOf(state, actor.uuid));
}

function savesOf(actor: Actor): Record<Save, number> {
  const state = gameStateOutOfCombat(actor);
  return byKey(SAVES, (save) => saveRollNeeded(state, personOf(state, actor.uuid), save));
}

/**
 * Gives `target` the figures that can change while the actor does not: with a setting, or a foe's declaration. Each is
 * worked out when it is read, so it is never stale, and a crowded fight costs nothing until then.
 */
export function addLiveFigures(target: object, actor: Actor, { enumerable }: { enumerable: boolean }): void {
  for (const [key, figureOf] of Object.entries({ defense: defenseOf, speed: currentSpeedOf, saves: savesOf })) {
    Object.defineProperty(target, key, {
      enumerable,
      configurable: true,
      get: () => figureOf(actor),
      // A module or an effect may put its own figure in its place.
      set: (value) => Object.defineProperty(target, key, { value, writable: true }),
    });
  }
}

export function rollDataOf(actor: Actor): Plain {
  const { system } = actor;
  if (!(system instanceof CreatureModel)) return { ...system };
  // Effects are applied before the model's figures are filled in, so they are worked out afresh.
  const data = { ...system, ...system.ownFigures() };
  addLiveFigures(data, actor, { enumerable: true });
  return data;
}
