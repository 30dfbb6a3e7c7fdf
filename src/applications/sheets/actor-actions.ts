// The buttons of an actor's sheet, but for those that it shares with the tracker or with an item's sheet.

import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { actorStateOf } from "../../helpers/snapshot.ts";
import { livingTargetsOf } from "../../helpers/targets.ts";
import { confirm, t } from "../../helpers/text.ts";
import { Command } from "../../rules/commands.ts";
import { isNatural, isSuit, isWorn } from "../../rules/gear/traits.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import { ITEM_TYPES } from "../../rules/state/item.ts";
import { openSheet } from "../api/document-sheet-mixin.ts";
import { attackNow } from "../apps/attack-dialog.ts";
import { CoinsDialog } from "../apps/coins-dialog.ts";
import { openLoot } from "../apps/loot-window.ts";
import { tickedBeside } from "../shared/power-editor.ts";
import { itemIdOf, shownOn, type Actions } from "../ui/actions.ts";
import { KeyboardContextMenu } from "../ui/context-menu.ts";
import { whileSaving } from "../ui/fields.ts";
import { setWound } from "./actor-fields.ts";

/** A beast's new weapon is another claw or tooth, and new armour over a suit is an odd piece. */
function blankItemFor({ items }: ActorState, type: string): { natural?: true; kind?: "piece" } {
  const weapons = items.filter((item) => item.type === "weapon");
  if (type === "weapon" && weapons.length > 0 && weapons.every(isNatural)) return { natural: true };
  return type === "armour" && items.filter(isSuit).some(isWorn) ? { kind: "piece" } : {};
}

export const ACTOR_ACTIONS: Actions & ThisType<{ actor: Actor }> = {
  async rollSave(_event, target) {
    await act(v.parse(Command, { type: "save", who: this.actor.uuid, save: target.dataset["key"] }));
  },

  async rollCheck(_event, target) {
    await act(v.parse(Command, { type: "check", who: this.actor.uuid, ability: target.dataset["key"] }));
  },

  async toggleCondition(_event, target) {
    await whileSaving(target, this.actor.update({ system: { immune: tickedBeside(target) } }));
  },

  async rollSkill(_event, target) {
    await act(v.parse(Command, { type: "skill", who: this.actor.uuid, skill: target.dataset["key"] }));
  },

  async sneakAttack() {
    await attackNow(this.actor.uuid, { form: "attack", sneak: true });
  },

  async surgery(_event, target) {
    const who = this.actor.uuid;
    await act({ type: "surgery", who, target: livingTargetsOf("")[0] ?? who }, shownOn(target));
  },

  async run(_event, target) {
    await act({ type: "run", who: this.actor.uuid }, shownOn(target));
  },

  async rollMorale() {
    await act({ type: "morale", who: this.actor.uuid });
  },

  async rollReaction() {
    await act({ type: "reaction" });
  },

  async levelUp() {
    await act({ type: "levelUp", who: this.actor.uuid });
  },

  async addWound() {
    await setWound(this.actor, undefined, {});
  },

  async removeWound(_event, target) {
    await setWound(this.actor, Number(target.dataset["index"]), null);
  },

  /** A blank item, opened at once to be filled in. */
  async createItem(_event, target) {
    const type = v.parse(v.picklist(ITEM_TYPES), target.dataset["type"]);
    const name = game.i18n.localize(`TYPES.Item.${type}`);
    const system = blankItemFor(actorStateOf(this.actor), type);
    const [item] = (await this.actor.createEmbeddedDocuments("Item", [{ type, name, system }])) ?? [];
    if (item) openSheet(item);
  },

  openItem(_event, target) {
    const item = this.actor.items.get(itemIdOf(target));
    if (item) openSheet(item);
  },

  openItemMenu(event, target) {
    KeyboardContextMenu.openFrom(event, target);
  },

  async takeBack(_event, target) {
    const { from = "", left: item } = target.dataset;
    await act({ type: "takeBack", who: this.actor.uuid, from, item });
  },

  async search() {
    await openLoot(this.actor.uuid);
  },

  async dropPack() {
    await act({ type: "dropPack", who: this.actor.uuid });
  },

  async shoulderPack(_event, target) {
    await act({ type: "shoulderPack", who: this.actor.uuid }, shownOn(target));
  },

  async openCoins() {
    await new CoinsDialog(this.actor.uuid).render({ force: true });
  },

  async forgetSpell(_event, target) {
    const item = itemIdOf(target);
    const question = t("spells.forget", { name: this.actor.items.get(item)?.name });
    if (await confirm(t("spells.title"), [question], t("button.remove")))
      await act({ type: "forget", who: this.actor.uuid, item });
  },
};
