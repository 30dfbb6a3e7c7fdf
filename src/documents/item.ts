import { explain } from "../commands/act.ts";
import { WeaponModel } from "../data/item/weapon.ts";
import { defaultPicture } from "../helpers/artwork.ts";
import { actorStateOf, storedItem } from "../helpers/snapshot.ts";
import { pendingUpgrade, stampUpdate, upgradeOnCreate } from "../helpers/stored-text.ts";
import { isByTheRules } from "../helpers/system.ts";
import { warn } from "../helpers/text.ts";
import { whyNotPrepared } from "../rules/career/spells.ts";
import { isPlain, type Plain } from "../rules/plain.ts";
import { buildSpell } from "../rules/state/build.ts";
import { SpellData } from "../rules/state/item.ts";
import { read } from "../rules/state/repair.ts";

const PICTURES: Record<string, string> = {
  weapon: "icons/stiletto.svg",
  armour: "icons/breastplate.svg",
  gear: "icons/swap-bag.svg",
  spell: "icons/spell-book.svg",
  feature: "icons/fire-breath.svg",
};

/** A weapon that is made natural strikes once in its owner's routine, unless it is told how often. */
const joinsRoutine = (system: unknown): boolean =>
  isPlain(system) && system["natural"] === true && !("routine" in system);

/** A caster's slots hold however a spell is edited. */
function allowSpellChange(item: Item, changes: unknown): boolean {
  const spell = buildSpell(storedItem(item));
  if (!spell || !item.actor || !isPlain(changes)) return true;
  const changed = { ...spell, ...read(SpellData, { ...spell, ...changes }) };
  const isAltered = (["level", "prepared", "cast"] as const).some((key) => changed[key] !== spell[key]);
  const reason = isAltered && whyNotPrepared(actorStateOf(item.actor), spell, changed);
  if (reason) warn(explain({ reason, who: item.actor.uuid, item: spell.name, amount: changed.level }));
  return !reason;
}

export class NotchedItem<out Type extends Item.SubType = Item.SubType> extends Item<Type> {
  static override getDefaultArtwork(data?: Item.CreateData): { img: string } {
    return { img: defaultPicture(data?.img, PICTURES[data?.type ?? ""] ?? "icons/swap-bag.svg") };
  }

  /** Until a format 1 description has been saved anew, it stays plain text in the source and is HTML in `system`. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    Object.assign(this.system, pendingUpgrade(this));
  }

  override getRollData(): Plain {
    // Spreading the actor's data would work out its live figures, whether or not the formula uses them.
    return Object.assign(this.actor?.getRollData() ?? {}, { item: { ...this.system } });
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const system = upgradeOnCreate(this);
    if (system) this.updateSource({ system });
    if (joinsRoutine(data.system)) this.updateSource({ system: { routine: 1 } });
    return undefined;
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    stampUpdate(this, changed.system, options);
    if (isByTheRules(options)) return undefined;
    const isPlainWeapon = this.system instanceof WeaponModel && !this.system.natural && this.system.routine === 0;
    if (isPlainWeapon && joinsRoutine(changed.system)) Object.assign(changed.system ?? {}, { routine: 1 });
    if (!allowSpellChange(this, changed.system)) return false;
    return undefined;
  }
}
