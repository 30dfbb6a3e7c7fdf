import { expect, test } from "vitest";
import { flesh, playerOf, typesOf } from "../../../tests/support/game.ts";
import { feature, hazardOn, lasting, potion, skirmish, spell, under } from "../../../tests/support/powers.ts";

const BLAST = { does: "harm", dice: "1d6" };
const use = (item: string, ...targets: string[]) => ({ type: "use", who: "anne", item, targets });
const withPower = (power: object) => skirmish({ anne: { ...flesh(10, 20), items: { knack: feature(power) } } });

test.each([
  [{ does: "heal", dice: "2" }, true],
  [{ cures: ["blinded"] }, true],
  [{ bonus: { attack: 1, saves: 2 } }, true],
  [{ bonus: { attack: 2, defense: -1 } }, false],
  [{ bonus: { attack: 2 }, condition: "blinded" }, false],
  [{ condition: "marked" }, false],
  [BLAST, false],
])("with no target, %j is used on oneself: %s", async (power, onSelf) => {
  const game = withPower(power);
  const [used, next] = await game.play(use("knack"));
  expect([used.target === "anne", next.type !== "powerRolled"]).toEqual([onSelf, onSelf]);
  expect(game.person("anne").rolledPowers).toHaveLength(onSelf ? 0 : 1);
});

test("in a fight it takes the action, and draws no parry or riposte", async () => {
  const game = await withPower(BLAST).begin();
  expect(typesOf(await game.play(use("knack", "bart")))).toEqual(["used", "hurt"]);
  expect(game.world.fight).toMatchObject({ waiting: [], offers: [], turn: 1 });
  expect(await game.refusal(use("knack", "thug"))).toBe("acted");
});

test("a power that was only rolled is applied once, with those dice, though its grenade is gone", async () => {
  const grenade = potion({ ...BLAST, save: "breath", onSave: "half", condition: "blinded", ...lasting(2, "turns") });
  const game = await skirmish({ anne: { items: { grenade } } }).begin();
  const [, { swing: roll, amount }] = await game.play(use("grenade"), { harm: 5 });
  expect([amount, game.person("anne").items]).toEqual([5, []]);
  const apply = (...targets: string[]) => ({ type: "applyPower", who: "anne", roll, targets });
  expect(await game.refusal(apply())).toBe("needsTarget");
  await game.play(apply("bart", "thug"), { harm: 1, save: [20, 1] });
  expect([game.person("bart").flesh.value, game.person("thug").flesh.value]).toEqual([18, 15]);
  expect(under(game, "thug")).toEqual({ blinded: "2 turns" });
  expect(await game.refusal(apply("bart"))).toBe("swingSpent");
  await game.undo();
  expect(await game.refusal(apply("bart"))).toBe("done");
});

test("a hazard with no people only rolls, and is applied with its totals", async () => {
  const game = skirmish();
  const [before, power] = [game.stored, { ...BLAST, levels: "1d4" }];
  const [, { amount, against: levels }] = await game.play(hazardOn([], power), { harm: 5, levels: 1 });
  expect(game.stored).toEqual(before);
  await game.play({ ...hazardOn(["anne", "bart"], power), totals: { amount, levels } }, { harm: 1, levels: 4 });
  expect([game.person("anne").flesh.value, game.person("bart").flesh.value]).toEqual([15, 20]);
});

test("one undo takes back the casting, the action and all that it did to everyone", async () => {
  const storm = spell({ ...BLAST, condition: "stunned", bonus: { defense: -2 }, uses: { max: 1 }, ...lasting(2) });
  const game = await skirmish({ thug: { items: { storm } } }).begin();
  const before = game.stored;
  await game.play({ type: "cast", who: "thug", item: "storm", targets: ["anne", "bart"] });
  expect(game.person("bart")).toMatchObject({ combatant: { stunned: 2 }, conditions: [{ name: "storm" }] });
  await game.undo();
  expect(game.stored).toEqual(before);
});

test("a spell with no power is only cast, whoever is targeted", async () => {
  const game = skirmish({ thug: { items: { light: ["spell", { prepared: 1 }] } }, anne: { slain: true } });
  expect(typesOf(await game.play({ type: "cast", who: "thug", item: "light", targets: ["anne"] }))).toEqual(["cast"]);
  expect(await game.refusal({ type: "use", who: "thug", item: "light" })).toBe("notPrepared");
});

test("the GM can overrule the limit on targets", async () => {
  const game = withPower({ ...BLAST, mostTargets: 1 });
  expect(await game.refusal(use("knack", "bart", "thug"))).toBe("tooManyTargets");
  expect(await game.refusal(use("knack", "bart", "thug"), { anyway: true })).toBe("done");
  expect(await game.refusal(use("knack", "bart", "bart"))).toBe("done");
});

test.each([
  ["noPower", use("rope")],
  ["followsAHit", use("fang")],
  ["noSuchItem", use("wand")],
  ["noSuchItem", { type: "cast", who: "anne", item: "knack" }],
  ["notACreature", use("knack", "chest")],
  ["notAtHand", { type: "use", who: "chest", item: "flask", targets: ["anne"] }],
  ["doesNothing", hazardOn("anne", { dice: "1d6" })],
])("%s: %j", async (reason, command) => {
  const items = { rope: ["gear"], fang: ["weapon", { power: BLAST }], knack: feature(BLAST) };
  const game = skirmish({ anne: { items }, chest: { type: "container", items: { flask: potion(BLAST) } } });
  expect(await game.refusal(command)).toBe(reason);
});

test.each([
  ["gmOnly", hazardOn("anne", BLAST)],
  ["gmOnly", { type: "setCondition", people: ["anne"], condition: "blinded" }],
  ["gmOnly", { type: "liftCondition", who: "anne", condition: "blinded" }],
  ["notYours", { type: "use", who: "thug", item: "knack", targets: ["anne"] }],
  ["notYours", { type: "cast", who: "thug", item: "knack", targets: ["anne"] }],
  ["notYours", { type: "applyPower", who: "thug", roll: "any", targets: ["anne"] }],
  ["notYours", { type: "wake", who: "bart", target: "anne" }],
  ["notYours", { type: "check", who: "bart", ability: "str" }],
  ["done", use("knack", "thug")],
  ["done", { type: "check", who: "anne", ability: "str" }],
])("%s: from Anne's player, %j", async (reason, command) => {
  expect(await withPower(BLAST).refusal(command, {}, playerOf("anne"))).toBe(reason);
});
