import * as v from "valibot";
import { t } from "../../helpers/text.ts";
import { words } from "../../rules/commands/fields.ts";
import { Power } from "../../rules/state/power.ts";
import { FormWindow } from "../api/window.ts";
import { powerEditorContext, tickedBeside, type PowerEditorContext } from "../shared/power-editor.ts";
import { powerText } from "../shared/power-text.ts";

/** The power lies where an item's does, so that one template edits both. */
const Choices = v.object({ words, system: v.object({ power: Power }) });
type Choices = v.InferOutput<typeof Choices>;

export interface MadeUpContext {
  /** An item that is never saved. The editor draws its fields. */
  document: Item;
  words: string;
  editor: PowerEditorContext;
  sentence: string;
}

/** A window in which the GM makes up a power, and names it. */
export abstract class PowerWindow<Context extends MadeUpContext> extends FormWindow<Context, Choices> {
  static override DEFAULT_OPTIONS: object = {
    position: { width: 480 },
    actions: { toggleCondition: PowerWindow.#toggleCondition },
  };

  protected readonly schema = Choices;
  protected choices: Choices;

  /** @param power What it starts from. */
  constructor(power: v.InferInput<typeof Power>) {
    super();
    this.choices = v.parse(Choices, { system: { power } });
  }

  protected get madeUp(): MadeUpContext {
    const { words, system } = this.choices;
    return {
      document: new Item.implementation({ name: t("hazard.madeUp"), type: "feature", system: structuredClone(system) }),
      words,
      editor: powerEditorContext(system.power),
      sentence: powerText(system.power, { level: 1 }),
    };
  }

  static async #toggleCondition(
    this: PowerWindow<MadeUpContext>,
    _event: MouseEvent,
    target: HTMLElement,
  ): Promise<void> {
    this._choose("system.power.cures", tickedBeside(target));
    await this.render();
  }
}
