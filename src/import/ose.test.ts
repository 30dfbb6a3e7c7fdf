import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { setValueAt } from "../rules/plain.ts";
import { english, sentence } from "./english.ts";
import { actorData, importText, summaryOf } from "./index.ts";

const text = readFileSync("tests/fixtures/import/ose.json", "utf8");
const [MONSTER, CHARACTER] = JSON.parse(text);

function imported(actor, changes = {}, options = {}) {
  const copy = structuredClone(actor);
  for (const [path, value] of Object.entries(changes)) setValueAt(copy, path, value);
  const [creature] = importText(JSON.stringify(copy), options).creatures;
  const data = actorData(creature, english);
  const item = (name) => data.items.find((each) => each.name === name).system;
  const summary = summaryOf(creature, english, sentence);
  return { ...creature, ...data, item, summary, report: creature.guesses.map(sentence).join("\n") };
}
const names = (json) => importText(json).creatures.map(({ name }) => name);

it("reads an array, one object a line, and the layout before Foundry 10", () => {
  const old = JSON.stringify(MONSTER).replaceAll('"system"', '"data"');
  expect(names(text)).toEqual(["Kiln Beetle", "Wren"]);
  expect(names(`${old}\n${JSON.stringify(CHARACTER)}`)).toEqual(["Kiln Beetle", "Wren"]);
  expect(importText(old).creatures[0]).toMatchObject({ level: 3, flesh: 14, armourBonus: 5, speed: 90 });
});

it("reads stat lines that lie among the exports", () => {
  const mixed = `Rat: AC 9, HD 1\n${text}\nBat: AC 6, HD 1`;
  expect(names(mixed)).toEqual(["Kiln Beetle", "Wren", "Rat", "Bat"]);
  expect(importText(mixed).problems).toEqual([]);
});

it("names what is not an actor or is cut short, and reads the rest", () => {
  const { creatures, problems } = importText(`{"name":"Rope","type":"item"}\n{"name":"Ha\n${JSON.stringify(MONSTER)}`);
  expect([creatures.length, ...problems.map(({ key }) => key)]).toEqual([1, "notOse", "badJson"]);
});

it("maps saves, and makes a routine of one colour's attacks", () => {
  const { system, items } = imported(MONSTER);
  expect(system.override).toMatchObject({ poison: 12, device: 13, paralyze: 14, breath: 15, magic: 16 });
  expect(items.map((item) => item.system.routine)).toEqual([2, 1, 0]);
});

it("splits hit points into Flesh and Grit, and counts casts made", () => {
  const { system, item } = imported(CHARACTER);
  expect(system).toMatchObject({ class: "fighter", hitDieRolls: [5, 4], xp: 2100, languages: "Common, Goblin" });
  expect(system).toMatchObject({ flesh: { value: 10, max: 12 }, grit: { value: 0, max: 1 } });
  expect(item("Doze")).toMatchObject({ prepared: 3, cast: 2 });
});

it("works a character's armour out from what is equipped", () => {
  const { armourBonus, system, item } = imported(CHARACTER, { "system.aac.value": 3 });
  expect([armourBonus, system.naturalArmour, item("Shield").hand]).toEqual([5, 0, "off"]);
});

it("takes off the 2 that a Lamentations table added, to the modifier or to the armour", () => {
  const inModifier = imported(CHARACTER, { "system.aac.mod": 2 }, { scale: "lotfp" });
  expect([inModifier.system.naturalArmour, inModifier.item("Chain").kind]).toEqual([0, "medium"]);
  expect(imported(CHARACTER, {}, { scale: "lotfp" }).item("Chain").kind).toBe("light");
  expect(imported(MONSTER, {}, { scale: "lotfp" }).armourBonus).toBe(3);
});

it("reads numbers that are text", () => {
  expect(imported(MONSTER).system).toMatchObject({ xp: 1250, morale: 8 });
  const { morale, report } = imported(MONSTER, { "system.details.morale": "Varies" });
  expect([morale, report]).toEqual([null, expect.stringContaining("Varies")]);
});

it("fills nulls", () => {
  const { system } = imported(MONSTER, { "system.movement.base": null });
  expect(system.override).toMatchObject({ baseAttack: 4, speed: 120 });
});

it.each([
  ["0", 0, null],
  ["5", 0, null],
  ["1d1", 0, null],
  ["1d4+9", 1, 4],
  ["1d8-1", 0, null],
  ["2d10", 2, 10],
])("finds a level and a die in the hit dice %s", (hd, level, hitDie) => {
  const { system } = imported(MONSTER, { "system.hp": { hd, max: null } });
  expect(system).toMatchObject({ level, override: { hitDie } });
});

it.each([
  ["0", "0"],
  ["", "0"],
  ["1", "1"],
  ["1d6*10", "10d6"],
  ["3d10 + 1d10", "4d10"],
  ["id8", "1d8"],
])("stores the damage %j as %s", (damage, stored) => {
  const items = [{ name: "Sting", type: "weapon", system: { damage } }];
  expect(imported(MONSTER, { items }).item("Sting").damage).toBe(stored);
});

