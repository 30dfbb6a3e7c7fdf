import { describe, expect, it } from "vitest";
import { briefs, fixture, one, problems } from "../../tests/support/importing.ts";
import { english, sentence } from "./english.ts";
import { actorData, ARMOUR_SCALES, importText, LARGEST_INPUT } from "./index.ts";

const LINES = [
  "Bog Hound, 2, rolled, 3, 6, 90, 1 bite 1d4, 1 claw 1d6",
  "Toll Keeper, 3, 12, 2, 8, 120, 1 sword 1d8",
  "Marsh Imp, 0, 3, 3, 7, 60, 2 claw 1d3",
  "Roof Lurker, 4, rolled, 4, 11, 90, 2 claws 1d4, 1 bite 1d6",
  "Dock Bullies, 2, 11, 3, none, 90, 1 - 2d4",
];

describe("shapes", () => {
  const page = fixture("lines.txt");

  it.each(LINES.map((expected, index) => [expected, page.split("\n")[index]]))("reads %s", (expected, line) => {
    expect(briefs(line)).toEqual([expected]);
  });

  it("keeps each creature's own text", () => {
    const notes = importText(page).creatures.map((c) => actorData(c, english).system.notes);
    expect(notes).toEqual(page.trim().split("\n"));
  });

  it.each([12, 20, 28, 37, 45, 60, 72])("reads a page wrapped at %i characters", (width) => {
    expect(briefs(page.replace(new RegExp(`(.{1,${width}})(?: |\n)`, "g"), "$1\n"))).toEqual(LINES);
  });

  it("ignores CRLF, a byte-order mark, a title, blank lines and broken words", () => {
    const saved = `\ufeffThe Docks\n${page.replace("Morale 6", "Mor-\nale 6").replace("1d8", "1d\n8")}\n\n`;
    expect(briefs(saved.replaceAll("\n", "\r\n"))).toEqual(LINES);
    expect(briefs(page.toUpperCase()).map((line) => line.toLowerCase())).toEqual(LINES.map((l) => l.toLowerCase()));
  });

  it("reads each book's blocks, with prose between them", () => {
    expect(briefs(fixture("blocks.txt"))).toEqual([
      "Sedge Cat, 3, rolled, 3, 8, 150, 2 claws 1d3, 1 bite 1d8",
      "Peat Goblin, 0, 3, 3, 7, 60, 1 weapon 1d6",
      "FEN STALKER, 6, rolled, 6, none, 120, 2 - 1d4+1, 1 - 2d6",
      "Eel, Walking, 2, rolled, 4, 9, 90, 2 fins 1d2, 1 bite 1d6",
      "Lantern Wight, 5, rolled, 6, none, 90, 2 claws 1d4, 1 bite 1d8",
      "Reed Mite, 0, rolled, 2, 5, 60, 1 bite 1",
    ]);
  });

  it("finds an attack with no label on a line of its own", () => {
    expect(briefs("Toll Keeper\nArmor 14\nMove 120'\n3 Hit Dice\n12hp\nsword 1d8\nMorale 8")).toEqual([LINES[1]]);
  });

  it("reads a spreadsheet's rows, past markup, wide digits and a total", () => {
    const sheet = 'Name,AC,HD,Attacks,Damage\n<b>Ogre</b>,５,4,"2 fists, 1 bite",1d6/1d6/1d4\nTotal,5,4,,';
    expect(briefs(sheet)).toEqual(["Ogre, 4, rolled, 4, none, 120, 2 fists 1d6, 1 bite 1d4"]);
  });

  it("reads a table with a creature to a row", () => {
    expect(briefs(fixture("table.md"))).toEqual([
      "Ditch Rat, 0, 2, 2, 5, 120, 1 bite 1d3",
      "Mill Ogre, 4, rolled, 4, 10, 90, 1 club 1d10, 1 bow 1d6",
    ]);
  });

  it("reads stat lines in prose, class levels, asides and bare weapon names", () => {
    expect(briefs(fixture("prose.txt"))).toEqual([
      "Rum Runners, 0, 4, 2, none, 120, 1 weapon 1d6",
      "Mastiffs, 2, 12, 4, none, 150, 1 - 1d4+1",
      "Captain Vey, 4th level Fighter, 4, 22, 4, 10, 90, 1 rapier 1d8, 1 pistol 1d8",
      "Gull Witch, 3, 14, 1, 9, 120, 2 talon 1d4, 1 beak 1, 1 shriek 0",
      "Salt Thief, 2, rolled, 2, none, 120, 1 short sword 1d6, 1 sling 1d4",
      "Pilgrim, 0, 3, 0, 6, 120, 1 staff 1d4",
      "Abbot, 5, rolled, 0, 11, 60, 1 mace 1d8",
      "Brine Ape, 3, rolled, 3, 8, 120, 2 fists 1d6",
      "Sir Odo, 5, 31, 8, none, 60, 1 - 1d8",
    ]);
  });
});

