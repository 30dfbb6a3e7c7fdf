// Core renders a sheet when its own document changes, and the tracker when its Combat does. Ours show more than that.

import { ActorDialog } from "../applications/api/actor-dialog.ts";
import { refreshCards, reviveCard } from "../applications/chat/card.ts";
import { refreshWelcome } from "../applications/chat/welcome.ts";
import { renderHudPanel } from "../applications/hud/token-hud.ts";
import { findEverywhere } from "../applications/ui/dom.ts";
import { showTaken } from "../applications/ui/pressed.ts";
import { gmCards } from "../commands/card-log.ts";
import { isCard } from "../commands/cards.ts";
import { newestCard } from "../commands/corrections.ts";
import { afterWrites, writesOf } from "../commands/pending-writes.ts";
import { watchSending } from "../commands/relay.ts";
import { isUnfinished } from "../engine/card-index.ts";
import { combatantOf } from "../helpers/lookup.ts";
import { noteTargeting } from "../helpers/targets.ts";
import { followFight } from "./attention.ts";

const DEBOUNCE_MS = 25;

/** What changes when a token is moved or turned. A key that starts with `_` is core's record of the move. */
const PLACE = ["x", "y", "elevation", "rotation", "sort"];

let trackerIsStale = false;
/** Those who wait for the render that is due. There is none if this is undefined. */
let awaitingRender: (() => void)[] | undefined;

const renderAll = foundry.utils.debounce(() => {
  const windows = [...foundry.applications.instances.values()].filter(({ options }) =>
    options.classes.includes("nb-window"),
  );
  const renders = [
    ...windows.map((application) => application.render()),
    renderHudPanel(),
    refreshCards(),
    trackerIsStale && ui.combat.render(),
  ];
  const waiting = awaitingRender;
  [trackerIsStale, awaitingRender] = [false, undefined];
  followFight();
  void Promise.all(renders).finally(() => waiting?.forEach((resolve) => resolve()));
}, DEBOUNCE_MS);

/** One command is several writes. Our screens are rendered once, after the last. */
export function renderSoon(): void {
  awaitingRender ??= [];
  void afterWrites().then(renderAll);
}

/** Resolves when our screens show what has arrived so far. */
const afterRender = (): Promise<void> =>
  new Promise((resolve) => (awaitingRender ? awaitingRender.push(resolve) : resolve()));

/** Of all our windows, only the dialogs for an action measure how far apart tokens are. */
const renderRanges = foundry.utils.debounce(() => {
  for (const application of foundry.applications.instances.values()) {
    if (application instanceof ActorDialog) void application.render();
  }
}, DEBOUNCE_MS);

function onTokenUpdate(_token: TokenDocument, changes: object): void {
  trackerIsStale ||= "name" in changes;
  if (Object.keys(changes).every((key) => key.startsWith("_") || PLACE.includes(key))) renderRanges();
  else renderSoon();
}

/** A card says that it is unfinished only once it has stalled. */
async function showIfStalled({ id }: ChatMessage): Promise<void> {
  await writesOf(id);
  const card = gmCards().get(id ?? "");
  if (!card || !isUnfinished(card)) return;
  reviveCard(id);
  renderSoon();
}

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
  }
  Hooks.on("createToken", () => renderSoon());
  Hooks.on("updateToken", onTokenUpdate);
  Hooks.on("deleteToken", () => renderSoon());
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
  Hooks.on("targetToken", (user, _token, targeted) => {
    if (user === game.user && targeted) noteTargeting();
    // A row's powers show the chances of this user's targets.
    trackerIsStale ||= user === game.user && findEverywhere(".nb-tracker .nb-power-buttons").length > 0;
    renderSoon();
  });
  // A trap shows the chances of the selected tokens.
  Hooks.on("controlToken", () => {
    if (findEverywhere(".nb-hazard, .nb-traps").length > 0) renderSoon();
  });
  Hooks.on("updateWorldTime", () => renderSoon());
  Hooks.on("createChatMessage", (message) => void showIfStalled(message));
  Hooks.on("updateChatMessage", (message) => {
    if (!isCard(message)) return;
    if (message.system.status === "undone") reviveCard(newestCard());
    void showIfStalled(message);
    renderSoon();
  });
  // The quiet Turns that a deleted card was telling go back to the one before it.
  Hooks.on("deleteChatMessage", () => {
    reviveCard(newestCard());
    renderSoon();
  });
  for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}RollTable`, () => renderSoon());
  watchSending((reply) => void showTaken(reply.then(afterRender)));
}
