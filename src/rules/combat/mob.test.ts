import { expect, test } from "vitest";
import { flesh, Game, playerOf, SWORD, typesOf } from "../../../tests/support/game.ts";
import { hasTwoSides } from "../forecast.ts";
import { moraleDue } from "./morale.ts";
import { outnumberedBy } from "./outnumbered.ts";
import { beatenSide } from "./readiness.ts";
import { currentId } from "./turns.ts";

const hero = (system = {}) => ({
  type: "character" as const,
  ...flesh(50),
  policy: { parry: "never" },
  items: { Sword: SWORD },
  ...system,
});
const mook = (system = {}) => ({ ...flesh(1), policy: { riposte: "never" }, items: { Sword: SWORD }, ...system });
const mob = (names: string, foes: object[] = []) => ({
  type: "mobTurn" as const,
  members: [...names].map((who) => ({ who, foes })),
});
const blows = (events) =>
  events.filter(({ type }) => type === "hit" || type === "miss").map(({ who, target }) => who + target);

test("a run goes up to the next player, as one card with one undo", async () => {
  const game = await new Game({ a: mook(), b: mook(), H: hero(), c: mook() }).begin();
  const before = game.stored;
  expect(await game.refusal(mob("abc"), {}, playerOf("a", "b", "c"))).toBe("gmOnly");
  expect(blows(await game.play(mob("abc")))).toEqual(["aH", "bH"]);
  expect(currentId(game.world)).toBe("H");
  await game.undo();
  expect(game.stored).toEqual(before);
});

test("it stops for a parry, and for a declaration that needs the GM's judgement", async () => {
  const game = await new Game({ a: mook(), b: mook(), c: mook(), H: hero({ policy: {} }) }).begin({ declaring: true });
  await game.play([{ type: "declare", who: "c", action: "cast" }, { type: "closeDeclarations" }]);
  expect(typesOf(await game.play(mob("abc"), { attack: [13, 2] }))).toEqual(["threatens"]);
  expect([game.world.fight?.mob, await game.refusal(mob("abc"))]).toEqual(["run", "awaitingParry"]);
  await game.play({ type: "parry", who: "H", accept: false });
  expect(blows(await game.play(mob("abc")))).toEqual(["bH"]);
  expect([currentId(game.world), game.world.fight?.mob]).toEqual(["c", "idle"]);
});

test("when a target falls, the next in line goes for the nearest who stands", async () => {
  const game = await new Game({ a: mook(), b: mook(), H: hero({ ...flesh(-7, 8) }), I: hero(), J: hero() }).begin();
  const events = await game.play(mob("ab", [{ id: "H" }, { id: "J" }, { id: "I" }]), { attack: [19, 19] });
  expect(blows(events)).toEqual(["aH", "bJ"]);
});

test("a musketeer shoots, loads at a distance and clubs up close, and the disarmed pick their weapon up", async () => {
  const gun = (loaded: boolean) => ({
    items: {
      Gun: [
        "weapon",
        { kind: "firearm", hand: "main", loaded, reloadRounds: 5, range: { short: 25, medium: 50, long: 100 } },
      ],
    },
  });
  const bare = { items: { Sword: ["weapon", { hand: "main", place: "dropped" }] } };
  const game = await new Game({
    a: mook(gun(true)),
    b: mook(gun(false)),
    c: mook(gun(false)),
    d: mook(bare),
    H: hero(),
  }).begin();
  const members = [40, 40, 5, 5].map((feet, index) => ({ who: "abcd"[index], foes: [{ id: "H", feet }] }));
  const events = await game.play({ type: "mobTurn", members }, { attack: [10, 10] });
  expect(typesOf(events)).toEqual(["miss", "reloading", "miss", "open", "pickedUp"]);
  expect(events[0].sums?.[0].terms).toContainEqual({ label: "range", value: -4 });
});

