// Core renders a sheet when its own document changes, and the tracker when its Combat does. Ours show more than that.

import { refreshCards, reviveCard } from "../applications/chat/card.ts";
import { refreshWelcome } from "../applications/chat/welcome.ts";
import { renderHudPanel } from "../applications/hud/token-hud.ts";
import { headOf, isGmCard } from "../commands/cards.ts";
import { newestCard } from "../commands/corrections.ts";
import { combatantOf } from "../helpers/lookup.ts";
import { noteTargeting } from "../helpers/targets.ts";
import { followFight } from "./attention.ts";
import { afterWrites } from "./pending-writes.ts";

const DEBOUNCE_MS = 25;

let trackerIsStale = false;

const renderAll = foundry.utils.debounce(() => {
  for (const application of foundry.applications.instances.values()) {
    if (application.options.classes.includes("nb-window")) void application.render();
  }
  void renderHudPanel();
  void refreshCards();
  if (trackerIsStale) void ui.combat.render();
  trackerIsStale = false;
  followFight();
}, DEBOUNCE_MS);

/** One command is several writes. Our screens are rendered once, after the last. */
const renderSoon = (): void => void afterWrites().then(renderAll);

export function renderAfterSettingChange(): void {
  trackerIsStale = true;
  renderSoon();
  void refreshWelcome();
  void ui.actors.render();
}

function onActorChange(document: unknown): void {
  const actor = document instanceof Item ? document.actor : document;
  trackerIsStale ||= actor instanceof Actor && combatantOf(ui.combat.viewed ?? undefined, actor) !== undefined;
  renderSoon();
}

export function registerRerendering(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Actor`, onActorChange);
    Hooks.on(`${verb}Item`, onActorChange);
    Hooks.on(`${verb}ActiveEffect`, (effect: ActiveEffect) => onActorChange(effect.parent));
    Hooks.on(`${verb}Combat`, () => renderSoon());
    Hooks.on(`${verb}Combatant`, () => renderSoon());
    Hooks.on(`${verb}Token`, () => renderSoon());
  }
  // A command's update tells core not to render the tracker, and leaves that to us.
  Hooks.on("updateCombat", (_combat, _changes, { render }) => {
    trackerIsStale ||= render === false;
  });
  // Who answers for a character depends on who is there, and on whom they have chosen to play.
  for (const hook of ["userConnected", "updateUser"] as const) {
    Hooks.on(hook, () => {
      trackerIsStale = true;
      renderSoon();
    });
  }
  Hooks.on("updateToken", (_token, changes) => {
    trackerIsStale ||= "name" in changes;
  });
  Hooks.on("targetToken", (user, _token, targeted) => {
    if (user === game.user && targeted) noteTargeting();
    renderSoon();
  });
  Hooks.on("updateWorldTime", () => renderSoon());
  Hooks.on("updateChatMessage", (message) => {
    if (isGmCard(message) && headOf(message).status === "undone") reviveCard(newestCard());
    renderSoon();
  });
}
