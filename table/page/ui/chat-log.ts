import { DialogV2 } from "../apps/dialog.ts";
import { game } from "../core/game.ts";
import { ROLL_MODE } from "../core/settings.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { button, byId, h, select } from "./dom.ts";

const MODE_NAMES = ["Public roll", "Private GM roll", "Blind GM roll", "Self roll"];

const log = h("ol", { class: "chat-log themed theme-light" });
const scroller = h("div", { class: "chat-scroll" }, log);
let queue: Promise<unknown> = Promise.resolve();

async function draw(message: ChatMessage): Promise<void> {
  const element = game.messages.has(message.id) && message.visible ? await message.renderHTML() : null;
  const old = log.querySelector(`[data-message-id="${message.id}"]`);
  if (!element) old?.remove();
  else if (old) old.replaceWith(element);
  else log.append(element);
  if (element && (!old || element === log.lastElementChild)) scroller.scrollTop = scroller.scrollHeight;
}

async function clear(): Promise<void> {
  if (await DialogV2.confirm({ window: { title: "Clear the chat log" }, content: "<p>Delete every message?</p>" })) {
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  }
}

export const chat = {
  get element(): HTMLElement {
    return byId("chat");
  },
  /** Adds, redraws or removes a message. One is drawn at a time, so the log keeps its order. */
  async updateMessage(message: ChatMessage): Promise<void> {
    await (queue = queue.then(() => draw(message)).catch(console.error));
  },
};

export async function openChat(): Promise<void> {
  const modes = ROLL_MODE.values.map((value, index): [string, string] => [value, MODE_NAMES[index] ?? value]);
  const mode = select(modes, game.settings.get("core", ROLL_MODE.key), { id: "roll-mode", "aria-label": "Roll mode" });
  mode.addEventListener("change", () => game.settings.set("core", ROLL_MODE.key, mode.value));
  chat.element.append(scroller, h("footer", {}, mode, game.user.isGM && button("Clear", clear, { id: "clear-chat" })));
  await Promise.all(game.messages.map(chat.updateMessage));
}