test("morale is due at the first death and at half strength, once each, and the broken flee", async () => {
  const foes = {
    a: mook({ morale: 6 }),
    b: mook({ morale: 9 }),
    c: mook({ morale: 12 }),
    x: mook(),
    y: mook(),
    z: mook(),
  };
  const game = await new Game({ ...foes, H: hero() }).begin();
  const kill = async (who: string) => (await game.play({ type: "hurt", who, amount: 1 }), moraleDue(game.world));
  expect([moraleDue(game.world), await kill("x")]).toEqual([undefined, "firstDeath"]);
  expect(typesOf(await game.play({ type: "sideMorale" }, { morale: [3, 4] }))).toEqual([
    "sideMorale",
    "routed",
    "heldFirm",
  ]);
  expect([await kill("y"), await kill("z")]).toEqual([undefined, "halfStrength"]);
  await game.play({ type: "sideMorale", waved: true });
  expect(await game.refusal({ type: "sideMorale" })).toBe("movedOn");
  expect((await game.play(mob("abc")))[0]).toMatchObject({ type: "acted", who: "a", how: "flee" });
  expect(typesOf(await game.play({ type: "morale", who: "c" }, { morale: [6, 6] }))).toEqual(["heldFirm"]);
});

test.each([
  [2, "hostile"],
  [3, "unfriendly"],
  [5, "unfriendly"],
  [6, "indifferent"],
  [8, "indifferent"],
  [9, "talkative"],
  [11, "talkative"],
  [12, "helpful"],
])("a reaction of %i is %s", async (total, how) => {
  const events = await new Game({}).play(
    { type: "reaction" },
    { reaction: [Math.floor(total / 2), Math.ceil(total / 2)] },
  );
  expect(events).toMatchObject([{ how }]);
});

test("a run stops when a riposte makes morale due, and goes on once it is answered", async () => {
  const mooks = Object.fromEntries([..."abcd"].map((id) => [id, mook({ morale: 7 })]));
  const game = await new Game({ ...mooks, H: hero({ policy: { parry: "never", riposte: "auto" } }) }).begin();
  expect(blows(await game.play(mob("abcd"), { attack: [4, 19], damage: 3 }))).toEqual(["aH", "Ha"]);
  expect([game.world.fight.mob, await game.refusal(mob("bcd"))]).toEqual(["run", "moraleFirst"]);
  expect(await game.refusal({ type: "attackTogether", members: [{ who: "b" }] })).toBe("moraleFirst");
  await game.play({ type: "sideMorale" }, { morale: [1, 1] });
  expect(blows(await game.play(mob("bcd")))).toEqual(["bH", "cH", "dH"]);
});

test("the routed engage nobody, are not picked, and can only flee", async () => {
  const game = await new Game({ a: mook({ morale: 2 }), b: mook(), c: mook(), H: hero() }).begin({ declaring: true });
  await game.play([..."abc"].map((who) => ({ type: "declare", who, target: "H" })));
  expect(outnumberedBy(game.world, game.person("H"))).toBe(2);
  await game.play({ type: "morale", who: "a" }, { morale: [6, 6] });
  expect(outnumberedBy(game.world, game.person("H"))).toBe(1);
  expect(await game.refusal({ type: "declare", who: "a", target: "H" })).toBe("routed");
  await game.play({ type: "closeDeclarations" });
  expect(await game.refusal({ type: "attack", who: "a", target: "H" })).toBe("routed");
  expect(blows(await game.play({ type: "attackTogether", members: [{ who: "H", foes: [{ id: "a" }] }] }))).toEqual([
    "Hb",
  ]);
});

test("whoever flees has left until the GM brings them back, and a side with nobody left has lost", async () => {
  const game = await new Game({ a: mook(), H: hero() }).begin();
  await game.play({ type: "other", who: "a", action: "flee" });
  await game.nextRound();
  expect([currentId(game.world), beatenSide(game.world), hasTwoSides(game.world)]).toEqual(["H", "foes", false]);
  expect(await game.refusal({ type: "attack", who: "a", target: "H" })).toBe("fled");
  expect(await game.refusal({ type: "attack", who: "H", target: "a" })).toBe("fled");
  expect(await game.refusal({ type: "bringBack", who: "a" }, {}, playerOf("a"))).toBe("gmOnly");
  await game.play({ type: "bringBack", who: "a" });
  expect([beatenSide(game.world), await game.refusal({ type: "attack", who: "a", target: "H" })]).toEqual([
    undefined,
    "done",
  ]);
});

test("those who have fled count towards half strength", async () => {
  const game = await new Game({ a: mook(), b: mook({ morale: 7 }), H: hero() }).begin();
  await game.play({ type: "other", who: "a", action: "flee" });
  expect(moraleDue(game.world)).toBe("halfStrength");
});
