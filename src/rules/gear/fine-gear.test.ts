import { expect, test } from "vitest";
import { SWORD, typesOf } from "../../../tests/support/game.ts";
import { skirmish } from "../../../tests/support/powers.ts";

const ATTACK = { type: "attack", who: "anne", target: "thug" };
const armedWith = (data: object, thug = {}, settings = {}) =>
  skirmish({ anne: { items: { Edge: ["weapon", { ...SWORD[1], ...data }] } }, thug }, settings).begin();

test("a weapon's bonuses are named in their sums, and only its die's maximum wounds", async () => {
  const game = await armedWith({ attackBonus: 2, damageBonus: 1 });
  const events = await game.play(ATTACK, { attack: 8, damage: 7 });
  const named = events
    .flatMap(({ sums = [] }) => sums)
    .map(({ terms }) => terms.find(({ name }) => name === "Edge")?.value);
  expect(named.filter(Boolean)).toEqual([2, 1]);
  expect(game.person("thug")).toMatchObject({ flesh: { value: 12 }, wounds: [] });
});

test("a weapon that never wears is tested by neither a low roll nor maximum damage, whatever its notches", async () => {
  const game = await armedWith({ neverWears: true, notches: 8 });
  await game.play(ATTACK, { attack: 1, break: 1 });
  await game.nextRound();
  await game.play(ATTACK, { attack: 19, damage: 8, break: 1 });
  expect(game.item("anne", "Edge")).toMatchObject({ notches: 8, broken: false });
});

test.each([
  [true, "misfire"],
  [false, "hit"],
])("with wear %s, a low roll from a gun that never wears is a %s", async (wear, outcome) => {
  const game = await armedWith({ kind: "firearm", neverWears: true, attackBonus: 20 }, {}, { wear });
  expect(typesOf(await game.play(ATTACK, { attack: 2 }))).toContain(outcome);
  expect(game.item("anne", "Edge").notches).toBe(0);
});

test("armour is ruined when it has lost its own bonus, not its kind's", async () => {
  const game = await armedWith({}, { items: { rags: ["armour", { kind: "heavy", bonus: 1 }] } });
  expect(typesOf(await game.play(ATTACK, { attack: 19, wear: 1 }))).toContain("armourRuined");
});
