// The list of Active Effects on an actor's sheet or an item's, and its buttons.

import { conditionsNamedBy } from "../../helpers/statuses.ts";
import { assetPath } from "../../helpers/system.ts";
import { t } from "../../helpers/text.ts";
import { addingEffect, changesOf } from "../../helpers/versions.ts";
import { openSheet } from "../api/document-sheet-mixin.ts";
import type { Actions } from "../ui/actions.ts";
import { dataOf } from "../ui/dom.ts";
import { whileSaving } from "../ui/fields.ts";

/** For `partials/effects.hbs`. */
export interface EffectsContext {
  hint: string;
  effects: {
    uuid: string;
    name: string;
    active: boolean;
    /** It is switched on and does nothing, as when it has expired. */
    lapsed: boolean;
    /** The item that holds the effect, when that is not the sheet's own document. */
    item?: string;
  }[];
}

const isSpell = (document: Actor | Item): boolean => document instanceof Item && document.type === "spell";

/** An actor's list has its items' effects too, switched on or not, and leaves out an icon that the HUD can remove. */
function listedEffects(document: Actor | Item): ActiveEffect[] {
  if (document instanceof Item) return document.effects.contents;
  return [...document.allApplicableEffects()].filter(
    (effect) => changesOf(effect).length > 0 || effect.statuses.size === 0 || conditionsNamedBy(effect).length > 0,
  );
}

function hintFor(document: Actor | Item): string {
  if (document instanceof Actor) return t("hint.effects");
  if (document.type === "feature") return t("hint.featureEffects");
  return t(isSpell(document) ? "hint.spellEffects" : "hint.itemEffects");
}

export const effectsContext = (document: Actor | Item): EffectsContext => ({
  hint: hintFor(document),
  effects: listedEffects(document).map(({ uuid, name, disabled, active, parent }) => ({
    uuid,
    name,
    active: !disabled,
    lapsed: !disabled && !active,
    item: parent === document ? undefined : parent?.name,
  })),
});

const effectOf = (document: Actor | Item, target: HTMLElement): ActiveEffect | undefined =>
  listedEffects(document).find(({ uuid }) => uuid === dataOf(target, "effect-uuid"));

export const EFFECT_ACTIONS: Actions & ThisType<{ document: Actor.Implementation | Item.Implementation }> = {
  async createEffect() {
    const data = {
      name: t("sheet.newEffect"),
      img: assetPath("icons/sparkles.svg"),
      // Merely knowing a spell does nothing.
      disabled: isSpell(this.document),
      ...addingEffect("system.bonus.attack", 1),
    };
    const effect = await ActiveEffect.implementation.create(data, { parent: this.document });
    if (effect) openSheet(effect);
  },

  openEffect(_event, target) {
    const effect = effectOf(this.document, target);
    if (effect) openSheet(effect);
  },

  async toggleEffect(_event, target) {
    await whileSaving(target, effectOf(this.document, target)?.update({ disabled: !target.matches(":checked") }));
  },

  async deleteEffect(_event, target) {
    await effectOf(this.document, target)?.delete();
  },
};
