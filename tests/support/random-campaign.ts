// What random play needs for loot, town and the crawl.
import { expect } from "vitest";
import type { CommandInput } from "../../src/rules/commands.ts";
import type { ActorState } from "../../src/rules/state/actor.ts";
import type { GameState } from "../../src/rules/state/game.ts";
import { body, chest, food, gem, hero, hireling, inCopper, packed, passing } from "./campaign.ts";
import { flesh, Game, SWORD, type Member } from "./game.ts";
import { countGoods } from "./invariants.ts";
import type { chanceFrom } from "./random-commands.ts";

type Chance = ReturnType<typeof chanceFrom>;

export const PARTY = ["anne", "bart", "porter"];
/** What the players own between them. */
export const OWNED = [...PARTY, "mule"];

const WARES = {
  lamp: ["gear", { price: 3.3 }],
  axe: ["weapon", { price: 7, notches: 1 }],
  pearl: gem(12.5),
};

const kit = (): Member["items"] => ({
  sword: ["weapon", { ...SWORD[1], notches: 3 }],
  mail: ["armour", { kind: "medium", price: 33, notches: 2, quality: 4 }],
  spikes: packed({ quantity: 12, bundle: 10, price: 0.3 }),
});
const adventurer = (cha: number) =>
  hero({ ...flesh(30), abilities: { cha }, coins: { gold: 1, silver: 130 }, items: { ...kit(), bread: food(6) } });

/** A party with a hireling and a mule, a living foe, a dead one, an open hoard and a locked vault. */
export function expedition(settings: object, store?, seed?: number, others: Record<string, Member> = {}) {
  const cast = {
    anne: adventurer(16),
    bart: adventurer(7),
    porter: hireling({ ...flesh(30), wage: 23.5, morale: 8 }),
    mule: { type: "container", items: { bread: food(5) } },
    thug: {
      ...flesh(30),
      coins: { silver: 9 },
      items: { ...kit(), ring: gem(5), knife: ["weapon", { place: "dropped" }] },
    },
    corpse: body({ xp: 10, coins: { silver: 77, copper: 3 }, items: { ...kit(), opal: gem(9.5, { quantity: 9 }) } }),
    hoard: chest({ coins: { gold: 4, silver: 150 }, items: { ruby: gem(40, { quantity: 6 }) } }),
    vault: { type: "container", coins: { gold: 9 }, items: { crown: gem(300) } },
  };
  const game = new Game({ ...cast, ...others }, settings, store, seed);
  for (const [id, [type, system]] of Object.entries(WARES)) game.store.addItem(null, id, type, system);
  const ghouls = { from: 1, to: 1, name: "Ghouls", text: "", linked: "1d4 @UUID[Actor.ghoul]{Ghoul}" };
  game.store.tables = { wandering: { name: "Crypt", formula: "1d1", results: [ghouls] } };
  return game;
}

const someCoins = ({ coins }: ActorState, { die }: Chance) =>
  die(3) === 1 ? coins : { silver: die(40), copper: die(9) };
const anItem = ({ items }: ActorState, { pick }: Chance) => pick(items)?.id ?? "none";

