import { once } from "node:events";
import type { Page } from "@playwright/test";
import { WebSocket } from "ws";

/** Closes the pages, the GM's first, and fills the stored log with copies of its newest card up to so many messages. */
export async function fillLog(pages: Page[], size: number) {
  const { card, held } = await pages[0].evaluate(() => ({
    card: game.messages.contents.at(-1).toObject(),
    held: game.messages.size,
  }));
  const { host, origin, search } = new URL(pages[0].url());
  await Promise.all(pages.map((page) => page.close()));
  const data = Array.from({ length: size - held }, (_, n) => {
    const serial = card.system.serial + n + 1;
    return {
      ...card,
      _id: `old${n}`.padEnd(16, "x"),
      system: { ...card.system, request: `old${n}`, serial, began: serial },
    };
  });
  const socket = new WebSocket(`ws://${host}/${search}`, { origin, maxPayload: 0 });
  await once(socket, "message");
  const operation = { action: "create", documentName: "ChatMessage", parent: null, data, options: {} };
  socket.send(JSON.stringify({ type: "write", id: "fill", write: { kind: "documents", operation } }));
  while (!String((await once(socket, "message"))[0]).startsWith('{"type":"written"'));
  socket.close();
  await once(socket, "close");
}
