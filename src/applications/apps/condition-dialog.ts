import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { templatePath } from "../../helpers/system.ts";
import { stateAround } from "../../helpers/targets.ts";
import { t, wordOptions, type Option } from "../../helpers/text.ts";
import { endsWithFight, TIMED } from "../../rules/body/afflictions.ts";
import { findLasting } from "../../rules/body/lasting.ts";
import { words } from "../../rules/commands/fields.ts";
import { fighting } from "../../rules/state/game.ts";
import { Lasts, UNITS } from "../../rules/state/power.ts";
import { ActorDialog } from "../api/actor-dialog.ts";
import { statusMarks, type Mark } from "../shared/marks.ts";
import { conditionName } from "../shared/power-text.ts";
import { actorUuidOf, type Actions } from "../ui/actions.ts";

const Choices = v.object({ condition: v.optional(v.picklist(TIMED), "paralysed"), name: words, lasts: Lasts });
type Choices = v.InferOutput<typeof Choices>;

interface ConditionContext {
  choices: Choices;
  marks: Mark[];
  conditions: Option[];
  units: Option[];
  hint?: string;
  takesName: boolean;
  /** They are under it now, so it can be lengthened or lifted. */
  has: boolean;
}

/** For the GM to set, lengthen or lift a condition. */
class ConditionDialog extends ActorDialog<ConditionContext, Choices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-condition"],
    actions: {
      editCondition: ConditionDialog.#editCondition,
      lengthenCondition: ConditionDialog.#lengthenCondition,
      liftCondition: ConditionDialog.#liftCondition,
    },
  };

  static override PARTS = { form: { template: templatePath("apps/condition") } };

  protected readonly schema = Choices;

  /** @param others Those who are given the same condition as `who`. */
  constructor(
    who: string,
    private readonly others: string[],
    protected choices: Choices,
  ) {
    super(who);
  }

  override get title(): string {
    const amount = this.others.length;
    return t(amount > 0 ? "condition.together" : "condition.title", { who: this.actorName, amount });
  }

  protected override async _prepareContext(): Promise<ConditionContext> {
    const { world, person } = this.now;
    const { choices } = this;
    const { condition, name } = choices;
    const combatant = fighting(world, person);
    const offered = TIMED.filter(
      (each) => each === condition || (each !== "bonus" && (combatant || !endsWithFight(each))),
    );
    const has = endsWithFight(condition) ? combatant?.[condition] : findLasting(person, { condition, name });
    return {
      choices,
      marks: statusMarks(world, person),
      conditions: offered.map((value) => ({
        value,
        label: value === "bonus" ? name || t("mark.bonus") : conditionName(value),
      })),
      units: wordOptions(UNITS),
      hint: condition === "bonus" ? undefined : t(`hint.${condition}`),
      takesName: condition === "marked",
      has: Boolean(has) && this.others.length === 0,
    };
  }

  protected _submitChoices(): Promise<boolean> {
    return act({ type: "setCondition", people: [this.who, ...this.others], ...this.choices });
  }

  static async #editCondition(this: ConditionDialog, _event: MouseEvent, target: HTMLElement): Promise<void> {
    this.choices = choicesFor(this.who, target.dataset);
    await this.render();
  }

  static async #lengthenCondition(this: ConditionDialog): Promise<void> {
    await this._closeIfDone(() => act({ type: "setCondition", people: [this.who], ...this.choices, lengthen: true }));
  }

  static async #liftCondition(this: ConditionDialog): Promise<void> {
    const { condition, name } = this.choices;
    if (await act({ type: "liftCondition", who: this.who, condition, name })) await this.close();
  }
}

/** It starts at one of whatever the condition is counted in. For a new one that is a round in a fight, or else a Turn. */
function choicesFor(who: string, { condition, which: name = "" }: DOMStringMap): Choices {
  const now = stateAround(who);
  const stored = now?.person.conditions.find((each) => each.condition === condition && each.name === name);
  const unit = stored?.left ? stored.unit : now && fighting(now.world, now.person) ? "rounds" : "turns";
  return v.parse(Choices, { condition, name, lasts: { dice: "1", unit } });
}

export async function openConditions(who: string, others: string[] = [], mark: DOMStringMap = {}): Promise<void> {
  await new ConditionDialog(who, others, choicesFor(who, mark)).render({ force: true });
}

export const CONDITION_ACTIONS = {
  async editCondition(_event, target) {
    await openConditions(actorUuidOf(target), [], target.dataset);
  },
} satisfies Actions;
