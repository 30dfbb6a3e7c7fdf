import { templatePath } from "../../helpers/system.ts";
import { t } from "../../helpers/text.ts";
import type { CreaturePower } from "../../import/index.ts";
import { PowerWindow, type MadeUpContext } from "../apps/power-window.ts";

/** The GM corrects a power that the importer has read, or adds one that it has not. */
export class CreaturePowerWindow extends PowerWindow<MadeUpContext & { example: string }> {
  static override DEFAULT_OPTIONS = { classes: ["nb-creature-power"] };

  static override PARTS = { form: { template: templatePath("apps/import-power") } };

  constructor(
    private readonly creatureName: string,
    private readonly read: CreaturePower,
    private readonly save: (power: CreaturePower) => void,
  ) {
    super(structuredClone({ ...read.power, cures: [...read.power.cures] }));
    this.choices.words = read.name;
  }

  override get title(): string {
    return t("import.powerTitle", { name: this.creatureName });
  }

  protected override async _prepareContext(): Promise<MadeUpContext & { example: string }> {
    return { ...this.madeUp, example: t(`import.power.${this.read.kind}`) };
  }

  protected async _submitChoices(): Promise<boolean> {
    this.save({ ...this.read, name: this.choices.words.trim(), power: this.choices.system.power });
    return true;
  }
}
