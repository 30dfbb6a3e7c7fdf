// Commands for what can be done in a fight without an attack roll.

import * as v from "valibot";
import { bringBack, doOther, run } from "../combat/action.ts";
import { endHold, isWillingToWrestle, wrestle } from "../combat/wrestling.ts";
import { OTHER_ACTIONS } from "../state/combat.ts";
import { creatureOf } from "../state/game.ts";
import { id, ids, words } from "./fields.ts";
import { command, justWho } from "./record.ts";

export const ACTION_COMMANDS = {
  /** A bout spends each ally's action, so another player's character can be named only once they are willing. */
  wrestle: command({
    fields: { who: id, allies: v.optional(ids, []), foes: ids },
    names: ({ who, allies, foes }) => [who, ...allies, ...foes],
    mustOwn: ({ who, allies }, world) => [who, ...allies.filter((ally) => !isWillingToWrestle(world, ally))],
    run: (context, { who, allies, foes }) => wrestle(context, who, allies, foes),
  }),

  letGo: command({
    fields: { who: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who }) => endHold(context, creatureOf(context.world, who), false),
  }),

  endHold: command({
    fields: { who: id },
    names: justWho,
    run: (context, { who }) => endHold(context, creatureOf(context.world, who), true),
  }),

  other: command({
    fields: { who: id, action: v.picklist(OTHER_ACTIONS), words },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who, action, words }) => doOther(context, creatureOf(context.world, who), action, words),
  }),

  bringBack: command({
    fields: { who: id },
    names: justWho,
    run: (context, { who }) => bringBack(context, creatureOf(context.world, who)),
  }),

  run: command({
    fields: { who: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who }) => run(context, creatureOf(context.world, who)),
  }),
};
