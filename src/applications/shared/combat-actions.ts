// The buttons that an actor has in a fight. The sheet, the tracker, the Token HUD and chat cards all use these.

import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { plainDeclaration, stateAround } from "../../helpers/targets.ts";
import { confirm, t, word } from "../../helpers/text.ts";
import { readyArms } from "../../rules/combat/arms.ts";
import { Command } from "../../rules/commands.ts";
import type { Grip } from "../../rules/state/attack.ts";
import { AttackChoices } from "../apps/attack-choices.ts";
import { attackNow, openAttack } from "../apps/attack-dialog.ts";
import { CONDITION_ACTIONS } from "../apps/condition-dialog.ts";
import { openDeclaration } from "../apps/declare-dialog.ts";
import { OtherActionDialog } from "../apps/other-action-dialog.ts";
import { WrestleDialog } from "../apps/wrestle-dialog.ts";
import { actorUuidOf, itemIdOf, shownOn, type Actions } from "../ui/actions.ts";
import { dataOf } from "../ui/dom.ts";
import { GAMBIT_ACTIONS } from "./gambit.ts";
import { POWER_ACTIONS } from "./powers.ts";

/** A riposte is made with whatever is readiest. */
function riposteArms(who: string): { weapon: string; grip: Grip } {
  const person = stateAround(who)?.person;
  const arms = person && readyArms(person);
  return { weapon: arms?.weapon?.id ?? "", grip: arms?.grip ?? "plain" };
}

export const COMBAT_ACTIONS = {
  ...POWER_ACTIONS,
  ...CONDITION_ACTIONS,
  ...GAMBIT_ACTIONS,

  async rollIn(_event, target) {
    await act({ type: "rollIn", people: [actorUuidOf(target)] }, { fight: dataOf(target, "combat-uuid") });
  },

  async declareAttack(_event, target) {
    const now = stateAround(actorUuidOf(target));
    if (now) await act(plainDeclaration(now.world, now.person), shownOn(target));
  },

  async declareInversion(_event, target) {
    const command = { type: "declare", who: actorUuidOf(target), action: target.dataset["inversion"] };
    await act(v.parse(Command, command), shownOn(target));
  },

  async openDeclaration(_event, target) {
    await openDeclaration(actorUuidOf(target));
  },

  /** A click opens the dialog. With Shift, the attack is made at once. */
  async attack(event, target) {
    const { weaponId: weapon, grip, form } = target.dataset;
    const choices = v.parse(AttackChoices, { weapon, grip, form });
    const who = actorUuidOf(target);
    await (event.shiftKey ? attackNow(who, choices, shownOn(target)) : openAttack(who, choices));
  },

  async reload(_event, target) {
    await act({ type: "reload", who: actorUuidOf(target), item: itemIdOf(target) }, shownOn(target));
  },

  async pickUp(_event, target) {
    await act({ type: "pickUp", who: actorUuidOf(target), item: itemIdOf(target) }, shownOn(target));
  },

  async bringBack(_event, target) {
    await act({ type: "bringBack", who: actorUuidOf(target) });
  },

  /** A player cannot take it back, and so is asked first. */
  async yieldFight(_event, target) {
    const who = actorUuidOf(target);
    const question = t("prompt.yield", { who: visibleName(who) });
    if (game.user.isGM || (await confirm(word("yield"), [question], word("yield")))) await act({ type: "yield", who });
  },

  async wrestle(_event, target) {
    await new WrestleDialog(actorUuidOf(target)).render({ force: true });
  },

  async letGo(_event, target) {
    await act({ type: "letGo", who: actorUuidOf(target) }, shownOn(target));
  },

  async otherAction(_event, target) {
    await new OtherActionDialog(actorUuidOf(target)).render({ force: true });
  },

  /** It names the turn that the button was drawn for, so a late click cannot end someone else's. */
  async endTurn(_event, target) {
    const { round, turn } = target.dataset;
    await act({ type: "endTurn", round: Number(round), turn: Number(turn) }, { fight: dataOf(target, "combat-uuid") });
  },

  async parry(_event, target) {
    await act({ type: "parry", who: actorUuidOf(target), accept: true, blow: dataOf(target, "blow") });
  },

  async takeBlow(_event, target) {
    await act({ type: "parry", who: actorUuidOf(target), accept: false, blow: dataOf(target, "blow") });
  },

  async riposte(_event, target) {
    const who = actorUuidOf(target);
    const { manoeuvre } = target.dataset;
    await act(
      v.parse(Command, { type: "riposte", who, target: dataOf(target, "against"), manoeuvre, ...riposteArms(who) }),
      shownOn(target),
    );
  },

  async openRiposte(_event, target) {
    const who = actorUuidOf(target);
    await openAttack(who, { ...riposteArms(who), riposteOn: dataOf(target, "against") });
  },
} satisfies Actions;
