// Conditions that are set and lifted by hand.
import { expect, test } from "vitest";
import { hazardOn, lasting, skirmish, under } from "../../../tests/support/powers.ts";
import { LASTING_CONDITIONS } from "../state/power.ts";

const set = (condition: string, more = {}) => ({ type: "setCondition", people: ["anne"], condition, ...more });
const lift = (condition: string, name = "") => ({ type: "liftCondition", who: "anne", condition, name });
const lengthen = (condition: string, time = {}) => set(condition, { ...time, lengthen: true });

test.each([
  [set("blinded", lasting(2)), "2 rounds"],
  [set("blinded"), "until removed"],
  [lengthen("blinded", lasting(2)), "7 rounds"],
  [lengthen("blinded", lasting(1, "days")), "144 turns"],
  [lengthen("blinded"), "until removed"],
])("of five rounds, the GM's %j leaves %s", async (ruling, left) => {
  const game = await skirmish().begin();
  await game.play([set("blinded", lasting(5)), ruling]);
  expect(under(game, "anne")).toEqual({ blinded: left });
});

test("the GM can put off a poison, and rolls a time for each person", async () => {
  const game = skirmish();
  await game.play(set("poisoned", lasting(1)));
  await game.play(set("poisoned", { people: ["anne", "bart"], lasts: { dice: "1d6", unit: "turns" } }), {
    onset: [3, 5],
  });
  expect([under(game, "anne"), under(game, "bart")]).toEqual([{ poisoned: "3 turns" }, { poisoned: "5 turns" }]);
});

test("the GM can shorten, lengthen and lift a stun", async () => {
  const game = await skirmish().begin();
  const rounds = [];
  for (const ruling of [
    set("stunned", lasting(5)),
    set("stunned", lasting(1)),
    lengthen("stunned", lasting(2)),
    lift("stunned"),
  ]) {
    await game.play(ruling);
    rounds.push(game.person("anne").combatant.stunned);
  }
  expect(rounds).toEqual([5, 1, 3, 0]);
});

test("marks are told apart by name, and each takes only its own bonus with it", async () => {
  const game = skirmish();
  for (const name of ["cursed", "hexed"])
    await game.play(hazardOn("anne", { condition: "marked", bonus: { saves: -1 } }, name));
  await game.play([set("bonus", { name: "hexed", ...lasting(3) }), lift("marked", "cursed")]);
  expect(game.person("anne").conditions).toMatchObject([
    { condition: "marked", name: "hexed", left: null },
    { condition: "bonus", name: "hexed", left: 3, bonus: { saves: -1 } },
  ]);
});

test.each([
  ["noSuchCondition", lift("blinded")],
  ["noSuchCondition", lift("down")],
  ["noSuchCondition", lengthen("blinded", lasting(1))],
  ["noSuchCondition", set("bonus", { name: "bless" })],
  ["notInTheFight", set("stunned")],
  ["immune", set("asleep")],
  ["immune", { type: "setStatus", who: "anne", status: "asleep", active: true }],
  ["dead", set("blinded", { people: ["bart"] })],
  ["malformed", set("dead")],
])("%s: %j", async (reason, command) => {
  expect(await skirmish({ anne: { immune: ["asleep"] }, bart: { slain: true } }).refusal(command)).toBe(reason);
});

test("the GM can overrule an immunity", async () => {
  const game = skirmish({ anne: { immune: ["asleep"] } });
  await game.send(set("asleep"), { anyway: true });
  expect(under(game, "anne")).toEqual({ asleep: "until removed" });
});

test.each(LASTING_CONDITIONS)("the icon sets %s until it is cleared, and leaves a time alone", async (status) => {
  const game = skirmish();
  const icon = async (active: boolean) =>
    (await game.send({ type: "setStatus", who: "anne", status, active })) && under(game, "anne");
  expect([await icon(true), await icon(false)]).toEqual([{ [status]: "until removed" }, {}]);
  await game.play(set(status, lasting(2)));
  expect(await icon(true)).toEqual({ [status]: "2 rounds" });
});
