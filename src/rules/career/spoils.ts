import { isDead } from "../body/health.ts";
import { emit, refuseIf, type RuleContext } from "../context.ts";
import { inFewestCoins, plus, WORTH, worthOf } from "../gear/money.ts";
import { addCoins, removeCoins } from "../gear/treasure.ts";
import { divide, sumOf } from "../plain.ts";
import type { ActorState, Coins } from "../state/actor.ts";
import { BILLION } from "../state/fields.ts";
import { creaturesOf, peopleOf, personOf } from "../state/game.ts";
import { mayLevelUp } from "./levels.ts";

interface Spoils {
  people: string[];
  xp: number;
  coins: Coins;
  /** Whose purse the coins come out of; blank for nobody's. */
  from: string;
  /** The fallen foes whose worth is part of the XP. */
  foes: string[];
  /** Those whose coins are all added. */
  emptied: string[];
}

const HALVES = { full: 2, half: 1, none: 0 };

const halvesFor = (person: ActorState): number => (isDead(person) ? 0 : HALVES[person.share]);

/** Gold that will not divide evenly is changed into silver, and silver into copper. */
function divideCoins({ gold, silver, copper }: Coins, halves: number[]): Coins[] {
  const unit = halves.every((own) => own === HALVES.full) ? HALVES.full : HALVES.half;
  const parts = sumOf(halves, (own) => own / unit);
  const allSilver = silver + ((gold % parts) * WORTH.gold) / WORTH.silver;
  const coppers = divide(copper + (allSilver % parts) * WORTH.silver, halves);
  return halves.map((own, index) => ({
    gold: (Math.floor(gold / parts) * own) / unit,
    silver: (Math.floor(allSilver / parts) * own) / unit,
    copper: coppers[index] ?? 0,
  }));
}

/** Divides XP and coins, to the last point and the last copper. `found` is the worth of the coins that are treasure. */
export function divideAmong(
  context: RuleContext,
  people: readonly ActorState[],
  xp: number,
  coins = inFewestCoins(0),
  found = 0,
): void {
  const sharers = people.filter(halvesFor);
  refuseIf(context, sharers.length === 0 && "nobodyShares");
  refuseIf(context, xp + worthOf(coins) === 0 && "nothingToShare");
  const halves = sharers.map(halvesFor);
  const [points, purses] = [divide(xp, halves), divideCoins(coins, halves)];
  const finds = found > 0 ? divide(found, purses.map(worthOf)) : [];
  for (const [index, person] of sharers.entries()) {
    const [earned = 0, purse = coins] = [points[index], purses[index]];
    person.xp = Math.min(BILLION, person.xp + earned);
    addCoins(context, person, purse, finds[index] ?? 0);
    const spoils = xp === 0 ? "coins" : worthOf(coins) === 0 ? "xp" : "both";
    emit(context, { type: "shared", who: person.id, spoils, copper: worthOf(purse), xp: earned });
    if (earned > 0 && mayLevelUp(person)) emit(context, { type: "mayLevel", who: person.id });
  }
}

/** Coins that come out of nobody's purse have just been found. */
export function shareOut(context: RuleContext, { people, xp, coins, from, foes, emptied }: Spoils): void {
  const { world } = context;
  for (const foe of creaturesOf(world, foes)) {
    refuseIf(context, foe.xpPaid && "alreadyPaid", { who: foe.id });
    foe.xpPaid = foe.type === "npc";
  }
  let [pool, found] = [coins, from ? removeCoins(context, personOf(world, from), coins) : worthOf(coins)];
  for (const holder of peopleOf(world, emptied)) {
    pool = plus(pool, holder.coins);
    found += removeCoins(context, holder, holder.coins);
  }
  divideAmong(context, creaturesOf(world, [...new Set(people)]), xp, pool, found);
}