describe("figures", () => {
  it.each([
    ["1-1", 0, "1d8-1"],
    ["3+1", 3, "3d8+1"],
    ["1/2", 0, "1d4"],
    ["½", 0, "1d4"],
    ["4**", 4, "4d8"],
    ["1d4 HP*", 0, "1d4"],
    ["1-6 hit points", 0, "1d6"],
    ["1", 1, "1d8"],
  ])("reads Hit Dice %s", (hd, level, fleshDice) => {
    const { system } = actorData(one(`Newt: AC 7, HD ${hd}, ML 7`), english);
    expect(system).toMatchObject({ level, fleshDice, rollsFlesh: true });
  });

  it.each(Object.entries({ "1-6": "1d6", "2-8": "2d4", "2-5": "1d4+1", "3-12": "3d4", d6: "1d6", mace: "1d8" }))(
    "reads damage %s",
    (given, damage) => expect(one(`Newt: AC 7, HD 1, #AT 1, Dmg: ${given}`).attacks[0].damage).toBe(damage),
  );

  it("lists a group's Flesh", () => {
    expect(importText(fixture("lines.txt")).creatures.map(({ group }) => group)).toEqual([[], [], [], [], [11, 9, 14]]);
  });

  it("names a guessed scale, and takes corrections", () => {
    const text = "Newt: Armor 14, 1 Hit Die\nToad: Armor 14, 1 Hit Die";
    expect(sentence(one(text).guesses[0])).toContain("Lamentations scale");
    const { creatures } = importText(text, { scale: "ascending", scales: { 1: "basicFantasy" } });
    expect(creatures.map(({ armourBonus }) => armourBonus)).toEqual([4, 3]);
    expect(new Set(ARMOUR_SCALES.map((scale) => english(`scale.${scale}`))).size).toBe(ARMOUR_SCALES.length);
  });
});

describe("actors", () => {
  it("stores saves, speed, XP and a routine of natural weapons", () => {
    const { system, items } = actorData(importText(fixture("lines.txt")).creatures[2], english);
    const override = { poison: 14, device: 15, paralyze: 16, breath: 17, magic: 18, speed: 60 };
    expect(system).toMatchObject({ naturalArmour: 3, morale: 7, xp: 5, rollsFlesh: false, override });
    expect(items).toMatchObject([{ name: "claw", system: { natural: true, routine: 2, hand: "none" } }]);
  });

  it("arms it with real weapons, and gives alternatives no routine", () => {
    const { items } = actorData(one("Guard: AC 5, HD 1, Att 1 x mace (1d6) or 1 x long bow (1d6)"), english);
    expect(items.map(({ system }) => system)).toMatchObject([
      { natural: false, hand: "main", blunt: true, routine: 0 },
      { kind: "bow", hand: "none", range: { long: 900 }, routine: 0 },
    ]);
  });
});

describe("refusals", () => {
  it.each([
    "Wolf Dire Wolf\nArmor Class: 13 14\nHit Dice: 2 4\nMorale: 8 9",
    "Wolf   Bear\nArmor Class: 13   Armor Class: 14\nHit Dice: 2   Hit Dice: 4",
    "Wolf: AC 7, HD 2,    Bear: AC 5, HD 4,\nMV 90', ML 7    MV 120', ML 8",
    "BAT\nSMALL LARGE\nARMOUR CLASS 8 [12], see below 7 [13]\nHIT DICE 1d2 hp 1d4 hp",
    "Wolf\nArmor Class: & 7 & 5\nHit Dice: & 2 & 4",
    "| | Wolf | Bear |\n|AC|7 [12]|5 [14]|\n|HD|2|4|",
  ])("refuses two columns: %j", (text) => {
    expect([briefs(text), problems(text)]).toEqual([[], ["columns"]]);
  });

  it("says why it read nothing", () => {
    const texts = [" ", "A quiet room.", "Wolf: AC 7", "x".repeat(LARGEST_INPUT + 1), "%PDF-1.7"];
    expect(texts.flatMap(problems)).toEqual(["empty", "nothing", "incomplete", "tooLarge", "notText"]);
  });
});
