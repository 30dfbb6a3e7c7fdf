import { emit, refuseIf, refuseInAFight, type RuleContext } from "../context.ts";
import { COINS, type ActorState, type Coins } from "../state/actor.ts";
import { BILLION } from "../state/fields.ts";

/** Each coin's name, and its worth in copper. */
export const COIN_TABLE: Record<keyof Coins, { label: string; worth: number }> = {
  gold: { label: "NB.word.gold", worth: 500 },
  silver: { label: "NB.word.silver", worth: 10 },
  copper: { label: "NB.word.copper", worth: 1 },
};

/** Each coin's worth in copper, as the table now has it. */
export const WORTH: Readonly<Coins> = {
  get gold() {
    return COIN_TABLE.gold.worth;
  },
  get silver() {
    return COIN_TABLE.silver.worth;
  },
  copper: 1,
};

export const worthOf = (coins: Coins): number => coins.gold * WORTH.gold + coins.silver * WORTH.silver + coins.copper;

/** The worth of someone's purse and bank together. */
export const fundsOf = ({ coins, bank }: ActorState): number => worthOf(coins) + worthOf(bank);

/** A sum in the fewest coins. */
export const inFewestCoins = (copper: number): Coins => ({
  gold: Math.floor(copper / WORTH.gold),
  silver: Math.floor((copper % WORTH.gold) / WORTH.silver),
  copper: copper % WORTH.silver,
});

export const plus = (a: Coins, b: Coins, sign = 1): Coins => ({
  gold: a.gold + sign * b.gold,
  silver: a.silver + sign * b.silver,
  copper: a.copper + sign * b.copper,
});

/** What is left of a purse after paying a price that it covers: small coins go first, and change comes back. */
function afterPaying(purse: Coins, price: number): Coins {
  const left = { ...purse };
  let owed = price;
  for (const coin of COINS.toReversed()) {
    const spent = Math.min(left[coin], Math.max(0, Math.ceil(owed / WORTH[coin])));
    left[coin] -= spent;
    owed -= spent * WORTH[coin];
  }
  return plus(left, inFewestCoins(0 - owed));
}

/** Pays from the purse, and from the bank for what the purse lacks. If the GM waives it, nothing is paid. */
export function pay(context: RuleContext, person: ActorState, price: number): number {
  const carried = Math.min(price, worthOf(person.coins));
  const short = price - fundsOf(person);
  refuseIf(context, short > 0 && "cannotAfford", { who: person.id, amount: short });
  if (short > 0) return 0;
  person.coins = afterPaying(person.coins, carried);
  person.bank = afterPaying(person.bank, price - carried);
  return price;
}

/** Takes those very coins if they are there, and otherwise makes change for their worth. */
export function without(context: RuleContext, who: string, purse: Coins, coins: Coins): Coins {
  if (COINS.every((coin) => purse[coin] >= coins[coin])) return plus(purse, coins, -1);
  refuseIf(context, worthOf(purse) < worthOf(coins) && "notEnough", { who });
  return afterPaying(purse, worthOf(coins));
}

export function added(context: RuleContext, purse: Coins, coins: Coins): Coins {
  const total = plus(purse, coins);
  refuseIf(context, COINS.some((coin) => total[coin] > BILLION) && "tooMany", { amount: BILLION });
  return total;
}

export function bank(context: RuleContext, person: ActorState, coins: Coins, withdraw: boolean): void {
  refuseInAFight(context, person);
  refuseIf(context, worthOf(coins) === 0 && "noCoins");
  const [from, to] = withdraw ? (["bank", "coins"] as const) : (["coins", "bank"] as const);
  person[from] = without(context, person.id, person[from], coins);
  person[to] = added(context, person[to], coins);
  emit(context, { type: withdraw ? "withdrew" : "banked", who: person.id, copper: worthOf(coins) });
}

/** Changes the purse into the fewest coins. */
export function exchange(context: RuleContext, person: ActorState): void {
  refuseInAFight(context, person);
  person.coins = added(context, inFewestCoins(0), inFewestCoins(worthOf(person.coins)));
  emit(context, { type: "exchanged", who: person.id });
}
