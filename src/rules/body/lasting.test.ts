// What each condition does while it lasts.
import { describe, expect, test } from "vitest";
import { SWORD, typesOf } from "../../../tests/support/game.ts";
import { claw, endFight, feature, hazardOn, lasting, skirmish, spell, under } from "../../../tests/support/powers.ts";
import { moraleDue } from "../combat/morale.ts";
import { outnumberedBy } from "../combat/outnumbered.ts";
import { currentId } from "../combat/turns.ts";
import { statusesOf } from "./conditions.ts";

const who = "thug";
const target = "anne";
const ACTIONS = {
  attack: { type: "attack", who, target },
  swing: { type: "attack", who },
  charge: { type: "attack", who, target, manoeuvre: "charge" },
  gambit: { type: "gambit", who, target },
  routine: { type: "series", form: "routine", who, blows: [{ target }] },
  wrestle: { type: "wrestle", who, foes: [target] },
  use: { type: "use", who, item: "knack" },
  cast: { type: "cast", who, item: "charm" },
  wake: { type: "wake", who, target: "sot" },
  surgery: { type: "surgery", who, target: "sot" },
  reload: { type: "reload", who, item: "gun" },
  rummage: { type: "rummage", who, item: "rope" },
  pickUp: { type: "pickUp", who, item: "hat" },
  move: { type: "other", who, action: "move" },
  flee: { type: "other", who, action: "flee" },
  run: { type: "run", who },
  riposte: { type: "riposte", who },
};

/** The thug could do any of `ACTIONS`, until the condition comes. */
async function afflicted(condition: string) {
  const items = {
    sword: SWORD,
    claw: claw({}, { routine: 1 }),
    knack: feature({ bonus: { attack: 1 } }),
    charm: spell({}),
    gun: ["weapon", { kind: "firearm", loaded: false, reloadRounds: 1 }],
    rope: ["gear", { place: "pack" }],
    hat: ["gear", { place: "dropped" }],
  };
  const sot = { wounds: [{}], conditions: [{ condition: "asleep" }] };
  const game = await skirmish({ thug: { items }, sot }).begin();
  await game.play({ type: "attack", who: "anne", target: who }, { attack: 6 });
  await game.play(hazardOn(who, { condition }));
  return game;
}

const everyAction = (reason: string) => Object.fromEntries(Object.keys(ACTIONS).map((name) => [name, reason]));

test.each([
  ...["stunned", "down", "paralysed", "asleep", "dead"].map((condition) => [condition, everyAction(condition)]),
  ["frightened", { ...everyAction("frightened"), flee: "done", run: "done" }],
  ["blinded", { ...everyAction("done"), riposte: "blinded" }],
  ["poisoned", everyAction("done")],
  ["marked", everyAction("done")],
])("what the %s can do", async (condition, expected) => {
  const replies = {};
  for (const [name, command] of Object.entries(ACTIONS))
    replies[name] = await (await afflicted(condition)).refusal(command);
  expect(replies).toEqual(expected);
});

test.each(["paralysed", "asleep", "blinded", "frightened"])("the %s are offered no parry", async (condition) => {
  const game = await skirmish().begin();
  await game.play(hazardOn("anne", { condition }));
  expect(typesOf(await game.play(ACTIONS.attack, { attack: 13 }))).toContain("hit");
});

test("a parry that was on offer can only be declined once they are paralysed", async () => {
  const game = await skirmish().begin();
  await game.play(ACTIONS.attack, { attack: 13 });
  await game.play(hazardOn("anne", { condition: "paralysed" }));
  expect(await game.refusal({ type: "parry", who: "anne", accept: true })).toBe("noParryOffer");
  expect(await game.refusal({ type: "parry", who: "anne", accept: false })).toBe("done");
});

