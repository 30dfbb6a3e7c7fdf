// The GM's buttons in the tracker.

import { act } from "../../commands/act.ts";
import { undo } from "../../commands/corrections.ts";
import { startFight } from "../../helpers/encounter.ts";
import { gameStateFor } from "../../helpers/snapshot.ts";
import { isGmPlayed, mobTurnCommand, plainDeclaration } from "../../helpers/targets.ts";
import { undeclared } from "../../rules/combat/declarations.ts";
import type { CommandInput } from "../../rules/commands.ts";
import type { GameState } from "../../rules/state/game.ts";
import { openForecast } from "../apps/forecast-window.ts";
import { CombatantSheet } from "../sheets/combatant-sheet.ts";
import type { Actions } from "../ui/actions.ts";
import { dataOf } from "../ui/dom.ts";

interface Tracker {
  viewed: Combat | null;
}

/** Sends commands about the encounter in view, made from its present state. */
async function send({ viewed }: Tracker, commands: (world: GameState) => CommandInput | CommandInput[]): Promise<void> {
  // A late click may find nothing left to do.
  const list = viewed ? [commands(gameStateFor([], viewed))].flat() : [];
  if (list.length > 0) await act(list, { fight: viewed?.uuid });
}

export const TRACKER_ACTIONS: Actions & ThisType<Tracker> = {
  /** With no encounter on the scene, one click makes one and begins it. */
  async startFight() {
    await startFight();
  },

  async startCombat() {
    await this.viewed?.startCombat();
  },

  async nextTurn() {
    await this.viewed?.nextTurn();
  },

  async previousTurn() {
    await this.viewed?.previousTurn();
  },

  async nextRound() {
    await this.viewed?.nextRound();
  },

  async previousRound() {
    await this.viewed?.previousRound();
  },

  /** Monk's Combat Details empties any button whose action has core's name, `endCombat`. */
  async endFight() {
    await this.viewed?.endCombat();
  },

  async declareForNpcs() {
    await send(this, (world) =>
      undeclared(world)
        .filter(isGmPlayed)
        .map((person) => plainDeclaration(world, person)),
    );
  },

  async declareForAll() {
    await send(this, (world) => [
      ...undeclared(world).map((person) => plainDeclaration(world, person)),
      { type: "closeDeclarations" },
    ]);
  },

  async closeDeclarations() {
    await send(this, () => ({ type: "closeDeclarations" }));
  },

  /** Plays NPC turns up to the next player's. */
  async playMob() {
    await send(this, (world) => mobTurnCommand(world, world.fight?.mob === "round"));
  },

  /** Leaves this round's NPC turns to be played as they come. */
  async playMobRound() {
    await send(this, (world) => mobTurnCommand(world, true));
  },

  async stopMob() {
    await this.viewed?.update({ system: { mob: "idle" } });
  },

  async rollSideMorale() {
    await send(this, () => ({ type: "sideMorale" }));
  },

  async waveSideMorale() {
    await send(this, () => ({ type: "sideMorale", waved: true }));
  },

  async editCombatant(_event, target) {
    const document = this.viewed?.combatants.get(dataOf(target, "combatant-id") ?? "");
    if (document) await CombatantSheet.open(document);
  },

  async openForecast() {
    await openForecast(this.viewed);
  },

  async undoNewest() {
    await undo();
  },
};
