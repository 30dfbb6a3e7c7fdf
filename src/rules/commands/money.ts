// Commands for coins, trade and spoils.

import * as v from "valibot";
import { shareOut } from "../career/spoils.ts";
import { giveCoins } from "../gear/giving.ts";
import { bank, exchange } from "../gear/money.ts";
import { asOrdered, buy, repair, sell } from "../gear/trade.ts";
import { compact } from "../plain.ts";
import { BILLION, booleanField, integerBetween, integerField, MILLION } from "../state/fields.ts";
import { creatureOf, ownerAndItem, personOf, waresOf } from "../state/game.ts";
import { coins, destination, id, idOrBlank, ids, namedPrice } from "./fields.ts";
import { GIVER_OR_LOOTER } from "./looting.ts";
import { command, justWho, whoAndTarget } from "./record.ts";

const whoAtTheUsualPrice = ({ who, price }: { who: string; price?: number }): string[] | null =>
  price === undefined ? [who] : null;

export const MONEY_COMMANDS = {
  giveCoins: command({
    fields: { who: id, target: id, coins },
    names: whoAndTarget,
    ...GIVER_OR_LOOTER,
    run: (context, { who, target, coins }) =>
      giveCoins(context, personOf(context.world, who), personOf(context.world, target), coins),
  }),

  bank: command({
    fields: { who: id, coins, withdraw: booleanField() },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who, coins, withdraw }) => bank(context, creatureOf(context.world, who), coins, withdraw),
  }),

  exchange: command({
    fields: { who: id },
    names: justWho,
    mustOwn: justWho,
    run: (context, { who }) => exchange(context, personOf(context.world, who)),
  }),

  /** `wares` is the UUID of an item that nobody carries. */
  buy: command({
    fields: {
      who: id,
      wares: id,
      quantity: integerField(1, 1, MILLION),
      quality: integerField(3, 1, 5),
      free: booleanField(),
      payer: idOrBlank,
      price: namedPrice,
      ...destination,
    },
    names: ({ who, payer }) => [who, payer],
    mustOwn: ({ who, payer, price }) => (price === undefined ? compact([who, payer]) : null),
    wares: ({ wares }) => [wares],
    run(context, { who, wares, quantity, quality, payer, ...terms }) {
      const { world } = context;
      const order = asOrdered(waresOf(world, wares), quantity, quality);
      buy(context, personOf(world, who), order, { ...terms, payer: personOf(world, payer || who) });
    },
  }),

  sell: command({
    fields: { who: id, item: id, quantity: v.optional(integerBetween(1, MILLION)), price: namedPrice },
    names: justWho,
    mustOwn: whoAtTheUsualPrice,
    run: (context, command) => sell(context, ...ownerAndItem(context.world, command), command),
  }),

  repair: command({
    fields: { who: id, item: id, price: namedPrice },
    names: justWho,
    mustOwn: whoAtTheUsualPrice,
    run: (context, command) => repair(context, ...ownerAndItem(context.world, command), command.price),
  }),

  /** The coins come out of the purse of `from`, if that names anyone. All the coins of those in `emptied` are added. */
  shareOut: command({
    fields: {
      people: ids,
      xp: integerField(0, 0, BILLION),
      coins,
      from: idOrBlank,
      foes: v.optional(ids, []),
      emptied: v.optional(ids, []),
    },
    names: ({ people, from, foes, emptied }) => [...people, from, ...foes, ...emptied],
    run: shareOut,
  }),
};
