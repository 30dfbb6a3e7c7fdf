import type { Data } from "../../shared/objects.ts";
import { Hooks } from "../core/hooks.ts";
import { label } from "../core/i18n.ts";
import { invoke } from "../core/strict.ts";
import { FormDataExtended } from "./form-data.ts";
import { buildFrame, place, raise } from "./frame.ts";
import { lineage, type Options, resolveOptions } from "./options.ts";

export type RenderOptions = Data & { force?: boolean; parts?: string[]; isFirstRender?: boolean };

interface TabGroup {
  tabs: (Data & { id: string })[];
  initial?: string;
  labelPrefix?: string;
}

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {};
  static TABS: Record<string, TabGroup> = {};

  readonly options: Options;
  readonly position: Options["position"];
  tabGroups: Record<string, string | undefined> = {};
  readonly #type: typeof ApplicationV2;
  readonly #id: string;
  #element: HTMLElement | null = null;
  #content: HTMLElement | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    this.#type = new.target;
    this.options = resolveOptions(new.target, options);
    this.position = { ...this.options.position };
    this.#id = this.options.id.replace("{id}", String(++lastId));
    for (const [group, { initial }] of Object.entries(new.target.TABS)) this.tabGroups[group] = initial;
  }

  get id(): string {
    return this.#id;
  }
  get element(): HTMLElement | null {
    return this.#element;
  }
  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }
  get rendered(): boolean {
    return this.#element !== null;
  }
  get title(): string {
    return label(this.options.window.title);
  }

  #enqueue(work: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => undefined); // The caller gets the failure; the queue carries on.
    return done.then(() => this);
  }

  render(options: RenderOptions | boolean = {}): Promise<this> {
    return this.#enqueue(() => this.#render(typeof options === "boolean" ? { force: options } : { ...options }));
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = !this.rendered;
    if (options.isFirstRender && !options.force) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    const element = this.#element ?? this.#open();
    this._replaceHTML(result, this.#content ?? element, options);
    if (this.options.window.frame) {
      element.querySelector(".window-title")?.replaceChildren(this.title);
      place(this);
      if (options.force) raise(element);
    }
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    for (const { name } of lineage(this.#type)) Hooks.callAll(`render${name}`, this, element, context, options);
  }

  #open(): HTMLElement {
    const { tag, classes, window, form } = this.options;
    const element: HTMLElement = document.createElement(tag);
    element.id = this.id;
    element.classList.add(...classes);
    if (tag === "dialog") element.setAttribute("open", "");
    this.#content = window.frame ? buildFrame(this, element) : element;
    element.addEventListener("click", (event) => this.#onClick(event));
    if (tag === "form") {
      element.addEventListener("submit", (event) => void this._onSubmitForm(form, event));
      element.addEventListener("change", (event) => this._onChangeForm(form, event));
    }
    const placeholder = document.getElementById(this.id);
    if (placeholder) placeholder.replaceWith(element);
    else document.body.append(element);
    instances.set(this.id, this);
    return (this.#element = element);
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      const element = this.#element;
      if (!element) return;
      this.#element = this.#content = null;
      element.remove();
      instances.delete(this.id);
      this._onClose(options);
      for (const { name } of lineage(this.#type)) Hooks.callAll(`close${name}`, this);
    });
  }

  bringToFront(): void {
    if (this.#element) raise(this.#element);
  }
  setPosition(position: Options["position"] = {}): void {
    Object.assign(this.position, position);
    place(this);
  }

  #onClick(event: MouseEvent): void {
    const target = event.target instanceof Element && event.target.closest<HTMLElement>("[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const handler = this.options.actions[action];
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler) invoke(handler, this, event, target);
    else this._onClickAction(event, target);
  }
  _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    throw new Error(`${this.#type.name} has no action "${target.dataset.action}"`);
  }

  changeTab(tab: string, group: string): void {
    const members = [...(this.#content?.querySelectorAll<HTMLElement>(`[data-group="${group}"][data-tab]`) ?? [])];
    if (!members.some((member) => member.dataset.tab === tab && member.matches(".tabs *"))) {
      throw new Error(`No link inside a .tabs element has the group "${group}" and the tab "${tab}"`);
    }
    for (const member of members) member.classList.toggle("active", member.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }
  _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial, labelPrefix } = this.#type.TABS[group] ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const prepared = tabs.map((tab): [string, Data] => {
      const active = tab.id === current;
      const text = labelPrefix && { label: `${labelPrefix}.${tab.id}` };
      return [tab.id, { group, active, cssClass: active ? "active" : "", ...text, ...tab }];
    });
    return Object.fromEntries(prepared);
  }

  _onChangeForm(formConfig: Options["form"], event: Event): void {
    if (formConfig.submitOnChange) void this._onSubmitForm(formConfig, event);
  }
  async _onSubmitForm({ handler, closeOnSubmit }: Options["form"], event: Event): Promise<void> {
    event.preventDefault();
    if (handler && this.form) await invoke(handler, this, event, this.form, new FormDataExtended(this.form));
    if (closeOnSubmit) await this.close();
  }

  _configureRenderOptions(_options: RenderOptions): void {}
  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.#type.TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _renderHTML(_context: Data, _options: RenderOptions): Promise<HTMLElement[]> {
    throw new Error(`${this.#type.name} cannot render: use HandlebarsApplicationMixin`);
  }
  _replaceHTML(result: HTMLElement[], content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(...result);
  }
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  _onClose(_options: Data): void {}
}

addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  for (const app of instances.values()) if (app.options.window.frame) void app.close();
});
