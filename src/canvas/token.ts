import { openLoot } from "../applications/apps/loot-window.ts";
import { isItemPile } from "../helpers/item-piles.ts";
import { actorStateOf } from "../helpers/snapshot.ts";
import { liesOpen, lootOn } from "../rules/gear/loot.ts";

import Token = foundry.canvas.placeables.Token;

/** A double click on a body or a chest shows a player what can be taken, though they have no right to its sheet. */
export class NotchedToken extends Token {
  /** A sheet that this user may open comes first, unless it is a body's or an unlocked chest's. */
  #toSearch(): Actor | undefined {
    const { actor } = this;
    if (!actor || actor.isOwner || isItemPile(this.document)) return undefined;
    const holder = actorStateOf(actor);
    const isWorthALook = actor.type === "container" || lootOn(holder).length > 0;
    return liesOpen(holder) || (isWorthALook && !actor.visible) ? actor : undefined;
  }

  protected override _canView(...args: Parameters<Token["_canView"]>): boolean {
    return this.#toSearch() !== undefined || super._canView(...args);
  }

  protected override _onClickLeft2(...args: Parameters<Token["_onClickLeft2"]>): void {
    const actor = this.#toSearch();
    if (!actor) return super._onClickLeft2(...args);
    args[0].stopPropagation();
    void openLoot(actor.uuid);
  }
}
