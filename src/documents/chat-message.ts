import { renderCard } from "../applications/chat/card.ts";
import { showSender } from "../applications/chat/header.ts";
import { renderRollButtons } from "../applications/chat/roll-buttons.ts";
import { summaryOf, SUMMARY_CLASS } from "../applications/chat/summary.ts";
import { renderWelcome } from "../applications/chat/welcome.ts";
import { renderElement } from "../applications/ui/templates.ts";
import { noteCreated, noteDeleted, noteUpdated } from "../commands/card-log.ts";
import { cardOf, isCard, isGmCard } from "../commands/cards.ts";
import { followWrites } from "../commands/pending-writes.ts";

export class NotchedMessage<out Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  /** One for each render that is under way: the log, its pop-out and a notification can all ask at once. */
  readonly #prepared: HTMLElement[] = [];

  /** A card is rendered for each reader from its data. */
  async #renderContent(): Promise<HTMLElement | undefined> {
    if (!this.isContentVisible) return isCard(this) ? renderElement("chat/private", {}, "nb-private") : undefined;
    if (isCard(this)) return renderCard(this);
    if (this.type === "welcome" && game.user.isGM) return renderWelcome();
    return this.isRoll ? renderRollButtons(this) : undefined;
  }

  /** Core calls the modules' hook before it returns. Ours is prepared first, so that they find it and can add to it. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const content = await this.#renderContent();
    if (content) this.#prepared.push(content);
    return super.renderHTML(options);
  }

  /** For the hook `renderChatMessageHTML`: puts what was prepared in place of the stored HTML, or after a plain roll. */
  insertContent(element: HTMLElement): void {
    const content = this.#prepared.pop();
    const body = element.querySelector(".message-content");
    if (!content || !body) return;
    const summary = isGmCard(this) && body.querySelector(`:scope > .${SUMMARY_CLASS}`);
    if (summary) summary.replaceWith(content);
    else if (isCard(this) || this.type === "welcome") body.replaceChildren(content);
    else body.append(content);
    if (isCard(this)) showSender(this, element);
  }

  protected override async _preCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (isCard(this)) this.updateSource({ content: summaryOf(cardOf(this)) });
    return (await super._preCreate(data, options, user)) === false ? false : undefined;
  }

  protected override async _preUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const status = changed.system && "status" in changed.system && changed.system.status;
    if (isCard(this) && (status === "undone" || status === "failed")) {
      changed.content = summaryOf({ ...cardOf(this), status });
    }
    return undefined;
  }

  // The index of cards is brought up to date first, because core renders the message and calls its hooks from here on.

  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    noteCreated(this, args[1]);
    followWrites(this.id ?? "");
    super._onCreate(...args);
  }

  protected override _onUpdate(...args: Parameters<ChatMessage["_onUpdate"]>): void {
    noteUpdated(this, args[1]);
    followWrites(this.id ?? "");
    super._onUpdate(...args);
  }

  protected override _onDelete(...args: Parameters<ChatMessage["_onDelete"]>): void {
    noteDeleted(this);
    followWrites(this.id ?? "");
    super._onDelete(...args);
  }
}
