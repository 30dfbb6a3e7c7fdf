// A pack that is left behind is the only actor that the writer creates and deletes.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { hero, leftPacks, packed, passing } from "../../tests/support/campaign.ts";
import { FaultyStore, tabOn } from "../../tests/support/faulty-store.ts";
import { Game, GM } from "../../tests/support/game.ts";
import { countGoods } from "../../tests/support/invariants.ts";
import { Server } from "../../tests/support/network.ts";
import { Writer } from "./writer.ts";

const LEAVE = passing("travel", "anne", { leavesPacks: true });
const take = (who: string, item: string) => ({ type: "give", who, item, target: "anne" });
const takeCoins = (who: string, silver: number) => ({ type: "giveCoins", who, target: "anne", coins: { silver } });
const takeAll = (who: string) => [take(who, "rope"), take(who, "lamp"), takeCoins(who, 100)];

const camp = (store?: FaultyStore) =>
  new Game(
    { anne: hero({ packOn: false, coins: { silver: 120 }, items: { rope: packed(), lamp: packed() } }) },
    {},
    store,
  );

/** Each plays whatever comes first, and gives the request that is to be disturbed. */
const REQUESTS = {
  leaving: () => ({ commands: [LEAVE] }),
  async emptying(game: Game) {
    await game.play(LEAVE);
    return { commands: takeAll(leftPacks(game)[0].id) };
  },
  async "undoing its emptying"(game: Game) {
    await game.play(LEAVE);
    return { undo: (await game.send(takeAll(leftPacks(game)[0].id))).card };
  },
  async "undoing all of it"(game: Game) {
    const { card } = await game.send(LEAVE);
    for (const command of takeAll(leftPacks(game)[0].id)) await game.play(command);
    return { undo: card, force: true };
  },
};

describe.each(Object.keys(REQUESTS))("%s", (name) => {
  async function setUp() {
    const store = new FaultyStore();
    const game = camp(store);
    return { game, store, request: { id: "disturbed", ...(await REQUESTS[name](game)) } };
  }
  /** A pack gets a new id each time that the rules are run. */
  const storedIn = (game: Game) => JSON.parse(JSON.stringify(game.stored).replaceAll(/Actor\.new\d+/g, "pack"));

  const CUTS = {
    killed(store: FaultyStore, writes: number) {
      store.writesLeft = writes;
      return new Writer(store);
    },
    replaced(store: FaultyStore, writes: number) {
      const last = store.writes + writes;
      return new Writer(tabOn(store, () => store.writes <= last));
    },
  };

  test.each(Object.keys(CUTS))("comes to the same when the writer is %s after any write", async (cut) => {
    const calm = await setUp();
    const first = calm.store.writes;
    expect(await calm.game.writer.submit(calm.request, GM)).toMatchObject({ kind: "done" });
    expect(calm.store.writes - first).toBeGreaterThan(4);
    for (let writes = 0; writes < calm.store.writes - first; writes++) {
      const { game, store, request } = await setUp();
      await CUTS[cut](store, writes).submit(request, GM);
      store.clearFaults();
      await new Writer(store).submit(request, GM);
      expect([storedIn(game), store.errors], `after ${writes}`).toEqual([storedIn(calm.game), []]);
    }
  });

  test.each([
    ["vetoes", "Actor."],
    ["rejects", "Actor."],
    ["vetoes", "anne"],
    ["rejects", "anne.Item."],
  ])("changes nothing if a module %s a write to %s", async (fault, doc) => {
    const { game, store, request } = await setUp();
    const before = game.stored;
    store[fault] = (patch) => patch.doc.startsWith(doc);
    const reply = await game.writer.submit(request, GM);
    // The newest of several cards took only coins, and so is undone before any item is reached.
    if (name === "undoing all of it" && doc === "anne.Item.") await game.play(takeCoins(leftPacks(game)[0].id, 100));
    expect([reply.reason, game.stored]).toEqual(["vetoed", before]);
  });
});

describe("a replaced writer's late write", () => {
  beforeEach(() => vi.useFakeTimers());
  afterEach(() => vi.clearAllTimers() && vi.useRealTimers());

  async function table() {
    const server = new Server(camp().store, () => 50);
    const first = server.join("gm", { claims: true });
    await vi.advanceTimersByTimeAsync(1000);
    const second = server.join("gm2");
    let requests = 0;
    const send = async (tab, request, wait = 1000) => {
      void tab.deliver({ id: `request${++requests}`, ...request });
      await vi.advanceTimersByTimeAsync(wait);
    };
    /** The first writer's line is cut for a minute as it writes the whole pack, and the second takes over. */
    async function cutOffDuring(commands) {
      first.loses = ({ patches = [] }) => {
        if (patches.some(({ kind, path }) => kind === "actor" && path === "")) first.cutOff(60_000);
        return false;
      };
      await send(first, { commands });
      await Promise.all([second.claim(), vi.advanceTimersByTimeAsync(3000)]);
    }
    const sendAsSecond = (request) => send(second, request);
    return { server, cutOffDuring, send: sendAsSecond, goods: countGoods(server.world.world) };
  }

  async function expectNoChangeWhenItArrives({ world: store, writes }: Server, goods: object) {
    const [docs, sent] = [structuredClone(store.docs), writes.length];
    await vi.advanceTimersByTimeAsync(120_000);
    expect(writes.slice(sent).some(({ tab, patches }) => tab === "gm:0" && patches?.[0].path === "")).toBe(true);
    expect([store.docs, countGoods(store.world)]).toEqual([docs, goods]);
  }

  test.each([
    ["part of it", (id: string) => [take(id, "rope"), takeCoins(id, 30)]],
    ["all of it", takeAll],
  ])("does not fill a pack again once %s has been taken", async (_, taking) => {
    const { server, cutOffDuring, send, goods } = await table();
    await cutOffDuring([LEAVE]);
    await send({ commands: taking(leftPacks(server.world)[0].id) });
    await expectNoChangeWhenItArrives(server, goods);
  });

  test("does not delete a pack that an undo has brought back", async () => {
    const { server, cutOffDuring, send, goods } = await table();
    await send({ commands: [LEAVE] });
    const [{ id }] = leftPacks(server.world);
    await cutOffDuring(takeAll(id));
    await send({ undo: server.world.cards().at(-1).id });
    await send({ commands: [take(id, "rope"), takeCoins(id, 30)] });
    expect(leftPacks(server.world)).toMatchObject([{ items: [{ name: "lamp" }] }]);
    await expectNoChangeWhenItArrives(server, goods);
  });
});
