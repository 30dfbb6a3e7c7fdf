import * as v from "valibot";
import { actorAt } from "../../helpers/lookup.ts";
import { partyActors } from "../../helpers/party.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { actorStateOf } from "../../helpers/snapshot.ts";
import { money, t, type Option } from "../../helpers/text.ts";
import { WORTH, worthOf } from "../../rules/gear/money.ts";
import { COINS, type ActorState, type Coins } from "../../rules/state/actor.ts";
import { MILLION } from "../../rules/state/fields.ts";
import { TABLES } from "../../rules/tables.ts";

export interface CoinContext {
  id: string;
  label: string;
  abbreviation: string;
  value: number;
}

export const coinsContext = (coins: Coins): CoinContext[] =>
  COINS.map((id) => ({
    id,
    label: game.i18n.localize(TABLES.coins[id].label),
    abbreviation: t(`short.${id}`),
    value: coins[id],
  }));

/** A price in silver that the GM types over the usual one. Left blank, it is null. */
export const NamedPrice = v.optional(v.nullable(v.pipe(v.number(), v.minValue(0), v.maxValue(MILLION))), null);

export const silverToCopper = (silver: number | null): number | undefined =>
  silver === null ? undefined : Math.round(silver * WORTH.silver);

/** For `partials/named-price.hbs`. Only a GM has one. */
export interface NamedPriceContext {
  value: number | null;
  usual: number;
}

export const namedPriceContext = (value: number | null, usualCopper: number): NamedPriceContext | undefined =>
  game.user.isGM ? { value, usual: usualCopper / WORTH.silver } : undefined;

/** What someone's purse and bank are worth, as a sentence. */
export const holdingsOf = ({ coins, bank }: ActorState): string =>
  t("coins.holdings", { carried: money(worthOf(coins)), banked: money(worthOf(bank)) });

/** Who could pay for something that goes to an actor, the likeliest first. A character pays for their own. */
export function payersFor(who: string): string[] {
  if (actorAt(who)?.type === "character") return [who];
  const characters = partyActors().filter(({ type, isOwner }) => type === "character" && isOwner);
  const own = characters.filter(({ id }) => id === game.user.character?.id);
  return [...new Set([...own, ...characters].map(({ uuid }) => uuid)), who];
}

/** For `partials/payer.hbs`. */
export interface PayerContext {
  holdings: string;
  payer: string;
  /** Missing if there is no choice. */
  payers?: Option[];
}

export function payerContext(who: string, payer: string): PayerContext {
  const [actor, payers] = [actorAt(payer), payersFor(who)];
  return {
    holdings: actor ? holdingsOf(actorStateOf(actor)) : "",
    payer,
    payers: payers.length > 1 ? payers.map((value) => ({ value, label: visibleName(value) })) : undefined,
  };
}
