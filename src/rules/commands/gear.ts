// Commands for what people carry.

import * as v from "valibot";
import { give, takeBack } from "../gear/giving.ts";
import { douse, light } from "../gear/light.ts";
import { reload } from "../gear/missiles.ts";
import { DESTINATIONS, discard, move, recover } from "../gear/moving.ts";
import { dropPack, pickUp, rummage, shoulderPack } from "../gear/pack.ts";
import { integerBetween, MILLION } from "../state/fields.ts";
import { creatureOf, ownerAndItem } from "../state/game.ts";
import { destination, id, idOrBlank, slot } from "./fields.ts";
import { GIVER_OR_LOOTER } from "./looting.ts";
import { command, justWho, whoAndTarget } from "./record.ts";

export const GEAR_COMMANDS = {
  dropPack: command({
    fields: { who: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who }) => dropPack(context, creatureOf(context.world, who)),
  }),

  shoulderPack: command({
    fields: { who: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who }) => shoulderPack(context, creatureOf(context.world, who)),
  }),

  reload: command({
    fields: { who: id, item: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, command) => reload(context, ...ownerAndItem(context.world, command)),
  }),

  rummage: command({
    fields: { who: id, item: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, command) => rummage(context, ...ownerAndItem(context.world, command)),
  }),

  pickUp: command({
    fields: { who: id, item: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, command) => pickUp(context, ...ownerAndItem(context.world, command)),
  }),

  recover: command({
    fields: { who: id, item: id },
    names: justWho,
    run: (context, command) => recover(context, ...ownerAndItem(context.world, command)),
  }),

  discard: command({
    fields: { who: id, item: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, command) => discard(context, ...ownerAndItem(context.world, command)),
  }),

  move: command({
    fields: { who: id, item: id, to: v.picklist(DESTINATIONS), slot },
    names: justWho,
    mustOwn: justWho,
    run: (context, command) => move(context, ...ownerAndItem(context.world, command), command.to, command.slot),
  }),

  give: command({
    fields: { who: id, item: id, target: id, quantity: v.optional(integerBetween(1, MILLION)), ...destination },
    names: whoAndTarget,
    ...GIVER_OR_LOOTER,
    run: give,
  }),

  takeBack: command({
    fields: { who: id, from: id, item: idOrBlank, ...destination },
    names: ({ who, from }) => [who, from],
    mustOwn: justWho,
    run: takeBack,
  }),

  light: command({
    fields: { who: id, item: id, lit: v.boolean() },
    names: justWho,
    mustOwn: justWho,
    run: (context, command) => (command.lit ? light : douse)(context, ...ownerAndItem(context.world, command)),
  }),
};
