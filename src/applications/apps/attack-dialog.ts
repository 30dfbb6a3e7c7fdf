import * as v from "valibot";
import { act, type ActOptions } from "../../commands/act.ts";
import { thisRoundOf } from "../../commands/this-round.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { actorsAt } from "../../helpers/snapshot.ts";
import { templatePath } from "../../helpers/system.ts";
import { feetApart, rangeTo, stateAround } from "../../helpers/targets.ts";
import { t, word, wordOptions, type Option } from "../../helpers/text.ts";
import { asManoeuvre, MANOEUVRE_RULES, QUICK_MANOEUVRES, type Manoeuvre } from "../../rules/combat/manoeuvres.ts";
import { evenMainShare, pairedWeapons, routineOf } from "../../rules/combat/series.ts";
import { baseAttack, effectiveLevel } from "../../rules/numbers/prowess.ts";
import { canSneakAttack } from "../../rules/numbers/skills.ts";
import { armsOnOffer, type AttackForm } from "../../rules/options.ts";
import { compact } from "../../rules/plain.ts";
import { hasEffect, usesLeft } from "../../rules/powers/traits.ts";
import { RANGES } from "../../rules/state/attack.ts";
import { nullableIntegerField, type Field } from "../../rules/state/fields.ts";
import { ActorDialog } from "../api/actor-dialog.ts";
import { powerText, savesText } from "../shared/power-text.ts";
import { stanceContext, type StanceContext } from "../shared/stance.ts";
import { armsKey, armsLabel, AttackChoices, isSeries, PlannedAttack } from "./attack-choices.ts";
import { previewAttack, type AttackPreview } from "./attack-preview.ts";

/** A manoeuvre that one of multiple attacks can be. */
interface InsteadContext {
  index: number;
  target: string;
  manoeuvre: Manoeuvre;
  chosen: boolean;
}

/** A power that would follow a hit, and each target's chance to save against it. */
interface WeaponPowerContext {
  sentence: string;
  aim: string;
}

interface AttackDialogContext extends AttackPreview {
  choices: AttackChoices;
  targets: string;
  form: AttackForm;
  forms: AttackForm[];
  isSeries: boolean;
  /** Each of these is missing where its field does not apply. */
  arms?: { value: string; options: Option[] };
  stance?: StanceContext;
  ranges?: Option[];
  instead?: InsteadContext[];
  maySneak: boolean;
  declaredWords?: string;
  evenShare: number;
  powers: WeaponPowerContext[];
}

function rangeOptions({ person, arms, targets: [target = ""] }: PlannedAttack): Option[] {
  const feet = feetApart(person.id, target);
  const band = word(rangeTo(person.id, arms, target));
  const label = feet === undefined ? t("attack.unmeasured") : t("attack.measured", { band, amount: Math.round(feet) });
  return [{ value: "measured", label }, ...wordOptions(RANGES.filter((range) => range !== "beyond"))];
}

const insteadOptions = ({ targets, choices }: PlannedAttack): InsteadContext[] =>
  targets.flatMap((id, index) =>
    QUICK_MANOEUVRES.filter((manoeuvre) => manoeuvre !== "attack").map((manoeuvre) => ({
      index,
      manoeuvre,
      target: visibleName(id),
      chosen: choices.instead[index] === manoeuvre,
    })),
  );

function weaponPowers({ person, arms, form, blowTargets }: PlannedAttack): WeaponPowerContext[] {
  const manoeuvre = asManoeuvre(form);
  if (form === "gambit" || (manoeuvre && !MANOEUVRE_RULES[manoeuvre].dealsDamage)) return [];
  const weapons = form === "routine" ? routineOf(person) : form === "split" ? pairedWeapons(person) : [arms.weapon];
  const targets = actorsAt([...new Set(blowTargets)]);
  const powers = compact(weapons ?? [])
    .filter(({ power }) => hasEffect(power) && usesLeft(power) !== 0)
    .map(({ power }) => ({
      sentence: powerText(power, { level: effectiveLevel(person), onWeapon: true }),
      aim: savesText(targets, power),
    }));
  return [...new Map(powers.map((power) => [power.sentence, power])).values()];
}

