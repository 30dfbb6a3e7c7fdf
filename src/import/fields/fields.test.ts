import { describe, expect, test } from "vitest";
import { doubts, one } from "../../../tests/support/importing.ts";
import { readAttacks } from "./attacks.ts";
import { readMorale } from "./morale.ts";

const ignore = () => undefined;

test.each([
  ["HD 6 / 10 / 14 (27 / 45 / 63hp)", 6, 27],
  ["HD 1/2/3 (4/9/13hp)", 1, 4],
  ["HD 3, 5 or 7 (13, 22 or 31hp)", 3, 13],
  ["HD 1 to 3 (4 / 9 / 13hp)", 1, 4],
  ["HD 3-7 (13-31hp)", 3, 13],
  ["HD 6 (8hp per HD)", 6, 48],
  ["HD 5 to 12 (6 hp/HD)", 5, 30],
  ["HD 90 (1,200 hp)", 90, 1200],
  ["60 Hit Dice, 1,050hp", 60, 1050],
  ["HD 12 (+1d6 hp)", 12, null],
  ["HD 1/2 (1d4 hit points)", 0, null],
  ["HD 45 hp", 10, 45],
  ["HP 30, LV 6", 6, 30],
])("%s is level %i with Flesh %j", (text, level, flesh) => {
  expect(one(`Newt: AC 7, ${text}, ML 7`)).toMatchObject({ level, flesh, group: [] });
});

test.each(["1200", "1,200", "1.200", "1 200", "1200.0"])("a spreadsheet's %s hit points", (cell) => {
  expect(one(`Name;AC;HD;HP\nToad;0;90;${cell}`)).toMatchObject({ flesh: 1200, group: [] });
});

test.each(["1 hp + poison", "1d4 + 2HP/round", "bite for 2 hit points"])("damage of %s is not Flesh", (damage) => {
  expect(one(`Jelly\nAC: 7\nHD: 2\nDamage: ${damage}\nMorale: 7`).flesh).toBeNull();
});

test.each(["Ftr3", "Clr 3", "MU3", "Thf3"])("the class %s gives the level", (text) => {
  expect(one(`Sergeant (${text}): HP 22; AC 4[15]; Save 12`)).toMatchObject({ level: 3, flesh: 22 });
});

test.each([
  ["7 [12]", 2],
  ["7 [13]", 3],
  ["-2 [22]", 12],
  ["5 [16]", 6],
  ["15 [4]", 5],
  ["14 (11)", 2],
  ["#DIV/0!", 0],
  ["only hit by +1 weapons", 0],
])("Armour Class %s is a bonus of %i", (text, armourBonus) => {
  expect(one(`Newt: AC ${text}, HD 2`)).toMatchObject({ armourBonus });
});

test.each([
  ["60", 7],
  ["125", 12],
  ["15%", 2],
  ["14", 8],
  ["Steady (11-12)", 7],
  ["7 (9 with chief)", 7],
  ["N/A (flees 1 in 6)", null],
])("morale %s is %j", (text, morale) => expect(readMorale(text, ignore)).toBe(morale));