/** Things and coins that change hands, and packs that are dropped and fetched. None of it makes or uses anything. */
export function randomTransfer(world: GameState, chance: Chance): CommandInput | CommandInput[] {
  const { die, pick } = chance;
  const people = [...world.people.values()];
  const [holder, other, target] = [pick(people), pick(people).id, pick(OWNED)];
  const own = world.people.get(pick(PARTY));
  const loot = (from: ActorState) => ({ type: "give", who: from.id, item: anItem(from, chance), target });
  const lootCoins = (from: ActorState) => ({ type: "giveCoins", who: from.id, target, coins: someCoins(from, chance) });

  const pack = pick(people.filter(({ packOf }) => packOf));
  if (pack && die(2) === 1) {
    const things = pack.items.map(({ id }) => ({ ...loot(pack), item: id }));
    const all = [...things, ...(inCopper(pack.coins) > 0 ? [{ ...lootCoins(pack), coins: pack.coins }] : [])];
    return die(2) === 1 ? all : pick(all);
  }
  const vault = world.people.get("vault");
  const left = pick(vault.items.filter(({ leftBy }) => leftBy));
  return pick([
    loot(holder),
    { ...loot(holder), quantity: 1 },
    lootCoins(holder),
    { ...loot(own), target: other },
    { ...lootCoins(own), target: pick([other, "vault"]) },
    {
      type: "takeBack",
      from: "vault",
      ...(left && die(2) === 1 ? { who: left.leftBy, item: left.id } : { who: own.id }),
    },
    { type: pick(["dropPack", "dropPack", "shoulderPack"]), who: own.id },
    pick([
      { type: "bank", who: own.id, coins: { silver: die(30) } },
      { type: "bank", who: own.id, coins: { silver: die(30) }, withdraw: inCopper(own.bank) > 0 },
      { type: "exchange", who: own.id },
      { type: "move", who: own.id, item: anItem(own, chance), to: pick(["pack", "dropped", "worn"]) },
    ]),
    pick([
      { type: "shareOut", people: PARTY, from: holder.id, coins: someCoins(holder, chance) },
      { type: "shareOut", people: PARTY, emptied: [pick(["corpse", "hoard", "mule"])] },
    ]),
  ]);
}

/** Time, wages and coming home. */
export function randomCrawl(_world: GameState, { die, pick }: Chance): CommandInput {
  const party = { stores: ["mule"], leavesPacks: die(3) > 1 };
  return pick([
    ...Array(3).fill(passing("travel", PARTY, { ...party, count: die(4) })),
    passing(pick(["rest", "night", "day"]), PARTY, { ...party, count: die(3) }),
    passing("day", PARTY, { ...party, untilHealed: die(2) === 1, count: 2 }),
    { type: "comeHome", people: PARTY, ...party },
    { type: "payWages", who: "porter", payer: pick(["", "anne", "bart", "mule"]) },
  ]);
}

/** Buying, selling and repair, with no gift among them. */
export function randomTrade(world: GameState, chance: Chance): CommandInput {
  const { die, pick } = chance;
  const person = world.people.get(pick(OWNED));
  const [who, item] = [person.id, anItem(person, chance)];
  const order = { wares: pick(Object.keys(WARES)), quantity: die(3), quality: die(5), payer: pick(["", ...OWNED]) };
  return pick([
    { type: "buy", who, ...order },
    { type: "sell", who, item, quantity: pick([1, undefined]) },
    { type: "repair", who, item: person.items.find(({ notches }) => notches > 0)?.id ?? item },
  ]);
}

/** All the goods that there should be, after what some events tell of trade and of meals. */
export function goodsAfter(goods: Record<string, number>, events) {
  const counts = { ...goods };
  const add = (name: string, change: number) => (counts[name] = (counts[name] ?? 0) + change);
  for (const { type, item, amount, against } of events) {
    const sign = { bought: 1, sold: -1 }[type];
    if (sign) add(item, sign * against);
    if (sign || type === "repaired") add("copper", type === "sold" ? amount : -amount);
    if (type === "ate") add("bread", -amount);
  }
  return counts;
}

export function expectGoods(world: GameState, goods: Record<string, number>, what?: string) {
  const present = (counts: object) => Object.fromEntries(Object.entries(counts).filter(([, count]) => count !== 0));
  expect(present(countGoods(world)), what).toEqual(present(goods));
}

/** In copper: all the treasure that has yet to give XP, worked out with none of the rules' own code. */
export function treasureLeft({ people }: GameState) {
  let total = 0;
  for (const { id, coins, bank, coinsFound, coinsCounted, items } of people.values()) {
    total += PARTY.includes(id) ? coinsFound : inCopper(coins) + inCopper(bank) - coinsCounted;
    for (const { treasure, xpPaid, price, quantity } of items) total += treasure && !xpPaid ? price * quantity * 10 : 0;
  }
  return total;
}

export const xpOfParty = ({ people }: GameState) => PARTY.reduce((sum, id) => sum + people.get(id).xp, 0);
