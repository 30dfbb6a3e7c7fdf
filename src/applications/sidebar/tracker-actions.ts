// The GM's buttons in the tracker.

import { act } from "../../commands/act.ts";
import { undo } from "../../commands/corrections.ts";
import { gatherEncounter } from "../../helpers/encounter.ts";
import { readOnce } from "../../helpers/read-once.ts";
import { gameStateFor } from "../../helpers/snapshot.ts";
import { automaticDeclaration, mobTurnCommand, npcsReadyToDeclare } from "../../helpers/targets.ts";
import { t, warn } from "../../helpers/text.ts";
import { undeclared } from "../../rules/combat/declarations.ts";
import type { CommandInput } from "../../rules/commands.ts";
import type { GameState } from "../../rules/state/game.ts";
import { openForecast } from "../apps/forecast-window.ts";
import { CombatantSheet } from "../sheets/combatant-sheet.ts";
import type { Actions } from "../ui/actions.ts";
import { dataOf } from "../ui/dom.ts";
import type { Tracker } from "./tracker-choices.ts";

/** The encounter in view, unless it has moved on from the round, or the turn, that a button was drawn for. */
function asShown({ viewed }: Tracker, target: HTMLElement, down: "round" | "turn"): Combat | undefined {
  const isShown = (key: "round" | "turn"): boolean => dataOf(target, key) === String(viewed?.[key] ?? "");
  if (viewed && isShown("round") && isShown(down)) return viewed;
  warn(t("refusal.movedOn"));
  return undefined;
}

/** Sends commands about the encounter in view, made from its present state. */
async function send(
  tracker: Tracker,
  target: HTMLElement,
  commands: (world: GameState) => CommandInput | CommandInput[],
): Promise<void> {
  const combat = asShown(tracker, target, "round");
  // A late click may find nothing left to do.
  const list = combat ? readOnce(() => [commands(gameStateFor([], combat))].flat()) : [];
  if (list.length > 0) await act(list, { fight: combat?.uuid, round: combat?.round });
}

export const TRACKER_ACTIONS: Actions & ThisType<Tracker> = {
  /** With no encounter on the scene, one click makes one and begins it. */
  async startFight() {
    await (await gatherEncounter(this.nextTerms))?.startCombat();
    this.nextTerms = "death";
  },

  async startCombat() {
    await this.viewed?.startCombat();
  },

  async nextTurn(_event, target) {
    await asShown(this, target, "turn")?.nextTurn();
  },

  async previousTurn(_event, target) {
    await asShown(this, target, "turn")?.previousTurn();
  },

  async nextRound(_event, target) {
    await asShown(this, target, "round")?.nextRound();
  },

  async previousRound(_event, target) {
    await asShown(this, target, "round")?.previousRound();
  },

  /** Monk's Combat Details empties any button whose action has core's name, `endCombat`. */
  async endFight() {
    await this.viewed?.endCombat();
  },

  async declareForNpcs(_event, target) {
    await send(this, target, (world) => npcsReadyToDeclare(world).map((person) => automaticDeclaration(world, person)));
  },

  async declareForAll(_event, target) {
    await send(this, target, (world) => [
      ...undeclared(world).map((person) => automaticDeclaration(world, person)),
      { type: "closeDeclarations" },
    ]);
  },

  async closeDeclarations(_event, target) {
    await send(this, target, () => ({ type: "closeDeclarations" }));
  },

  /** Plays NPC turns up to the next player's. */
  async playMob(_event, target) {
    await send(this, target, (world) => mobTurnCommand(world, world.fight?.mob === "round"));
  },

  /** Leaves this round's NPC turns to be played as they come. */
  async playMobRound(_event, target) {
    await send(this, target, (world) => mobTurnCommand(world, true));
  },

  async stopMob() {
    await this.viewed?.update({ system: { mob: "idle" } });
  },

  async rollSideMorale(_event, target) {
    await send(this, target, () => ({ type: "sideMorale" }));
  },

  async waveSideMorale(_event, target) {
    await send(this, target, () => ({ type: "sideMorale", waved: true }));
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
