import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { flesh, Game, SWORD, typesOf } from "../../tests/support/game.ts";
import { countGoods, expectStoredPowers, expectValidGear } from "../../tests/support/invariants.ts";
import { Server, type Tab } from "../../tests/support/network.ts";
import { POWERS, powersUsed } from "../../tests/support/powers.ts";
import {
  expectGoods,
  expedition,
  goodsAfter,
  randomCrawl,
  randomTrade,
  randomTransfer,
  treasureLeft,
  xpOfParty,
} from "../../tests/support/random-campaign.ts";
import { chanceFrom, randomCommand } from "../../tests/support/random-commands.ts";
import { upTo } from "../rules/plain.ts";

/** Set SEEDS to try more. */
const SEEDS = upTo(Number(process.env["SEEDS"] ?? 6));
const STEPS = 200;
const PURSE = 100_000;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.clearAllTimers() && vi.useRealTimers());

const { potion, rally, breath, claw } = POWERS;
const kit = () => ({
  potion,
  rally,
  sword: SWORD,
  rope: ["gear", { place: "pack" }],
  candles: ["gear", { quantity: 7, bundle: 10 }],
});
const hero = () => ({ type: "character", level: 3, ...flesh(30), coins: { silver: 20 }, items: kit() });
const cast = () => ({
  anne: hero(),
  bart: hero(),
  thug: { ...flesh(30), items: kit() },
  sot: { ...flesh(20), items: { breath, claw } },
});

/** Random commands never name these two, so the payee holds exactly the payments that were carried out. */
const BOOKS = { payer: { type: "container", coins: { silver: PURSE } }, payee: { type: "container" } };

/** What can go wrong with a tab. Most of it lasts for the time given. */
const faultsOn = (server: Server, gms: Tab[], players: Tab[], chance) => ({
  freeze: (time) => chance.pick([...gms, ...players]).freeze(time),
  freezeGms: (time) => gms.forEach((gm) => gm.freeze(time)),
  freezeWriter: (time) => gms.find((gm) => gm.isWriter())?.freeze(time),
  cutOff: (time) => chance.pick([...gms, ...players]).cutOff(time),
  reload() {
    const seat = chance.die(2) - 1;
    gms[seat].close();
    gms[seat] = server.join(gms[seat].user, { claims: seat === 0 });
  },
  loseAWrite() {
    let writes = chance.die(4);
    chance.pick(gms).loses = ({ claim }) => !claim && --writes === 0;
  },
});

test.each(SEEDS)("random play with lag, freezes and retries loses and doubles nothing, from seed %i", async (seed) => {
  const chance = chanceFrom(seed);
  const game = new Game({ ...cast(), ...BOOKS }, {}, undefined, seed);
  const server = new Server(game.store, () => 20 + chance.die(300));
  const gms = [server.join("gm", { claims: true }), server.join("gm2")];
  const players = ["anne", "bart", "payer"].map((user) => server.join(user));
  const goods = countGoods(server.world.world);
  const fates = new Map<string, string>();
  const sent: Promise<unknown>[] = [];
  let [paid, wanted, calmAt] = [0, 0, 0];

  async function send(tab, command) {
    const id = `request${fates.size}`;
    fates.set(id, "unknown");
    const { kind } = await tab.deliver({ id, commands: [command] });
    fates.set(id, kind);
    return kind === "done";
  }
  /** As a player would, it tries again for as long as it is told that it was not done. */
  async function pay(silver) {
    wanted += silver;
    while (!(await send(players[2], { type: "giveCoins", who: "payer", target: "payee", coins: { silver } })));
    paid += silver;
  }
  const faults = faultsOn(server, gms, players, chance);

  for (let step = 0; step < STEPS; step++) {
    const tab = chance.pick([...gms, ...players.slice(0, 2)]);
    const { world } = tab;
    for (const id of Object.keys(BOOKS)) world.people.delete(id);
    if (!tab.isFrozen) void send(tab, randomCommand(world, chance));
    if (chance.die(3) === 1 && !players[2].isFrozen) sent.push(pay(chance.die(9)));
    if (server.world.now() > calmAt && chance.die(4) === 1) {
      const time = chance.pick([1000, 3000, 6000, 20_000]);
      faults[chance.pick(Object.keys(faults))](time);
      calmAt = server.world.now() + time + 6000;
    }
    await vi.advanceTimersByTimeAsync(chance.pick([0, 50, 300, 1500]));
  }
  await vi.advanceTimersByTimeAsync(120_000);

  const { world } = server.world;
  expect([paid, world.people.get("payee").coins.silver]).toEqual([wanted, wanted]);
  const cards = server.world.cards();
  const used = powersUsed(cards);
  expect(used.length).toBeGreaterThan(0);
  expect(countGoods(world)).toEqual({
    ...goods,
    potion: goods.potion - used.filter((name) => name === "potion").length,
  });
  expectValidGear(world);
  expectStoredPowers(server.world);
  expect(cards.filter(({ status }) => status !== "applied" && status !== "told")).toEqual([]);
  expect(cards.filter(({ request }) => fates.get(request) === "refused")).toEqual([]);
  expect(new Set(cards.map(({ request }) => request)).size).toBe(cards.length);
  expect(cards.length).toBeGreaterThan(STEPS / 4);
  for (const tab of [...gms, ...players]) expect([tab.docs, tab.errors]).toEqual([server.world.docs, []]);
});

