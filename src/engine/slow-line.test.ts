import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { flesh, Game, SWORD } from "../../tests/support/game.ts";
import { Server } from "../../tests/support/network.ts";

const TRIP = 300;
const PLAYERS = ["anne", "bart", "cleo", "dirk", "etta", "finn"];
const NEVER = { policy: { riposte: "never", parry: "never" } };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.clearAllTimers() && vi.useRealTimers());

const wait = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

async function table({ declaring = false, lag = TRIP / 2 } = {}) {
  const hero = { type: "character", coins: { silver: 100 }, bonus: { attack: 20 }, items: { sword: SWORD }, ...NEVER };
  const game = new Game({ ...Object.fromEntries(PLAYERS.map((id) => [id, hero])), thug: { ...flesh(50), ...NEVER } });
  await game.begin({ declaring });
  game.setDice({ attack: [15, 15], damage: [4, 4] });
  const server = new Server(game.store, () => lag);
  const gm = server.join("gm", { claims: true });
  const anne = server.join("anne");
  await wait(10_000);
  const person = (id) => server.world.world.people.get(id);
  return { server, gm, anne, person, silver: (id) => person(id).coins.silver };
}

let requests = 0;

/** Sends commands. The result gains the reply and the time that it took, when it comes. */
function send(tab, command, id = `sent${++requests}`) {
  const [result, start] = [{}, tab.now()];
  const request = "undo" in command ? { id, ...command } : { id, commands: [command] };
  void tab.deliver(request).then((reply) => Object.assign(result, reply, { took: tab.now() - start }));
  return result;
}

const GIFT = { type: "giveCoins", who: "anne", target: "bart", coins: { silver: 30 } };
const BLOW = { type: "attack", who: "anne", target: "thug" };
const cardsOf = (server) => server.world.cards().slice(2);
const stored = (server) => structuredClone(Object.fromEntries(server.world.docs));

describe("round trips", () => {
  test("a player has a blow's card after two, and all its writes after three", async () => {
    const { anne } = await table();
    send(anne, BLOW);
    await wait(2 * TRIP + 10);
    expect(anne.index.newest().status).toBe("applying");
    await wait(TRIP);
    expect([anne.index.newest().status, anne.world.people.get("thug").flesh.value]).toEqual(["applied", 46]);
  });

  test("six declarations at once are all done after five, each on its own card", async () => {
    const { server, person } = await table({ declaring: true });
    const tabs = PLAYERS.map((id) => server.join(id));
    const replies = tabs.map((tab) => send(tab, { type: "declare", who: tab.user, target: "thug" }));
    await wait(6 * TRIP + 10);
    expect(replies.map(({ kind }) => kind)).toEqual(Array(6).fill("done"));
    expect(PLAYERS.map((id) => person(id).combatant.declaration.target)).toEqual(Array(6).fill("thug"));
    expect(server.writes.filter(({ cards }) => cards).length).toBeLessThanOrEqual(2);
    expect(new Set(server.world.cards().map(({ serial }) => serial)).size).toBe(server.world.log.size);
  });

  test("a line of 3 seconds is slow, and still works", async () => {
    const { anne, silver } = await table({ lag: 1500 });
    const reply = send(anne, GIFT);
    await wait(60_000);
    expect([reply.kind, silver("anne"), silver("bart")]).toEqual(["done", 70, 130]);
  });
});

describe("commands that are written together", () => {
  const gifts = (gm) => [
    send(gm, { ...GIFT, who: "cleo", target: "dirk" }),
    send(gm, { ...GIFT, coins: { silver: 80 } }),
    send(gm, { ...GIFT, who: "bart", target: "etta", coins: { silver: 170 } }),
    send(gm, GIFT),
  ];

  test("each sees those before it, and can be undone alone", async () => {
    const { gm, silver } = await table();
    const replies = gifts(gm);
    await wait(5000);
    expect(replies.map(({ kind }) => kind)).toEqual(["done", "done", "done", "refused"]);
    expect(["anne", "bart", "etta"].map(silver)).toEqual([20, 10, 270]);
    send(gm, { undo: replies[2].card });
    await wait(5000);
    expect(["anne", "bart", "etta"].map(silver)).toEqual([20, 180, 100]);
  });

  test("a veto fails one, and those behind it are worked out again", async () => {
    const { server, gm, silver } = await table();
    gm.vetoes = ({ doc, after }) => doc === "anne" && after === 20;
    const replies = gifts(gm);
    await wait(10_000);
    expect(replies.map(({ kind, reason }) => reason ?? kind)).toEqual(["done", "vetoed", "notEnough", "done"]);
    expect(["anne", "bart", "dirk", "etta"].map(silver)).toEqual([70, 130, 130, 100]);
    expect(cardsOf(server).map(({ status }) => status)).toEqual(["applied", "failed", "applied"]);
  });

  test("a writer killed after any write leads to the same result", async () => {
    for (let writes = 1, isKilled = true; isKilled; writes++) {
      const { server, gm, silver } = await table();
      gm.writesLeft = writes;
      gifts(gm);
      await wait(5000);
      isKilled = gm.isClosed;
      server.join("gm", { claims: true });
      await wait(5000);
      expect(PLAYERS.map(silver), `after ${writes}`).toEqual([20, 10, 70, 130, 270, 100]);
      expect(cardsOf(server).map(({ status }) => status)).toEqual(Array(3).fill("applied"));
    }
  });

  test("an undo of several cards is finished whichever write its writer is killed after", async () => {
    for (let writes = 1, isKilled = true; isKilled; writes++) {
      const { server, gm } = await table();
      const before = stored(server);
      const [first] = gifts(gm);
      send(gm, { type: "give", who: "anne", item: "sword", target: "bart" });
      await wait(5000);
      gm.writesLeft = writes;
      send(gm, { undo: first.card, force: true });
      await wait(5000);
      isKilled = gm.isClosed;
      server.join("gm", { claims: true });
      await wait(5000);
      expect(stored(server), `after ${writes}`).toEqual(before);
    }
  });
});

