import { expect, test } from "vitest";
import { inCopper } from "../../tests/support/campaign.ts";
import { deliveries } from "../../tests/support/deliveries.ts";
import { FaultyStore } from "../../tests/support/faulty-store.ts";
import { GM, playerOf, typesOf } from "../../tests/support/game.ts";
import { countGoods, expectValidGear } from "../../tests/support/invariants.ts";
import {
  expectGoods,
  expedition,
  goodsAfter,
  OWNED,
  PARTY,
  randomCrawl,
  randomTrade,
  randomTransfer,
  treasureLeft,
  xpOfParty,
} from "../../tests/support/random-campaign.ts";
import { chanceFrom } from "../../tests/support/random-commands.ts";
import { upTo } from "../rules/plain.ts";

/** Set SEEDS to try more. */
const SEEDS = upTo(Number(process.env["SEEDS"] ?? 6));
const STEPS = 220;

function nextCommands(world, chance) {
  const { die, pick } = chance;
  const { round } = world.fight;
  const surprise = { type: "surprise", side: pick(["roll", "party", "foes"]) };
  if (round > 0) {
    const end = { type: "endFight", people: [...PARTY, "thug", "corpse"] };
    const onwards = [{ type: "endRound", round }, { type: "closeDeclarations" }];
    const loot = { type: "giveCoins", who: pick(["corpse", "hoard"]), target: pick(PARTY), coins: { copper: 1 } };
    return pick([end, onwards, surprise, loot, loot, randomTransfer(world, chance)]);
  }
  if (die(30) === 1) return [surprise, { type: "begin" }, { type: "closeDeclarations" }];
  if (die(20) === 1) return pick([{ type: "wander" }, { type: "hurt", who: pick(PARTY), amount: 2 }]);
  return pick([...Array(4).fill(randomTransfer), randomCrawl, randomCrawl, randomTrade])(world, chance);
}

const countOf = (items, name: string) => items.reduce((sum, item) => sum + (item.name === name ? item.quantity : 0), 0);
const packOf = ({ items }) => items.filter(({ place, quantity }) => place === "pack" && quantity > 0);

/** What a player has taken that did not lie open to them. What they left in the vault is theirs to take back. */
function thefts(before, after, hidden: string, commands) {
  const closed = new Set(["thug", "vault", hidden]);
  if (commands[0].type === "takeBack") closed.delete("vault");
  return [...closed].flatMap((id) => {
    const [was, now] = [before.people.get(id), after.people.get(id)];
    const kept = was.items.filter(({ place }) => id === hidden || place !== "dropped");
    const gone = kept.filter(({ name }) => countOf(now.items, name) < countOf(kept, name)).map(({ name }) => name);
    return [...gone, ...(inCopper(now.coins) < inCopper(was.coins) ? ["coins"] : [])].map((what) => `${id}'s ${what}`);
  });
}

function expectDroppedPacksShut(before, after, what: string) {
  const contents = (person) => Object.fromEntries(packOf(person).map(({ id, quantity }) => [id, quantity]));
  for (const [was, now] of PARTY.map((id) => [before.people.get(id), after.people.get(id)]))
    if (!was.packOn && !now.packOn) expect(contents(now), what).toEqual(contents(was));
}

function expectNothingLeftOver({ docs, world }, what: string) {
  const orphans = [...docs.keys()].filter((key) => key.includes(".Item.") && !docs.has(key.split(".Item.")[0]));
  const empty = [...world.people.values()].filter(
    (each) => each.packOf && !packOf(each).length && !inCopper(each.coins),
  );
  expect([orphans, empty], what).toEqual([[], []]);
}

/** The kinds of thing that a card tells of, and how it came to be written, for counting. */
function happeningsOn({ events, patches }, way: string, { fight }) {
  const packs = patches.filter(({ kind, path }) => kind === "actor" && path === "");
  return [
    ...typesOf(events),
    ...events.filter(({ how }) => how === "taken").map(() => (fight.round > 0 ? "looted in a fight" : "looted")),
    ...packs.flatMap(({ after }) => [after ? "pack created" : "pack deleted", `pack written ${way}`]),
  ];
}