describe("attacks", () => {
  const read = (fields) =>
    readAttacks(fields, ignore).attacks.map(({ count, name, damage }) => `${count} ${name || "-"} ${damage}`);

  test.each([
    ["2x Claw (1d4) Bite (1d10)", ["2 Claw 1d4", "1 Bite 1d10"]],
    ["2 claws 1d4 bite 1d8", ["2 claws 1d4", "1 bite 1d8"]],
    ["Claw x2 (1d4), 2xbite (1d6)", ["2 Claw 1d4", "2 bite 1d6"]],
    ["Att 1 x bite (2d6)", ["1 bite 2d6"]],
    ["3 (1d4/1d4/1d8)", ["2 - 1d4", "1 - 1d8"]],
    ["2 tentacle (near) +5 (1d8 + curse) or 1 tail +5 (3d6)", ["2 tentacle 1d8", "1 tail 3d6"]],
    ["1 x bite (1d6 + 1d4 per round)", ["1 bite 1d6"]],
    ["1 x touch (1d4+1 + 1d3 Constitution drain)", ["1 touch 1d4+1"]],
    ["1 x talons or beak (1d2)", ["1 talons or beak 1d2"]],
    ["5 to 12 x bite (1d10)", ["5 bite 1d10"]],
    ["1d6 x tentacle (1d4)", ["3 tentacle 1d4"]],
    ["Weapon (By weapon + 2)", ["1 Weapon 1d6+2"]],
    ["None", []],
  ])("%s", (attacks, expected) => expect(read({ attacks })).toEqual(expected));

  test.each([
    ["1 touch", "1d4 + 1 point of Wisdom drained", ["1 touch 1d4"]],
    ["1 bite + hold", "1d6 + 1d6/round", ["1 bite 1d6"]],
    ["1 swarm", "1d3/round", ["1 swarm 1d3"]],
    ["1 bite or 1d4 quills", "2d4 bite, 1d6 quill", ["1 bite 2d4", "2 quills 1d6"]],
    ["1 bite", "1d6, save or be stuck fast", ["1 bite 1d6"]],
    ["2 hooves, 1 horn", "1d8 horn, 1d4 hoof", ["2 hooves 1d4", "1 horn 1d8"]],
    ["1 bite or 1 weapon", "1d4 bite, 1d8 or by weapon", ["1 bite 1d4", "1 weapon 1d8"]],
    ["1 bite, 1 gaze", "1d10 bite, petrification gaze", ["1 bite 1d10", "1 gaze 0"]],
    ["1 weapon", "1d8, by weapon +1", ["1 weapon 1d8"]],
    ["1 whip + special", "2d6 + special", ["1 whip 2d6"]],
    ["Special", "3d6", ["1 Special 3d6"]],
    ["1 touch", "1d10+3 plus energy drain", ["1 touch 1d10+3"]],
    ["3 bites", "1d6 snake bite, 1d8 cat bite", ["2 bites 1d6", "1 bites 1d8"]],
  ])("%s, doing %s", (attacks, damage, expected) => expect(read({ attacks, damage })).toEqual(expected));

  test("what follows an alternative that is no blow stays in the routine", () => {
    const { attacks, extras } = readAttacks(
      { attacks: "2 claws, 1 bite or breath, 1 tail", damage: "1d4 claw, 2d8 bite or breath, 1d6 tail" },
      ignore,
    );
    expect([attacks.map(({ choice }) => choice), extras]).toEqual([[0, 0, 0], ["breath"]]);
  });

  test.each([
    ["Gale\nAC: 7\nHD: 3 -1\nAttacks: Special\nDamage: 3d6", ["3d6"]],
    ["Drake: AC 7, HD 2- 4, Att bite (1d8) or breath weapon", ["1d8"]],
    ["Giant (HD 8 AC 4 3d6 F8 MV 12)", ["3d6"]],
    ["Pike\n| Armour Class | 4 |\n| Hit Dice | 6 |\n| Attacks | Att 1 × bite (2d6) |", ["2d6"]],
    ["WEAVER\nARMOUR CLASS 6\nHIT DICE 5\nMELEE ATTACKS 2 claws (1d6)\nMISSILE ATTACKS 1 spit (1d3)", ["1d6", "1d3"]],
    ["Stag\nAC: 3\nHD: 9\nSpecial: Camouflage, Immunity to Normal Weapons\nMorale: 10", []],
    ['Ogre: AC5, HD4+1, #AT1, D1-10, MV9"', ["1d10"]],
  ])("in %j", (text, damage) => expect(one(text).attacks.map((attack) => attack.damage)).toEqual(damage));
});

test.each([
  ["AC 6 [13], HD 2 (9hp), Att 1 × bite (1d6), MV 120' (40'), ML 7", []],
  ["AC 14, HD 2, #At 1 bite, Dam 1d6, Mv 40', Sv F2, Ml 7", []],
  ["AC 14, HD 2, bite 1d6, MV 120'", ["armourBonus"]],
  ["AC 5 [16], HD 2, bite 1d6, MV 120'", ["armourBonus"]],
  ["AC 6 [13] or 2 [17], HD 2 to 4, bite 1d6, MV 120', ML 7 or 9", ["armourBonus", "level", "morale"]],
  ["AC 6 [13], HD one, Att 1 bite, ML varies", ["level", "morale", "speed", "attacks"]],
  ["AC 99, HD 150, Att 40 × arm (1d4), MV 5000', Save 3", ["armourBonus", "level", "speed", "attacks"]],
  ["AC 6 [13], HD 2, bite 1d6, MV 30", ["speed"]],
])("%s casts doubt on %j", (text, figures) => expect(doubts(`Newt: ${text}`)).toEqual(figures));
