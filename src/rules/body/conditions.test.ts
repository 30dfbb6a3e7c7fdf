import { expect, test } from "vitest";
import { flesh, Game } from "../../../tests/support/game.ts";
import { roundsLeftOf, STATUSES, statusesOf } from "./conditions.ts";

const begin = () => new Game({ anne: { type: "character", ...flesh(8) }, thug: {} }).begin();
const set = (status, active = true) => ({ type: "setStatus", who: "anne", status, active });

test.each(STATUSES)("%s can be set and cleared by hand", async (status) => {
  const game = await begin();
  await game.play(set(status));
  expect(statusesOf(game.world, game.person("anne"))).toEqual([status]);
  await game.play(set(status, false));
  expect(statusesOf(game.world, game.person("anne"))).toEqual([]);
});

test("only a condition that runs out has rounds left", async () => {
  const game = await begin();
  await game.play([set("stunned"), set("subdued"), set("dying")]);
  const left = () => ["stunned", "subdued", "dying"].map((status) => roundsLeftOf(game.person("anne"), status));
  expect(left()).toEqual([1, undefined, 8]);
  await game.nextRound();
  await game.nextRound();
  expect(left()).toEqual([0, undefined, 7]);
});

test("overruling a stun does not let the unconscious act", async () => {
  const game = await begin();
  await game.play([set("stunned"), set("unconscious")]);
  expect(await game.refusal({ type: "attack", who: "anne", target: "thug" }, { anyway: true })).toBe("unconscious");
});

test.each([
  { type: "passTime", people: ["anne"], span: "travel" },
  { type: "passTime", people: ["anne"], span: "night" },
  { type: "heal", who: "anne", amount: 1 },
])("someone marked as unconscious comes round with %j", async (command) => {
  const game = new Game({ anne: { type: "character", knockedOut: true } });
  expect(await game.play(command)).toContainEqual({ type: "woke", who: "anne" });
  expect(statusesOf(game.world, game.person("anne"))).toEqual([]);
});
