import { expect, test } from "vitest";
import { EditedGame } from "../../tests/support/edited-store.ts";
import { flesh, playerOf, SWORD, typesOf } from "../../tests/support/game.ts";
import { currentId } from "../rules/combat/turns.ts";

const fencer = (system = {}) => ({
  ...flesh(50),
  policy: { parry: "never", riposte: "never" },
  items: { Sword: SWORD },
  ...system,
});
const trio = (a = {}, b = {}) => new EditedGame({ a: fencer(a), b: fencer(b), c: fencer() }).begin();
const fleshOf = (game) => [..."abc"].map((id) => game.person(id).flesh.value);
const BLOW = { type: "attack", who: "a", target: "b" };

test("a forgotten +2 turns a miss into a hit on the same d20, and only the damage is rolled", async () => {
  const game = await trio();
  await game.play(BLOW, { attack: 10, damage: 5 });
  game.store.rolls = 0;
  await game.amend({ who: "a", situational: 2 });
  expect(game.lastEvents).toMatchObject([{ type: "hit", amount: 12 }, { type: "damaged" }, { type: "amended" }]);
  expect([fleshOf(game), game.store.rolls, game.world.fight.offers]).toEqual([[50, 45, 50], 1, []]);
  expect(currentId(game.world)).toBe("b");
});

test("the wrong target is made whole, and the right one takes the same damage, through a second change", async () => {
  const game = await trio();
  const before = game.stored;
  await game.play(BLOW, { attack: 15, damage: 5 });
  game.setDice({ attack: 1, damage: 1 });
  await game.amend({ who: "a", target: "c" });
  await game.amend({ who: "a", situational: 1 });
  expect(fleshOf(game)).toEqual([50, 50, 45]);
  await game.undo();
  expect(game.stored).toEqual(before);
});

test("one blow of several is changed, and each of the others keeps its own dice", async () => {
  const game = await trio({ items: { Claw: ["weapon", { natural: true, routine: 2 }] } });
  await game.play(
    { type: "series", form: "routine", who: "a", blows: [{ target: "b" }] },
    { attack: [10, 15], damage: [4, 1] },
  );
  await game.amend({ who: "a", nth: 0, situational: 2 });
  expect(game.lastEvents.filter(({ type }) => type === "damaged").map(({ amount }) => amount)).toEqual([1, 4]);
});

test("a parry that has been rolled is kept, from either card of the attack", async () => {
  for (const which of [-1, -2]) {
    const game = await trio({}, { policy: { parry: "ask" }, override: { fast: 2 } });
    await game.play(BLOW, { attack: 13, parry: 4, damage: 3 });
    expect(typesOf(await game.play({ type: "parry", who: "b", accept: true }))).toContain("parried");
    await game.amend({ who: "a", situational: 1 }, game.store.cards().at(which).id);
    expect(game.lastEvents).toMatchObject([{ type: "hit", amount: 14, against: 14 }, { type: "parryFailed" }, {}]);
    expect([fleshOf(game), game.person("b").combatant.parriesUsed]).toEqual([[50, 47, 50], 1]);
  }
});

test("a gambit and a stored swing can be changed too", async () => {
  const game = await trio();
  await game.play({ ...BLOW, type: "gambit" }, { attack: [10, 11] });
  await game.amend({ who: "a", situational: 2 });
  expect(game.lastEvents[0].type).toBe("success");
  const [{ swing }] = await game.play({ type: "attack", who: "b" }, { attack: 10, damage: 4 });
  await game.play({ type: "applySwing", who: "b", swing, target: "a" });
  await game.amend({ who: "b", situational: 2, target: "c" });
  expect(fleshOf(game)).toEqual([50, 50, 46]);
});

test("a change that the rules refuse leaves the blow as it was", async () => {
  const game = await trio();
  await game.play(BLOW, { attack: 15, damage: 5 });
  const after = game.stored;
  expect(await game.amend({ who: "a", target: "a" })).toMatchObject({ reason: "self" });
  expect(game.stored).toEqual(after);
});

test("it is the GM's to do, and asks before it takes later cards back", async () => {
  const game = await trio();
  const { card } = await game.send(BLOW);
  await game.play({ type: "hurt", who: "c", amount: 1 });
  const request = { id: "mine", amend: card, blow: { who: "a", nth: 0, situational: 9 } };
  expect(await game.writer.submit(request, playerOf("a"))).toMatchObject({ reason: "gmOnly" });
  expect(await game.amend({ who: "a" }, card)).toMatchObject({ kind: "needsConfirmation", later: 1 });
  expect(await game.amend({ who: "c" })).toMatchObject({ reason: "nothingToAmend" });
});
