import * as v from "valibot";
import { storedSchemaOf } from "../../data/models.ts";
import { INITIATIVE } from "../../rules/state/combat.ts";
import { schemaAt } from "../../rules/state/describe.ts";
import { NAME, type Field } from "../../rules/state/fields.ts";
import { ignoreDoubleClicks } from "../ui/actions.ts";
import { closestTo } from "../ui/dom.ts";
import { labelEditorButton, saveOpenEditor, watchEditor } from "../ui/editor.ts";
import { changedField, saveField, valueOf } from "../ui/fields.ts";
import { stayOnScreen } from "../ui/folds.ts";
import { morphParts } from "../ui/morph.ts";

import DocumentSheetV2 = foundry.applications.api.DocumentSheetV2;
import FormDataExtended = foundry.applications.ux.FormDataExtended;

type Sheet = typeof DocumentSheetV2<Actor | Item | Combatant>;

/** Whether a world's document is gone, by itself or with its parent. */
export const isDeleted = ({ pack, uuid }: Actor | Item | Combatant): boolean => !pack && !fromUuidSync(uuid);

/**
 * What our document sheets share. Only the field that changed is saved, so an edit never puts back another's old
 * value, and half-typed text survives a render.
 */
export function NotchedSheetMixin<Base>(BaseSheet: Base): Base {
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- a generic base would need `any[]` arguments
  class NotchedSheet extends (BaseSheet as Sheet) {
    static override DEFAULT_OPTIONS: object = {
      classes: ["nb-window"],
      window: { contentClasses: ["nb", "nb-surface"], resizable: true },
      form: { submitOnChange: true },
    };

    /** Nothing for a field that we do not describe, such as a flag that a module has put on the sheet. */
    #schemaOf(name: string): Field | undefined {
      const system = storedSchemaOf(this.document.system) ?? v.object({});
      return schemaAt(v.object({ name: NAME, initiative: INITIATIVE, system }), name);
    }

    protected override _onChangeForm(
      formConfig: DocumentSheetV2.Configuration<Actor>["form"] & object,
      event: Event,
    ): void {
      if (isDeleted(this.document)) return;
      const field = changedField(event);
      if (!field) return super._onChangeForm(formConfig, event);
      void saveField(this, field, this.#schemaOf(field.name) ?? v.unknown(), () =>
        this._onSubmitForm(formConfig, event),
      );
    }

    protected override _processFormData(
      event: SubmitEvent | null,
      form: HTMLFormElement,
      data: FormDataExtended,
    ): object {
      const submitted = super._processFormData(event, form, data);
      // Core's portrait picker submits the whole form, with no field changed.
      const name = event?.type === "change" ? closestTo(event, ".window-content [name]")?.getAttribute("name") : "img";
      if (!name) return {};
      const [field, schema] = [event && changedField(event), this.#schemaOf(name)];
      const value = field && schema ? valueOf(field, schema) : foundry.utils.getProperty(submitted, name);
      return value === undefined ? {} : foundry.utils.expandObject({ [name]: value });
    }

    protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      super._replaceHTML(morphParts(result, content), content, options);
    }

    protected override _attachFrameListeners(): void {
      super._attachFrameListeners();
      ignoreDoubleClicks(this.element);
      stayOnScreen(this);
      watchEditor(this.element, () => this.render());
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      labelEditorButton(this.element);
      // Core disables every button of a sheet that cannot be edited, but a reader may still use these.
      for (const button of this.element.querySelectorAll(".tabs button, button[data-changes-nothing]")) {
        button.removeAttribute("disabled");
      }
    }

    /** Closing a sheet in mid-sentence keeps the sentence. */
    protected override async _preClose(options: object): Promise<void> {
      this.element.querySelector<HTMLElement>(":focus")?.blur();
      saveOpenEditor(this.element);
      await super._preClose(options);
    }
  }
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the mixin only overrides the base's members
  return NotchedSheet as Base;
}

/** Opens a document's own sheet. */
export function openSheet({ sheet }: { sheet: unknown }): void {
  if (sheet instanceof foundry.applications.api.ApplicationV2) void sheet.render({ force: true });
  // A module's sheet may still be of the older kind.
  else if (sheet instanceof foundry.appv1.api.Application) sheet.render(true);
}