it("prices a bundle whole and coins each", () => {
  const { system, item } = imported(CHARACTER);
  expect(item("Torches")).toMatchObject({ quantity: 6, price: 8.33, bundle: 3, place: "pack" });
  expect(system.coins).toEqual({ gold: 40, silver: 7, copper: 0 });
});

it("carries loose what is in a missing container", () => {
  const { item, report } = imported(CHARACTER);
  expect([item("Mirror").place, report]).toEqual(["worn", expect.stringContaining('"Mirror" was in a container')]);
});

it("reads Blunt and Two-handed from tags, and chain as medium", () => {
  const { item } = imported(CHARACTER);
  expect(item("Old Thumper")).toMatchObject({ blunt: true, twoHanded: true, natural: false, hand: "main" });
  expect(item("Chain").kind).toBe("medium");
});

it("reports the defaults", () => {
  expect(imported(CHARACTER).report).toMatch(/Surgery.*banked[^]*Quality.*notches.*numbered/);
});

it("keeps text, without pictures or links", () => {
  const actor = actorData(importText(text).creatures[0], english);
  expect(actor.system.notes).toBe("Hot & cross.\nSee Hoard C.\n\nGlow: Lights 10 feet.");
  expect(JSON.stringify(actor)).not.toMatch(/systems\/ose|Compendium/);
});

it.each([
  ["5", 22, 5],
  ["6hd", 27, 6],
  ["1", 1, 0],
  ["1d8 / 2", 2, 0],
])("takes the hit dice %j with %i hit points for level %i", (hd, max, level) => {
  expect(imported(MONSTER, { "system.hp": { hd, max, value: max } })).toMatchObject({ level, flesh: max });
});

const owning = (...items) =>
  imported(MONSTER, { items: items.map(([name, type, system]) => ({ name, type, system })) });

it("keeps a weapon's bonus and its save", () => {
  const { item, summary } = owning(["Beak", "weapon", { damage: "1d6", bonus: 2, save: "wand" }]);
  expect(item("Beak")).toMatchObject({ damage: "1d6", attackBonus: 2, damageBonus: 2, power: { save: "device" } });
  expect(summary.attacks).toEqual([{ name: "Beak", count: 1, damage: "1d6+2" }]);
  const items = [{ name: "Old Thumper", type: "weapon", system: { damage: "1d8", bonus: 1 } }];
  const plain = imported(CHARACTER, { "system.config": { ignoreBonusDamage: true }, items });
  expect(plain.item("Old Thumper")).toMatchObject({ attackBonus: 1, damageBonus: 0 });
});

it("reads abilities into the weapons that carry them, into features and into immunities", () => {
  const { item, system, report } = owning(
    ["Claw", "weapon", { damage: "1d3", save: "paralysis" }],
    ["Sting", "weapon", { damage: "1d4", save: "death", description: "<p>1d4 + poison.</p>" }],
    ["Paralysis", "ability", { save: "paralysis", description: "<p>For 1d6 turns.</p>" }],
    ["Poison", "ability", { save: "death", description: "<p>Kills in [[/r 1d4]] turns.</p>" }],
    ["Frost Breath", "ability", { save: "breath", roll: "3d6", description: "Once per day." }],
    ["Lullaby", "ability", { save: "spell", description: "Listeners sleep for 2 turns." }],
    ["Undead", "ability", { description: "Silent." }],
    ["Hoarder", "ability", { description: "Loves spoons." }],
  );
  expect(item("Claw").power).toMatchObject({ save: "paralyze", condition: "paralysed", lasts: { dice: "1d6" } });
  expect(item("Sting").power).toMatchObject({ save: "poison", condition: "poisoned", lasts: { dice: "1d4" } });
  expect(item("Breath").power).toMatchObject({ dice: "3d6", uses: { max: 1, per: "day" } });
  expect(item("Lullaby").power).toMatchObject({ save: "magic", condition: "asleep" });
  expect([system.immune, report]).toEqual([
    ["paralysed", "asleep", "poisoned"],
    expect.stringMatching(/notes: Hoarder$/),
  ]);
});

it.each([
  ["Cure Light Wounds", { roll: "1d6+1" }, { does: "heal", dice: "1d6+1" }],
  [
    "Fire Ball",
    { save: "spell", description: "1d6 damage per level, half on a save." },
    { dice: "(@level)d6", save: "magic", onSave: "half" },
  ],
  ["Magic Missile", { roll: "1d6+1", duration: "1 turn" }, { does: "harm", dice: "1d6+1", save: "none" }],
  [
    "Hold Person",
    { save: "spell", duration: "1 turn per level", description: "They are paralysed." },
    { condition: "paralysed", lasts: { dice: "@level" } },
  ],
  [
    "Sleep",
    { duration: "4d4 turns", description: "2d8 Hit Dice of foes of 4 HD or lower." },
    { condition: "asleep", levels: "2d8", mostLevel: 4 },
  ],
  ["Keen Edge", { duration: "1 turn", description: "A blade does 1d6 extra damage." }, { does: "nothing" }],
])("reads the spell %s", (name, system, power) => {
  expect(owning([name, "spell", system]).item(name).power).toMatchObject(power);
});
