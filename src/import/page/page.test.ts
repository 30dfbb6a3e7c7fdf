import { describe, expect, test } from "vitest";
import { problems } from "../../../tests/support/importing.ts";
import { VOCABULARY } from "../styles.ts";
import { blocksOf } from "./blocks.ts";
import { clean } from "./clean.ts";
import { entriesIn } from "./entries.ts";
import { labelsIn } from "./labels.ts";
import { pageOf } from "./page.ts";

const labelsOf = (text) => labelsIn(pageOf(text).mask, VOCABULARY);
const entries = (text) => entriesIn(text, VOCABULARY).entries;
const names = (text) => entries(text).map(({ name }) => name);

describe("text to plain text", () => {
  test.each([
    ["**AC** 6 &#91;13], HD 1–1, 2 × claw, 60′", "AC 6 [13], HD 1-1, 2 x claw, 60'"],
    ["[Doppelg&auml;nger](d.md) ![](d.png)", "Doppelgänger"],
    ["<h3>Ogre</h3><p>AC 5</p>", "\n### Ogre\nAC 5\n"],
    ["a sav -\ning throw, 2-\n8, 1d\n8", "a saving throw, 2-8, 1d8"],
    ["Hit Dice: 3*-4*\nMorale: – 9 –", "Hit Dice: 3-4\nMorale: 9"],
    ["Gloom*, Lesser†: HD 4\\*\\*", "Gloom, Lesser: HD 4"],
  ])("%j", (pasted, plain) => expect(clean(pasted).text).toBe(plain));

  test("a place in the plain text leads back to the same word as it was pasted", () => {
    const pasted = "<b>Orc</b> &amp; **Imp**";
    const { text, pastedAt } = pageOf(pasted);
    expect(pasted.slice(pastedAt(text.indexOf("Imp")))).toBe("**Imp**");
  });
});

describe("labels", () => {
  test.each([
    ["Armor 14, 3 Hit Dice, 12hp", ["ac", "hd", "hp"]],
    ["#AT 1; D 2-8; S 17, D 13", ["attacks", "damage"]],
    ["AC 7 (AC 9 asleep), SV D14 W15", ["ac", "saves"]],
    ["Damage: 1d6, save or be stuck fast", ["damage"]],
    ["1 bite attack doing 1d4 damage", []],
    ["MELEE ATTACKS Nil\nEXPERIENCE 5 +1/hp\n4", ["attacks", "xp"]],
  ])("%j", (text, fields) => expect(labelsOf(text).map(({ field }) => field)).toEqual(fields));
});

describe("blocks", () => {
  const sizes = (text) => blocksOf(labelsOf(text), pageOf(text).mask).blocks.map(({ length }) => length);

  test.each([
    ["Orc AC 6 HD 1 Goblin AC 7 HD 1", [2, 2]],
    ["Orc: HD 1, AC 6, Rat: HD 1, AC 7, ML 5", [2, 3]],
    ["Stag\nAC: 3\nHD: 9\nSpecial: Spells,\n\nBellow\n\nSave: C9\nMorale: 10", [5]],
    ["Stag\nAC: 3\nHD: 9\nSpecial: Charge.\nRegenerates Quickly\nMorale: 10", [4]],
    ["Stag\nAC: 3\nHD: 9\nSpecial: Heals 3 hp, AC 0 when curled\nMorale: 10", [4]],
    [`Stag\nAC: 3\nHD: 9\nSpecial: ${"Camouflage, ".repeat(5)}Immunity (Fire), Spells.\nBellow\nMorale: 10`, [4]],
    ["Stag\nAC: 3\nHD: 9\nSpecial: Level Drain, Speed, Poison\nMorale: 10", [4]],
    ["Imp\nA thing to be afraid of\nAC: 6\nHD: 1", [2]],
    ["Swarm\n| AC | 7 |\n| HD | 2 |\n\n* **Damage:** 2hp a round.", [2]],
    ["Orc: AC 6, HD 1.\nIts shell is AC 2. A mother has morale 11.", [2]],
  ])("%j", (text, expected) => expect(sizes(text)).toEqual(expected));

  test("a field's value ends at a label that is not known, and carries on over a line that is no label", () => {
    const [{ fields }] = entries("Ape\nAC: 6\nHD: 4\nAttacks: Claw (1d4)\n\nBite (1d8)\nTemper: Sword\nMorale: 7");
    expect(fields).toEqual({ ac: "6", hd: "4", attacks: "Claw (1d4) Bite (1d8)", morale: "7" });
  });
});

