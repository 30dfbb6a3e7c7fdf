import { afterEach, expect, test } from "vitest";
import { Game } from "../../tests/support/game.ts";
import { xpForNext } from "./career/levels.ts";
import { createCharacter, kitSlugs, Recruit, rollWholeRecruit } from "./career/recruit.ts";
import { slotsAt } from "./career/spells.ts";
import { worthOf } from "./gear/money.ts";
import { baseAttack, hitDie } from "./numbers/prowess.ts";
import { saveTarget, saveTerms } from "./numbers/saves.ts";
import { pointsLeft, skillRating } from "./numbers/skills.ts";
import { seededDice } from "./seeded.ts";
import { CharacterData } from "./state/actor.ts";
import { buildActor, buildSpell } from "./state/build.ts";
import { describe, schemaAt } from "./state/describe.ts";
import { withDefaults } from "./state/fields.ts";
import { repaired } from "./state/repair.ts";
import { adoptTables, TABLES } from "./tables.ts";

const SHIPPED = structuredClone(TABLES);
afterEach(() => void adoptTables(SHIPPED));

const DUELLIST = {
  label: "Duellist",
  summary: "Lives by the blade.",
  hitDie: 12,
  firstDie: 12,
  leastFirstRoll: 6,
  lateGain: 4,
  xpForSecond: 100,
  saves: [{ from: 1, paralyze: 9, poison: 10, breath: 11, device: 12, magic: 13 }],
};

/** Does as a module would, and returns what was wrong with it. */
function change(edit) {
  edit(TABLES);
  return adoptTables(TABLES);
}

const character = (system) => buildActor("", "character", system);

test("one record gives a new class all its figures", () => {
  const duellist = {
    ...DUELLIST,
    attackBonus: [3, 5],
    spellSlots: [[0], [2]],
    skillGifts: { climb: { rating: 2, risesAt: [3] } },
    skillPoints: { first: 1, perLevel: 3 },
    kit: [["estoc", "rapier"]],
  };
  expect(change(({ classes }) => (classes.duellist = duellist))).toEqual([]);
  const person = character({ class: "duellist", level: 3 });
  expect([hitDie(person), baseAttack(person), saveTarget(person, "poison"), xpForNext(person)]).toEqual([
    12, 5, 10, 400,
  ]);
  expect([slotsAt(person, 1), skillRating(person, "climb"), pointsLeft(person)]).toEqual([2, 3, 7]);
  expect(describe(schemaAt(CharacterData, "class")).options).toContain("duellist");
  expect(kitSlugs()).toContain("estoc");
});

test("the dice pick a class by its weight, and spend its skill points", () => {
  change(({ classes }) => {
    for (const each of Object.values(classes)) each.weight = 0;
    classes.duellist = { ...DUELLIST, skillPoints: { first: 6, perLevel: 0 } };
  });
  const recruit = rollWholeRecruit(seededDice(1), "Nell");
  expect(recruit.class).toBe("duellist");
  expect(Object.values(recruit.skills).reduce((sum, points) => sum + points)).toBe(6);
});

test("a new class's starting spells fill the slots of their own level, and an unknown slug is passed over", () => {
  const levels = { spark: 1, storm: 2, mist: 1, frost: 1 };
  const startingSpells = ["missing", "spark", ...Object.keys(levels)];
  expect(change(({ classes }) => (classes.witch = { ...DUELLIST, spellSlots: [[2]], startingSpells }))).toEqual([]);
  const spellList = new Map(
    Object.entries(levels).map(([id, level]) => [id, buildSpell({ id, type: "spell", name: id, system: { level } })]),
  );
  const context = { world: new Game({}).world, dice: seededDice(1), newId: () => "", events: [], pendingRolls: [] };
  const { spells } = createCharacter(context, withDefaults(Recruit, { name: "Nell", class: "witch" }), spellList);
  expect(spells.map(({ name, prepared }) => `${name} ${prepared}`)).toEqual([
    "spark 1",
    "storm 0",
    "mist 1",
    "frost 0",
  ]);
});

test("saves, skills and coins can be changed, and one class without another", () => {
  const faults = change((tables) => {
    tables.saves.breath.ability = "dex";
    tables.skills.climb.ability = "dex";
    tables.coins = { ...tables.coins, gold: { label: "Crown", worth: 100 } };
    tables.classes.elf.spellSlots[0][0] = 5;
  });
  expect(faults).toEqual([]);
  const person = character({ class: "magic-user", abilities: { dex: 18 } });
  expect(saveTerms(new Game({}).world, person, "breath")).toEqual([{ label: "dex", value: 3 }]);
  expect([skillRating(person, "climb"), slotsAt(person, 1)]).toEqual([4, 1]);
  expect(worthOf({ gold: 2, silver: 0, copper: 0 })).toBe(200);
});

test.each([
  ["invalid", "classes.duellist.hitDie", ({ classes }) => (classes.duellist = { ...DUELLIST, hitDie: "d12" })],
  ["invalid", "classes.duellist.hitdie", ({ classes }) => (classes.duellist = { ...DUELLIST, hitdie: 4 })],
  ["invalid", "classes.elf.saves", ({ classes }) => classes.elf.saves.shift()],
  ["missing", "classes.fighter", ({ classes }) => delete classes.fighter],
  ["missing", "saves.magic", ({ saves }) => delete saves.magic],
  ["added", "skills.juggling", ({ skills }) => (skills.juggling = { label: "Juggling" })],
  ["added", "conditions.drunk", ({ conditions }) => (conditions.drunk = { ...conditions.down })],
  ["exchange", "coins", ({ coins }) => (coins.gold.worth = 15)],
])("%s: %s is reported by name, and changes nothing", (kind, path, edit) => {
  expect(change(edit)).toMatchObject([{ kind, path }]);
  expect(TABLES).toEqual(SHIPPED);
});

test("a class whose module is off stays stored, counts as a Fighter, and gains no levels", async () => {
  expect(repaired(CharacterData, { class: "duellist" })).toEqual({ class: "duellist" });
  const game = new Game({ anne: { type: "character", class: "duellist", xp: 9999 } });
  expect([hitDie(game.person("anne")), baseAttack(game.person("anne"))]).toEqual([8, 2]);
  expect(await game.refusal({ type: "levelUp", who: "anne" }, { anyway: true })).toBe("gainsNoLevels");
  await game.play({ type: "hurt", who: "anne", amount: 1 });
  expect(game.stored.anne.system.class).toBe("duellist");
});
