import { isWorn } from "../rules/gear/traits.ts";
import { valueAt } from "../rules/plain.ts";
import { isCarriedType, isModuleType, Placement, PLACEMENT_PATH } from "../rules/state/item.ts";
import { read } from "../rules/state/repair.ts";

export class NotchedEffect<out Type extends ActiveEffect.SubType = ActiveEffect.SubType> extends ActiveEffect<Type> {
  /** An item's effects count only while it is worn or held. Those of a spell or a feature are switched by hand. */
  override get isSuppressed(): boolean {
    const item: unknown = this.parent;
    if (super.isSuppressed) return true;
    if (!(item instanceof Item) || !item.actor || !isCarriedType(item.type)) return false;
    return !isWorn(read(Placement, valueAt(item._source, isModuleType(item.type) ? PLACEMENT_PATH : "system")));
  }
}