describe("a command's fate", () => {
  test.each(["freeze", "cutOff"])(
    "%s the GM: what was reported as not done never happens, and a retry does",
    async (fault) => {
      const { server, gm, anne, silver } = await table();
      gm[fault](20_000);
      const first = send(anne, GIFT);
      await wait(16_000);
      expect(first).toMatchObject({ reason: "noAnswer" });
      const second = send(anne, GIFT);
      await wait(30_000);
      expect([second.kind, silver("anne"), silver("bart")]).toEqual(["done", 70, 130]);
      expect(server.writes.filter(({ cards }) => cards)).toHaveLength(1);
    },
  );

  test("a card that reaches the server after its sender gave up is void, even for the next writer", async () => {
    for (const reloads of [false, true]) {
      const { server, gm, anne, silver } = await table();
      const reply = send(anne, GIFT);
      await wait(TRIP + 50);
      gm.cutOff(20_000);
      await wait(19_000);
      expect(reply).toMatchObject({ reason: "noAnswer" });
      if (reloads) gm.close();
      await wait(2000);
      if (reloads) server.join("gm", { claims: true });
      await wait(10_000);
      expect([silver("anne"), silver("bart"), cardsOf(server)]).toEqual([100, 100, []]);
    }
  });

  test("a change with no card that reaches the server after its sender gave up is taken back", async () => {
    const { server, gm, anne } = await table();
    const before = stored(server);
    const reply = send(anne, { type: "endTurn", round: 1, turn: 0 });
    await wait(TRIP + 50);
    gm.cutOff(20_000);
    await wait(40_000);
    expect([reply.reason, stored(server)]).toEqual(["noAnswer", before]);
  });

  test("one that has its card counts as done, and is finished when the GM wakes", async () => {
    const { gm, anne, silver } = await table();
    const reply = send(anne, GIFT);
    await wait(TRIP + 50);
    gm.freeze(30_000);
    await wait(20_000);
    expect([reply.kind, reply.unfinished, silver("bart")]).toEqual(["done", true, 100]);
    await wait(20_000);
    expect([silver("anne"), silver("bart")]).toEqual([70, 130]);
  });

  test.each([BLOW, { type: "setWound", who: "anne", wound: {} }])(
    "$type happens once if it is sent again after the chat was cleared and the writer changed",
    async (command) => {
      const { server, gm, anne } = await table();
      const before = stored(server);
      send(anne, command, "same");
      await wait(2000);
      const after = stored(server);
      server.clearChat();
      gm.close();
      server.join("gm2", { claims: true });
      await wait(2000);
      const again = send(anne, command, "same");
      await wait(2000);
      expect([again.kind, stored(server)]).toEqual(["done", after]);
      expect(after).not.toEqual(before);
    },
  );

  test("a refusal that crosses a repeat of its packet stays a refusal", async () => {
    const { gm, anne, silver } = await table();
    const reply = send(anne, { ...GIFT, coins: { silver: 150 } });
    anne.freeze(2600);
    await wait(1000);
    send(gm, { ...GIFT, who: "cleo", target: "anne", coins: { silver: 100 } });
    await wait(10_000);
    expect([reply.reason, silver("anne")]).toEqual(["notEnough", 200]);
  });
});

