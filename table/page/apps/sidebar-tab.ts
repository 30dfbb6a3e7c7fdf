import type { Data } from "../../shared/objects.ts";
import { ApplicationV2, type RenderOptions } from "./application.ts";
import type { Options } from "./options.ts";

export const TAB_NAMES: Record<string, string> = {
  chat: "Chat",
  combat: "Combat",
  actors: "Actors",
  tables: "Tables",
  compendium: "Packs",
};

/** A tab of the sidebar. Its pop-out is a second instance of the same class, in a window. */
export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = { tag: "section", classes: ["sidebar-tab"], window: { frame: false } };

  #popout?: AbstractSidebarTab;

  override _initializeApplicationOptions(options: Data): Options {
    const tabName = String(Reflect.get(this.constructor, "tabName"));
    const resolved = super._initializeApplicationOptions({ id: tabName, ...options });
    return { ...resolved, classes: [...resolved.classes, `${tabName}-sidebar`] };
  }

  get isPopout(): boolean {
    return this.hasFrame;
  }
  /** Closing the pop-out does not clear this, so ask it whether it is `rendered`. */
  get popout(): AbstractSidebarTab | undefined {
    return this.#popout;
  }

  /** The window is as tall as its content, in the middle of the screen. Its place is forgotten when it closes. */
  async renderPopout(): Promise<AbstractSidebarTab> {
    if (!this.#popout?.rendered) {
      const options = {
        id: `${this.id}-popout`,
        classes: ["sidebar-popout"],
        window: { frame: true, resizable: true, title: TAB_NAMES[this.id] },
        position: { width: 300 },
      };
      await this.#popout?.close();
      this.#popout = Reflect.construct(this.constructor, [options]);
    }
    return (await this.#popout?.render({ force: true })) ?? this;
  }

  override render(options: RenderOptions | boolean = {}): Promise<this> {
    if (this.#popout?.rendered) void this.#popout.render(options);
    return super.render(options);
  }
}

/** The base of the table's own tabs, whose `_renderHTML` builds a list of elements. */
export class ElementTab extends AbstractSidebarTab {
  override _replaceHTML(elements: HTMLElement[], content: HTMLElement): void {
    content.replaceChildren(...elements);
  }
}
