import { expect, test } from "vitest";
import { flesh, Game, SWORD, type Member } from "../../../tests/support/game.ts";
import { claw, feature, lasting, potion, spell } from "../../../tests/support/powers.ts";

const BREATH = { does: "harm", dice: "4d6", save: "breath", onSave: "half" };
const GAZE = { save: "paralyze", condition: "paralysed" };
const HEAL = { does: "heal", dice: "2d6" };
const hero = (more = {}): Member => ({ type: "character", ...flesh(20), policy: { parry: "never" }, ...more });

/** What a monster does on its automatic turn, and everyone else whom its card names. */
async function turnOf(
  items: object,
  others: Record<string, Member> = { a: hero() },
  { foes = [], declared = {} } = {},
) {
  const monster = { level: 3, ...flesh(20), items: { sword: SWORD, ...items } };
  const game = await new Game({ monster, ...others }, { largestStance: 3 }).begin({ declaring: true });
  await game.play([{ type: "declare", who: "monster", ...declared }, { type: "closeDeclarations" }]);
  const events = await game.play({ type: "mobTurn", members: [{ who: "monster", foes }] }, { attack: 19 });
  const named = new Set(events.map(({ who }) => who).filter((who) => who !== "monster"));
  return [events[0].type === "hit" ? "attack" : events[0].item, ...named];
}

test.each([
  ["a breath", feature(BREATH), "it"],
  ["a spell", spell(GAZE), "it"],
  ["a poison that kills", feature({ condition: "poisoned", ...lasting(3) }), "it"],
  ["a spent breath", feature({ ...BREATH, uses: { max: 1, spent: 1 } }), "attack"],
  ["a spell that is not prepared", spell(GAZE, 0), "attack"],
  ["a weak power", feature({ does: "harm", dice: "1" }), "attack"],
  ["a power that anyone would save against", feature({ ...GAZE, saveModifier: 20 }), "attack"],
  ["a power for mooks alone", feature({ ...GAZE, mostLevel: 0 }), "attack"],
  ["a poison that never runs out", feature({ condition: "poisoned" }), "attack"],
  ["a mark", feature({ condition: "marked" }), "attack"],
  ["a grenade", potion(BREATH), "attack"],
  ["healing that nobody needs", feature(HEAL), "attack"],
])("with %s, a monster chooses rightly", async (_what, it, choice) => {
  expect(await turnOf({ it })).toEqual([choice, "a"]);
});

test("it picks its best power, and prefers blows that carry a better one", async () => {
  const spit = feature({ does: "harm", dice: "4" });
  expect(await turnOf({ spit, breath: feature(BREATH) })).toEqual(["breath", "a"]);
  expect(await turnOf({ spit, claw: claw({}, { routine: 2 }) })).toEqual(["spit", "a"]);
  expect(await turnOf({ spit, claw: claw({ condition: "dead" }, { routine: 2 }) })).toEqual(["attack", "a"]);
});

test("it wastes nothing on the immune, or on those who have the condition already", async () => {
  const elf = hero({ immune: ["paralysed"] });
  expect(await turnOf({ gaze: feature(GAZE) }, { elf })).toEqual(["attack", "elf"]);
  expect(await turnOf({ gaze: feature(GAZE) }, { elf, a: hero() })).toEqual(["gaze", "a"]);
  const blind = hero({ conditions: [{ condition: "blinded" }] });
  expect(await turnOf({ spit: feature({ condition: "blinded" }) }, { blind })).toEqual(["attack", "blind"]);
});

test("a breath catches three foes or its own limit, no friend, and nobody far off", async () => {
  const crowd = { friend: {}, a: hero(), b: hero(), c: hero(), d: hero() };
  expect(await turnOf({ breath: feature(BREATH) }, crowd)).toEqual(["breath", "a", "b", "c"]);
  expect(await turnOf({ breath: feature({ ...BREATH, mostTargets: 2 }) }, crowd)).toEqual(["breath", "a", "b"]);
  const foes = Object.entries({ d: 5, b: 25, a: 30 }).map(([id, feet]) => ({ id, feet }));
  expect(await turnOf({ breath: feature(BREATH) }, crowd, { foes })).toEqual(["breath", "d", "b"]);
});

test("it heals the friend who gains most, and neither the dead nor a foe", async () => {
  const others = { a: hero(flesh(1, 20)), dead: flesh(0, 20), grazed: flesh(11, 20), hurt: flesh(4, 20) };
  expect(await turnOf({ balm: feature(HEAL) }, others)).toEqual(["balm", "hurt"]);
});

test("it frees a paralysed friend", async () => {
  const others = { a: hero(), held: { conditions: [{ condition: "paralysed" }] } };
  expect(await turnOf({ balm: feature({ cures: ["paralysed"] }) }, others)).toEqual(["balm", "held"]);
});

test.each([{ action: "charge" }, { action: "stun" }, { stance: 3 }])(
  "it keeps to a declaration of %j",
  async (declared) => {
    expect(await turnOf({ breath: feature(BREATH) }, undefined, { declared })).toEqual(["attack", "a"]);
  },
);
