import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { aimOfPower } from "../../helpers/aim.ts";
import { templatePath } from "../../helpers/system.ts";
import { stateAround } from "../../helpers/targets.ts";
import { t, wordOptions, type Option } from "../../helpers/text.ts";
import { whyUnprepared } from "../../rules/career/spells.ts";
import { whyFleeing } from "../../rules/combat/readiness.ts";
import { LONGEST_WORDS } from "../../rules/commands.ts";
import { idsOf } from "../../rules/plain.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import { OTHER_ACTIONS } from "../../rules/state/combat.ts";
import { shortStringField, stringField } from "../../rules/state/fields.ts";
import type { Spell } from "../../rules/state/item.ts";
import { ActorDialog } from "../api/actor-dialog.ts";
import { powerContext, type PowerContext } from "../shared/powers.ts";

/** `spell` is an item's id. Left blank, it is the first that can be cast. */
const Choices = v.object({
  action: v.picklist(OTHER_ACTIONS),
  words: shortStringField(LONGEST_WORDS),
  spell: stringField(),
});
type Choices = v.InferOutput<typeof Choices>;

interface OtherActionContext {
  choices: Choices;
  actions: Option[];
  /** Missing unless they are casting, and know any spell. */
  spells?: Option[];
  /** What the chosen spell does, and to whom. */
  power?: PowerContext;
}

function declaredChoices(who: string): Choices {
  const person = stateAround(who)?.person;
  const declared = v.safeParse(
    Choices,
    person && whyFleeing(person) ? { action: "flee" } : person?.combatant?.declaration,
  );
  return declared.success ? declared.output : { action: "other", words: "", spell: "" };
}

/** Their prepared spells. With none left, it is all that they know, so that the rules say why not and the GM can overrule. */
function spellsToCast({ spells }: ActorState): Spell[] {
  const prepared = spells.filter((spell) => !whyUnprepared(spell));
  return (prepared.length > 0 ? prepared : spells).toSorted(
    (a, b) => a.level - b.level || a.name.localeCompare(b.name),
  );
}

/** Casting, moving, fleeing or anything typed, starting from what was declared. */
export class OtherActionDialog extends ActorDialog<OtherActionContext, Choices> {
  static override DEFAULT_OPTIONS = { classes: ["nb-other"] };

  static override PARTS = { form: { template: templatePath("apps/other-action") } };

  protected readonly schema = Choices;
  protected choices = declaredChoices(this.who);

  override get title(): string {
    return t("other.title", { who: this.actorName });
  }

  get #spells(): Spell[] {
    return this.choices.action === "cast" ? spellsToCast(this.now.person) : [];
  }

  get #spell(): Spell | undefined {
    return this.#spells.find(({ id }) => id === this.choices.spell) ?? this.#spells[0];
  }

  protected override async _prepareContext(): Promise<OtherActionContext> {
    const { world, person } = this.now;
    const spells = this.#spells.map(({ id, name, prepared, cast }) => ({
      value: id,
      label: t("spells.choice", { name, amount: prepared - cast }),
    }));
    return {
      choices: this.choices,
      actions: wordOptions(OTHER_ACTIONS),
      spells: spells.length > 0 ? spells : undefined,
      power: this.#spell && powerContext(world, person, this.#spell),
    };
  }

  protected _submitChoices(): Promise<boolean> {
    const { who, choices } = this;
    const { action, words } = choices;
    const spell = this.#spell;
    if (!spell) return act({ type: "other", who, action, words }, this.thisRound);
    const targets = idsOf(aimOfPower(this.now.person, spell.power).targets);
    return act({ type: "cast", who, item: spell.id, words, targets }, this.thisRound);
  }
}
