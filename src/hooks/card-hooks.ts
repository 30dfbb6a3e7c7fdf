import { gmCards } from "../commands/card-log.ts";
import { cardOf, isCard } from "../commands/cards.ts";
import { writesOf } from "../commands/pending-writes.ts";

const announced = new WeakSet<ChatMessage>();

async function announce(message: ChatMessage, status: unknown): Promise<void> {
  if (!isCard(message) || !message.isContentVisible || gmCards().voided.has(message.id ?? "")) return;
  if (status !== "applied" && status !== "told" && status !== "undone") return;
  const writes = writesOf(message.id);
  if (writes) await writes;
  // An undo that is vetoed leaves its card applied for a second time.
  if (message.system.status !== status || (status !== "undone" && announced.has(message))) return;
  announced.add(message);
  const { events } = cardOf(message);
  const hook = status === "undone" ? "notched-blades.undone" : "notched-blades.acted";
  if (events.length > 0) Hooks.callAll(hook, events, message);
}

/** Fires our hooks on every client that may read a card, once its changes have been made or taken back. */
export function registerCardHooks(): void {
  Hooks.on("createChatMessage", (message) => void announce(message, message.system.status));
  Hooks.on("updateChatMessage", (message, changes) => {
    void announce(message, changes.system && "status" in changes.system && changes.system.status);
  });
}