describe("a writer that is frozen or stale", () => {
  test("is replaced by a second GM, and changes nothing when it wakes", async () => {
    const { server, gm, anne } = await table();
    const second = server.join("gm2");
    gm.freeze(30_000);
    const turn = send(anne, { type: "endTurn", round: 1, turn: 0 });
    await wait(5000);
    expect([turn.kind, server.world.chosen]).toEqual(["done", second.name]);
    send(second, { type: "endRound", round: 1 });
    send(anne, GIFT);
    await wait(20_000);
    const writes = server.writes.length;
    await wait(60_000);
    expect(server.writes.slice(writes)).toEqual([]);
  });

  test.each(["freeze", "cutOff"])("undoes nothing that followed, whenever in a command comes the %s", async (fault) => {
    for (let at = 25; at < 4 * TRIP; at += 50) {
      const { server, gm, anne, silver } = await table();
      server.join("gm2");
      send(anne, GIFT);
      await wait(at);
      gm[fault](30_000);
      await wait(10_000);
      const [second, third] = [send(anne, GIFT), send(anne, { ...GIFT, target: "cleo" })];
      await wait(60_000);
      expect([second.kind, third.kind, ...PLAYERS.slice(0, 3).map(silver)], `at ${at}`).toEqual([
        "done",
        "done",
        10,
        160,
        130,
      ]);
      expect(cardsOf(server).map(({ status }) => status)).toEqual(Array(3).fill("applied"));
    }
  });

  test("has its late writes undone, even if they land in the middle of the next command", async () => {
    for (let at = 0; at < 4 * TRIP; at += 50) {
      const { server, gm, anne, silver } = await table();
      server.join("gm2");
      send(anne, GIFT);
      await wait(2 * TRIP + 50);
      gm.cutOff(20_000 + at);
      await wait(10_000);
      send(anne, GIFT);
      await wait(10_000);
      send(anne, GIFT);
      await wait(30_000);
      expect([silver("anne"), silver("bart")], `at ${at}`).toEqual([10, 190]);
    }
  });

  test("does not take a card back late, when another GM has played on", async () => {
    const { server, gm, anne, silver } = await table();
    const second = server.join("gm2");
    const gift = send(anne, GIFT);
    await wait(1000);
    send(gm, { undo: gift.card });
    await wait(50);
    gm.cutOff(30_000);
    send(second, GIFT);
    await wait(90_000);
    expect([silver("bart"), cardsOf(server).map(({ status }) => status)]).toEqual([160, ["applied", "applied"]]);
  });
});

describe("a write that is never answered", () => {
  test("is made again, whichever it is", async () => {
    for (let lost = 1; lost <= 5; lost++) {
      const { server, gm, anne, silver } = await table();
      let writes = 0;
      gm.loses = () => ++writes === lost;
      const replies = [send(anne, GIFT), send(anne, { ...GIFT, target: "cleo" })];
      await wait(10_000);
      expect([...replies.map(({ kind }) => kind), ...PLAYERS.slice(0, 3).map(silver)]).toEqual([
        "done",
        "done",
        40,
        130,
        130,
      ]);
      expect(cardsOf(server).map(({ status }) => status)).toEqual(["applied", "applied"]);
    }
  });

  test("again and again has the GM told, and a reload finishes its card", async () => {
    const { server, gm, anne, silver } = await table();
    gm.loses = ({ patches }) => patches?.[0].doc === "bart";
    send(anne, GIFT);
    await wait(15_000);
    expect([gm.isStalled, cardsOf(server)[0].status]).toEqual([true, "applying"]);
    gm.close();
    server.join("gm", { claims: true });
    await wait(5000);
    expect([silver("anne"), silver("bart")]).toEqual([70, 130]);
  });

  test("is not made once its sender has been told that it was not done, though it has no card", async () => {
    for (const loses of [() => true, ({ patches }) => patches !== undefined]) {
      const { server, gm, anne } = await table();
      const before = stored(server);
      gm.loses = loses;
      const reply = send(anne, { type: "endTurn", round: 1, turn: 0 });
      await wait(20_000);
      expect(reply.reason).toBe("noAnswer");
      gm.loses = () => false;
      await wait(60_000);
      expect([stored(server), gm.isStalled]).toEqual([before, false]);
    }
  });

  test("again and again lets a second GM take over", async () => {
    const { server, gm, anne, silver } = await table();
    server.join("gm2");
    gm.loses = ({ patches }) => patches !== undefined;
    const reply = send(anne, GIFT);
    await wait(30_000);
    expect([reply.kind, reply.unfinished, silver("bart"), gm.isWriter()]).toEqual(["done", undefined, 130, false]);
  });
});

test("a figure that is typed as a command changes it is never lost", async () => {
  for (let at = 10; at < 4 * TRIP; at += 50) {
    const { server, anne, silver } = await table();
    const bart = server.join("bart");
    send(anne, GIFT);
    await wait(at);
    void bart.edit("bart", "system.coins.silver", 500);
    await wait(5000);
    expect([500, 530], `at ${at}`).toContain(silver("bart"));
    expect(silver("anne")).toBe(70);
  }
});
