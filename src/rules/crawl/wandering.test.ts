import { expect, test } from "vitest";
import { eventsOf, hero, loadingNoMore, passing, setClock, TURN } from "../../../tests/support/campaign.ts";
import { flesh, Game, playerOf, typesOf } from "../../../tests/support/game.ts";

const RESULTS = [
  { from: 1, to: 1, name: "Wind", text: "A cold wind" },
  { from: 2, to: 2, name: "Ghouls", text: "", linked: "1d4-2 @UUID[Actor.ghoul]{Ghoul} and 2 @UUID[Actor.rat]{Rat}" },
];

function dungeon(settings: object = { wandering: 2, wanderingEvery: 3 }) {
  const game = new Game({ anne: hero({ abilities: { cha: 13 }, ...flesh(7, 8) }) }, settings);
  game.store.tables = { wandering: { name: "Crypt", formula: "1d2", results: RESULTS } };
  return loadingNoMore(game);
}

const travel = (count: number) => passing("travel", "anne", { count });
const QUIET = { wandering: Array(9).fill(3) };

test("no check is made until the GM sets a chance", async () => {
  const game = setClock(dungeon({}), { turnsOut: 1 });
  const events = await game.play([travel(12), passing("night", "anne")], { wandering: Array(9).fill(1) });
  expect(typesOf(events)).toEqual(["timePassed", "timePassed", "healed"]);
});

test("a check comes every so many Turns since setting out, however they are passed", async () => {
  const game = dungeon();
  const checksIn = async (command) => eventsOf(await game.play(command, QUIET), "nothingWandered")[0]?.amount ?? 0;
  expect([await checksIn(travel(2)), await checksIn(passing("rest", "anne"))]).toEqual([0, 1]);
  expect([await checksIn(travel(8)), await checksIn(travel(1))]).toEqual([2, 1]);
});

test("something comes on a roll at or under the chance, and stops the clock", async () => {
  const game = dungeon();
  const events = await game.play(travel(20), { wandering: [3, 2] });
  expect([game.world.time / TURN, eventsOf(events, "wandered").length]).toEqual([6, 1]);
});

test("it has a result, a distance, its numbers, a reaction and surprise, all for the GM alone", async () => {
  const faces = { table: 2, distance: [1, 2, 6], number: 1, reaction: [4, 4], partySurprise: 2, foesSurprise: 3 };
  const [time, ...events] = await dungeon().play(travel(6), { wandering: [6, 1], ...faces });
  expect(time).toEqual({ type: "timePassed", how: "travel", amount: 6 });
  expect(events).toMatchObject([
    { type: "nothingWandered" },
    { type: "wandered", amount: 90, item: "Ghouls" },
    { type: "wanderers", amount: 1, item: "Ghoul", swing: "Actor.ghoul" },
    { type: "wanderers", amount: 2, item: "Rat", swing: "Actor.rat" },
    { type: "reaction", amount: 9, how: "talkative" },
    { type: "surprise", how: "party" },
  ]);
  expect(new Set(events.flatMap(({ who, sums = [] }) => [who, ...sums.map((sum) => sum.who)]))).toEqual(
    new Set(["GM"]),
  );
});

test("a result with no actor is only told, and with no table something still comes", async () => {
  const game = dungeon();
  expect(await game.play({ type: "wander" }, { table: 1, reaction: [1, 1] })).toMatchObject([
    { type: "wandered", words: "A cold wind" },
    { type: "reaction", amount: 3 },
    { type: "surprise" },
  ]);
  game.store.tables = {};
  expect(typesOf(await game.play({ type: "wander" }))).toEqual(["wandered", "reaction", "surprise"]);
  expect(await game.refusal({ type: "wander" }, {}, playerOf("anne"))).toBe("gmOnly");
});

test("a night in the field has one check, and what comes breaks the rest", async () => {
  const game = setClock(dungeon(), { turnsOut: 3 });
  const night = passing("night", "anne");
  expect(typesOf(await game.play(night, { wandering: 1 }))).toContain("restBroken");
  expect([game.world.time, game.person("anne").flesh.value]).toEqual([0, 7]);
  expect(eventsOf(await game.play(night, QUIET), "nothingWandered")).toMatchObject([{ amount: 1 }]);
  expect([game.world.time / TURN, game.person("anne").flesh.value]).toEqual([48, 8]);
});

test("nothing wanders at home", async () => {
  const events = await dungeon({ wandering: 6, wanderingEvery: 1 }).play(passing("day", "anne", { count: 3 }));
  expect(typesOf(events)).toEqual(["timePassed", "healed"]);
});
