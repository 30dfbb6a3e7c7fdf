import { type Data, isData, mapValues } from "../shared/objects.ts";
import { ApplicationV2, instances } from "./apps/application.ts";
import { CombatTracker } from "./apps/combat-tracker.ts";
import { DialogV2 } from "./apps/dialog.ts";
import { DocumentSheetV2 } from "./apps/document-sheet.ts";
import { ActiveEffectConfig } from "./apps/effect-sheet.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { formGroup, formInput, selectOptions } from "./apps/helpers.ts";
import * as inputs from "./apps/inputs.ts";
import { ReadOnlySheet } from "./apps/read-only-sheet.ts";
import { RollTableSheet } from "./apps/roll-table-sheet.ts";
import { DocumentSheetConfig } from "./apps/sheet-registry.ts";
import { ActorSheetV2, ItemSheetV2 } from "./apps/sheets.ts";
import { Handlebars, loadTemplates, renderTemplate } from "./apps/templates.ts";
import { CONFIG, CONST, documentConfig } from "./core/config.ts";
import { line, roundTrips, worldData } from "./core/connection.ts";
import { game } from "./core/game.ts";
import { Hooks } from "./core/hooks.ts";
import { MODIFIER_KEYS } from "./core/keybindings.ts";
import { generation } from "./core/seat.ts";
import { strict } from "./core/strict.ts";
import { utils } from "./core/utils.ts";
import * as fields from "./data/fields.ts";
import { TypeDataModel } from "./data/type-data-model.ts";
import { Roll } from "./dice/roll.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { Actor } from "./documents/actor.ts";
import { ChatMessage } from "./documents/chat-message.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { effectRegistry } from "./documents/effect-registry.ts";
import { Folder } from "./documents/folder.ts";
import { Item } from "./documents/item.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { fromUuid, fromUuidSync } from "./documents/lookup.ts";
import { Macro } from "./documents/macro.ts";
import { RollTable, TableResult } from "./documents/roll-table.ts";
import { Scene } from "./documents/scene.ts";
import { TokenDocument } from "./documents/token.ts";
import { User } from "./documents/user.ts";
import { HTMLProseMirrorElement } from "./elements/prose-mirror.ts";
import { HTMLSecretBlockElement } from "./elements/secret-block.ts";
import { ui } from "./ui/interface.ts";
import { canvas, Token } from "./ui/canvas.ts";
import { ContextMenu } from "./ux/context-menu.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data.ts";
import { TextEditor } from "./ux/text-editor.ts";

/** The table has no applications of the older kind. A system can only ask whether it has been given one. */
class ApplicationV1 {
  render(): never {
    throw new Error("The practice table cannot render a version 1 application");
  }
}

/** Wraps an object, and each object inside it, so that reading an unknown member throws. */
const namespace = (name: string, members: Data): Data =>
  strict(
    name,
    mapValues(members, (value, key) => (isData(value) ? namespace(`${name}.${key}`, value) : value)),
  );

/** Gives the page everything that a system finds in Foundry's global scope. */
export function exposeGlobals(): void {
  const documents = {
    Actor,
    Item,
    ActiveEffect,
    Combat,
    Combatant,
    ChatMessage,
    Scene,
    TokenDocument,
    User,
    Macro,
    Folder,
    JournalEntry,
    JournalEntryPage,
    RollTable,
    TableResult,
  };
  for (const type of Object.values(documents)) documentConfig(type.documentName).documentClass = type;
  CONFIG.Token.objectClass = Token;
  CONFIG.ui.combat = CombatTracker;
  if (generation === 14) Object.assign(ActiveEffect, { registry: effectRegistry });
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(RollTable, "core", RollTableSheet);
  for (const type of [JournalEntry, Macro]) DocumentSheetConfig.registerSheet(type, "core", ReadOnlySheet);

  // The two that are left out are helpers of the table's own, which Foundry does not have.
  const { choicesToOptions, createProseMirrorInput, ...publicInputs } = inputs;
  const foundry = namespace("foundry", {
    abstract: { TypeDataModel },
    appv1: { api: { Application: ApplicationV1 } },
    canvas: { placeables: { Token } },
    data: { fields: { ...fields } },
    dice: { Roll },
    documents,
    helpers: { interaction: { KeyboardManager: { MODIFIER_KEYS } } },
    applications: {
      instances,
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      elements: { HTMLProseMirrorElement, HTMLSecretBlockElement },
      fields: publicInputs,
      handlebars: { loadTemplates, renderTemplate, formGroup, formInput, selectOptions },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { CombatTracker } },
      ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor },
    },
    utils,
  });
  // For tests and benchmarks. The system must never read it.
  const practiceTable = { line, roundTrips, generation, world: worldData };
  const services = { foundry, game, ui, canvas, CONFIG, CONST, Hooks: strict("Hooks", Hooks), Handlebars };
  Object.assign(globalThis, documents, services, { Roll, fromUuid, fromUuidSync, practiceTable });
}
