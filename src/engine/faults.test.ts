import { describe, expect, test } from "vitest";
import { FaultyStore, tabOn } from "../../tests/support/faulty-store.ts";
import { flesh, Game, GM, playerOf, SWORD, typesOf } from "../../tests/support/game.ts";
import { Writer } from "./writer.ts";

const NEVER = { policy: { riposte: "never", parry: "never" } };

async function duel(hero = {}) {
  const store = new FaultyStore();
  const game = new Game(
    {
      hero: {
        type: "character",
        bonus: { attack: 10 },
        items: { sword: SWORD, rope: ["gear", { quantity: 3, bundle: 10 }] },
        ...NEVER,
        ...hero,
      },
      friend: { type: "character", flesh: { value: -1, max: 8 }, countdown: 5, exerted: true, ...NEVER },
      thug: { ...flesh(20), items: { club: ["weapon", { hand: "main" }], hat: ["gear", { slot: 3 }] }, ...NEVER },
    },
    {},
    store,
  );
  await game.begin();
  // It hits, notches the sword and takes the hat.
  game.setDice({ attack: 3, damage: 4 });
  Object.assign(store, { writes: 0, rolls: 0 });
  return { game, store };
}

const ATTACK = { type: "attack", who: "hero", target: "thug" };
const DEEDS = {
  "an attack": ATTACK,
  "a gift": { type: "give", who: "hero", item: "sword", target: "friend" },
  "a gift of part of a stack": { type: "give", who: "hero", item: "rope", target: "friend", quantity: 2 },
  "a round's end": { type: "endRound", round: 1 },
};
const requestFor = (command, id = "once") => ({ id, commands: [command] });
const cardsFor = (store, id = "once") => store.cards().filter(({ request }) => request === id);

describe.each(Object.entries(DEEDS))("%s", (_name, command) => {
  test("comes to the same end, with no die rolled again, whichever write the writer dies after", async () => {
    const whole = await duel();
    await whole.game.writer.submit(requestFor(command), GM);
    expect(whole.store.writes).toBeGreaterThan(3);

    for (let writes = 1; writes < whole.store.writes; writes++) {
      const { game, store } = await duel();
      store.writesLeft = writes;
      await game.writer.submit(requestFor(command), GM);
      expect(cardsFor(store)).toMatchObject([{ status: "applying" }]);

      store.clearFaults();
      const successor = new Writer(store);
      await successor.takeOver();
      expect(game.stored).toEqual(whole.game.stored);
      expect(await successor.submit(requestFor(command), GM)).toMatchObject({ kind: "done" });
      expect(game.stored).toEqual(whole.game.stored);
      expect(cardsFor(store)).toMatchObject([{ status: "applied" }]);
      expect(store.rolls).toBe(whole.store.rolls);
    }
  });

  test("is taken back whole, whichever write of the undo the writer dies after", async () => {
    for (let writes = 1, finished = false; !finished; writes++) {
      const { game, store } = await duel();
      const before = game.stored;
      await game.play(command);
      store.writesLeft = writes;
      finished = (await game.undo()).kind === "done";
      store.clearFaults();
      await new Writer(store).takeOver();
      expect(game.stored).toEqual(before);
      expect(store.cards().at(-1).status).toBe("undone");
    }
  });

  test.each(["vetoes", "rejects"])("changes nothing if a module %s any one of its writes", async (fault) => {
    const whole = await duel();
    const { card } = await whole.game.send(command);
    for (const { doc } of whole.store.readCard(card).patches) {
      const { game, store } = await duel();
      const before = game.stored;
      store[fault] = (patch) => patch.doc === doc;
      expect(await game.refusal(command)).toBe("vetoed");
      expect(game.stored).toEqual(before);
      expect(store.cards().at(-1).status).toBe("failed");
    }
  });

  test("happens once if it is sent twice at once, and again after the chat is cleared", async () => {
    const whole = await duel();
    await whole.game.play(command);
    const { game, store } = await duel();
    const send = () => game.writer.submit(requestFor(command), GM);
    const [first, second] = await Promise.all([send(), send()]);
    expect(second).toEqual(first);
    expect(cardsFor(store)).toHaveLength(1);
    store.log.clear();
    expect(await send()).toEqual({ kind: "done" });
    expect(game.stored).toEqual(whole.game.stored);
  });
});