describe("names", () => {
  const STATS = "Armor Class: 16\nHit Dice: 3";

  test.each([
    [`Marsh Wyrm, 3 Necks\n${STATS}`, "Marsh Wyrm, 3 Necks"],
    ["Hydra, 5 Heads: AC 16, HD 5", "Hydra, 5 Heads"],
    [`Ember Dog, 4 HD\n${STATS}`, "Ember Dog, 4 HD"],
    ["Ash Hound, 6 HD: AC 16, HD 6", "Ash Hound, 6 HD"],
    ["Wisp, Grey*, Greater: AC 18, HD 8", "Wisp, Grey, Greater"],
    ["### Soot Imp\n\nSmall and spiteful things\n\n| Armour Class | 6 |\n| --- | --- |\n| Hit Dice | 2 |", "Soot Imp"],
    [`## Bog Light\n\n*Pale Dancing Lights*\n\n${STATS}`, "Bog Light"],
    ["# Ape, Grey #\n\nA shy brute\n\nAC 6, HD 4", "Ape, Grey"],
    [`## Wandering Monsters\n\nGiant rat\n${STATS}`, "Giant rat"],
    ["GIANT RAT\nCunning rats as large as\ncats.\nAC 11, HP 5, LV 1", "GIANT RAT"],
    [`MUD HERON\nFREQUENCY Rare\nPLUMAGE Grey\nMOVE 120ft\n${STATS}`, "MUD HERON"],
    [`Sand Eel\nBurrows: Yes\n${STATS}`, "Sand Eel"],
    [`Ant, FenFen Ant\nPictures/Ant Size: Small\n${STATS}`, "Ant, Fen"],
    [`Name: Goblin\n${STATS}`, "Goblin"],
    ["Under the bridge sleep **silt lurkers** (HD 2, AC 7), who hate bells.", "silt lurkers"],
    ["Down here lurk <b>mud men</b> (HD 2, AC 7).", "mud men"],
    ["In the pit lives a giant toad (AC 7, HD 2).", "giant toad"],
    ["The gate is held by Captain Orr (AC 4, HD 3).", "Captain Orr"],
    ["Room 3: Goblins: AC 6, HD 1", "Goblins"],
    ['Name,AC,HD\n"Bog Hound\n(young)",7,2', "Bog Hound (young)"],
  ])("%j", (text, name) => expect(names(text)).toEqual([name]));

  describe.each(["Grand Vizier of the Court of the Crimson King", "Sir Hugo de Vere, Knight of the Black Rose"])(
    "a long title is kept whole: %s",
    (name) => {
      test.each([`: ${STATS}`, ` ${STATS}`, ` (${STATS})`, `\n${STATS}`])("%j", (rest) => {
        expect(names(name + rest)).toEqual([name]);
      });
    },
  );

  test("a long phrase alone above the figures is their name", () => {
    const name = "The thing that lives under the old mill bridge";
    expect(names(`${name}\n${STATS}`)).toEqual([name]);
  });

  test("a name may begin with a label, or with a list's number", () => {
    const page = "1. Attack Dog: AC 7, HD 2\n2. Imp: AC 7, HD 1\nSpeed Demon: AC 2, HD 6\nTreasure Golem\nAC 2\nHD 9";
    expect(names(page)).toEqual(["Attack Dog", "Imp", "Speed Demon", "Treasure Golem"]);
  });
});

describe("a creature's own text", () => {
  const sources = (text) => entries(text).map(({ source }) => source);

  test("a family's text goes to its members, and not to the creature above it", () => {
    const [imp, family, red] = ["### Imp\n\nAC 7, HD 1", "### Drake\n\nAll are vain.", "#### Red Drake\n\nAC 2, HD 8"];
    expect(sources([imp, family, red].join("\n\n"))).toEqual([imp, `${red}\n\n${family}`]);
  });

  test.each([
    "Skeleton: AC ??, HD one, ML 12",
    "Skeleton (AC ?, HD ?)",
    "Skeleton AC ?? HD ?? ML 12",
    "Skeleton: HD ?, ML 12",
    "Ghost\nArmor Class: special\nHit Dice: varies\nMorale: 12",
    "Gloom Moth: AC 5",
  ])("what cannot be read is a problem, and is in no neighbour's text: %j", (unreadable) => {
    const page = `Orc: AC 6, HD 1\n${unreadable}\nImp: AC 7, HD 2`;
    expect([sources(page), problems(page)]).toEqual([
      ["Orc: AC 6, HD 1", unreadable, "Imp: AC 7, HD 2"],
      ["incomplete"],
    ]);
  });

  test("so is a row of a table", () => {
    expect(problems("Name,AC,HD,Move\nOrc,6,1,90\nGhost,??,one,fast")).toEqual(["incomplete"]);
  });

  test.each([
    "Each camp has a shaman of 3 Hit Dice and Armor Class 13, with a morale of 9.",
    "One in ten is a champion, Hit Dice 4, Armor Class 16, who carries a horn.",
    "The king fights with AC 17, HD 6, and does 2d6 damage.",
  ])("prose with no name is no creature: %j", (text) => {
    expect([entries(text), problems(text)]).toEqual([[], ["prose"]]);
  });
});
