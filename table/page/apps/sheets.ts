import { type Data, expandObject, getProperty } from "../../shared/objects.ts";
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { Document } from "../documents/document.ts";
import { fromUuid } from "../documents/lookup.ts";
import { dragData, h, startDrag } from "../ui/dom.ts";
import { notifications } from "../ui/notifications.ts";
import { ApplicationV2, type RenderOptions } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { FormDataExtended } from "./form-data.ts";

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (!path) throw new Error("editImage needs data-edit");
  if (!this.isEditable) return;
  const input = h("input", { type: "text", value: String(getProperty(this.document._source, path)) });
  const content = h("div", {}, h("label", { class: "form-group" }, "Path", input));
  if (!(await DialogV2.prompt({ window: { title: "Image" }, content }))) return;
  target.setAttribute("src", input.value);
  if (this.options.form.submitOnChange) this.form?.requestSubmit();
}

async function submit(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
): Promise<void> {
  if (this.isEditable) await this._processSubmitData(event, form, this._processFormData(event, form, data));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "form",
    classes: ["sheet"],
    actions: { editImage },
    form: { handler: submit },
  };
  readonly #document: Document;

  constructor(options: Data = {}) {
    super(options);
    if (!(options.document instanceof Document)) throw new Error("A sheet needs a document");
    this.#document = options.document;
  }

  get document(): Document {
    return this.#document;
  }
  override get id(): string {
    return `${this.constructor.name}-${this.document.uuid.replaceAll(".", "-")}`;
  }
  override get title(): string {
    const { documentName, type, name } = this.document;
    return type === "base" ? name : `${i18n.localize(`TYPES.${documentName}.${type}`)}: ${name}`;
  }
  get isVisible(): boolean {
    return this.document.pack !== null || this.document.visible;
  }
  get isEditable(): boolean {
    return this.document.pack === null && this.document.isOwner;
  }

  override async render(options?: RenderOptions | boolean): Promise<this> {
    if (this.isVisible) return super.render(options);
    notifications.warn("You may not view this sheet.");
    return this.close();
  }
  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }
  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }
  override async _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (this.isEditable) return;
    const controls = this.element?.querySelectorAll(".window-content :is(input, select, textarea, button)");
    for (const control of controls ?? []) control.setAttribute("disabled", "");
  }
  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }
  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }
  get actor(): Document | null {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Document {
    return this.document;
  }
  get token(): Document | null {
    return this.document.parent;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const { element } = this;
    if (!element) return;
    for (const source of element.querySelectorAll<HTMLElement>(".draggable")) {
      source.draggable = this._canDragStart(".draggable");
      source.ondragstart = (event) => this._onDragStart(event);
    }
    const accepts = this._canDragDrop("");
    element.ondragover = accepts ? (event) => event.preventDefault() : null;
    element.ondrop = accepts ? (event) => void this._onDrop(event) : null;
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }
  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }
  _onDragStart(event: DragEvent): void {
    const id = event.currentTarget instanceof HTMLElement ? event.currentTarget.dataset.itemId : undefined;
    const item = this.actor.getEmbeddedCollection("Item").get(id ?? null);
    if (item) startDrag(event, item.toDragData());
  }
  async _onDrop(event: DragEvent): Promise<void> {
    event.preventDefault();
    const data = dragData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || data.type !== "Item") return;
    const item = await fromUuid(String(data.uuid));
    if (item) await this._onDropItem(event, item);
  }
  async _onDropItem(_event: DragEvent, item: Document): Promise<Document | null> {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()]))[0] ?? null;
  }
}
