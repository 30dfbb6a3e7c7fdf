// Public bestiaries, each as one page to paste and as the fields that its own layout or data gives.
// Nothing here shares code with the reader. docs/importing.md says where each file comes from.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A creature's fields as its book prints them. */
export interface Printed {
  name: string;
  ac: string;
  hd: string;
  attacks: string;
  damage?: string;
  move: string;
  morale: string;
}

export interface Book {
  page: string;
  creatures: Printed[];
  /** What an unarmoured creature's single Armour Class is, and which way it runs. */
  bonusOf: (ac: number) => number;
  /** Feet a Turn for each foot that is printed. */
  pace?: number;
}

const read = (...path: string[]) => readFileSync(join(...path), "utf8").replaceAll("\r", "");
const flat = (text = "") => text.replace(/\s+/g, " ").trim();

function oseExports(folder: string): Book {
  const page = read(folder, "ose-content/packs/monsters.db");
  const creatures = page
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .map(({ name, items, ...actor }) => {
      const { hp, aac, movement, details } = actor.system ?? actor.data;
      const weapons = items.filter(({ type }) => type === "weapon").map((item) => item.system ?? item.data);
      const hd = hp.hd
        .replaceAll(" ", "")
        .replace(/^1d8\/2|^1d4$/, "1/2")
        .replace(/d\d+|hd/, "");
      const attacks = weapons.map(({ counter, damage }) => `${counter.max || 1} x (${damage})`).join(", ");
      const hitDice = hp.max === 1 ? "1hp" : `${hd} (${hp.max}hp)`;
      return { name, ac: `${aac.value}`, hd: hitDice, attacks, move: `${movement.base}`, morale: `${details.morale}` };
    });
  return { page, creatures, bonusOf: (ac) => ac - 10 };
}

function oseMarkdown(folder: string): Book {
  const page = read(folder, "theatre-of-the-mind/docs/ose-basic-srd/ose-monster-descriptions.md");
  const creatures = page
    .split(/^#+ /m)
    .filter((section) => section.includes("| Armour Class |"))
    .map((section) => {
      const row = (label: string) => flat(new RegExp(`^\\| ${label} \\|(.*)\\|`, "m").exec(section)?.[1]);
      const [ac, hd, attacks, move, morale] = ["Armour Class", "Hit Dice", "Attacks", "Movement", "Morale"].map(row);
      return { name: section.split("\n")[0], ac, hd, attacks, move, morale };
    });
  return { page, creatures, bonusOf: (ac) => 9 - ac };
}

function basicFantasy(folder: string): Book {
  const files = readdirSync(join(folder, "BFRPG-Bestiary")).filter((name) => name.startsWith("Monster-Data-"));
  const page = files.map((name) => read(folder, "BFRPG-Bestiary", name)).join("\n\n");
  const creatures = JSON.parse(read(folder, "BFRPG-Bestiary/monsterdata.json").replace(/,\s*\]\s*$/, "]"))
    .filter(({ armorclass }) => armorclass)
    .map(({ name, armorclass: ac, hitdice: hd, noattacks: attacks, damage, movement: move = "", morale = "" }) => {
      return { name, ac, hd, attacks, damage, move, morale };
    });
  return { page, creatures, bonusOf: (ac) => ac - 11, pace: 3 };
}

const COMBO = "OSRIC-DarkDungeons-Cepheus-Combo/reference";

function darkDungeons(folder: string): Book {
  const page = read(folder, COMBO, "darkdungeons/17_-_Monsters.txt");
  const blocks = page.matchAll(/([^\n]+)\n+[^\n]* Size: (?!&)([^]*?)\nXP Value/g);
  const creatures = [...blocks].map(([, heading, block]) => {
    const field = (label: string) =>
      flat(new RegExp(`^${label}:([^]*?)(?=^[A-Z][A-Za-z ]+:|$(?![^]))`, "m").exec(block)?.[1]);
    const [ac, hd, attacks, move, morale] = ["Armou?r Class", "Hit Dice", "Attacks", "Move", "Morale"].map(field);
    // The file runs each heading on to its entry in the index.
    return { name: heading.replace(/(?<=[a-z])([A-Z]|sec:).*|^Monsters\//, ""), ac, hd, attacks, move, morale };
  });
  return { page, creatures, bonusOf: (ac) => 9 - ac };
}

function osric(folder: string): Book {
  const guide = read(folder, COMBO, "osric_text/OSRIC_3.0_Gamemaster_Guide.txt");
  const page = guide.slice(
    guide.indexOf("ACHAIYERAI\nFREQUENCY"),
    guide.indexOf("===== PAGE", guide.lastIndexOf("\nFREQUENCY")),
  );
  const blocks = page.matchAll(/([^\n]+)\nFREQUENCY([^]*?)\n ?(?:LOOT|EXPERIENCE)/g);
  const creatures = [...blocks]
    // A block with several sizes is a table of several creatures, which is to be refused.
    .filter(
      ([, , block]) =>
        !/^SIZE.*\b(Tiny|Small|Medium|Large|Huge|Gigantic)\b(?! (to|or)\b)[^(;,\n]*(\([^)]*\) )?\b(Tiny|Small|Medium|Large|Huge|Gigantic)/m.test(
          block,
        ),
    )
    .map(([, name, block]) => {
      const field = (label: string) =>
        flat(new RegExp(`^ ?${label}([^]*?)(?=^ ?(?:HIT|[A-Z]{4,})|$(?![^]))`, "m").exec(block)?.[1]);
      const [ac, hd, attacks, move, morale] = ["ARMOUR CLASS", "HIT DICE", "MELEE ATTACKS", "MOVE", "MORALE"].map(
        field,
      );
      return { name, ac, hd, attacks, move, morale };
    });
  return { page, creatures, bonusOf: (ac) => 10 - ac };
}

function shadowdark(folder: string): Book {
  const page = read(folder, "shadowdark-resources/dist/markdown/Bestiary.md");
  const feet = { none: 0, close: 30, near: 120, double: 240, triple: 360, far: 360 };
  const creatures = JSON.parse(read(folder, "shadowdark-resources/data/bestiary_data.json")).map((each) => {
    const { name, ac, level, hp, attack: attacks, movement } = each;
    return {
      name,
      ac: `${ac}`,
      hd: `${level} (${hp}hp)`,
      attacks,
      move: `${feet[movement.split(" ")[0]]}`,
      morale: "",
    };
  });
  return { page, creatures, bonusOf: (ac) => ac - 10 };
}

/** Each with the share of its creatures that must be right. */
export const BOOKS: Record<string, [(folder: string) => Book, number]> = {
  "OSE exports": [oseExports, 0.97],
  "OSE Markdown": [oseMarkdown, 0.97],
  "Basic Fantasy": [basicFantasy, 0.97],
  "Dark Dungeons": [darkDungeons, 0.9],
  OSRIC: [osric, 0.9],
  Shadowdark: [shadowdark, 0.9],
};
