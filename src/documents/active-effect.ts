import { bearerOf, isMarkedRunOut, runOutChanges, startingNow } from "../helpers/effect-timing.ts";
import { asShared, conditionsNamedBy, SETS_CONDITIONS } from "../helpers/statuses.ts";
import { durationIn, startChanges, startIn, type Start } from "../helpers/versions.ts";
import { isWorn } from "../rules/gear/traits.ts";
import { isSame, setValueAt, valueAt, type Plain } from "../rules/plain.ts";
import { isCarriedType, isModuleType, Placement, PLACEMENT_PATH } from "../rules/state/item.ts";
import { read } from "../rules/state/repair.ts";

/** A new effect's start. What its creator has given stands. */
function startFor(actor: Actor, given: Start): Start {
  const now = startingNow(actor);
  const time = given.time ?? now.time;
  if (given.round !== null) return { ...given, time, combat: given.combat ?? now.combat };
  return time === now.time ? { ...now, combatant: given.combatant ?? now.combatant } : given;
}

/** An effect's time starts afresh when it is switched on or first given a duration, unless the edit gives a start. */
function timingAfterEdit(effect: ActiveEffect, edited: object, isSwitchedOn: boolean): Plain {
  const [before, after] = [durationIn(effect._source), durationIn(edited)];
  const { time } = startIn(edited);
  const isMoved = time !== startIn(effect._source).time;
  const actor = bearerOf(effect);
  // One that has never started may be on an item that is not in use. The writer starts it once it is in force.
  if (actor && after && time !== null && !isMoved && (isSwitchedOn || !before)) {
    return { ...startChanges(startingNow(actor)), ...runOutChanges(false) };
  }
  return isMarkedRunOut(effect) && (isMoved || !isSame(before, after)) ? runOutChanges(false) : {};
}

export class NotchedEffect<out Type extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<Type> {
  /** An item's effects count only while it is worn or held. Those of a spell or a feature are switched by hand. */
  override get isSuppressed(): boolean {
    const item: unknown = this.parent;
    if (super.isSuppressed || isMarkedRunOut(this)) return true;
    if (!(item instanceof Item) || !item.actor || !isCarriedType(item.type)) return false;
    return !isWorn(read(Placement, valueAt(item._source, isModuleType(item.type) ? PLACEMENT_PATH : "system")));
  }

  protected override async _preCreate(
    data: ActiveEffect.CreateData,
    options: ActiveEffect.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const actor: unknown = this.parent;
    const changes: Plain = conditionsNamedBy(this).length > 0 ? { [SETS_CONDITIONS]: true } : {};
    if (actor instanceof Actor && durationIn(this._source)) {
      Object.assign(changes, startChanges(startFor(actor, startIn(foundry.utils.expandObject(data)))));
      // A copy of an effect that has run out is judged anew.
      if (isMarkedRunOut(this)) Object.assign(changes, runOutChanges(false));
    }
    if (Object.keys(changes).length > 0) this.updateSource(changes);
    return undefined;
  }

  protected override async _preUpdate(
    changed: ActiveEffect.UpdateData & Plain,
    options: ActiveEffect.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const edited = foundry.utils.mergeObject(this.toObject(), changed);
    const isSwitchedOn = this.disabled && changed.disabled === false;
    const changes = timingAfterEdit(this, edited, isSwitchedOn);
    const isGained = (id: unknown): boolean =>
      typeof id === "string" && asShared(id) !== undefined && (isSwitchedOn || !this.statuses.has(id));
    const statuses = valueAt(edited, "statuses");
    if ((Array.isArray(statuses) || statuses instanceof Set) && [...statuses].some(isGained))
      changes[SETS_CONDITIONS] = true;
    for (const [path, value] of Object.entries(changes)) setValueAt(changed, path, value);
    return undefined;
  }
}
