import { combatantName } from "../helpers/names.ts";
import { actorStateOf } from "../helpers/snapshot.ts";
import { t, warn } from "../helpers/text.ts";
import { faceBehind, initiativeTerms } from "../rules/combat/initiative.ts";
import { LARGEST_FIGHT } from "../rules/commands/fields.ts";
import { totalOf } from "../rules/context.ts";
import { hitDie } from "../rules/numbers/prowess.ts";
import { buildActor } from "../rules/state/build.ts";

export class NotchedCombatant<out Type extends Combatant.SubType = Combatant.SubType> extends Combatant<Type> {
  protected static override async _preCreateOperation(
    ...args: Parameters<(typeof Combatant)["_preCreateOperation"]>
  ): Promise<boolean | undefined> {
    const [documents] = args;
    if (documents.length + (documents[0]?.parent?.combatants.size ?? 0) > LARGEST_FIGHT) {
      warn(t("invalid.crowd", { amount: LARGEST_FIGHT }));
      return false;
    }
    return (await super._preCreateOperation(...args)) === false ? false : undefined;
  }

  /** A hidden token's row is hidden, however it was added. */
  protected override async _preCreate(
    data: Combatant.CreateData,
    options: Combatant.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (data.hidden === undefined && this.token?.hidden) this.updateSource({ hidden: true });
    return undefined;
  }

  /** Without a formula of the caller's own, this is the Combat's roll, with its Defense die and its card. */
  override async rollInitiative(formula?: string): Promise<this | undefined> {
    if (formula || !this.parent || !this.id) return super.rollInitiative(formula);
    await this.parent.rollInitiative([this.id]);
    return this;
  }

  /** The initiative die and its total follow each other, and the Defense die has only the faces of the hit die. */
  protected override async _preUpdate(
    changed: Combatant.UpdateData,
    options: Combatant.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const person = this.actor ? actorStateOf(this.actor) : buildActor(this.uuid, "placeholder", {});
    const { initiative } = changed;
    const { initiativeFace, defenseFace } = changed.system ?? {};
    if (typeof defenseFace === "number" && defenseFace > hitDie(person)) {
      warn(t("invalid.face", { name: combatantName(this), sides: hitDie(person), typed: defenseFace }));
      return false;
    }
    if (typeof initiative === "number" && initiative !== this.initiative && initiativeFace === undefined) {
      changed.system = { ...changed.system, initiativeFace: faceBehind(person, initiative) };
    } else if (typeof initiativeFace === "number" && initiative === undefined) {
      changed.initiative = initiativeFace + totalOf(initiativeTerms(person));
    }
    return undefined;
  }
}
