import { act } from "../../commands/act.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { templatePath } from "../../helpers/system.ts";
import { stateAround } from "../../helpers/targets.ts";
import { t } from "../../helpers/text.ts";
import type { CommandOf } from "../../rules/commands.ts";
import { PowerWindow, type MadeUpContext } from "./power-window.ts";

export type NamedGambit = Pick<CommandOf<"settleGambit">, "who" | "target" | "gambit">;

/** Sand in the eyes, or a cloak over the head. */
const USUAL_POWER = { condition: "blinded", lasts: { dice: "1" } };

/** The GM says what a gambit does to its target, in the terms of a power. */
export class GambitPowerWindow extends PowerWindow<MadeUpContext> {
  static override DEFAULT_OPTIONS = { classes: ["nb-gambit-power"] };

  static override PARTS = { form: { template: templatePath("apps/gambit-power") } };

  constructor(private readonly named: NamedGambit) {
    super(USUAL_POWER);
  }

  override get title(): string {
    return t("gambit.powerTitle", { who: visibleName(this.named.target) });
  }

  protected override get hasSubject(): boolean {
    return stateAround(this.named.who)?.person.gambits.some(({ id }) => id === this.named.gambit) === true;
  }

  protected override async _prepareContext(): Promise<MadeUpContext> {
    return this.madeUp;
  }

  protected _submitChoices(): Promise<boolean> {
    const { words, system } = this.choices;
    return act({ type: "settleGambit", ...this.named, result: "power", power: system.power, words });
  }
}
