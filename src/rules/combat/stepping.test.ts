import { describe, expect, test, vi } from "vitest";
import { EditedGame } from "../../../tests/support/edited-store.ts";
import { flesh, playerOf, SWORD, typesOf } from "../../../tests/support/game.ts";
import { currentId } from "./turns.ts";

const fencer = (system = {}) => ({
  ...flesh(50),
  policy: { parry: "never", riposte: "never" },
  items: { Sword: SWORD },
  ...system,
});
const trio = (systems = {}) => new EditedGame({ a: fencer(systems.a), b: fencer(systems.b), c: fencer(systems.c) });
const strike = (who, target) => ({ type: "attack", who, target });
const next = (game, sender?) =>
  game.refusal({ type: "endTurn", round: game.world.fight.round, turn: game.world.fight.turn }, {}, sender);
const acted = (game) =>
  game.world.fight.order
    .filter((id) => game.person(id).combatant.acted)
    .sort()
    .join("");
const DYING = { type: "character", flesh: { value: -1, max: 8 }, countdown: 6 };

describe.each(
  Object.entries({
    "the tracker's button": (game) => game.play({ type: "previousRound", round: game.world.fight.round }),
    "another tracker": (game) => game.setRound(game.world.fight.round - 1),
  }),
)("stepping back by %s", (_name, back) => {
  test("after an early end, the round is played out and the next is whole", async () => {
    const game = await trio({ a: DYING, b: DYING }).begin({ declaring: true });
    await game.play([{ type: "declare", who: "c", action: "improveDefense" }, { type: "closeDeclarations" }]);
    await game.play([strike("a", "c"), { type: "endRound", round: 1 }], { attack: 10 });
    await back(game);
    expect([acted(game), currentId(game.world), game.person("c").combatant.defenseFace]).toEqual(["a", "b", 2]);
    await game.play([strike("b", "c"), { type: "endRound", round: 1 }], { attack: 10 });
    expect([game.world.fight.round, game.world.fight.phase, acted(game)]).toEqual([2, "declare", ""]);
    for (const id of "ab") expect(game.person(id)).toMatchObject({ flesh: { value: -2 }, countdown: 5 });
    expect(game.person("c").combatant.defenseFace).toBe(5);
  });

  test("what was done in the later round stands when it is reached again", async () => {
    const game = await trio().begin();
    await game.play({ type: "setStatus", who: "c", status: "stunned", active: true });
    await game.nextRound();
    await game.play(strike("b", "a"));
    await back(game);
    expect([acted(game), await game.refusal(strike("c", "a"))]).toEqual(["", "stunned"]);
    await game.play({ type: "endRound", round: 1 });
    expect([acted(game), game.world.fight.phase, await game.refusal(strike("c", "a"))]).toEqual(["b", "act", "done"]);
  });

  test("someone hurt in the later round loses no second round of their countdown", async () => {
    const game = await trio({ a: { ...DYING, countdown: 3 } }).begin();
    await game.nextRound();
    await game.play({ type: "hurt", who: "a", amount: 1 });
    await back(game);
    await game.nextRound();
    expect(game.person("a")).toMatchObject({ flesh: { value: -2 }, countdown: 2 });
  });

  test("an undo takes the step back too", async () => {
    const game = await trio().begin();
    await game.nextRound();
    await game.play(strike("a", "b"));
    const before = game.stored;
    await back(game);
    await game.undo();
    expect(game.stored).toEqual(before);
  });
});

test("a fight goes back further than rounds are saved, and forward again, with nothing counted twice", async () => {
  const game = await trio({ a: { ...DYING, countdown: 19, override: { hitDie: 20 } } }).begin();
  await game.setRound(9);
  await game.play([{ type: "closeDeclarations" }, strike("b", "c")]);
  await game.setRound(1);
  expect([acted(game), await game.refusal({ type: "previousRound", round: 1 })]).toEqual(["abc", "firstRound"]);
  await game.setRound(9);
  expect([acted(game), game.person("a").countdown]).toEqual(["b", 11]);
});

