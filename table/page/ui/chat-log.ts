import pLimit from "p-limit";
import { type Data, getProperty } from "../../shared/objects.ts";
import { ElementApplication } from "../apps/application.ts";
import { ElementTab } from "../apps/sidebar-tab.ts";
import { game } from "../core/game.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { menuEntry } from "../ux/context-menu.ts";
import { chatForm } from "./chat-form.ts";
import { byId, h } from "./dom.ts";
import { sidebar, tabButton } from "./sidebar.ts";

/** As in Foundry, a log opens with its newest messages, and fetches more when it is scrolled to the top. */
const BATCH_SIZE = 100;
const NOTIFY_MS = 5000;
/** In a narrower window there is no room beside the sidebar for a new message, and only a pip shows. */
const ROOM_FOR_NOTIFICATIONS = 1600;

const messageAt = (target: HTMLElement): ChatMessage | undefined => game.messages.get(target.dataset.messageId ?? null);

/** One message in a window of its own. */
class ChatPopout extends ElementApplication {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };

  constructor(readonly message: ChatMessage) {
    super({ id: `chat-popout-${message.id}`, window: { title: message.alias } });
    message.apps[this.id] = this;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    return [h("ol", { class: "plain" }, await this.message.renderHTML())];
  }
}

/** Renders a message again wherever it is shown inside `root`, or removes it. Nothing is scrolled. */
async function redraw(root: HTMLElement, message: ChatMessage): Promise<boolean> {
  const old = root.querySelector(`[data-message-id="${message.id}"]`);
  if (old && game.messages.has(message.id) && message.visible) old.replaceWith(await message.renderHTML());
  else old?.remove();
  return old !== null;
}

export class ChatLog extends ElementTab {
  static override tabName = "chat";

  readonly #log = h("ol", { class: "chat-log themed theme-light" });
  readonly #scroller = h("div", { class: "chat-scroll" }, this.#log);
  /** One message is drawn at a time, so the log keeps its order. */
  readonly #queue = pLimit(1);

  #older: ChatMessage[] = [];

  get #openPopout(): ChatLog | undefined {
    return this.popout instanceof ChatLog && this.popout.rendered ? this.popout : undefined;
  }
  get isAtBottom(): boolean {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
    return scrollHeight - scrollTop - clientHeight < 2;
  }

  scrollBottom(): void {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    return this.isPopout ? [this.#scroller] : [this.#scroller, chatForm()];
  }

  override async _onFirstRender(): Promise<void> {
    const popOut = menuEntry(
      "Pop Out Message",
      (target) => {
        const message = messageAt(target);
        if (message) void new ChatPopout(message).render({ force: true });
      },
      (target) => getProperty(messageAt(target), "flags.core.canPopout") === true,
    );
    const options = { fixed: true, hookName: "getChatMessageContextOptions", parentClassHooks: false };
    this._createContextMenu(() => [popOut], ".message[data-message-id]", options);
    this.#older = game.messages.filter(({ visible }) => visible);
    await this.#showOlder();
    this.scrollBottom();
    this.#scroller.addEventListener("scroll", () => {
      if (this.#scroller.scrollTop === 0 && this.#older.length > 0) void this.#showOlder();
    });
  }

  #showOlder(): Promise<void> {
    return this.#queue(async () => {
      const elements: HTMLElement[] = [];
      for (const message of this.#older.splice(-BATCH_SIZE)) {
        if (game.messages.has(message.id)) elements.push(await message.renderHTML());
      }
      const fromBottom = this.#scroller.scrollHeight - this.#scroller.scrollTop;
      this.#log.prepend(...elements);
      this.#scroller.scrollTop = this.#scroller.scrollHeight - fromBottom;
    }).catch(console.error);
  }

  /** The log scrolls to a new message only if it was at the bottom, or the message is this user's own. */
  async postOne(message: ChatMessage, { notify = false } = {}): Promise<void> {
    void this.#openPopout?.postOne(message);
    await this.#queue(async () => {
      if (!message.visible) return;
      const element = await message.renderHTML();
      const follows = (notify || this.isPopout) && (this.isAtBottom || message.isAuthor);
      this.#log.append(element);
      if (follows) this.scrollBottom();
      if (notify) await this.#notify(message);
    }).catch(console.error);
  }

  async updateMessage(message: ChatMessage): Promise<void> {
    void this.#openPopout?.updateMessage(message);
    await this.#queue(async () => {
      if (this.#older.includes(message)) return;
      const wasShown = await redraw(this.#log, message);
      if (!wasShown && game.messages.has(message.id) && message.visible) this.#log.append(await message.renderHTML());
      if (!this.isPopout) await redraw(byId("chat-notifications"), message);
    }).catch(console.error);
  }

  async #notify(message: ChatMessage): Promise<void> {
    if (this.#openPopout || (sidebar.expanded && sidebar.tabGroups.primary === "chat")) return;
    if (innerWidth < ROOM_FOR_NOTIFICATIONS) return tabButton("chat")?.classList.add("pip");
    const notice = h("ol", { class: "plain themed theme-light" }, await message.renderHTML());
    byId("chat-notifications").append(notice);
    setTimeout(() => notice.remove(), NOTIFY_MS);
  }
}
