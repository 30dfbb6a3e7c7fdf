import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import * as v from "valibot";
import { schemaAt } from "../../rules/state/describe.ts";
import type { Field } from "../../rules/state/fields.ts";
import { ignoreDoubleClicks } from "../ui/actions.ts";
import { changedField, checkField, releaseField, valueOf, type FormField } from "../ui/fields.ts";
import { stayOnScreen } from "../ui/folds.ts";
import { morphParts } from "../ui/morph.ts";

import ApplicationV2 = foundry.applications.api.ApplicationV2;

const { HandlebarsApplicationMixin } = foundry.applications.api;

/** Closes any other window of the same class as this one. */
export async function closeTwins(application: object): Promise<void> {
  const open = [...foundry.applications.instances.values()];
  const twins = open.filter((other) => other !== application && other.constructor === application.constructor);
  await Promise.all(twins.map((twin) => twin.close()));
}

/** A window that is not a document's sheet. It follows the world while it is open, and only one of a kind is. */
export abstract class NotchedWindow<Context extends object> extends HandlebarsApplicationMixin(ApplicationV2)<Context> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["nb-window"],
    window: { contentClasses: ["nb", "nb-surface"] },
    position: { width: 380 },
  };

  /** False once the actor or item that the window is about has been deleted. The window then closes. */
  protected get hasSubject(): boolean {
    return true;
  }

  protected override _canRender(): false | undefined {
    if (this.hasSubject) return undefined;
    if (this.rendered) void this.close();
    return false;
  }

  protected override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    super._replaceHTML(morphParts(result, content), content, options);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    ignoreDoubleClicks(this.element);
    stayOnScreen(this);
  }

  protected override async _onFirstRender(context: DeepPartial<Context>, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    void closeTwins(this);
    const find = (selector: string): HTMLElement | null => this.element.querySelector(`.nb ${selector}`);
    (find("textarea") ?? find("[type=submit]") ?? find("button"))?.focus();
  }
}

/** A window whose fields are choices, kept here until a button sends them as a command. */
export abstract class FormWindow<Context extends object, Choices extends object> extends NotchedWindow<Context> {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    form: { handler: FormWindow.#onSubmit },
  };

  /** A field's `name` is a path in this schema, and in `choices`. */
  protected abstract readonly schema: Field<Choices>;
  protected abstract choices: Choices;

  /** Does what the submit button is for. Resolves to whether it was done. */
  protected abstract _submitChoices(): Promise<boolean>;

  static async #onSubmit(this: FormWindow<object, object>): Promise<void> {
    await this._closeIfDone(() => this._submitChoices());
  }

  protected get _hasBadValue(): boolean {
    return this.element.querySelector("[aria-invalid=true]") !== null;
  }

  /** Tries something, unless a field holds a bad value, and closes the window if it was done. */
  protected async _closeIfDone(attempt: () => Promise<boolean>): Promise<void> {
    if (!this._hasBadValue && (await attempt())) await this.close();
  }

  protected _choose(name: string, value: unknown): void {
    const choices = structuredClone(this.choices);
    foundry.utils.setProperty(choices, name, value);
    this.choices = v.parse(this.schema, choices);
    // A button's choice replaces whatever was typed for the same thing, even a bad value.
    const fields = this.element.querySelectorAll<FormField>(`[name="${name}"], [name^="${name}."]`);
    for (const field of fields) releaseField(field);
  }

  protected _schemaOf(name: string): Field {
    return schemaAt(this.schema, name) ?? v.unknown();
  }

  /** A bad value stays in its field, to be put right. */
  protected override _onChangeForm(formConfig: ApplicationV2.FormConfiguration, event: Event): void {
    super._onChangeForm(formConfig, event);
    const field = changedField(event);
    const schema = this._schemaOf(field?.name ?? "");
    if (!field || !checkField(field, schema)) return;
    this._choose(field.name, valueOf(field, schema));
    void this.render();
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    // Typing the last good value back over a bad one is no change, so the mark must go as soon as typing starts.
    this.element.addEventListener("input", (event) => changedField(event)?.removeAttribute("aria-invalid"));
  }
}
