// A sender who has had no answer says so in the chat. That message makes any later card for the request void.

import escapeHtml from "escape-html";
import { gmIds } from "../helpers/lookup.ts";
import { SYSTEM } from "../helpers/system.ts";
import { t } from "../helpers/text.ts";

/** The ticket is the message's id too, so that it is posted once. */
export async function withdraw(ticket: string): Promise<void> {
  if (game.messages.has(ticket)) return;
  const message: ChatMessage.CreateData = {
    _id: ticket,
    content: `<p>${escapeHtml(t("notice.withdrawn", { name: game.user.name }))}</p>`,
    speaker: { alias: t("system") },
    whisper: [...new Set([...gmIds(), game.user.id])],
    flags: { [SYSTEM]: { ticket } },
  };
  // Without the message, the request has still run out of time.
  await ChatMessage.implementation.create(message, { keepId: true }).catch(console.error);
}

export async function retract(ticket: string): Promise<void> {
  await game.messages.get(ticket)?.delete();
}
