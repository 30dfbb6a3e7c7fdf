import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { act } from "../../commands/act.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { gameStateFor } from "../../helpers/snapshot.ts";
import { templatePath } from "../../helpers/system.ts";
import { holdOf } from "../../rules/combat/wrestling.ts";
import type { Settings } from "../../rules/state/settings.ts";
import { isDeleted, NotchedSheetMixin } from "../api/document-sheet-mixin.ts";
import { closeTwins } from "../api/window.ts";

import DocumentSheetV2 = foundry.applications.api.DocumentSheetV2;
import HandlebarsApplicationMixin = foundry.applications.api.HandlebarsApplicationMixin;

interface CombatantContext extends DocumentSheetV2.RenderContext<Combatant> {
  settings: Settings;
  inHold: boolean;
}

/** Every number that the fight keeps for a combatant, for the GM to put right. */
export class CombatantSheet<
  Context extends CombatantContext = CombatantContext,
  Configuration extends DocumentSheetV2.Configuration<Combatant> = DocumentSheetV2.Configuration<Combatant>,
  Options extends DocumentSheetV2.RenderOptions = DocumentSheetV2.RenderOptions,
> extends NotchedSheetMixin(HandlebarsApplicationMixin(DocumentSheetV2))<Combatant, Context, Configuration, Options> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["nb-row"],
    position: { width: 380 },
    sheetConfig: false,
    actions: { endHold: CombatantSheet.#endHold, leaveFight: CombatantSheet.#leaveFight },
  };

  static override PARTS = { form: { template: templatePath("sheets/combatant") } };

  /** Opens one combatant's sheet in place of any other's. */
  static async open(document: Combatant): Promise<void> {
    const sheet = new CombatantSheet({ document });
    await closeTwins(sheet);
    await sheet.render({ force: true });
  }

  /** The id by which the rules know this combatant. */
  get #who(): string {
    return (this.document.actor ?? this.document).uuid;
  }

  override get title(): string {
    return visibleName(this.#who);
  }

  /** Core closes the sheet of a deleted combatant, but may leave it open when the whole Combat is deleted. */
  protected override _canRender(options: DeepPartial<Options>): false | undefined {
    if (!isDeleted(this.document)) return super._canRender(options) ?? undefined;
    if (this.rendered) void this.close();
    return false;
  }

  protected override async _prepareContext(
    options: DeepPartial<Options> & { isFirstRender: boolean },
  ): Promise<Context> {
    const world = gameStateFor([], this.document.parent ?? undefined);
    return {
      ...(await super._prepareContext(options)),
      settings: world.settings,
      inHold: holdOf(world, this.#who) !== undefined,
    };
  }

  static async #endHold(this: CombatantSheet): Promise<void> {
    await act({ type: "endHold", who: this.#who });
  }

  static async #leaveFight(this: CombatantSheet): Promise<void> {
    await this.document.delete();
  }
}