describe.each(["paralysed", "asleep"])("the %s", (condition) => {
  test.each([
    ["die", "melee", 0],
    ["contested", "melee", 0],
    ["die", "missile", 12],
  ])("under the %s defence meet a %s attack with %i", async (defense, kind, against) => {
    const game = await skirmish({ thug: { items: { arm: ["weapon", { kind, hand: "main" }] } } }, { defense }).begin();
    await game.play(hazardOn("anne", { condition }));
    const events = await game.play(ACTIONS.attack, { attack: 19 });
    expect(events.find(({ type }) => type === "hit").against).toBe(against);
  });

  test("lose their turn, declare nothing, and are passed over as targets", async () => {
    const game = await skirmish().begin({ declaring: true });
    await game.play(hazardOn("anne", { condition }));
    expect(await game.refusal({ type: "declare", who: "anne" })).toBe(condition);
    await game.play({ type: "closeDeclarations" });
    expect(currentId(game.world)).toBe("bart");
    await game.play({ type: "other", who: "bart", action: "move" });
    const [blow] = await game.play({ type: "mobTurn", members: [{ who, foes: [{ id: "anne" }] }] });
    expect(blow.target).toBe("bart");
  });

  test("engage nobody, and count as lost for morale", async () => {
    const game = await skirmish({ sot: { morale: 7 } }).begin({ declaring: true });
    await game.play([who, "sot"].map((id) => ({ type: "declare", who: id, target })));
    const standing = () => [outnumberedBy(game.world, game.person(target)), moraleDue(game.world)];
    expect(standing()).toEqual([1, undefined]);
    await game.play(hazardOn(who, { condition }));
    expect(standing()).toEqual([0, "halfStrength"]);
  });
});

test.each([
  [{ type: "hurt", who: "anne", amount: 1 }, false],
  [{ type: "setFlesh", who: "anne", value: 19 }, false],
  [hazardOn("anne", { does: "harm", dice: "1" }), false],
  [hazardOn("anne", { does: "harm", dice: "0" }), true],
  [{ type: "heal", who: "anne", amount: 1 }, true],
])("after %j, a sleeper with Grit sleeps on: %s", async (command, sleeps) => {
  const game = skirmish({ anne: { grit: { value: 5, max: 5 }, conditions: [{ condition: "asleep" }] } });
  await game.play(command);
  expect("asleep" in under(game, "anne")).toBe(sleeps);
});

test("the frightened flee whatever they declared, until the GM brings them back", async () => {
  const game = await skirmish().begin({ declaring: true });
  await game.play({ type: "declare", who, target, action: "charge" });
  await game.play(hazardOn(who, { condition: "frightened" }));
  expect(await game.refusal({ type: "declare", who })).toBe("frightened");
  await game.play([{ type: "closeDeclarations" }, ...["anne", "bart"].map((id) => ({ ...ACTIONS.move, who: id }))]);
  await game.play({ type: "mobTurn", members: [{ who }] });
  expect(game.person(who).combatant.fled).toBe(true);
  await game.play({ type: "bringBack", who });
  expect([game.person(who).combatant.fled, under(game, who)]).toEqual([false, {}]);
});

test("a stun or a fall from a power costs rounds as a manoeuvre's does, and ends with the fight", async () => {
  const game = await skirmish().begin();
  await game.play({ type: "other", who: "anne", action: "move" });
  await game.play(hazardOn(["anne", "bart"], { condition: "stunned", ...lasting(1) }));
  await game.play(hazardOn(who, { condition: "down" }));
  const statuses = () => [...game.world.people.values()].map((person) => statusesOf(game.world, person));
  await game.nextRound();
  expect(statuses()).toEqual([["stunned"], [], ["down"]]);
  await endFight(game);
  expect(typesOf(await game.play(hazardOn("bart", { condition: "stunned" })))).toContain("afflicted");
  await game.begin();
  expect(statuses()).toEqual([[], [], []]);
});

test.each([
  ["stun", 19, "anne", "stunned"],
  ["charge", 19, "anne", "down"],
  ["charge", 4, "thug", "down"],
])("a %s that rolls %i leaves %s on their feet if they are immune", async (manoeuvre, attack, victim, condition) => {
  const game = await skirmish({ [victim]: { immune: [condition] } }).begin();
  const events = await game.play({ ...ACTIONS.attack, manoeuvre }, { attack, save: 1 });
  expect(typesOf(events)).toContain("resisted");
  expect(game.person(victim).combatant[condition]).toBe(0);
});
