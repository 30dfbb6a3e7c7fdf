import { type Data, reasonOf } from "../../shared/objects.ts";
import { game } from "../core/game.ts";
import { RollTable, type TableResult } from "../documents/roll-table.ts";
import { button, h } from "../ui/dom.ts";
import { notifications } from "../ui/notifications.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { ReadOnlySheet } from "./read-only-sheet.ts";

const HEADINGS = ["From", "To", "Result", "Description (HTML)", "Delete"];

/** An owner edits a world's table here. A compendium's can only be read, and imported by a GM. */
export class RollTableSheet extends ReadOnlySheet {
  static override DEFAULT_OPTIONS: Data = { classes: ["roll-table-sheet"] };

  get #table(): RollTable {
    if (this.document instanceof RollTable) return this.document;
    throw new Error(`A ${this.document.documentName} is not a roll table`);
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    if (this.isEditable) return this.#editor();
    const elements = await super._renderHTML();
    return this.document.pack && game.user.isGM ? [button("Import", () => this.#import()), ...elements] : elements;
  }

  #editor(): HTMLElement[] {
    const { name, formula, results } = this.#table;
    const head = h("tr", {}, ...HEADINGS.map((text) => h("th", { scope: "col" }, text)));
    return [
      h("label", {}, "Name ", h("input", { type: "text", name: "name", value: name, required: true })),
      h("label", {}, "Formula ", h("input", { type: "text", name: "formula", value: formula })),
      h("table", {}, head, ...results.map((result) => this.#row(result))),
      h(
        "footer",
        { class: "form-footer" },
        button("Add result", () => this.#saveThen(() => this.#addResult())),
        button("Save", () => this.#saveThen()),
      ),
    ];
  }

  #row(result: TableResult): HTMLElement {
    const { id, name, description, range } = result;
    const named = (key: string, label: string): Record<string, string> => ({
      name: `${id}.${key}`,
      "aria-label": label,
    });
    const cells = [
      h("input", { ...named("from", "From"), type: "number", value: range[0], required: true }),
      h("input", { ...named("to", "To"), type: "number", value: range[1], required: true }),
      h("input", { ...named("name", "Result"), type: "text", value: name }),
      h("textarea", named("description", "Description"), description),
      button("×", () => this.#saveThen(() => result.delete()), { "aria-label": "Delete result" }),
    ];
    return h("tr", { "data-result-id": id }, ...cells.map((cell) => h("td", {}, cell)));
  }

  override _processFormData(_event: Event | null, _form: HTMLFormElement, { object }: FormDataExtended): Data {
    const results = this.#table.results.map(({ id }) => ({
      _id: id,
      name: object[`${id}.name`],
      description: object[`${id}.description`],
      range: [object[`${id}.from`], object[`${id}.to`]],
    }));
    return { name: object.name, formula: object.formula, results };
  }

  /** Any write draws the sheet afresh, so what has been typed is saved before a row is added or deleted. */
  async #saveThen(next?: () => Promise<unknown>): Promise<void> {
    if (!this.form?.reportValidity()) return;
    try {
      await this.submit();
      await next?.();
    } catch (error) {
      notifications.error(reasonOf(error));
    }
  }

  #addResult(): Promise<unknown> {
    const face = Math.max(0, ...this.#table.results.map(({ range }) => range[1] ?? 0)) + 1;
    return this.#table.createEmbeddedDocuments("TableResult", [{ type: "text", range: [face, face] }]);
  }

  async #import(): Promise<void> {
    await this.close();
    await RollTable.create(game.tables.fromCompendium(this.document), { renderSheet: true });
  }
}
