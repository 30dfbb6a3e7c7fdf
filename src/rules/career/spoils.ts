import { isDead } from "../body/health.ts";
import { emit, refuseIf, type RuleContext } from "../context.ts";
import { added, without, WORTH, worthOf } from "../gear/money.ts";
import { divide, sumOf } from "../plain.ts";
import type { ActorState, Coins } from "../state/actor.ts";
import { BILLION } from "../state/fields.ts";
import { creatureOf, creaturesOf, personOf } from "../state/game.ts";
import { xpForNext } from "./levels.ts";

interface Spoils {
  people: string[];
  xp: number;
  coins: Coins;
  /** Whose purse the coins come out of; blank for nobody's. */
  from: string;
  /** The fallen foes whose worth is part of the XP. */
  foes: string[];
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

/** Shares out experience and treasure, to the last point and the last copper. */
export function shareOut(context: RuleContext, { people, xp, coins, from, foes }: Spoils): void {
  const sharers = [...new Set(people)].map((id) => creatureOf(context.world, id)).filter(halvesFor);
  refuseIf(context, sharers.length === 0 && "nobodyShares");
  refuseIf(context, xp + worthOf(coins) === 0 && "nothingToShare");
  for (const foe of creaturesOf(context.world, foes)) {
    refuseIf(context, foe.xpPaid && "alreadyPaid", { who: foe.id });
    foe.xpPaid = foe.type === "npc";
  }
  const hoard = from ? personOf(context.world, from) : undefined;
  if (hoard) hoard.coins = without(context, hoard.id, hoard.coins, coins);

  const halves = sharers.map(halvesFor);
  const [points, purses] = [divide(xp, halves), divideCoins(coins, halves)];
  for (const [index, person] of sharers.entries()) {
    const [earned = 0, purse = coins] = [points[index], purses[index]];
    person.xp = Math.min(BILLION, person.xp + earned);
    person.coins = added(context, person.coins, purse);
    const spoils = xp === 0 ? "coins" : worthOf(coins) === 0 ? "xp" : "both";
    emit(context, { type: "shared", who: person.id, spoils, copper: worthOf(purse), xp: earned });
    const due = earned > 0 && person.type === "character" && person.xp >= xpForNext(person);
    if (due) emit(context, { type: "mayLevel", who: person.id });
  }
}
