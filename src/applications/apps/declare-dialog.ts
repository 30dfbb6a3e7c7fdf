import * as v from "valibot";
import { act, explain } from "../../commands/act.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { templatePath } from "../../helpers/system.ts";
import { likelyTarget, othersInFight, stateAround } from "../../helpers/targets.ts";
import { t, wordOptions, type Option } from "../../helpers/text.ts";
import { whyFleeing } from "../../rules/combat/readiness.ts";
import { LONGEST_WORDS, type CommandOf } from "../../rules/commands.ts";
import { heldWeapon } from "../../rules/gear/hands.ts";
import { actionsOnOffer } from "../../rules/options.ts";
import { dryRun } from "../../rules/resolve.ts";
import { ACTIONS, INVERSIONS, OTHER_ACTIONS, type Action } from "../../rules/state/combat.ts";
import { shortStringField } from "../../rules/state/fields.ts";
import { ActorDialog } from "../api/actor-dialog.ts";
import { stanceContext, type StanceContext } from "../shared/stance.ts";
import { inversionContext, type InversionContext } from "../shared/turn.ts";
import { isInversion, previewDeclaration, type DeclarationPreview } from "./declaration-preview.ts";

const OFF_HAND_CHOICES = ["guard", "press"] as const;
const WITHOUT_TARGET: readonly Action[] = [...INVERSIONS, "reload", "move", "flee"];
const WITH_WORDS: readonly Action[] = [...OTHER_ACTIONS, "gambit"];

const Choices = v.object({
  action: v.picklist(ACTIONS),
  target: v.string(),
  stance: v.number(),
  offHand: v.picklist(OFF_HAND_CHOICES),
  words: shortStringField(LONGEST_WORDS),
});
type Choices = v.InferOutput<typeof Choices>;

interface DeclareContext {
  choices: Choices;
  actions: Option[];
  targets: Option[];
  targetName: string;
  stance?: StanceContext;
  offHandUses?: Option[];
  takesWords: boolean;
  inversion?: InversionContext;
  preview?: DeclarationPreview;
  refusal?: string;
}

class DeclareDialog extends ActorDialog<DeclareContext, Choices> {
  static override DEFAULT_OPTIONS = { classes: ["nb-declare"], position: { width: 400 } };

  static override PARTS = { form: { template: templatePath("apps/declare") } };

  protected readonly schema = Choices;

  /** @param others Those who make the same declaration as `who`. */
  constructor(
    who: string,
    private readonly others: string[],
    protected choices: Choices,
  ) {
    super(who);
  }

  override get title(): string {
    const amount = this.others.length;
    return t(amount > 0 ? "declare.together" : "declare.title", { who: this.actorName, amount });
  }

  protected override get hasSubject(): boolean {
    return Boolean(stateAround(this.who)?.person.combatant);
  }

  #declarationOf(who: string): CommandOf<"declare"> {
    const { action, target } = this.choices;
    return { type: "declare", who, ...this.choices, target: WITHOUT_TARGET.includes(action) ? "" : target };
  }

  protected override async _prepareContext(): Promise<DeclareContext> {
    const { who, choices } = this;
    const { world, person } = this.now;
    const { action } = choices;
    const { refused } = dryRun(world, [this.#declarationOf(who)]);
    return {
      choices,
      actions: wordOptions(actionsOnOffer(world, person)),
      targets: othersInFight(world, person).map(({ id }) => ({ value: id, label: visibleName(id) })),
      targetName: visibleName(choices.target),
      stance: isInversion(action) ? undefined : stanceContext(world, choices.stance),
      offHandUses: heldWeapon(person, "off") && action !== "split" ? wordOptions(OFF_HAND_CHOICES) : undefined,
      takesWords: WITH_WORDS.includes(action),
      inversion: inversionContext(person, action),
      preview: previewDeclaration(world, { type: "declare", who, ...choices }),
      refusal: refused && explain(refused),
    };
  }

  protected _submitChoices(): Promise<boolean> {
    return act(
      [this.who, ...this.others].map((who) => this.#declarationOf(who)),
      this.thisRound,
    );
  }
}

/** Opens on what `who` has declared, or else on a plain attack against the likeliest foe. */
export async function openDeclaration(who: string, others: string[] = []): Promise<void> {
  const now = stateAround(who);
  if (!now?.person.combatant) return;
  const { action, target, stance, offHand, words } = now.person.combatant.declaration;
  const choices: Choices = {
    action: whyFleeing(now.person) ? "flee" : action === "none" ? "attack" : action,
    target: target || likelyTarget(now.world, now.person),
    stance: isInversion(action) ? 0 : stance,
    offHand: offHand === "split" ? "guard" : offHand,
    words,
  };
  await new DeclareDialog(who, others, choices).render({ force: true });
}
