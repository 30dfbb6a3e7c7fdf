import { describe, expect, test } from "vitest";
import { doubts, fixture, one } from "../../../tests/support/importing.ts";
import { english, sentence } from "../english.ts";
import { actorData, importText } from "../index.ts";

const beast = (attacks, text = "") => `Beast\nAC 6 [13], HD 5 (22hp), Att ${attacks}, MV 120' (40'), ML 9\n\n${text}`;
const itemsOf = (creature) =>
  Object.fromEntries(actorData(creature, english).items.map(({ name, type, system }) => [name, { type, ...system }]));
const items = (text) => itemsOf(one(text));
const report = (text) => one(text).guesses.map(sentence).join("\n");
const lasting = (dice, unit) => ({ lasts: { dice, unit } });

describe("poison", () => {
  test.each([
    ["", { save: "poison", condition: "dead" }],
    [
      "Poison: Kills in 1d4 turns (save versus poison with a +2 bonus).",
      { saveModifier: 2, condition: "poisoned", ...lasting("1d4", "turns") },
    ],
    ["Anyone bitten must save vs. Poison at a penalty of -4 or die.", { saveModifier: -4, condition: "dead" }],
    [
      "Those bitten must save vs. Poison or die. The venom is weak, giving +2 on the saving throw.",
      { saveModifier: 2 },
    ],
    ["Poison: Save vs. poison or die in 1d4+2x10 minutes.", { condition: "poisoned", ...lasting("1d4+2", "turns") }],
    [
      "Venom: Death comes in 2-8 rounds, unless a save is made.",
      { condition: "poisoned", ...lasting("2d4", "rounds") },
    ],
    [
      "Poison. DC 15 CON or paralyzed 1d4 hours.",
      { saveModifier: -2, condition: "paralysed", ...lasting("6d4", "turns") },
    ],
    [
      "Poison: The victim takes 2d6 damage, or half with a save vs. poison.",
      { does: "harm", dice: "2d6", onSave: "half" },
    ],
  ])("%j", (text, power) => {
    const { bite, claw } = items(beast("2 × claw (1d4), 1 × bite (1d6 + poison)", text));
    expect([bite.power, claw.power.save]).toMatchObject([{ save: "poison", ...power }, "none"]);
  });

  test.each([
    "Adder: AC 6, HD 2, Att 1 bite (1d4 + poison, save at +2)",
    "Adder: AC 6, HD 2, bite 1d4 + poison (+2 to save), ML 7",
    "Adder: AC 14, HD 2, #At 1 bite, Dam 1d4 + poison (save at +2), Sv F2",
    "Adder: HD 2; AC 6[13]; Atk bite (1d4); Save 16; Special: lethal poison (+2 save).",
    "Adder: AC 6, HD 2, Att bite (1d4 + poison), ML 7. Poison: Causes death (save versus poison at +2).",
    "Adder (AC 6; HD 2; Att bite (1d4); SA poison, save at +2)",
    "Adder: AC 6, HD 2, Att bite (1d4). Its bite is venomous. The victim must save vs. Poison at +2 or die.",
    "Adder: AC 6, HD 2, Att bite (1d4 + poison). It is shy. Save vs. Poison at +2 or die.",
    "Name,AC,HD,Attacks,Notes\nAdder,6,2,bite (1d4),Its bite is venomous: save vs poison at +2 or die.",
  ])("is read in %j", (text) => {
    expect(items(text).bite).toMatchObject({
      damage: "1d4",
      power: { save: "poison", saveModifier: 2, condition: "dead" },
    });
  });

  test("it goes on the attack that the text names", () => {
    const { sting, bite } = items(
      beast("1 × bite (1d6), 1 × sting (1d4)", "Anyone stung must save vs. Poison or die."),
    );
    expect([sting.power.condition, bite.power.condition]).toEqual(["dead", "none"]);
  });

  test.each([
    "It is immune to poison.",
    "Poison: Save vs poison or dance for 2d6 turns.",
    "Anyone bitten must save vs. Poison or catch a disease, and die in 1d6 days.",
  ])("none is made of %j", (text) => expect(one(beast("1 × bite (1d6)", text)).powers).toEqual([]));
});

describe("paralysis", () => {
  test.each([
    ["", lasting("2d4", "turns")],
    ["Paralysis: For 3d6 rounds (save versus paralysis).", lasting("3d6", "rounds")],
    ["Those hit must save vs. Spells or be paralyzed for one turn.", { save: "magic", ...lasting("1", "turns") }],
  ])("%j", (text, power) => {
    const { claw } = items(beast("2 × claw (1d3 + paralysis)", text));
    expect(claw.power).toMatchObject({ save: "paralyze", condition: "paralysed", ...power });
  });

  test("“all plus paralysis” is on every attack", () => {
    const { claws, bite } = items(
      "Eater: AC 14, HD 2, #At 2 claws, 1 bite, Dam 1d4 claw, 1d4 bite, all plus paralysis, Sv F2",
    );
    expect([claws.power.condition, bite.power.condition]).toEqual(["paralysed", "paralysed"]);
  });

  test("a touch that deals no damage, or a gaze, is a feature", () => {
    expect(items(beast("8 × tentacle (paralysis)"))).toMatchObject({ tentacle: { type: "feature" } });
    const gazer = items(beast("1 × bite (1d6)", "Paralysing gaze: Anyone who sees its eyes is held for 1 turn."));
    expect(gazer).toMatchObject({ bite: { power: { condition: "none" } }, Paralysis: { type: "feature" } });
  });
});