test("a vetoed card, and a vetoed undo, change nothing", async () => {
  const { game, store } = await duel();
  const before = game.stored;
  store.vetoesCards = true;
  expect(await game.refusal(ATTACK)).toBe("vetoed");
  expect(game.stored).toEqual(before);

  store.clearFaults();
  await game.play(ATTACK, { attack: 3, damage: 4 });
  const after = game.stored;
  store.vetoes = ({ doc }) => doc === "thug";
  expect(await game.undo()).toMatchObject({ reason: "vetoed" });
  expect(game.stored).toEqual(after);
  store.clearFaults();
  await game.undo();
  expect(game.stored).toEqual(before);
});

test("two owners who click at once spend one action, and two GMs end one round", async () => {
  const { game } = await duel();
  const twice = (command, sender) => Promise.all([1, 2].map(() => game.refusal(command, {}, sender)));
  expect(await twice(ATTACK, playerOf("hero"))).toEqual(["done", "acted"]);
  expect(await twice({ type: "endRound", round: 1 }, GM)).toEqual(["done", "movedOn"]);
  expect(game.person("thug").flesh.value).toBe(16);
  expect(game.person("friend")).toMatchObject({ flesh: { value: -2 }, countdown: 4 });
});

test("a writer replaced while it writes its card deletes it, and its successor plays the attack once", async () => {
  const { game, store } = await duel();
  const old = new Writer(tabOn(store, () => store.writes === 0));
  const before = game.stored;
  expect(await old.submit(requestFor(ATTACK), GM)).toEqual({ kind: "notWriter" });
  expect(game.stored).toEqual(before);
  expect(cardsFor(store)).toEqual([]);
  game.setDice({ attack: 3, damage: 4 });
  await new Writer(store).submit(requestFor(ATTACK), GM);
  expect(game.person("thug").flesh.value).toBe(16);
  expect(await old.submit(requestFor(ATTACK, "another"), GM)).toEqual({ kind: "notWriter" });
});

test("a waiting parry outlasts its writer and the chat, and lapses if the attacker's token is deleted", async () => {
  const threatened = async () => {
    const table = await duel({ policy: { parry: "ask" } });
    const story = await table.game.play({ type: "attack", who: "thug", target: "hero" }, { attack: 12 });
    expect(typesOf(story)).toContain("threatens");
    return table;
  };
  const { game, store } = await threatened();
  store.log.clear();
  game.writer = new Writer(store);
  expect(await game.refusal({ type: "endRound", round: 1 })).toBe("awaitingParry");
  expect(typesOf(await game.play({ type: "parry", who: "hero", accept: true }, { parry: 8 }))).toContain("parried");

  const other = await threatened();
  other.store.deleteToken("thug");
  expect(await other.game.refusal({ type: "parry", who: "hero", accept: true })).toBe("noParryOffer");
  expect(await other.game.refusal({ type: "endRound", round: 1 })).toBe("done");
});

test("a card left half done is finished without a token that has since been deleted", async () => {
  const { game, store } = await duel();
  store.writesLeft = 1;
  await game.send(ATTACK);
  store.clearFaults();
  store.deleteToken("thug");
  await new Writer(store).takeOver();
  expect(store.cards().at(-1).status).toBe("applied");
  expect(game.item("hero", "sword").notches).toBe(3);
  expect(store.docs.has("thug")).toBe(false);
});

test("an undo stops at a field edited since, and at later cards, until the GM insists", async () => {
  const { game, store } = await duel();
  const before = game.stored;
  const { card } = await game.send(ATTACK);
  store.docs.get("thug").system.flesh.value = 11;
  await game.play({ type: "endRound", round: 1 });
  const conflicts = [{ doc: "thug", path: "system.flesh.value", now: 11, back: 20 }];
  expect(await game.undo(card)).toEqual({ kind: "needsConfirmation", later: 1, conflicts });
  expect(game.world.fight.round).toBe(2);
  await game.undo(card, true);
  expect(game.stored).toEqual(before);
});
