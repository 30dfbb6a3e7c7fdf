import { expect, test } from "vitest";
import { flesh, Game, typesOf } from "../../../tests/support/game.ts";
import { feature, hazardOn, lasting, skirmish, under } from "../../../tests/support/powers.ts";
import { healthOf } from "../body/health.ts";

const passedOver = (events) =>
  Object.fromEntries(events.filter(({ type }) => type === "unaffected").map(({ who, how }) => [who, how]));

test("a save for half takes half the harm, rounded down, and nothing else", async () => {
  const game = skirmish();
  const power = { does: "harm", dice: "7", save: "magic", condition: "blinded", bonus: { attack: -1 } };
  await game.play(hazardOn(["anne", "bart"], { ...power, onSave: "half" }, "glare"), { save: [20, 1] });
  await game.play(hazardOn("thug", power), { save: 20 });
  expect(["anne", "bart", "thug"].map((id) => [game.person(id).flesh.value, Object.keys(under(game, id))])).toEqual([
    [17, []],
    [13, ["blinded", "glare"]],
    [20, []],
  ]);
});

test.each([
  [9, 0],
  [10, 1],
])("harm of %i to 20 Flesh causes %i wounds, even on a die's highest face", async (amount, wounds) => {
  const game = skirmish();
  await game.play(hazardOn("anne", { does: "harm", dice: `1d${amount}` }), { harm: amount });
  expect(game.person("anne").wounds).toHaveLength(wounds);
});

test("the greatest harm leaves Flesh at a figure that can be stored", async () => {
  const game = skirmish();
  await game.play(hazardOn("anne", { does: "harm", dice: "99d999+99d999+99d999+99d999" }));
  expect(game.stored.anne.system.flesh.value).toBe(game.person("anne").flesh.value);
  expect(healthOf(game.person("anne"))).toBe("dead");
});

test("each target rolls its own duration, which is at least 1, and one named twice is affected once", async () => {
  const game = skirmish();
  const power = { does: "harm", dice: "1", condition: "blinded", lasts: { dice: "1d6-2", unit: "turns" } };
  await game.play(hazardOn(["anne", "bart", "anne"], power), { duration: [6, 1] });
  expect([under(game, "anne"), under(game, "bart")]).toEqual([{ blinded: "4 turns" }, { blinded: "1 turns" }]);
  expect(game.person("anne").flesh.value).toBe(19);
});

test.each([
  [0, 1],
  [4, 4],
])("@level is the user's: at level %i it is %i, in harm and in time", async (level, counted) => {
  const power = { does: "harm", dice: "@level", condition: "blinded", lasts: { dice: "@level", unit: "turns" } };
  const game = skirmish({ anne: { level: 9 }, thug: { level, items: { gaze: feature(power) } } });
  await game.play({ type: "use", who: "thug", item: "gaze", targets: ["anne"] });
  expect([game.person("anne").flesh.value, under(game, "anne")]).toEqual([
    20 - counted,
    { blinded: `${counted} turns` },
  ]);
});

test("whoever its harm kills takes no condition, and a sleep that harms does not wake its own victim", async () => {
  const game = skirmish({ thug: flesh(2) });
  await game.play(hazardOn(["anne", "thug"], { does: "harm", dice: "2", condition: "asleep" }));
  expect([under(game, "anne"), under(game, "thug")]).toEqual([{ asleep: "until removed" }, {}]);
});

test("levels pass over the immune, the too high and the dead at no cost, but a save does not give them back", async () => {
  const game = new Game({
    ogre: { level: 5 },
    elf: { level: 1, immune: ["asleep"] },
    corpse: { slain: true },
    captain: { level: 4 },
    second: { level: 4 },
    lucky: { level: 2 },
    mook: {},
  });
  const power = { condition: "asleep", save: "magic", levels: "7", mostLevel: 4 };
  const events = await game.play(hazardOn([...game.world.people.keys()], power), { save: [1, 20, 1] });
  expect([...game.world.people.keys()].filter((id) => under(game, id).asleep)).toEqual(["captain", "mook"]);
  expect(passedOver(events)).toEqual({ ogre: "tooHigh", elf: "immune", second: "tooMany" });
});

test("a mook costs 1 level, and a most level of 0 takes only mooks", async () => {
  const game = new Game({ a: {}, b: {}, c: {}, veteran: { level: 1 } });
  const events = await game.play(
    hazardOn(["veteran", "a", "b", "c"], { condition: "dead", levels: "2", mostLevel: 0 }),
  );
  expect(passedOver(events)).toEqual({ veteran: "tooHigh", c: "tooMany" });
});

test("immunity to a condition spares the save, but is no shield against harm that comes with it", async () => {
  const game = skirmish({ anne: { immune: ["poisoned"] } });
  const venom = { save: "poison", condition: "poisoned" };
  expect(typesOf(await game.play(hazardOn("anne", venom)))).toEqual(["hazard", "unaffected"]);
  const events = await game.play(hazardOn("anne", { ...venom, does: "harm", dice: "3" }), { save: 1 });
  expect(typesOf(events)).toContain("resisted");
  expect([game.person("anne").flesh.value, under(game, "anne")]).toEqual([17, {}]);
});

test("a cure ends only what it lists, every mark included, and says so when there is nothing to cure", async () => {
  const game = await skirmish().begin();
  for (const condition of ["blinded", "poisoned", "stunned"]) await game.play(hazardOn("anne", { condition }));
  for (const name of ["cursed", "charmed"]) await game.play(hazardOn("anne", { condition: "marked" }, name));
  const events = await game.play(hazardOn(["anne", "bart"], { cures: ["poisoned", "marked", "stunned"] }));
  expect([under(game, "anne"), game.person("anne").combatant.stunned]).toEqual([{ blinded: "until removed" }, 0]);
  expect(Object.keys(passedOver(events))).toEqual(["bart"]);
});

test("healing does not raise the dead, but a cure for death does, before it heals", async () => {
  const game = skirmish({ anne: flesh(-9, 20) });
  const power = { does: "heal", dice: "4" };
  expect(await game.refusal(hazardOn("anne", power))).toBe("targetDead");
  await game.play(hazardOn("anne", { ...power, cures: ["dead"] }));
  expect([healthOf(game.person("anne")), game.person("anne").flesh.value]).toEqual(["ok", 5]);
});

test("a bonus to saves counts on the next save, under its power's name", async () => {
  const game = skirmish();
  await game.play(hazardOn("anne", { bonus: { saves: 2 }, ...lasting(1) }, "ward"));
  const [save] = await game.play({ type: "save", who: "anne", save: "poison" }, { save: 10 });
  expect(save).toMatchObject({ type: "saveMade", sums: [{ terms: [{ name: "ward", value: 2 }] }] });
});
