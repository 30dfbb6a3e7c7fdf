import { expect, test } from "vitest";
import { flesh, Game, playerOf, SWORD } from "../../../tests/support/game.ts";
import { undeclared } from "./declarations.ts";
import { isStanding, whyUnable } from "./readiness.ts";
import { currentId, nextTurn } from "./turns.ts";

const fencer = () => ({ ...flesh(50), policy: { parry: "never", riposte: "never" }, items: { Sword: SWORD } });
const trio = () => new Game({ a: fencer(), b: fencer(), c: fencer() });
const step = ({ world: { fight } }, type) => ({ type, round: fight.round, turn: fight.turn });

test("it is nobody's turn while they declare, in any round", async () => {
  const game = await trio().begin({ declaring: true });
  expect(game.world.fight.turn).toBeNull();
  await game.play({ type: "closeDeclarations" });
  expect(currentId(game.world)).toBe("a");
  await game.play({ type: "endRound", round: 1 });
  expect(game.world.fight).toMatchObject({ round: 2, turn: null });
});

test("the turn goes back past the dead to whoever had it, and gives no action back", async () => {
  const game = await trio().begin();
  await game.play({ type: "hurt", who: "b", amount: 99 });
  await game.play({ type: "attack", who: "a", target: "c" }, { attack: 2 });
  expect(currentId(game.world)).toBe("c");

  await game.play(step(game, "previousTurn"));
  expect(currentId(game.world)).toBe("a");
  expect(await game.refusal({ type: "attack", who: "a", target: "c" })).toBe("acted");
});

test("from the first turn it reopens the declarations, and the next step closes them", async () => {
  const game = await trio().begin();
  const before = game.stored;
  await game.play(step(game, "previousTurn"));
  expect(game.world.fight).toMatchObject({ round: 1, phase: "declare", turn: null });
  await game.play(step(game, "endTurn"));
  expect(game.stored).toEqual(before);
});

test("only a GM moves the turn back, and a repeated step moves it once", async () => {
  const game = await trio().begin();
  await game.play(step(game, "endTurn"));
  await game.play(step(game, "endTurn"));
  const back = step(game, "previousTurn");
  expect(await game.refusal(back, {}, playerOf("a", "b", "c"))).toBe("gmOnly");
  await game.play(back);
  expect(await game.refusal(back)).toBe("movedOn");
  expect(currentId(game.world)).toBe("b");
});

test("a GM's re-roll changes the order, but neither the Defense die nor whose turn it is", async () => {
  const game = await trio().begin();
  const reroll = { type: "rerollInitiative" as const, people: ["c"] };
  expect(await game.refusal(reroll, {}, playerOf("c"))).toBe("gmOnly");
  await game.play(reroll, { initiative: 6, defense: 8 });
  expect(game.person("c").combatant).toMatchObject({ initiative: 6, initiativeFace: 6, defenseFace: 2 });
  expect(game.world.fight.order).toEqual(["c", "a", "b"]);
  expect(currentId(game.world)).toBe("a");
});

function withDefeated({ world }, id: string, skipsDefeated = false) {
  Object.assign(world.people.get(id).combatant, { defeated: true });
  Object.assign(world.fight, { skipsDefeated });
  return world;
}

test("the defeated do not declare, act or draw attacks", async () => {
  const world = withDefeated(await trio().begin({ declaring: true }), "b");
  expect(undeclared(world).map(({ id }) => id)).not.toContain("b");
  expect(whyUnable(world, world.people.get("b"))).toBe("defeated");
  expect(["a", "b"].map((id) => isStanding(world, world.people.get(id)))).toEqual([true, false]);
});

test("the turn passes the defeated by only with Skip Defeated", async () => {
  const game = await trio().begin();
  expect(nextTurn(withDefeated(game, "b"), 1)).toBe(1);
  expect(nextTurn(withDefeated(game, "b", true), 1)).toBe(2);
});
