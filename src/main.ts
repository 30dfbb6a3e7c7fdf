import { api } from "./api.ts";
import { PresetMenu } from "./applications/apps/presets.ts";
import { keepAtBottom } from "./applications/chat/log-scroll.ts";
import { postWelcome } from "./applications/chat/welcome.ts";
import { addHudPanel, placeHudPanel } from "./applications/hud/token-hud.ts";
import { CharacterSheet } from "./applications/sheets/character-sheet.ts";
import { ContainerSheet } from "./applications/sheets/container-sheet.ts";
import { NotchedItemSheet } from "./applications/sheets/item-sheet.ts";
import { NpcSheet } from "./applications/sheets/npc-sheet.ts";
import { addDirectoryButtons } from "./applications/sidebar/actor-directory.ts";
import { NotchedTracker } from "./applications/sidebar/combat-tracker.ts";
import { registerTemplates } from "./applications/ui/templates.ts";
import { registerFloatingText } from "./canvas/floating-text.ts";
import { NotchedToken } from "./canvas/token.ts";
import { registerTokenDrops } from "./canvas/token-drops.ts";
import { registerTokenMarks } from "./canvas/token-marks.ts";
import { registerDoneRequests } from "./commands/done-requests.ts";
import { registerElection } from "./commands/election.ts";
import { listen } from "./commands/relay.ts";
import { registerCarousel } from "./compatibility/carousel.ts";
import { registerDiceSoNice } from "./compatibility/dice-so-nice.ts";
import { registerItemPiles } from "./compatibility/item-piles.ts";
import { registerConfig } from "./config.ts";
import { MODELS } from "./data/models.ts";
import { NotchedEffect } from "./documents/active-effect.ts";
import { NotchedActor } from "./documents/actor.ts";
import { NotchedMessage } from "./documents/chat-message.ts";
import { NotchedCombat } from "./documents/combat.ts";
import { NotchedCombatant } from "./documents/combatant.ts";
import { NotchedItem } from "./documents/item.ts";
import { registerSettings } from "./helpers/settings.ts";
import { registerStatuses } from "./helpers/statuses.ts";
import { SYSTEM } from "./helpers/system.ts";
import { keepEffectsOnItems } from "./helpers/versions.ts";
import { registerAttention } from "./hooks/attention.ts";
import { registerCardHooks } from "./hooks/card-hooks.ts";
import { continueMobTurns, registerCombatSync, syncCombats, takeOver } from "./hooks/combat-sync.ts";
import { registerDroppedPacks } from "./hooks/dropped-packs.ts";
import { registerEffectSync, syncAllEffects } from "./hooks/effect-sync.ts";
import { registerFightEnd } from "./hooks/fight-end.ts";
import { registerHotbar } from "./hooks/hotbar.ts";
import { registerKeybindings } from "./hooks/keybindings.ts";
import { registerLateWrites } from "./hooks/late-writes.ts";
import { registerRerendering, renderAfterSettingChange, renderSoon } from "./hooks/rerender.ts";
import { registerSizeLimits } from "./hooks/size-limits.ts";
import { registerTokenFollowing } from "./hooks/token-follow.ts";
import { registerTokenSync } from "./hooks/token-sync.ts";
import { registerUpkeep } from "./hooks/upkeep.ts";
import { registerWindowHooks } from "./hooks/windows.ts";
import { migrateWorld, registerFormat, registerRepairs } from "./migration/world.ts";
import { SECONDS_IN_A_ROUND } from "./rules/combat/round.ts";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = NotchedActor;
  CONFIG.Item.documentClass = NotchedItem;
  CONFIG.ActiveEffect.documentClass = NotchedEffect;
  CONFIG.Combat.documentClass = NotchedCombat;
  CONFIG.Combatant.documentClass = NotchedCombatant;
  CONFIG.ChatMessage.documentClass = NotchedMessage;
  for (const name of ["Actor", "Item", "Combat", "Combatant", "ChatMessage"] as const) {
    Object.assign(CONFIG[name].dataModels, MODELS[name]);
  }
  CONFIG.Token.objectClass = NotchedToken;
  const pools = { bar: ["flesh", "grit"], value: [] };
  CONFIG.Actor.trackableAttributes = { character: pools, npc: pools, container: { bar: [], value: [] } };
  CONFIG.Combat.initiative.formula = "1d6 + @mod.dex";
  CONFIG.time.roundTime = SECONDS_IN_A_ROUND;
  keepEffectsOnItems();
}

function registerApplications(): void {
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
  Hooks.on("renderTokenHUD", (hud, element) => addHudPanel(element, hud.object?.actor));
  Hooks.on("renderChatLog", (_log, element) => keepAtBottom(element));
  registerWindowHooks();
  Hooks.on("canvasPan", placeHudPanel);
  registerTemplates();
}

/** The writer brings the stored world up to date, and greets the GM of a new one. */
async function openWorld(): Promise<void> {
  if ((await migrateWorld()) === "new") await postWelcome();
}

// Hooks run in the order of their registering, and a module may register this one as soon as its script loads.
Hooks.on("renderChatMessageHTML", (message, element) => message.insertContent(element));

Hooks.once("init", () => {
  registerConfig();
  registerDocuments();
  registerStatuses();
  registerSettings(() => {
    syncCombats();
    renderAfterSettingChange();
  }, renderSoon);
  registerFormat();
  registerDoneRequests();
  registerElection(() => void takeOver().then(openWorld).then(syncAllEffects));
  registerApplications();
  registerKeybindings();
  registerItemPiles();
  registerDiceSoNice();
  registerCarousel();
  Object.assign(game.system, { api });
});

Hooks.once("ready", () => {
  listen(continueMobTurns);
  registerLateWrites();
  registerTokenSync();
  registerTokenFollowing();
  registerCombatSync();
  registerFightEnd();
  registerDroppedPacks();
  registerUpkeep();
  registerEffectSync();
  registerRerendering();
  registerAttention();
  registerTokenDrops();
  registerTokenMarks();
  registerHotbar();
  registerCardHooks();
  registerFloatingText();
  registerRepairs();
  registerSizeLimits();
});
