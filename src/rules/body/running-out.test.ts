import { describe, expect, test } from "vitest";
import { flesh, typesOf } from "../../../tests/support/game.ts";
import {
  endFight,
  hazardOn,
  lasting,
  passTime,
  skipToRound,
  skirmish,
  stepBack,
  under,
} from "../../../tests/support/powers.ts";
import { isDead } from "./health.ts";
import { couldKill, SPANS } from "./time.ts";

const dose = (condition: string, amount?: number, unit?: string) =>
  hazardOn("anne", { condition, ...(amount && lasting(amount, unit)) });

test.each([
  ["in the first round", true, 3],
  ["before the fight", false, 2],
])("two rounds' blindness given %s outlasts the right number of round ends", async (_when, inFight, ends) => {
  const game = inFight ? await skirmish().begin() : skirmish();
  const [, told] = await game.play(dose("blinded", 2));
  expect(told).toMatchObject({ amount: 2, unit: "rounds" });
  if (!inFight) await game.begin();
  for (let end = 1; end < ends; end++) await game.nextRound();
  expect(under(game, "anne")).toEqual({ blinded: "0 rounds" });
  expect(typesOf(await game.nextRound())).toContain("lifted");
  expect(under(game, "anne")).toEqual({});
});

test("rounds outlast the fight, and are gone when a Turn passes, however many", async () => {
  const game = await skirmish().begin();
  await game.play([dose("blinded", 500), dose("paralysed")]);
  await endFight(game);
  expect(Object.keys(under(game, "anne"))).toEqual(["blinded", "paralysed"]);
  await passTime(game, "travel");
  expect(under(game, "anne")).toEqual({ paralysed: "until removed" });
});

test.each([
  ["travel", 287],
  ["rest", 287],
  ["night", 240],
  ["day", 144],
])("of two days, %s leaves %i Turns, with the party or apart from it", async (span, left) => {
  const game = skirmish();
  await game.play(hazardOn(["anne", "bart", "thug"], { condition: "blinded", ...lasting(2, "days") }));
  await game.play({ type: "passTime", people: ["anne"], others: ["anne", "bart", "bart"], span });
  expect(["anne", "bart", "thug"].map((id) => under(game, id).blinded)).toEqual(
    [left, left, 288].map((n) => `${n} turns`),
  );
});

test("those apart from the party do not heal, but can die of poison", async () => {
  const game = skirmish({ bart: flesh(15, 20) });
  await game.play(dose("poisoned", 48, "turns"));
  await passTime(game, "night");
  expect([isDead(game.person("anne")), game.person("bart").flesh.value]).toEqual([true, 15]);
});

test("only the end of each hundredth round is a Turn, and it can be stepped back", async () => {
  const game = await skirmish().begin();
  skipToRound(game, 99);
  await game.play([dose("blinded", 2, "turns"), dose("paralysed", 1, "turns"), dose("frightened", 5)]);
  await game.nextRound();
  const before = under(game, "anne");
  expect(before).toEqual({ blinded: "2 turns", paralysed: "1 turns", frightened: "4 rounds" });
  await game.nextRound();
  expect(under(game, "anne")).toEqual({ blinded: "1 turns", frightened: "3 rounds" });
  await stepBack(game);
  expect(under(game, "anne")).toEqual(before);
});

test.each([
  [[3], SPANS],
  [[1, "turns"], SPANS],
  [
    [2, "turns"],
    ["night", "day"],
  ],
  [[49, "turns"], ["day"]],
  [[2, "days"], []],
  [[], []],
])("the warning for poison of %j is given for just the spans that kill: %j", async (time, deadly) => {
  for (const span of SPANS) {
    const game = skirmish();
    await game.play(dose("poisoned", ...time));
    const warned = couldKill(game.world, game.person("anne"), span);
    await game.play({ type: "passTime", people: ["anne"], span });
    expect([warned, isDead(game.person("anne"))], span).toEqual([deadly.includes(span), deadly.includes(span)]);
  }
});

