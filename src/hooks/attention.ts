// Puts the fight, and whatever waits on this user, where they will see it.

import pLimit from "p-limit";
import { promptBar } from "../applications/apps/prompt-bar.ts";
import { poppedOutTracker, showChat, showTracker, trackerIsInView } from "../applications/sidebar/layout.ts";
import { panClearOf } from "../canvas/fight-view.ts";
import { gmCards } from "../commands/card-log.ts";
import { cardOf, isGmCard } from "../commands/cards.ts";
import { decisionsIn } from "../helpers/decisions.ts";
import { diceHaveLanded } from "../helpers/falling-dice.ts";
import { showsFight } from "../helpers/settings.ts";
import { gameStateFor } from "../helpers/snapshot.ts";

/** The fights for which the screen has been arranged. That is done once, so that what a user closes stays closed. */
const arranged = new Set<Combat>();
/** The keys of the decisions that were waiting at the last look. */
let known = new Set<string>();

async function arrange(combat: Combat): Promise<void> {
  arranged.add(combat);
  if (!showsFight()) return;
  showChat();
  const tracker = await showTracker();
  if (tracker?.isPopout) panClearOf(tracker.element, combat);
}

/** Closes the tracker when the last fight that brought it up is over. */
async function tidyAway(): Promise<void> {
  const ended = [...arranged].filter((combat) => !game.combats.has(combat.id ?? ""));
  for (const combat of arranged) if (ended.includes(combat) || combat.round === 0) arranged.delete(combat);
  if (ended.length > 0 && showsFight() && !ui.combat.viewed?.started) await poppedOutTracker()?.close();
}

async function look(): Promise<void> {
  // A question about a blow would give away the dice that are still rolling.
  const card = game.messages.get(gmCards().newest()?.id ?? "");
  if (card) await diceHaveLanded(card);

  await tidyAway();
  const combat = ui.combat.viewed ?? undefined;
  if (combat?.started && !arranged.has(combat)) await arrange(combat);
  const world = gameStateFor([], combat);
  const decisions = decisionsIn(world);
  const isNews = decisions.some(({ key }) => !known.has(key));
  known = new Set(decisions.map(({ key }) => key));
  if (isNews && showsFight()) await showTracker();
  await promptBar.show(world, trackerIsInView() ? undefined : decisions[0]);
}

const queue = pLimit(1);

/** Call this after anything that may change what waits on this user, or what they have in view. */
export function followFight(): void {
  if (queue.pendingCount === 0) queue(look).catch(console.error);
}

/** The welcome and a player's plea can be answered only in the chat log. */
function waitsInChat(message: ChatMessage): boolean {
  if (!game.user.isGM) return false;
  return message.type === "welcome" || (isGmCard(message) && cardOf(message).pleas.length > 0);
}

export function registerAttention(): void {
  for (const hook of ["renderCombatTracker", "closeCombatTracker", "collapseSidebar", "changeSidebarTab"] as const) {
    Hooks.on(hook, () => followFight());
  }
  Hooks.on("createChatMessage", (message) => {
    if (waitsInChat(message)) showChat();
  });
  // A GM who has yet to do anything with a new world is shown its welcome at each log-in.
  if (game.actors.size === 0 && game.messages.some(waitsInChat)) showChat();
  followFight();
}