describe("breath", () => {
  test.each([
    ["1 × breath (3d6)", "Breath weapon: Can be used three times per day.", "3d6", { max: 3, per: "day" }],
    ["1 × breath (1d6 per HD)", "", "5d6", { max: 3, per: "day" }],
    ["breath", "Breath: Once per fight. Damage is equal to its current hit points.", "22", { max: 1, per: "fight" }],
    ["1 × tail (1d4)", "Special: Breath weapon (8d6 acid, 1/day)", "8d6", { max: 1, per: "day" }],
    ["1 × tail (1d4)", "It breathes a cone of frost for 6d6 damage, 2/day.", "6d6", { max: 2, per: "day" }],
  ])("%s: %j", (attack, text, dice, uses) => {
    const features = Object.values(items(beast(`1 × bite (1d8) or ${attack}`, text))).filter(
      ({ type }) => type === "feature",
    );
    expect(features).toMatchObject([{ power: { does: "harm", dice, save: "breath", onSave: "half", uses } }]);
  });

  test("it is read from the family's text", () => {
    const page =
      "### Drake\n\n* **Breath:** 5d6 damage, twice per day.\n\n#### Red Drake\n\nAC 2, HD 8, Att bite (1d8) or breath";
    expect(items(page).Breath.power).toMatchObject({ dice: "5d6", uses: { max: 2 } });
  });

  test.each([
    "It can hold its breath for 1d6 turns.",
    "Water breathing: At will.",
    "Petrifying breath: All are turned to stone.",
  ])("none is made of %j", (text) => expect(one(beast("1 × bite (1d6)", text)).powers).toEqual([]));
});

test.each([
  ["Beast", "Undead: Makes no noise.", ["paralysed", "asleep", "poisoned"]],
  ["Beast", "These are undead sailors.", ["paralysed", "asleep", "poisoned"]],
  ["Bog Zombie", "", ["paralysed", "asleep", "poisoned"]],
  ["Bog Zombie", "It is not undead, but a fungus.", []],
  ["Bat, Giant Vampire", "It can smell undead.", []],
  ["Beast", "It is immune to sleep, charm and hold spells, but not to poison.", ["paralysed", "asleep"]],
  ["Beast", "Special: Immunity (Fear, Poison), Charge", ["frightened", "poisoned"]],
  ["Beast", "ML 12, undead", ["paralysed", "asleep", "poisoned"]],
  ["Beast", "ML 12, immune to poison, sleep and fear", ["asleep", "frightened", "poisoned"]],
  ["Beast", "Elves are immune to its sleep.", []],
])("the immunities of a %s: %j", (name, text, immune) => {
  expect(actorData(one(`${name}\nAC: 6\nHD: 2\n${text}`), english).system.immune).toEqual(immune);
});

test("a list of immunities gives no power, and a power listed after an immunity is none", () => {
  expect(one("Golem: AC 2, HD 8, Att fist (1d8), ML 12, immune to poison, sleep and paralysis").powers).toEqual([]);
  const ghast = one("Eater\nAC: 2\nHD: 4\nAttacks: Claw (1d4)\nSpecial: Immunity to Normal Weapons, Paralysis");
  expect(ghast).toMatchObject({ immune: [], powers: [{ kind: "paralysis" }] });
});

test("each is marked as a guess, and what is not understood is named and kept", () => {
  const text = beast(
    "1 × bite (1d6 + poison), 1 × touch (1d4 + energy drain)",
    "Undead: Silent.\n\nWebs: Sticky.\n\nAll who hear it must save vs. Spells.",
  );
  expect(doubts(text)).toEqual(["powers", "immune"]);
  expect(report(text)).toContain("left in its notes: energy drain; Webs; All who hear it must save vs. Spells.");
  expect(one(text).system.notes).toBe(text);
});

test("a page of three has each one's own", () => {
  const [spider, ghoul, dragon] = importText(fixture("powers.md")).creatures.map(itemsOf);
  expect(spider.bite.power).toMatchObject({ saveModifier: 2, condition: "poisoned", ...lasting("1d4", "turns") });
  expect([ghoul.claw.power.condition, ghoul.bite.power.condition]).toEqual(["paralysed", "none"]);
  expect(dragon).toMatchObject({ claw: { routine: 2 }, Breath: { power: { dice: "4d6", uses: { max: 2 } } } });
});
