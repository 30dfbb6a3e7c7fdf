import { expect, test } from "vitest";
import { flesh, Game, playerOf, SWORD, typesOf } from "../../../tests/support/game.ts";
import { moraleDue } from "./morale.ts";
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
