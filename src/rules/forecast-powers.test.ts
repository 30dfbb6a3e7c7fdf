import fc from "fast-check";
import { expect, test } from "vitest";
import { flesh, Game, SWORD } from "../../tests/support/game.ts";
import { claw, feature, lasting, potion, skipToRound, spell } from "../../tests/support/powers.ts";
import { emptyTally, forecast, marginOf } from "./forecast.ts";
import { seededDice } from "./seeded.ts";
import { SAVES } from "./state/names.ts";
import { CONDITIONS, DEEDS, ON_SAVE, RECHARGES, UNITS } from "./state/power.ts";

/** The monster acts first. Its own blows do nothing, and the hero's kill it on anything but a 1. */
const duel = (items: object, hero = {}) =>
  new Game(
    {
      monster: { ...flesh(1), items: { claw: claw({}, { damage: "0" }), ...items } },
      hero: { type: "character", bonus: { attack: 20 }, items: { sword: SWORD }, ...hero },
    },
    { wear: false, ripostes: false },
  ).begin({ declaring: true });
const tallyOf = ({ world }: Game, fights = 200) => forecast(world, fights, seededDice(1));

test("a gaze with one use kills as often as its save fails, afresh in each fight", async () => {
  const FIGHTS = 4000;
  const game = await duel({ gaze: feature({ save: "poison", condition: "dead", uses: { max: 1 } }) });
  const { won, party } = tallyOf(game, FIGHTS);
  expect(Math.abs(party[0].died / FIGHTS - 11 / 20)).toBeLessThan(1.5 * marginOf(FIGHTS));
  expect(won).toBe(FIGHTS - party[0].died);
});

test.each([
  ["spent", { uses: { max: 1, spent: 1 } }, {}],
  ["no use against the immune", {}, { immune: ["dead"] }],
])("a gaze that is %s kills nobody", async (_why, more, hero) => {
  expect(tallyOf(await duel({ gaze: feature({ condition: "dead", ...more }) }, hero)).won).toBe(200);
});

test.each(["paralysed", "asleep", "frightened"])("a party that is all %s has lost, and lives", async (condition) => {
  const tally = tallyOf(await duel({ gaze: feature({ condition }) }));
  expect(tally).toMatchObject({ won: 0, rounds: [200], party: [{ died: 0 }] });
});

test("those who win with poison in them are counted", async () => {
  const tally = tallyOf(await duel({ spit: feature({ condition: "poisoned", ...lasting(1, "turns") }) }));
  expect(tally).toMatchObject({ won: 200, party: [{ died: 0, poisoned: 200 }] });
});

test.each([
  [1, 0],
  [99, 20],
  [100, 20],
])("from round %i, a Turn passes only at the hundredth", async (round, died) => {
  for (const left of [1, 2]) {
    const harmless = { items: { claw: claw({}, { damage: "0" }) } };
    const game = await duel({}, { ...harmless, conditions: [{ condition: "poisoned", left, unit: "turns" }] });
    skipToRound(game, round);
    expect(tallyOf(game, 20).party[0].died).toBe(left === 1 ? died : 0);
  }
});

test("it names what is left to use and that it will not play", async () => {
  const HEAL = { does: "heal", dice: "1d6" };
  const monsters = {
    breath: feature({ does: "harm", dice: "1d6" }),
    antidote: feature({ cures: ["poisoned"] }),
    charm: feature({ condition: "marked", save: "magic" }),
    raise: feature({ cures: ["dead"] }),
    sickness: feature({ condition: "poisoned" }),
    spent: feature({ uses: { max: 1, spent: 1 } }),
    light: spell({}),
    flask: potion(HEAL),
  };
  const heroes = { fang: claw(HEAL), rope: ["gear"], knack: feature(HEAL), vial: potion(HEAL, { place: "pack" }) };
  expect(emptyTally((await duel(monsters, { items: heroes })).world).leftOut).toEqual([
    { id: "monster", items: ["charm", "raise", "sickness", "light", "flask"] },
    { id: "hero", items: ["knack", "vial"] },
  ]);
});

const oneOf = (options: readonly unknown[]) => fc.constantFrom(...options);
const some = (fields: object) => fc.record(fields, { requiredKeys: [] });
const formula = oneOf(["", "0", "3", "2d6", "(@level)d4", "1d4-3"]);
const figure = fc.integer({ min: -6, max: 6 });
const conditions = fc.subarray([...CONDITIONS], { maxLength: 3 });
const power = some({
  does: oneOf(DEEDS),
  dice: formula,
  save: oneOf(["none", ...SAVES]),
  onSave: oneOf(ON_SAVE),
  condition: oneOf(CONDITIONS),
  bonus: some({ attack: figure, defense: figure, damage: figure }),
  lasts: some({ dice: formula, unit: oneOf(UNITS) }),
  cures: conditions,
  levels: formula,
  mostLevel: fc.nat(4),
  mostTargets: oneOf([1, 2]),
  uses: some({ max: fc.nat(2), per: oneOf(RECHARGES) }),
});
const member = fc.record({
  type: oneOf(["npc", "npc", "character"]),
  side: oneOf(["party", "foes"]),
  level: fc.nat(4),
  lingers: fc.boolean(),
  immune: conditions,
  policy: some({ parry: oneOf(["auto", "ask"]) }),
  items: some({
    knack: power.map(feature),
    charm: power.map((each) => spell(each, 2)),
    claw: power.map((each) => claw(each, { routine: 2 })),
    sword: power.map((each) => ["weapon", { hand: "main", power: each }]),
  }),
});
const declaration = oneOf([
  {},
  {},
  { stance: 4 },
  ...["charge", "cast", "flee", "improveInitiative"].map((action) => ({ action })),
]);

test("no mix of powers makes the rules refuse a forecast or an automatic turn", async () => {
  let uses = 0;
  const casts = fc.array(fc.tuple(member, declaration), { minLength: 3, maxLength: 6 });
  const property = fc.asyncProperty(casts, async (members) => {
    const game = new Game(Object.fromEntries(members.map(([each], n) => [`m${n}`, each])), { largestStance: 4 });
    await game.begin({ declaring: true });
    for (const [n, [, declared]] of members.entries()) await game.play({ type: "declare", who: `m${n}`, ...declared });
    expect(tallyOf(game, 5).fights).toBe(5);
    const mobTurn = { type: "mobTurn", members: members.map((_, n) => ({ who: `m${n}` })) };
    uses += (await game.play(mobTurn)).filter(({ type }) => type === "used" || type === "cast").length;
    expect(tallyOf(game, 5).fights).toBe(5);
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env["RUNS"] ?? 120) });
  expect(uses).toBeGreaterThan(10);
});
