// Who may send `give` and `giveCoins`, which are also how loot is taken.

import { canLoot, isLoot, liesOpen } from "../gear/loot.ts";
import type { ActorState } from "../state/actor.ts";
import { fighting, type GameState } from "../state/game.ts";
import type { CommandRecord } from "./record.ts";

/** With no `item`, it is of coins. */
interface Transfer {
  who: string;
  target: string;
  item?: string;
}

function looterIn({ who, target, item }: Transfer, { people }: GameState): ActorState | undefined {
  const holder = people.get(who);
  const stack = holder?.items.find(({ id }) => id === item);
  return holder && (stack ? isLoot(holder, stack) : liesOpen(holder)) ? people.get(target) : undefined;
}

export const GIVER_OR_LOOTER: Pick<CommandRecord<Transfer>, "mustOwn" | "looting"> = {
  /** Nobody spends the action of another's character. */
  mustOwn(transfer, world) {
    const looter = looterIn(transfer, world);
    return looter && fighting(world, looter) ? [transfer.who, looter.id] : [transfer.who];
  },

  looting(transfer, world) {
    const looter = looterIn(transfer, world);
    return looter && canLoot(world, looter) ? { from: transfer.who, by: looter.id } : undefined;
  },
};