test.each([
  ["blinded", [3], [5], "5 rounds"],
  ["blinded", [50], [1, "turns"], "1 turns"],
  ["blinded", [1, "days"], [], "until removed"],
  ["poisoned", [3], [5], "3 rounds"],
  ["poisoned", [50], [1, "turns"], "50 rounds"],
  ["poisoned", [2, "turns"], [], "2 turns"],
])("two doses of %s, %j and %j, leave %s in either order", async (condition, a, b, left) => {
  for (const times of [
    [a, b],
    [b, a],
  ]) {
    const game = await skirmish().begin();
    await game.play(times.map((time) => dose(condition, ...time)));
    expect([under(game, "anne"), game.person("anne").conditions.length]).toEqual([{ [condition]: left }, 1]);
  }
});

test("a bonus goes when the condition that it came with runs out, and comes back with it", async () => {
  const game = await skirmish().begin();
  await game.play(hazardOn("anne", { condition: "blinded", bonus: { defense: -2 }, ...lasting(9) }, "lime"));
  await game.play({ type: "setCondition", people: ["anne"], condition: "blinded", ...lasting(1) });
  await game.nextRound();
  await game.nextRound();
  expect(under(game, "anne")).toEqual({});
  await stepBack(game);
  expect(under(game, "anne")).toEqual({ blinded: "0 rounds", lime: "8 rounds" });
});

test("nothing runs out for the dead, so poison does not kill twice", async () => {
  const game = skirmish();
  await game.play([dose("poisoned", 1, "turns"), dose("dead")]);
  expect(typesOf(await passTime(game))).toEqual(["timePassed"]);
});

describe("stepping back a round", () => {
  test("and forward again counts no round's end twice", async () => {
    const game = await skirmish().begin();
    await game.play([dose("blinded", 1), dose("frightened", 9)]);
    const seen = [under(game, "anne")];
    while (seen.length < 4) seen.push((await game.nextRound()) && under(game, "anne"));
    for (const round of [3, 2, 1]) expect((await stepBack(game)) && under(game, "anne")).toEqual(seen[round - 1]);
    for (const round of [2, 3, 4]) expect((await game.nextRound()) && under(game, "anne")).toEqual(seen[round - 1]);
    expect(seen.at(-1)).toEqual({ frightened: "6 rounds" });
  });

  test("keeps the end of a dose from the later round, and any cure made in it", async () => {
    const game = await skirmish().begin();
    await game.play([dose("blinded", 1), dose("frightened", 9)]);
    await game.nextRound();
    await game.nextRound();
    await game.play([dose("blinded", 2), hazardOn("anne", { cures: ["frightened"] })]);
    await stepBack(game);
    await game.nextRound();
    expect(under(game, "anne")).toEqual({ blinded: "2 rounds" });
  });

  async function diedOfPoison() {
    const game = await skirmish().begin();
    await game.play([dose("poisoned", 1), dose("blinded", 5)]);
    await game.nextRound();
    expect(typesOf(await game.nextRound())).toContain("died");
    return game;
  }

  test("takes back a death by poison, which comes again unless it is cured", async () => {
    const game = await diedOfPoison();
    await stepBack(game);
    expect([isDead(game.person("anne")), under(game, "anne")]).toEqual([
      false,
      { poisoned: "0 rounds", blinded: "4 rounds" },
    ]);
    expect(typesOf(await game.nextRound())).toContain("died");
    await stepBack(game);
    await game.play(hazardOn("anne", { cures: ["poisoned"] }));
    await game.nextRound();
    expect([isDead(game.person("anne")), under(game, "anne")]).toEqual([false, { blinded: "3 rounds" }]);
  });

  test("and forward again does not kill someone who had been raised since", async () => {
    const game = await diedOfPoison();
    await game.play(hazardOn("anne", { cures: ["dead"] }));
    await stepBack(game);
    await game.nextRound();
    expect([isDead(game.person("anne")), under(game, "anne")]).toEqual([false, { blinded: "3 rounds" }]);
  });

  test("leaves dead someone who was killed in the later round", async () => {
    const game = await skirmish().begin();
    await game.play(dose("poisoned", 5));
    await game.nextRound();
    await game.play(dose("dead"));
    await stepBack(game);
    expect(isDead(game.person("anne"))).toBe(true);
  });
});

test("undoing a round's end takes back a death by poison", async () => {
  const game = skirmish();
  await game.play(dose("poisoned", 1));
  const before = (await game.begin()).stored;
  expect(typesOf(await game.nextRound())).toContain("died");
  await game.undo();
  expect(game.stored).toEqual(before);
});