export class AttackDialog extends ActorDialog<AttackDialogContext, AttackChoices> {
  static override DEFAULT_OPTIONS = {
    classes: ["nb-attack"],
    position: { width: 400 },
    actions: {
      chooseForm: AttackDialog.#chooseForm,
      toggleManoeuvre: AttackDialog.#toggleManoeuvre,
      declareOnly: AttackDialog.#declareOnly,
    },
  };

  static override PARTS = { form: { template: templatePath("apps/attack") } };

  protected readonly schema = AttackChoices;

  constructor(
    who: string,
    protected choices: AttackChoices,
  ) {
    super(who);
  }

  override get title(): string {
    return t(this.choices.riposteOn ? "attack.riposteTitle" : "attack.title", { who: this.actorName });
  }

  get #plan(): PlannedAttack {
    const { world, person } = this.now;
    return new PlannedAttack(world, person, this.choices);
  }

  protected override async _prepareContext(): Promise<AttackDialogContext> {
    const plan = this.#plan;
    const { world, person, choices, form, forms } = plan;
    const options = armsOnOffer(person).map((arms) => ({ value: armsKey(arms), label: armsLabel(arms) }));
    return {
      choices,
      form,
      forms,
      isSeries: isSeries(form),
      targets: plan.blowTargets.map(visibleName).join(", "),
      arms: form === "split" || form === "routine" ? undefined : { value: armsKey(plan.arms), options },
      stance: plan.mayDeclare ? stanceContext(world, plan.stance) : undefined,
      ranges: plan.arms.melee ? undefined : rangeOptions(plan),
      instead: form === "multiple" ? insteadOptions(plan) : undefined,
      maySneak: form === "attack" && !choices.riposteOn && canSneakAttack(person),
      declaredWords: person.combatant?.declaration.words,
      evenShare: evenMainShare(person),
      powers: weaponPowers(plan),
      ...previewAttack(world, plan.commands),
    };
  }

  protected override _schemaOf(name: string): Field {
    if (name !== "mainShare") return super._schemaOf(name);
    return nullableIntegerField(0, Math.max(0, baseAttack(this.now.person)));
  }

  protected override _choose(name: string, value: unknown): void {
    if (name !== "weapon") return super._choose(name, value);
    const [weapon, grip] = String(value).split(":");
    super._choose("weapon", weapon);
    super._choose("grip", grip);
  }

  protected _submitChoices(): Promise<boolean> {
    return act(this.#plan.commands, this.thisRound);
  }

  static async #chooseForm(this: AttackDialog, _event: MouseEvent, target: HTMLElement): Promise<void> {
    this._choose("form", target.dataset["form"]);
    await this.render();
  }

  static async #toggleManoeuvre(this: AttackDialog, _event: MouseEvent, target: HTMLElement): Promise<void> {
    const { index, manoeuvre } = target.dataset;
    this._choose(`instead.${index}`, target.matches(":checked") ? manoeuvre : undefined);
    await this.render();
  }

  static async #declareOnly(this: AttackDialog): Promise<void> {
    await this._closeIfDone(() => act(this.#plan.declaration, this.thisRound));
  }
}

export async function openAttack(who: string, choices: Partial<AttackChoices> = {}): Promise<void> {
  await new AttackDialog(who, v.parse(AttackChoices, choices)).render({ force: true });
}

/** Attacks at once, in the declared way and with nothing else chosen. */
export async function attackNow(
  who: string,
  choices: Partial<AttackChoices> = {},
  options: ActOptions = thisRoundOf([who]),
): Promise<void> {
  const now = stateAround(who);
  if (!now) return;
  const { attack } = new PlannedAttack(now.world, now.person, v.parse(AttackChoices, choices));
  await act(attack, options);
}