/** Resolves to the types of the events on its cards. */
async function playCampaign(seed: number) {
  const chance = chanceFrom(seed);
  const game = expedition({ rations: true }, undefined, seed);
  const server = new Server(game.store, () => 20 + chance.die(300));
  const gms = [server.join("gm", { claims: true }), server.join("gm2")];
  const players = ["anne", "bart"].map((user) => server.join(user));
  const faults = faultsOn(server, gms, players, chance);
  const [goods, treasure] = [countGoods(game.world), treasureLeft(game.world)];
  let calmAt = 0;

  for (let step = 0; step < STEPS; step++) {
    const tab = chance.pick([...gms, ...gms, ...players]);
    const kind = chance.pick([...Array(4).fill(randomTransfer), randomCrawl, randomCrawl, randomTrade]);
    if (!tab.isFrozen) void tab.deliver({ id: `step${step}`, commands: [kind(tab.world, chance)].flat() });
    if (server.world.now() > calmAt && chance.die(6) === 1) {
      const time = chance.pick([1000, 3000, 6000, 20_000]);
      faults[chance.pick(Object.keys(faults))](time);
      calmAt = server.world.now() + time + 6000;
    }
    await vi.advanceTimersByTimeAsync(chance.pick([0, 300, 1500, 1500]));
  }
  await vi.advanceTimersByTimeAsync(120_000);

  const { world } = server.world;
  const cards = server.world.cards();
  const events = cards.flatMap((card) => card.events);
  expect(cards.filter(({ status }) => status !== "applied" && status !== "told")).toEqual([]);
  expectGoods(world, goodsAfter(goods, events));
  expectValidGear(world);
  expect(xpOfParty(world) * 10 + treasureLeft(world)).toBeLessThanOrEqual(treasure);
  for (const tab of [...gms, ...players]) expect([tab.docs, tab.errors]).toEqual([server.world.docs, []]);
  return typesOf(events);
}

const campaigns = new Map<number, Promise<string[]>>();
const campaignFrom = (seed: number) => campaigns.get(seed) ?? campaigns.set(seed, playCampaign(seed)).get(seed);

test.each(SEEDS)("a campaign with lag, freezes and retries loses and doubles nothing, from seed %i", campaignFrom);

test("between them, the campaigns trade, leave packs, pay wages and bring treasure home", async () => {
  const seen: string[] = [];
  for (const seed of SEEDS) seen.push(...(await campaignFrom(seed)));
  const types = ["gave", "bought", "sold", "leftPack", "ate", "paidWages", "treasureCounted"];
  expect(types.filter((type) => seen.filter((each) => each === type).length < SEEDS.length)).toEqual([]);
});