describe("the turn", () => {
  test("goes back on an undo to whoever struck, though someone above has been removed", async () => {
    const game = await trio().begin();
    await next(game);
    await game.play(strike("b", "c"));
    await game.edit((store) => {
      store.removeCombatant("a");
      store.docs.get("Combat").turn = 1;
    });
    await game.undo();
    expect(currentId(game.world)).toBe("b");
  });

  test("comes to a latecomer above it, and not again to those who passed", async () => {
    const game = trio();
    game.store.removeCombatant("c");
    await game.begin();
    await next(game);
    await game.play(strike("b", "a"));
    game.setDice({ initiative: 6 });
    await game.edit((store) => store.addCombatant("c"));
    expect([game.world.fight.order, currentId(game.world)]).toEqual([["c", "a", "b"], "c"]);
    await next(game);
    expect(game.world.fight.round).toBe(2);
  });

  test("leaves someone who is killed, by a command or by an edit", async () => {
    const game = await trio().begin();
    await game.play({ type: "setStatus", who: "a", status: "dead", active: true });
    expect(currentId(game.world)).toBe("b");
    await game.update("b", flesh(0, 50));
    expect(currentId(game.world)).toBe("c");
  });

  test("of the last player ends without ending the round, while another has a riposte", async () => {
    const game = await trio({ a: { policy: { riposte: "ask" } } }).begin();
    await game.play([strike("a", "b"), strike("b", "a")], { attack: [10, 4] });
    expect([await next(game, playerOf("c")), await next(game, playerOf("c"))]).toEqual(["done", "gmOnly"]);
    expect(await game.refusal({ type: "riposte", who: "a" })).toBe("done");
    await next(game);
    expect(game.world.fight.round).toBe(2);
  });
});

test("someone who is removed and added again has no second action", async () => {
  const game = await trio().begin();
  await game.play(strike("a", "b"));
  await game.edit((store) => store.removeCombatant("a"));
  await game.edit((store) => store.addCombatant("a"));
  expect(await game.refusal(strike("a", "b"))).toBe("acted");
});

describe("a blow that waits on a parry", () => {
  async function threatened() {
    const game = await trio({ b: { policy: { parry: "ask" }, override: { fast: 2 } } }).begin();
    await game.play(strike("a", "b"), { attack: 13, damage: 5 });
    return game;
  }

  test("lands when the fight is ended, and waits again when that is undone", async () => {
    const game = await threatened();
    const before = game.stored;
    expect(typesOf(await game.deleteFight())).toEqual(["hit", "damaged", "fightEnded"]);
    expect(game.person("b").flesh.value).toBe(45);
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test.each([
    ["removed", (store) => store.removeCombatant("b")],
    ["killed", (store) => (store.docs.get("b").system.slain = true)],
  ])("lapses in words if its target is %s", async (_how, change) => {
    const game = await threatened();
    expect(typesOf(await game.edit(change))).toEqual(["skipped"]);
    expect(game.world.fight.waiting).toEqual([]);
  });
});

test("a plea lapses with the round in which it was made", async () => {
  const game = await trio().begin();
  await game.play(strike("a", "b"));
  const { card } = await game.send(strike("a", "b"), { askGm: true }, playerOf("a"));
  const [{ commands, fight, round }] = game.store.readCard(card).pleas;
  await game.play({ type: "endRound", round: 1 });
  expect(await game.refusal(commands, { fight, round, anyway: true })).toBe("lapsed");
  expect(game.world.fight.phase).toBe("declare");
});

test("the blows behind a private one stay private, whoever answers it", async () => {
  const claws = { items: { Claw: ["weapon", { natural: true, routine: 2 }] } };
  const game = await trio({ a: claws, b: { policy: { parry: "ask" }, override: { fast: 2 } } }).begin();
  await game
    .setDice({ attack: [13, 13] })
    .send({ type: "series", form: "routine", who: "a", blows: [{ target: "b" }] }, { mode: "blind" });
  await game.play({ type: "parry", who: "b", accept: false });
  expect(game.world.fight.waiting).toMatchObject([{ secret: true }]);
  const createCards = vi.spyOn(game.store, "createCards");
  await game.deleteFight();
  expect(createCards).toHaveBeenCalledWith([expect.objectContaining({ mode: "gm" })]);
});

test("a command that arrives between a fight's deletion and its ending is refused", async () => {
  const game = await trio().begin();
  game.store.deleteFight();
  expect(await game.refusal({ type: "attack", who: "a", target: "b" })).toBe("noFight");
});
