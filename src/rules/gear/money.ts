import { refuseIf, tell, type Play } from "../play.ts";
import { BILLION } from "../state/fields.ts";
import { COINS, type Coins, type Person } from "../state/person.ts";

/** In copper: 1 gold = 50 silver = 500 copper. */
export const WORTH: Coins = { gold: 500, silver: 10, copper: 1 };

export const worthOf = (coins: Coins): number => coins.gold * WORTH.gold + coins.silver * WORTH.silver + coins.copper;

/** A sum in the fewest coins. */
export const inFewestCoins = (copper: number): Coins => ({
  gold: Math.floor(copper / WORTH.gold),
  silver: Math.floor((copper % WORTH.gold) / WORTH.silver),
  copper: copper % WORTH.silver,
});

const plus = (a: Coins, b: Coins, sign = 1): Coins => ({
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
export function pay(play: Play, person: Person, price: number): number {
  const carried = Math.min(price, worthOf(person.coins));
  const short = price - carried - worthOf(person.bank);
  refuseIf(play, short > 0 && "cannotAfford", { who: person.id, amount: short });
  if (short > 0) return 0;
  person.coins = afterPaying(person.coins, carried);
  person.bank = afterPaying(person.bank, price - carried);
  return price;
}

/** Takes those very coins if they are there, and otherwise makes change for their worth. */
export function without(play: Play, who: string, purse: Coins, coins: Coins): Coins {
  if (COINS.every((coin) => purse[coin] >= coins[coin])) return plus(purse, coins, -1);
  refuseIf(play, worthOf(purse) < worthOf(coins) && "notEnough", { who });
  return afterPaying(purse, worthOf(coins));
}

export function added(play: Play, purse: Coins, coins: Coins): Coins {
  const total = plus(purse, coins);
  refuseIf(play, COINS.some((coin) => total[coin] > BILLION) && "tooMany", { amount: BILLION });
  return total;
}

export function bank(play: Play, person: Person, coins: Coins, withdraw: boolean): void {
  const [from, to] = withdraw ? (["bank", "coins"] as const) : (["coins", "bank"] as const);
  person[from] = without(play, person.id, person[from], coins);
  person[to] = added(play, person[to], coins);
  tell(play, { type: withdraw ? "withdrew" : "banked", who: person.id, amount: worthOf(coins) });
}

/** Changes the purse into the fewest coins. */
export function exchange(play: Play, person: Person): void {
  person.coins = added(play, inFewestCoins(0), inFewestCoins(worthOf(person.coins)));
  tell(play, { type: "exchanged", who: person.id });
}

export function giveCoins(play: Play, giver: Person, taker: Person, coins: Coins): void {
  refuseIf(play, giver === taker && "self");
  refuseIf(play, taker.type === "placeholder" && "nobody");
  giver.coins = without(play, giver.id, giver.coins, coins);
  taker.coins = added(play, taker.coins, coins);
  tell(play, { type: "gaveCoins", who: giver.id, target: taker.id, amount: worthOf(coins) });
}
