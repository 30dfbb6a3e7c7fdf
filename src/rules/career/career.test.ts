import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contentsOf } from "../../../scripts/packs/compile.ts";
import { flesh, Game, playerOf, typesOf } from "../../../tests/support/game.ts";
import { expectValidGear } from "../../../tests/support/invariants.ts";
import { unpaidFallen } from "../figures.ts";
import { loadOf } from "../gear/load.ts";
import { worthOf } from "../gear/money.ts";
import { LIST_PRICES, priceOf } from "../gear/prices.ts";
import { pointsLeft } from "../numbers/skills.ts";
import { seededDice } from "../seeded.ts";
import { buildItem, buildSpell } from "../state/build.ts";
import { withDefaults } from "../state/fields.ts";
import { classNamed, classNames, xpForLevel } from "./classes.ts";
import { levelOfPools } from "./levels.ts";
import { createCharacter, kitSlugs, mayRollAgain, Recruit, rollWholeRecruit } from "./recruit.ts";
import { slotsAt } from "./spells.ts";

const character = (system: object) => ({ type: "character" as const, xp: 1_000_000_000, ...system });

describe("levels", () => {
  test("XP doubles to level 9, and then grows by the figure for level 8", () => {
    expect([1, 2, 3, 8, 9, 10, 11].map((level) => xpForLevel("fighter", level))).toEqual([
      0, 2000, 4000, 128000, 256000, 384000, 512000,
    ]);
  });

  test.each([
    ["fighter", 16, [8, 1], 12, 1],
    ["specialist", 16, [4, 6], 10, 4],
    ["magic-user", 10, [3, 3], 6, 0],
    ["fighter", 10, [1, 2], 8, 2],
    ["magic-user", 3, [1, 1], 1, 0],
  ])("a %s with Constitution %i who rolls %j has %i Flesh and %i Grit", async (name, con, hitDie, max, grit) => {
    const game = new Game({ a: character({ class: name, level: 0, abilities: { con } }) });
    await game.play(
      [
        { type: "levelUp", who: "a" },
        { type: "levelUp", who: "a" },
      ],
      { hitDie },
    );
    expect(game.person("a")).toMatchObject({ level: 2, flesh: { value: max, max }, grit: { value: grit, max: grit } });
  });

  test("the card says what changed, a wound stays a wound, and it can be undone", async () => {
    const game = new Game({
      a: character({ level: 3, abilities: { con: 13 }, ...flesh(4, 11), grit: { value: 0, max: 9 } }),
    });
    const before = game.stored;
    const events = await game.play({ type: "levelUp", who: "a" }, { hitDie: 5 });
    expect(events.slice(1, 5).map(({ how, against, amount }) => [how, against, amount])).toEqual([
      ["flesh", 11, 12],
      ["grit", 9, 14],
      ["baseAttack", 4, 5],
      ["paralyze", 14, 12],
    ]);
    expect(game.person("a")).toMatchObject({ flesh: { value: 5 }, grit: { value: 5 } });
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("level 10 adds a flat figure, and too little XP is refused", async () => {
    const game = new Game({
      a: character({ level: 9, grit: { value: 30, max: 30 } }),
      b: character({ xp: 1999 }),
      c: {},
    });
    await game.play({ type: "levelUp", who: "a" });
    expect(game.person("a").grit.max).toBe(33);
    expect(await game.send({ type: "levelUp", who: "b" })).toMatchObject({ reason: "needsXp", amount: 1 });
    expect(await game.refusal({ type: "levelUp", who: "c" })).toBe("gainsNoLevels");
  });
});

test.each([
  ["search", 1, [2], "skillMade"],
  ["search", 1, [3], "skillFailed"],
  ["search", 5, [6, 5], "skillMade"],
  ["search", 5, [6, 6], "skillFailed"],
  ["surgery", 5, [6], "skillMade"],
] as const)("%s with %i points on %j: %s", async (skill, points, faces, outcome) => {
  const game = new Game({ a: character({ class: "specialist", level: 2, skills: { [skill]: points } }) });
  expect(typesOf(await game.play({ type: "skill", who: "a", skill }, { skill: [...faces] }))).toEqual([outcome]);
  expect(pointsLeft(game.person("a"))).toBe(6 - points);
});

test("spells fill slots, are spent by casting, and come back with sleep", async () => {
  const game = new Game({
    a: character({ class: "magic-user", level: 3, items: { Sleep: ["spell"], Light: ["spell"] } }),
  });
  const sleep = { who: "a", item: "Sleep" };
  expect([1, 2, 3].map((level) => slotsAt(game.person("a"), level))).toEqual([2, 1, 0]);
  expect(await game.refusal({ type: "cast", ...sleep })).toBe("notPrepared");
  await game.play([
    { type: "prepare", ...sleep, count: 1 },
    { type: "prepare", who: "a", item: "Light", count: 1 },
  ]);
  expect(await game.refusal({ type: "prepare", ...sleep, count: 2 })).toBe("noSpellSlot");
  await game.play({ type: "cast", ...sleep });
  expect(await game.refusal({ type: "cast", ...sleep })).toBe("notPrepared");
  expect(await game.refusal({ type: "prepare", ...sleep, count: 0 })).toBe("slotSpent");
  await game.play({ type: "passTime", people: ["a"], span: "night" });
  await game.begin();
  await game.play({ type: "cast", ...sleep });
  expect(await game.refusal({ type: "cast", who: "a", item: "Light" })).toBe("acted");
});

describe("sharing out", () => {
  test("a hireling has half a share, the dead none, and odd coins are changed down", async () => {
    const game = new Game({
      a: character({ xp: 0 }),
      b: character({ xp: 0 }),
      hand: {},
      dead: character({ xp: 0, slain: true }),
      chest: { type: "container", coins: { gold: 7 } },
    });
    const command = {
      type: "shareOut",
      people: ["a", "b", "hand", "dead"],
      xp: 101,
      coins: { gold: 6, copper: 1 },
      from: "chest",
    } as const;
    expect(await game.refusal(command, {}, playerOf("a", "b", "hand", "dead", "chest"))).toBe("gmOnly");
    await game.play(command);
    expect(["a", "b", "hand", "dead"].map((id) => [game.person(id).xp, game.person(id).coins])).toEqual([
      [41, { gold: 2, silver: 20, copper: 1 }],
      [40, { gold: 2, silver: 20, copper: 0 }],
      [20, { gold: 1, silver: 10, copper: 0 }],
      [0, { gold: 0, silver: 0, copper: 0 }],
    ]);
    expect(worthOf(game.person("chest").coins)).toBe(499);
  });

  test("no point and no copper is ever lost, and no share is more than one from fair", () => {
    const shares = fc.array(fc.constantFrom("full", "half"), { minLength: 1, maxLength: 9 });
    const coins = fc.record({ gold: fc.nat(999), silver: fc.nat(9999), copper: fc.nat(99) });
    const fair = fc.asyncProperty(shares, coins, fc.integer({ min: 1, max: 1e6 }), async (each, purse, xp) => {
      const game = new Game(Object.fromEntries(each.map((share, id) => [id, character({ xp: 0, share })])));
      await game.play({ type: "shareOut", people: Object.keys(each), xp, coins: purse });
      const people = [...game.world.people.values()];
      const total = (values: number[]) => values.reduce((sum, value) => sum + value);
      expect([total(people.map((one) => one.xp)), total(people.map((one) => worthOf(one.coins)))]).toEqual([
        xp,
        worthOf(purse),
      ]);
      const weights = each.map((share) => (share === "full" ? 2 : 1));
      for (const [index, one] of people.entries()) {
        expect(Math.abs(worthOf(one.coins) - (worthOf(purse) * weights[index]) / total(weights))).toBeLessThan(1);
      }
    });
    return fc.assert(fair, { seed: 5, numRuns: 150 });
  });
});

test("every rolled character is valid, armed, and has paid for what they carry", () => {
  const stock = contentsOf("equipment").documents;
  const wares = new Map(
    kitSlugs().map((slug) => [slug, buildItem({ id: slug, ...stock.find(({ _id }) => _id === slug.padEnd(16, "0")) })]),
  );
  expect([...wares].filter(([, item]) => !item)).toEqual([]);
  const classes = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const dice = seededDice(seed);
    const world = { ...new Game({}).world, wares };
    const recruit = rollWholeRecruit(dice, "Nell");
    const person = createCharacter(
      { world, dice, newId: () => "", anyway: false, events: [], pendingRolls: [] },
      recruit,
    );
    classes.add(person.class);
    expect([mayRollAgain(recruit), person.level, pointsLeft(person), person.flesh.value > 0]).toEqual([
      false,
      1,
      0,
      true,
    ]);
    expect(person.items.find(({ hand }) => hand === "main")?.type).toBe("weapon");
    expect(person.items.filter(({ place }) => place !== "worn")).toEqual([]);
    const bought = person.items.filter(({ name }) => !/spellbook|spell book|holy symbol/i.test(name));
    expect(bought.reduce((spent, item) => spent + priceOf(LIST_PRICES, item), worthOf(person.coins))).toBe(
      recruit.silver * 10,
    );
    expectValidGear({ ...world, people: new Map([["", person]]) });
  }
  expect(classes).toEqual(new Set(classNames()));
});

test.each([
  ["cleric", 6, ["Cure Light Wounds"]],
  ["magic-user", 3, ["Sleep"]],
  ["elf", 2, ["Magic Missile"]],
  ["fighter", 0, []],
])("a new %s knows %i first-level spells, and has %j prepared", (name, known, ready) => {
  const stock = contentsOf("spells").documents;
  const spellList = new Map(
    classNamed(name).startingSpells.map((slug) => [
      slug,
      buildSpell({ id: slug, ...stock.find(({ _id }) => _id === slug.padEnd(16, "0")) }),
    ]),
  );
  const context = { world: new Game({}).world, dice: seededDice(1), newId: () => "", events: [], pendingRolls: [] };
  const { spells } = createCharacter(context, withDefaults(Recruit, { name: "Anne", class: name }), spellList);
  expect(spells.map(({ level }) => level)).toEqual(Array(known).fill(1));
  expect(spells.flatMap((spell) => Array(spell.prepared).fill(spell.name))).toEqual(ready);
});

test("a fallen foe's XP is shared out once", async () => {
  const game = new Game({ anne: { type: "character" }, thug: { xp: 25, slain: true } });
  const share = { type: "shareOut", people: ["anne"], xp: 25, foes: ["thug"] };
  expect([await game.refusal(share), await game.refusal(share)]).toEqual(["done", "alreadyPaid"]);
  expect(unpaidFallen([game.person("thug")])).toEqual([]);
});

test("levels that were typed in are rolled as if they had been earned, and only once", async () => {
  const game = new Game({ anne: { type: "character", level: 3 } });
  const roll = { type: "rollLevels", who: "anne", from: levelOfPools(game.person("anne")) };
  await game.play(roll, { hitDie: [2, 5, 6] });
  expect(game.person("anne")).toMatchObject({
    level: 3,
    hitDieRolls: [8, 5, 6],
    flesh: { max: 8 },
    grit: { value: 11, max: 11 },
  });
  expect(await game.refusal(roll)).toBe("gainsNoLevels");
});

test("nobody starts with a pack slot of small change", () => {
  const context = {
    world: new Game({}).world,
    dice: seededDice(1),
    newId: () => "",
    anyway: false,
    events: [],
    pendingRolls: [],
  };
  const person = createCharacter(context, withDefaults(Recruit, { name: "Anne", silver: 180, equipped: false }));
  expect([loadOf(context.world, person), worthOf(person.coins)]).toEqual(["unburdened", 1800]);
});
