// This comes first: in a worker, nothing after it is run.
import "./forecast-worker.ts";

import { api } from "./api.ts";
import { NotchedMessage } from "./apps/card/message.ts";
import { PresetMenu } from "./apps/dialogs/presets.ts";
import { addDirectoryButtons } from "./apps/directory.ts";
import { usePartials } from "./apps/kit/surface.ts";
import { registerFloatingText } from "./apps/map/floating-text.ts";
import { registerHotbar } from "./apps/map/hotbar.ts";
import { registerHud } from "./apps/map/hud.ts";
import { registerKeys } from "./apps/map/keys.ts";
import { redrawEverything, registerRefresh } from "./apps/refresh.ts";
import { CharacterSheet, ContainerSheet, NpcSheet } from "./apps/sheets/actor-sheets.ts";
import { registerTokenDrops } from "./apps/sheets/drops.ts";
import { NotchedItemSheet } from "./apps/sheets/item-sheet.ts";
import { NotchedTracker } from "./apps/tracker/tracker.ts";
import { postWelcome } from "./apps/welcome/card.ts";
import { MODELS } from "./data/models.ts";
import { registerElection } from "./foundry/commands/election.ts";
import { listen } from "./foundry/commands/relay.ts";
import { NotchedActor } from "./foundry/documents/actor.ts";
import { NotchedCombat } from "./foundry/documents/combat.ts";
import { NotchedItem } from "./foundry/documents/item.ts";
import { registerCardHooks } from "./foundry/follow-ups/hooks.ts";
import { registerLull } from "./foundry/follow-ups/lull.ts";
import { registerMirror } from "./foundry/follow-ups/mirror.ts";
import { keepMobsMoving, keepUp, registerUpkeep, takeOver } from "./foundry/follow-ups/upkeep.ts";
import { registerItemPiles } from "./foundry/item-piles.ts";
import { migrateWorld, registerFormat, registerRepairs } from "./foundry/migration.ts";
import { registerSettings } from "./foundry/settings.ts";
import { registerStatuses } from "./foundry/statuses.ts";
import { SYSTEM, templatePath } from "./foundry/system.ts";
import { keepEffectsOnItems } from "./foundry/versions.ts";
import { SECONDS_IN_A_ROUND } from "./rules/combat/round.ts";

/** Every file in `templates/partials`, listed by the build. */
declare const PARTIALS: string[];

function registerDocuments(): void {
  CONFIG.Actor.documentClass = NotchedActor;
  CONFIG.Item.documentClass = NotchedItem;
  CONFIG.Combat.documentClass = NotchedCombat;
  CONFIG.ChatMessage.documentClass = NotchedMessage;
  for (const name of ["Actor", "Item", "Combat", "Combatant", "ChatMessage"] as const) {
    Object.assign(CONFIG[name].dataModels, MODELS[name]);
  }
  const pools = { bar: ["flesh", "grit"], value: [] };
  CONFIG.Actor.trackableAttributes = { character: pools, npc: pools, container: { bar: [], value: [] } };
  CONFIG.time.roundTime = SECONDS_IN_A_ROUND;
  keepEffectsOnItems();
}

function registerScreens(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "NB.system" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, CharacterSheet, { ...options, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, NpcSheet, { ...options, types: ["npc"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM, ContainerSheet, { ...options, types: ["container"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM, NotchedItemSheet, options);
  CONFIG.ui.combat = NotchedTracker;
  game.settings.registerMenu(SYSTEM, "presets", {
    name: "NB.preset.title",
    label: "NB.preset.choose",
    hint: "NB.preset.hint",
    icon: "fa-solid fa-scale-balanced",
    type: PresetMenu,
    restricted: true,
  });
  Hooks.on("renderActorDirectory", (_directory, element) => void addDirectoryButtons(element));
  usePartials(Object.fromEntries(PARTIALS.map((name) => [`nb-${name}`, templatePath(`partials/${name}`)])));
}

/** The writer brings the stored world up to date, and greets the GM of a new one. */
async function openWorld(): Promise<void> {
  if ((await migrateWorld()) === "new") await postWelcome();
}

Hooks.once("init", () => {
  registerDocuments();
  registerStatuses();
  registerSettings(() => {
    keepUp();
    redrawEverything();
    void ui.actors.render();
  });
  registerFormat();
  registerElection(() => void takeOver().then(openWorld));
  registerScreens();
  registerKeys();
  registerItemPiles();
  Object.assign(game.system, { api });
});

Hooks.once("ready", () => {
  listen(keepMobsMoving);
  registerLull();
  registerMirror();
  registerUpkeep();
  registerRefresh();
  registerTokenDrops();
  registerHud();
  registerHotbar();
  registerCardHooks();
  registerFloatingText();
  registerRepairs();
});
