import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { ruleSettings } from "../../helpers/settings.ts";
import { storedItem } from "../../helpers/snapshot.ts";
import { templatePath } from "../../helpers/system.ts";
import { money } from "../../helpers/text.ts";
import { fullBonus } from "../../rules/gear/armour.ts";
import { LIST_PRICES, priceOf } from "../../rules/gear/prices.ts";
import { buildItem } from "../../rules/state/build.ts";
import type { ItemState } from "../../rules/state/item.ts";
import type { Settings } from "../../rules/state/settings.ts";
import { NotchedSheetMixin } from "../api/document-sheet-mixin.ts";
import { mayShow, showInChat } from "../chat/shown-item.ts";
import { bladeContext, type BladeContext } from "../shared/blade.ts";
import { tickedBeside } from "../shared/power-editor.ts";
import { richTextContext, type RichTextContext } from "../shared/rich-text.ts";
import { changedField, saveField, whileSaving } from "../ui/fields.ts";
import { preparedSaver } from "./actor-fields.ts";
import { EFFECT_ACTIONS, effectsContext, type EffectsContext } from "./effects.ts";
import { itemPowerContext, type ItemPowerContext } from "./parts/item-power.ts";

import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;
import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

interface ItemSheetContext extends ItemSheetV2.RenderContext {
  /** Missing for a spell or a feature. */
  item?: ItemState;
  settings: Settings;
  blade?: BladeContext;
  /** Missing for armour. */
  power?: ItemPowerContext;
  /** What a piece of armour's kind gives. */
  usualBonus?: number;
  worth?: string;
  mayShow: boolean;
  isGM: boolean;
  effects: EffectsContext;
  description: RichTextContext;
}

export class NotchedItemSheet<
  Context extends ItemSheetContext = ItemSheetContext,
  Configuration extends ItemSheetV2.Configuration = ItemSheetV2.Configuration,
  Options extends ItemSheetV2.RenderOptions = ItemSheetV2.RenderOptions,
> extends NotchedSheetMixin(HandlebarsApplicationMixin(ItemSheetV2))<Context, Configuration, Options> {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 460 },
    actions: {
      ...EFFECT_ACTIONS,
      showInChat: NotchedItemSheet.#showInChat,
      toggleCondition: NotchedItemSheet.#toggleCondition,
    },
  };

  /** An item's sheet has the header, and the part named for its type. */
  static override PARTS = {
    header: { template: templatePath("sheets/item/header") },
    weapon: { template: templatePath("sheets/item/weapon"), scrollable: [""] },
    armour: { template: templatePath("sheets/item/armour"), scrollable: [""] },
    gear: { template: templatePath("sheets/item/gear"), scrollable: [""] },
    spell: { template: templatePath("sheets/item/spell"), scrollable: [""] },
    feature: { template: templatePath("sheets/item/feature"), scrollable: [""] },
  };

  protected override _configureRenderParts(
    options: HandlebarsApplicationMixin.RenderOptions,
  ): Record<string, HandlebarsApplicationMixin.HandlebarsTemplatePart> {
    const parts = Object.entries(super._configureRenderParts(options));
    return Object.fromEntries(parts.filter(([id]) => id === "header" || id === this.item.type));
  }

  protected override async _prepareContext(
    options: DeepPartial<Options> & { isFirstRender: boolean },
  ): Promise<Context> {
    const item = buildItem(storedItem(this.item));
    const settings = ruleSettings();
    return {
      ...(await super._prepareContext(options)),
      item,
      settings,
      blade: item?.type === "weapon" ? bladeContext(settings, item) : undefined,
      power: itemPowerContext(this.item, item),
      usualBonus: item?.type === "armour" ? fullBonus({ ...item, bonus: null }) : undefined,
      worth: item && item.price > 0 ? money(priceOf(LIST_PRICES, item)) : undefined,
      mayShow: mayShow(this.item),
      isGM: game.user.isGM,
      effects: effectsContext(this.item),
      description: await richTextContext(this.item, "description", options),
    };
  }

  /** A caster's spell is prepared as it is on the Talents page. */
  protected override _onChangeForm(
    formConfig: foundry.applications.api.ApplicationV2.FormConfiguration,
    event: Event,
  ): void {
    const { actor, pack, id } = this.item;
    const field = changedField(event);
    if (field?.name !== "system.prepared" || !actor || pack) return super._onChangeForm(formConfig, event);
    const { schema, save } = preparedSaver(actor, id ?? "");
    void saveField(this, field, schema, save);
  }

  static async #toggleCondition(this: NotchedItemSheet, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await whileSaving(target, this.item.update({ system: { power: { cures: tickedBeside(target) } } }));
  }

  static async #showInChat(this: NotchedItemSheet): Promise<void> {
    await showInChat(this.item);
  }
}