async function play(seed: number) {
  const store = new FaultyStore();
  const settings = { rations: seed % 3 > 0, wandering: seed % 2, prices: [50, 100, 500][seed % 3] };
  const [game, chance] = [expedition(settings, store, seed), chanceFrom(-seed)];
  const ways = deliveries(game, store, chance);
  const hidden = ["corpse", "hoard", "thug"][seed % 3];
  store.isHidden = (id) => id === hidden;
  const treasure = treasureLeft(game.world);
  const seen: string[] = [];
  let goods = countGoods(game.world);
  /** The latest cards, each with how things stood before it. A change with no card cannot be undone, and clears it. */
  let history = [];

  async function undoSome() {
    const undone = history.splice(-chance.die(4));
    const [[first], before] = [undone, game.stored];
    const way = chance.pick(Object.keys(ways));
    const reply = await ways[way]({ id: store.newId(), undo: first.card, force: true }, GM);
    const what = `undo of ${undone.length}, ${way}: ${JSON.stringify(reply)}`;
    // A veto stops it part of the way back, and a writer that takes over finishes it before it is asked again.
    const standing = undone.filter(({ card }) => store.readCard(card).status === "applied");
    expect(standing.length > 0, what).toBe(reply.reason === "vetoed");
    expect(standing, what).toEqual(undone.slice(0, standing.length));
    const reached = undone[standing.length] ?? { stored: before, goods };
    expect(game.stored, what).toEqual(reached.stored);
    history.push(...standing);
    goods = reached.goods;
    const happenings = undone.slice(standing.length).flatMap((each) => each.happenings);
    seen.push(`undo ${way}`, ...happenings.map((each) => `${each}, undone`));
    if (undone.length - standing.length > 1) seen.push("several undone");
  }

  for (let step = 1; step <= STEPS; step++) {
    const [stored, before] = [game.stored, game.world];
    const commands = [nextCommands(before, chance)].flat();
    const sender = chance.die(3) === 1 ? playerOf(...OWNED) : GM;
    const way = chance.pick(Object.keys(ways));
    const reply = await ways[way]({ id: `step${step}`, commands }, sender);
    const what = `step ${step}, ${way}: ${JSON.stringify([commands, reply])}`;

    expect(["done", "refused"], what).toContain(reply.kind);
    expect(["failed", "malformed"], what).not.toContain(reply.reason);
    expect(store.errors, what).toEqual([]);
    if (reply.kind === "refused") {
      expect(game.stored, what).toEqual(stored);
      seen.push(reply.reason);
      continue;
    }

    const [{ world }, card] = [game, store.readCard(reply.card ?? "")];
    const happenings = happeningsOn(card, way, before);
    seen.push(...happenings);
    if (card.status === "applied") history.push({ card: reply.card, stored, goods, happenings });
    else if (!reply.card) history = [];
    goods = goodsAfter(goods, card.events);

    expectGoods(world, goods, what);
    expectValidGear(world);
    expectDroppedPacksShut(before, world, what);
    expectNothingLeftOver(store, what);
    expect(xpOfParty(world) * 10 + treasureLeft(world), what).toBeLessThanOrEqual(treasure);
    if (!sender.isGM) expect(thefts(before, world, hidden, commands), what).toEqual([]);
    if (history.length > 0 && chance.die(happenings.some((each) => each.startsWith("pack")) ? 3 : 9) === 1)
      await undoSome();
  }
  return seen;
}

const games = new Map<number, Promise<string[]>>();
const playOnce = (seed: number) => games.get(seed) ?? games.set(seed, play(seed)).get(seed);

test.each(SEEDS)("a random campaign with faults thrown in, from seed %i", playOnce);

const EXPECTED = [
  ...["looted", "looted in a fight", "tookBackCoins", "shared", "bought", "sold", "repaired", "banked"],
  ...["treasureCounted", "ate", "wentHungry", "paidWages", "unpaid", "wandered", "nothingWandered", "surprise"],
  ...["pack created", "pack deleted", "pack created, undone", "pack deleted, undone", "several undone"],
  ...["twice", "killed", "vetoed", "replaced"].flatMap((way) => [`pack written ${way}`, `undo ${way}`]),
  ...["notYours", "packOff", "packDropped", "surprised", "vetoed"],
];

test("between them, the seeds try every part of loot, town and the crawl", async () => {
  const seen = (await Promise.all(SEEDS.map(playOnce))).flat();
  const counts = EXPECTED.map((kind) => [kind, seen.filter((each) => each === kind).length]);
  expect(counts.filter(([, count]) => count < 3)).toEqual([]);
});
