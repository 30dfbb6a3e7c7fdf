import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { act } from "../../commands/act.ts";
import { nameOf } from "../../helpers/names.ts";
import { actorStateOf, gameStateFor } from "../../helpers/snapshot.ts";
import { templatePath } from "../../helpers/system.ts";
import { stateAround } from "../../helpers/targets.ts";
import { t, warn } from "../../helpers/text.ts";
import { levelOfPools } from "../../rules/career/levels.ts";
import { totalOf } from "../../rules/context.ts";
import { liesOpen, lootOn } from "../../rules/gear/loot.ts";
import { modifier } from "../../rules/numbers/abilities.ts";
import { checkTerms } from "../../rules/numbers/checks.ts";
import { ABILITIES, type Ability, type ActorState } from "../../rules/state/actor.ts";
import { personOf, type GameState } from "../../rules/state/game.ts";
import { isCarriedType } from "../../rules/state/item.ts";
import type { Settings } from "../../rules/state/settings.ts";
import { NotchedSheetMixin } from "../api/document-sheet-mixin.ts";
import { COMBAT_ACTIONS } from "../shared/combat-actions.ts";
import { dropFolderOn, dropItemOn, itemsDroppedIn } from "../shared/drops.ts";
import { powersContext, type PowersContext } from "../shared/powers.ts";
import { richTextContext, type RichTextContext } from "../shared/rich-text.ts";
import { itemIdOf } from "../ui/actions.ts";
import { KeyboardContextMenu } from "../ui/context-menu.ts";
import { closestTo } from "../ui/dom.ts";
import { changedField, saveField } from "../ui/fields.ts";
import { ACTOR_ACTIONS } from "./actor-actions.ts";
import { saverFor } from "./actor-fields.ts";
import { EFFECT_ACTIONS } from "./effects.ts";
import { itemMenuEntries } from "./item-menu.ts";
import { detailsContext, type DetailsContext } from "./parts/details.ts";
import { fightContext, type FightContext } from "./parts/fight.ts";
import { gearContext, type GearContext } from "./parts/gear.ts";
import { headerContext, type HeaderContext } from "./parts/header.ts";
import { immunitiesContext, type ImmunitiesContext } from "./parts/immunities.ts";
import { talentsContext, type TalentsContext } from "./parts/talents.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;
import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;
import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

interface SheetContext extends ActorSheetV2.RenderContext {
  /** The name by which this user knows the actor. */
  name: string;
  world: GameState;
  person: ActorState;
  settings: Settings;
  abilities: { id: Ability; score: number; modifier: number; check: number }[];
  isGM: boolean;
  /** Anyone may take something from it. */
  hasLoot: boolean;
  powers?: PowersContext;
  immunities: ImmunitiesContext;
  notes: RichTextContext;
  /** Levels that have been typed in, and that Flesh and Grit have yet to be rolled for. */
  unrolled?: { first: number; last: number };
  /** Each is filled in for the part of the same name. */
  header?: HeaderContext;
  fight?: FightContext;
  gear?: GearContext;
  talents?: TalentsContext;
  details?: DetailsContext;
}

export const CREATURE_TABS = {
  primary: {
    tabs: [{ id: "fight" }, { id: "gear" }, { id: "talents" }, { id: "details" }],
    initial: "fight",
    labelPrefix: "NB.page",
  },
};

const LIMITED_PARTS = { limited: { template: templatePath("sheets/actor/limited") } };
const PLACES = ["worn", "pack", "dropped"] as const;

/** The part of the Gear tab that something was dropped on, if any. */
function placeUnder(event: DragEvent): { to?: (typeof PLACES)[number]; slot?: number } {
  const { to, slot } = closestTo(event, "[data-to]")?.dataset ?? {};
  return { to: PLACES.find((place) => place === to), slot: slot ? Number(slot) : undefined };
}

/** What the sheets of every type of actor share. */
export abstract class NotchedActorSheet<
  Context extends SheetContext = SheetContext,
  Configuration extends ActorSheetV2.Configuration = ActorSheetV2.Configuration,
  Options extends ActorSheetV2.RenderOptions = ActorSheetV2.RenderOptions,
