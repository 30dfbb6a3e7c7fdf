import { expect, test } from "vitest";
import { flesh, SWORD, typesOf } from "../../../tests/support/game.ts";
import { claw, skirmish, under } from "../../../tests/support/powers.ts";

const VENOM = { condition: "poisoned" };
const POISONED = { poisoned: "until removed" };
const ATTACK = { type: "attack", who: "thug", target: "anne" };
const blade = (power: object, data = {}): ["weapon", object] => ["weapon", { ...SWORD[1], power, ...data }];
const fight = (items: object, anne = {}) =>
  skirmish({ thug: { items }, anne: { policy: { parry: "never" }, ...anne } }).begin();

test.each([
  ["attack", POISONED],
  ["charge", POISONED],
  ["stun", {}],
  ["disarm", {}],
])("after a %s that hits, its victim is under %j", async (manoeuvre, conditions) => {
  const game = await fight({ blade: blade(VENOM) });
  expect(typesOf(await game.play({ ...ATTACK, manoeuvre }, { attack: 19 }))).toContain("hit");
  expect(under(game, "anne")).toEqual(conditions);
});

test("it follows a riposte, but neither a miss nor a gambit", async () => {
  const game = await fight({ blade: blade(VENOM) });
  await game.play(ATTACK, { attack: 6 });
  await game.nextRound();
  await game.play({ ...ATTACK, type: "gambit" }, { attack: [19, 19] });
  await game.play({ type: "attack", who: "anne", target: "thug" }, { attack: 6 });
  expect(under(game, "anne")).toEqual({});
  await game.play({ type: "riposte", who: "thug" }, { attack: 19 });
  expect(under(game, "anne")).toEqual(POISONED);
});

test.each([
  [3, {}],
  [4, POISONED],
])("a die of %i at -3 leaves %j, though Grit takes it all", async (damage, conditions) => {
  const game = await fight({ blade: blade(VENOM, { damageBonus: -3 }) }, { grit: { value: 5, max: 5 } });
  await game.play(ATTACK, { attack: 19, damage });
  expect(under(game, "anne")).toEqual(conditions);
});

test("in a routine each blow has its own save, and those after a paralysis meet no defence", async () => {
  const game = await fight({ claw: claw({ save: "paralyze", condition: "paralysed" }, { routine: 3 }) });
  const routine = { type: "series", form: "routine", who: "thug", blows: [{ target: "anne" }] };
  const events = await game.play(routine, { attack: [19, 19, 2], save: [20, 1, 20] });
  expect(events.filter(({ type }) => type === "hit").map(({ against }) => against)).toEqual([12, 12, 0]);
  expect(typesOf(events).filter((type) => type.startsWith("save"))).toEqual(["saveMade", "saveFailed", "saveMade"]);
});

test.each([
  [3, POISONED],
  [4, { blinded: "until removed" }],
])("pressing with 3 against the off hand's %i, the power is the kept weapon's", async (offDamage, conditions) => {
  const items = { blade: blade(VENOM), dirk: blade({ condition: "blinded" }, { damage: "d6", hand: "off" }) };
  const game = await skirmish({ thug: { items } }).begin({ declaring: true });
  await game.play([{ type: "declare", who: "thug", offHand: "press" }, { type: "closeDeclarations" }]);
  await game.play(ATTACK, { attack: 20, damage: 3, offDamage });
  expect(under(game, "anne")).toEqual(conditions);
});

test("a swing's power and its use wait until it is applied, and its bonuses count once", async () => {
  const game = await fight({ blade: blade({ ...VENOM, uses: { max: 1 } }, { attackBonus: 2, damageBonus: 3 }) });
  const [{ swing }] = await game.play({ type: "attack", who: "thug" }, { attack: 10, damage: 2 });
  expect(game.item("thug", "blade").power.uses.spent).toBe(0);
  const [hit] = await game.play({ type: "applySwing", who: "thug", swing, target: "anne" });
  expect([hit.sums[0].total, game.person("anne").flesh.value, under(game, "anne")]).toEqual([12, 15, POISONED]);
  expect(game.item("thug", "blade").power.uses.spent).toBe(1);
});

test.each([
  [1, POISONED],
  [8, {}],
])("it waits on a parry, and a parry of %i leaves %j", async (parry, conditions) => {
  const game = await fight({ blade: blade(VENOM) }, { policy: { parry: "ask" } });
  await game.play(ATTACK, { attack: 13 });
  expect(under(game, "anne")).toEqual({});
  await game.play({ type: "parry", who: "anne", accept: true }, { parry });
  expect(under(game, "anne")).toEqual(conditions);
});

test("it stops when its uses are spent, and the weapon fights on", async () => {
  const game = await fight({ claw: claw({ does: "harm", dice: "5", uses: { max: 1 } }, { routine: 2 }) });
  const routine = { type: "series", form: "routine", who: "thug", blows: [{ target: "anne" }] };
  await game.play(routine, { attack: [19, 19], damage: [1, 1] });
  expect(game.person("anne").flesh.value).toBe(13);
});

test("no use is spent on someone whom the blow has killed", async () => {
  const game = await fight({ blade: blade({ ...VENOM, uses: { max: 1 } }) }, { type: "npc", ...flesh(1) });
  await game.play(ATTACK, { attack: 19 });
  expect(game.item("thug", "blade").power.uses.spent).toBe(0);
});

test("its harm adds no wear to the weapon, and armour neither stops it nor is dented", async () => {
  const fiery = blade({ does: "harm", dice: "1d4" }, { notches: 3 });
  const game = await fight({ fiery }, { items: { mail: ["armour"] } });
  await game.play(ATTACK, { attack: 19, damage: 2, harm: 4, wear: [20, 1], break: 1 });
  expect(game.person("anne")).toMatchObject({ flesh: { value: 15 }, items: [{ notches: 0 }] });
  expect(game.item("thug", "fiery")).toMatchObject({ notches: 3, broken: false });
});
