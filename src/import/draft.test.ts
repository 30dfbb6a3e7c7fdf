import { expect, test } from "vitest";
import { fixture } from "../../tests/support/importing.ts";
import { withCarried, withoutAttack } from "./corrections.ts";
import { Draft } from "./draft.ts";
import { english } from "./english.ts";
import { actorData } from "./index.ts";

const ORC = "Orc: AC 14, HD 1, Att 1 claw (1d4), 1 bite (1d6 + poison)";
const IMP = "Imp: AC 12, HD 2 (9hp), Dam 1d4";

function draftOf(...lines) {
  const draft = new Draft();
  draft.setText(lines.join("\n"));
  return draft;
}
const stored = (draft, index = 0) => actorData(draft.rows[index].creature, english);

test("a correction is stored, lifts its doubt, and outlasts edits that give the creature other figures", () => {
  const draft = draftOf(ORC, IMP);
  draft.correct(1, { speed: 60, name: "Soot Imp" });
  draft.setText(`Rat: AC 9, HD 1\n${IMP.replace("HD 2", "HD 3")}`);
  expect(stored(draft, 1)).toMatchObject({ name: "Soot Imp", system: { level: 3, override: { speed: 60 } } });
  expect(draft.rows.map(({ creature }) => creature.guesses.some(({ key }) => key === "noSpeed"))).toEqual([
    true,
    false,
  ]);
  draft.revert(1);
  expect(stored(draft, 1).name).toBe("Imp");
});

test("a deleted creature's corrections do not pass to a neighbour with the same figures", () => {
  const twin = IMP.replace("Imp", "Sprite");
  const draft = draftOf(IMP, twin);
  draft.correct(0, { level: 9 });
  draft.setText(twin);
  expect(stored(draft).system.level).toBe(2);
});

test.each([
  [IMP, { flesh: 20 }, { flesh: { max: 20 }, rollsFlesh: false }],
  [IMP, { flesh: null }, { rollsFlesh: true, fleshDice: "" }],
  [IMP, { level: 5 }, { flesh: { max: 9 }, rollsFlesh: false }],
  [ORC, { level: 4 }, { flesh: { max: 18 }, rollsFlesh: true, fleshDice: "" }],
])("Flesh follows from %j with %j", (text, changes, system) => {
  const draft = draftOf(text);
  draft.correct(0, changes);
  expect(stored(draft).system).toMatchObject(system);
});

test("choosing a scale works a typed bonus out again", () => {
  const draft = draftOf(ORC);
  draft.correct(0, { armourBonus: 9 });
  draft.correct(0, { scale: "ascending" });
  expect(stored(draft).system.naturalArmour).toBe(4);
});

test("a character's corrected armour leaves what they wear to count", () => {
  const draft = draftOf(fixture("ose.json"));
  draft.correct(1, { armourBonus: 7 });
  expect(stored(draft, 1).system.naturalArmour).toBe(2);
});

test("a power stays with its attack when another is removed, and can be moved", () => {
  const draft = draftOf(ORC);
  const conditions = () => stored(draft).items.map(({ name, system }) => `${name} ${system.power.condition}`);
  draft.correct(0, withCarried(draft.rows[0].creature, 0, 0));
  expect(conditions()).toEqual(["claw dead", "bite dead"]);
  draft.correct(0, withCarried(draft.rows[0].creature, 0, -1));
  draft.correct(0, withoutAttack(draft.rows[0].creature, 0));
  expect(conditions()).toEqual(["bite dead"]);
  draft.correct(0, withCarried(draft.rows[0].creature, 0, -1));
  expect(conditions()).toEqual(["bite none", "Poison dead"]);
});