> extends NotchedSheetMixin(HandlebarsApplicationMixin(ActorSheetV2))<Context, Configuration, Options> {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      ...COMBAT_ACTIONS,
      ...ACTOR_ACTIONS,
      ...EFFECT_ACTIONS,
      rollLevels: NotchedActorSheet.#rollLevels,
      keepPools: NotchedActorSheet.#keepPools,
    },
  };

  #itemMenu?: KeyboardContextMenu;
  /** From when a level is typed until the user says what to do, the level that Flesh and Grit stand for. */
  #poolsLevel?: number;

  /** Players know an actor that is not theirs by its token's name. */
  get #name(): string {
    return this.actor.limited ? nameOf(this.actor) : this.actor.name;
  }

  /** An unlinked token's sheet says so, and names the token, since an edit there changes no other. */
  override get title(): string {
    return this.actor.isToken && !this.actor.limited ? t("sheet.tokenTitle", { name: nameOf(this.actor) }) : this.#name;
  }

  /** The title follows the token's name and this user's ownership, which core does not watch. */
  protected override _configureRenderOptions(options: DeepPartial<Options>): void {
    super._configureRenderOptions(options);
    foundry.utils.setProperty(options, "window.title", this.title);
  }

  protected override _configureRenderParts(
    options: HandlebarsApplicationMixin.RenderOptions,
  ): Record<string, HandlebarsApplicationMixin.HandlebarsTemplatePart> {
    return this.actor.limited ? { ...LIMITED_PARTS } : super._configureRenderParts(options);
  }

  protected override async _prepareContext(
    options: DeepPartial<Options> & { isFirstRender: boolean },
  ): Promise<Context> {
    const world = gameStateFor([this.actor]);
    const person = personOf(world, this.actor.uuid);
    const from = this.#poolsLevel;
    return {
      ...(await super._prepareContext(options)),
      name: this.#name,
      unrolled:
        from !== undefined && from < person.level && person.level > 1
          ? { first: from + 1, last: person.level }
          : undefined,
      world,
      person,
      settings: world.settings,
      abilities: ABILITIES.map((id) => ({
        id,
        score: person.abilities[id],
        modifier: modifier(person, id),
        check: totalOf(checkTerms(world, person, id)),
      })),
      isGM: game.user.isGM,
      hasLoot: liesOpen(person) || lootOn(person).length > 0,
      powers: this.#powers(world, person),
      immunities: immunitiesContext(person),
      notes: await richTextContext(this.actor, "notes", options),
    };
  }

  /** A trap is kept from the players who can open its chest. A sleeping friend may be known only as a target. */
  #powers(world: GameState, person: ActorState): PowersContext | undefined {
    if (person.type === "container" && !game.user.isGM) return undefined;
    return powersContext(person.combatant ? world : (stateAround(person.id)?.world ?? world), person);
  }

  protected override async _preparePartContext(partId: string, context: Context, options: object): Promise<Context> {
    const { world, person } = await super._preparePartContext(partId, context, options);
    if (partId === "header") context.header = headerContext(world, person);
    if (partId === "fight") context.fight = fightContext(world, person, this.actor.isOwner);
    if (partId === "gear") context.gear = gearContext(world, person);
    if (partId === "talents") context.talents = talentsContext(world, person);
    if (partId === "details") context.details = detailsContext(this.actor, person);
    return context;
  }

  protected override async _onFirstRender(context: DeepPartial<Context>, options: DeepPartial<Options>): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset["actorUuid"] = this.actor.uuid;
    this.#itemMenu = new KeyboardContextMenu(this.element, "[data-item-id]", (target) =>
      itemMenuEntries(this.actor, itemIdOf(target)),
    );
  }

  protected override async _onRender(context: DeepPartial<Context>, options: DeepPartial<Options>): Promise<void> {
    await super._onRender(context, options);
    // A change of ownership changes the parts, and core leaves the old ones in place.
    const parts = this._configureRenderParts({ parts: [] });
    for (const part of this.element.querySelectorAll<HTMLElement>("[data-application-part]")) {
      if (!parts[part.dataset["applicationPart"] ?? ""]) part.remove();
    }
    this.#itemMenu?.closeIfOrphaned();
  }

  protected override _onClose(options: DeepPartial<Options>): void {
    super._onClose(options);
    this.#poolsLevel = undefined;
    this.#itemMenu?.closeIfOrphaned();
  }

  protected override _onChangeForm(formConfig: ApplicationV2.FormConfiguration, event: Event): void {
    const field = changedField(event);
    if (field?.name === "system.level" && this.actor.type === "character" && !this.actor.pack) {
      this.#poolsLevel ??= levelOfPools(actorStateOf(this.actor));
    }
    // Whoever types a pool in has no use for the dice.
    if (field?.name.endsWith(".max")) this.#poolsLevel = undefined;
    const saver = field && saverFor(this.actor, field);
    if (saver) void saveField(this, field, saver.schema, saver.save);
    else super._onChangeForm(formConfig, event);
  }

  static async #rollLevels(this: NotchedActorSheet): Promise<void> {
    const from = this.#poolsLevel;
    if (from !== undefined && (await act({ type: "rollLevels", who: this.actor.uuid, from })))
      this.#poolsLevel = undefined;
    await this.render();
  }

  static async #keepPools(this: NotchedActorSheet): Promise<void> {
    this.#poolsLevel = undefined;
    await this.render();
  }

  /** A save, a check or a skill can be dragged to the hotbar. Core sees to items. */
  protected override async _onDragStart(event: DragEvent): Promise<void> {
    const { roll, key } = closestTo(event, "[data-roll]")?.dataset ?? {};
    if (!roll) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "NotchedRoll", who: this.actor.uuid, roll, key }));
  }

  /** Anyone may be handed something. The writer decides whether it is allowed. */
  protected override _canDragDrop(): boolean {
    return true;
  }

  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    // An item that is dropped in an open editor is to be linked, not bought or given.
    if (closestTo(event, "prose-mirror [contenteditable=true]")) return null;
    const who = this.actor.uuid;
    if (this.actor.pack) return this.#mayEditInPack() ? super._onDropItem(event, item) : null;
    const { to, slot } = placeUnder(event);
    const where = to && to !== "dropped" ? { to, slot } : {};
    if (item.actor?.uuid !== who || !isCarriedType(item.type)) await dropItemOn(this.actor, item, where);
    else if (to) await act({ type: "move", who, item: item.id ?? "", to, slot });
    return null;
  }

  protected override async _onDropFolder(
    event: DragEvent,
    { uuid }: Folder.Implementation,
  ): Promise<Folder.Implementation | null> {
    // Some systems take this argument for the folder and some for its drag data. Both have the UUID.
    const folder = await fromUuid(uuid);
    if (!(folder instanceof Folder)) return null;
    const { to } = placeUnder(event);
    if (!this.actor.pack) await dropFolderOn(this.actor, folder, to === "pack" ? { to } : {});
    else if (this.#mayEditInPack()) {
      for (const item of await itemsDroppedIn(folder)) await super._onDropItem(event, item);
    }
    return null;
  }

  /** An actor in a compendium is not in play, so a drop on it is an edit. Says so if this user may not make one. */
  #mayEditInPack(): boolean {
    if (!this.isEditable) warn(t("notice.lockedActor"));
    return this.isEditable;
  }
}
