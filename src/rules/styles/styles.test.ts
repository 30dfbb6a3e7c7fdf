import { describe, expect, test } from "vitest";
import { flesh, Game, type Member, playerOf, SWORD, typesOf } from "../../../tests/support/game.ts";
import { forecast } from "../forecast.ts";
import { seededDice } from "../seeded.ts";
import { STYLES } from "../state/actor.ts";

const hero = (more = {}) => ({ type: "character", level: 4, ...flesh(18), items: { sword: SWORD }, ...more });
const npc = (style, more = {}) => ({ style, level: 4, ...flesh(18), items: { sword: SWORD }, ...more });
const mook = (more = {}) => ({ side: "party", ...flesh(4), items: { club: ["weapon", { hand: "main" }] }, ...more });
const DAGGER = ["weapon", { damage: "d4", hand: "off" }];

/** Declarations are open. Initiative falls in the order of the cast, and every Defense die shows `face`. */
async function duel(cast: Record<string, Member>, { face = 6, terms = "death", ...settings } = {}) {
  const game = new Game(cast, settings);
  const size = Object.keys(cast).length;
  await game.play({ type: "begin", terms }, { initiative: Array(size).fill(3), defense: Array(size).fill(face) });
  return game.setDice({});
}

async function declared(game: Game, who = "npc", foes = []) {
  await game.play({ type: "declareByStyle", who, foes });
  return game.person(who).combatant.declaration;
}

const turnOf = (game: Game, faces = {}) =>
  game.play([{ type: "closeDeclarations" }, { type: "mobTurn", members: [{ who: "npc" }] }], faces);

describe("every style", () => {
  test.each(STYLES)("%s spreads over foes who are equally near, and not to one further off", async (style) => {
    const game = await duel({ a: npc(style), b: npc(style), c: npc(style), x: hero(), y: hero(), far: hero() });
    const foes = [
      { id: "x", feet: 5 },
      { id: "y", feet: 7 },
      { id: "far", feet: 15 },
    ];
    const targets = [];
    for (const who of ["c", "b", "a"]) targets.push((await declared(game, who, foes)).target);
    expect(targets).toEqual(["x", "y", "x"]);
  });

  test("the GM's target is not given up for a foe as near", async () => {
    const game = await duel({ a: npc("plain"), b: npc("plain"), x: hero(), y: hero() });
    const foes = [
      { id: "x", feet: 5, targeted: true },
      { id: "y", feet: 5 },
    ];
    expect([(await declared(game, "a", foes)).target, (await declared(game, "b", foes)).target]).toEqual(["x", "x"]);
  });

  test.each(STYLES)("%s uses a feature that is worth it", async (style) => {
    const breath = ["feature", { power: { does: "harm", dice: "6d6", uses: { max: 1 } } }];
    const game = await duel({ npc: npc(style, { items: { sword: SWORD, breath } }), hero: hero() }, { face: 1 });
    await declared(game);
    expect(typesOf(await turnOf(game))).toContain("used");
  });

  test.each(STYLES.filter((style) => style !== "plain"))("%s aims a power by how a foe looks", async (style) => {
    const shout = ["feature", { power: { condition: "stunned" } }];
    const shoutsAt = async (more) => {
      const game = await duel({ npc: npc(style, { items: { sword: SWORD, shout } }), hero: hero(more) });
      await declared(game);
      return typesOf(await turnOf(game)).includes("used");
    };
    expect([await shoutsAt(flesh(2)), await shoutsAt(flesh(90))]).toEqual([true, true]);
    expect(await shoutsAt({ level: 1, ...flesh(90) })).toBe(false);
  });

  test.each(STYLES)("%s does what the GM has declared by hand", async (style) => {
    const game = await duel({ npc: npc(style), hero: hero() }, { face: 1 });
    await game.play({ type: "declare", who: "npc", action: "disarm", target: "hero" });
    const events = await turnOf(game, { attack: 20 });
    expect(events[1]).toMatchObject({ type: "hit", how: "disarm" });
    expect(typesOf(events)).not.toContain("reasoned");
  });

  test.each(STYLES)("%s passes over a hidden foe", async (style) => {
    const game = await duel({ npc: npc(style), lurker: hero(), hero: hero() });
    game.store.isHidden = (id) => id === "lurker";
    expect((await declared(game)).target).toBe("hero");
  });

  test("a style declares for itself when turns are played with nothing declared, and acts when they were skipped", async () => {
    const game = await duel({ npc: npc("reckless"), hero: hero() });
    await game.play({ type: "declare", who: "hero" });
    const events = await game.play({ type: "mobTurn", members: [{ who: "npc" }] });
    expect(events[0]).toMatchObject({ type: "declared", how: "charge", amount: 2 });
    await game.undo();
    const skipped = await turnOf(game, { attack: 20 });
    expect(skipped.slice(1, 3)).toMatchObject([{ how: "charge" }, { type: "reasoned", how: "headlong" }]);
  });

  test("only a GM has a style declare", async () => {
    const game = await duel({ npc: npc("master"), hero: hero() });
    expect(await game.refusal({ type: "declareByStyle", who: "npc" }, {}, playerOf("npc"))).toBe("gmOnly");
  });

  test("whoever has declared flight in a large stance still flees", async () => {
    const game = await duel({ npc: npc("plain"), hero: hero() });
    await game.play({ type: "declare", who: "npc", action: "flee", stance: -5 });
    await turnOf(game);
    expect(game.person("npc").combatant.fled).toBe(true);
  });
});

describe("cautious", () => {
  test.each([
    [{}, 3, { action: "improveDefense", why: "poorDie" }],
    [{}, 4, { action: "attack", stance: 0 }],
    [flesh(17, 18), 4, { action: "attack", stance: -2, why: "hurt" }],
    [flesh(4, 18), 1, { action: "flee" }],
    [{ ...flesh(4, 18), morale: 12 }, 4, { action: "attack", stance: -2 }],
  ])("with %j and a Defense die of %i", async (body, face, expected) => {
    expect(await declared(await duel({ npc: npc("cautious", body), hero: hero() }, { face }))).toMatchObject(expected);
  });

  test("defends when outnumbered, and inverts nothing under contested defence", async () => {
    const game = await duel({ npc: npc("cautious"), a: hero(), b: hero() }, { defense: "contested" });
    expect(await declared(game)).toMatchObject({ action: "attack", stance: -2, why: "outnumbered" });
  });
});

test.each([
  [{}, "charge"],
  [{ wounds: [{ place: "foot", lasting: true }] }, "attack"],
  [{ items: { pistol: ["weapon", { kind: "firearm", hand: "main" }] } }, "attack"],
])("the reckless, with %j, %s aggressively", async (more, action) => {
  const game = await duel({ npc: npc("reckless", more), hero: hero() });
  expect(await declared(game)).toMatchObject({ action, stance: 2 });
});

describe("brawler", () => {
  test("stuns a whole foe, wrestles a shaken one, and keeps clouting one too strong", async () => {
    const against = async (foe) => (await declared(await duel({ npc: npc("brawler"), foe }))).action;
    expect(await against(hero())).toBe("stun");
    expect(await against(hero(flesh(17, 18)))).toBe("wrestle");
    expect(await against(hero({ ...flesh(17, 18), level: 9 }))).toBe("stun");
  });

  test("pins a foe who has fallen since the declaration", async () => {
    const game = await duel({ npc: npc("brawler"), hero: hero() });
    await declared(game);
    await game.play({ type: "setStatus", who: "hero", status: "down", active: true });
    const types = typesOf(await turnOf(game));
    expect(types).toContain("bout");
    expect(types.filter((type) => type === "hit" || type === "miss")).toEqual([]);
  });

  test.each([
    ["plain", 2],
    ["brawler", 1],
  ])("a %s NPC and a foe who falls by a missed charge make %i attack rolls", async (style, rolls) => {
    const game = await duel({ hero: hero(), npc: npc(style) });
    await game.play({ type: "closeDeclarations" });
    const charge = { type: "attack", who: "hero", target: "npc", manoeuvre: "charge" };
    const events = await game.play(charge, { attack: [5, 5], save: 1 });
    expect(typesOf(events).filter((type) => type === "miss")).toHaveLength(rolls);
  });
});

describe("master", () => {
  test("inverts a poor Defense die, unless the first blow will end it", async () => {
    const even = { npc: npc("master"), hero: hero() };
    const cast = { npc: npc("master"), hero: hero({ level: 1 }) };
    expect((await declared(await duel(even, { face: 1 }))).action).toBe("improveDefense");
    expect((await declared(await duel(cast, { face: 1, terms: "firstBlood" }))).action).not.toBe("improveDefense");
  });

  test("goes for the weapon when the terms are to the disarm, in a riposte too", async () => {
    const game = await duel({ hero: hero(), npc: npc("master") }, { terms: "disarm" });
    expect((await declared(game)).action).toBe("disarm");
    const events = await game.play({ type: "attack", who: "hero", target: "npc" }, { attack: [1, 20] });
    expect(typesOf(events)).toEqual(expect.arrayContaining(["disarmed", "victory"]));
  });

  test("cuts at several mooks at once", async () => {
    const game = await duel({ npc: npc("master"), a: mook(), b: mook(), c: mook() }, { defense: "contested" });
    expect((await declared(game)).action).toBe("multiple");
    const blows = (await turnOf(game, { attack: [20, 20, 20] })).filter(({ type }) => type === "hit");
    expect(blows.map(({ target }) => target)).toEqual(["a", "b", "c"]);
  });

  describe("against a foe who declares an inversion", () => {
    const two = npc("master", { items: { sword: SWORD, dagger: DAGGER } });
    async function answer(cast, extra = {}, settings = {}) {
      const game = await duel(cast, settings);
      await game.send({ type: "declare", who: "hero", action: "improveInitiative" }, extra);
      return declared(game);
    }
    const unheard = async () => declared(await duel({ npc: two, hero: hero() }));

    test("holds nothing back if it was said earlier, within the largest stance", async () => {
      expect(await answer({ npc: two, hero: hero() })).toMatchObject({ stance: 10, offHand: "press", why: "opening" });
      expect((await answer({ npc: two, hero: hero() }, {}, { largestStance: 2 })).stance).toBe(2);
      expect((await unheard()).why).not.toBe("opening");
    });

    test("has not heard it if it was said in private, or by someone who declares later", async () => {
      expect(await answer({ npc: two, hero: hero() }, { mode: "gm" })).toEqual(await unheard());
      expect(await answer({ hero: hero(), npc: two })).toEqual(await unheard());
    });
  });

  test("knows neither a foe's Flesh and Grit nor a hidden foe", async () => {
    const choiceAgainst = async (others) => {
      const game = await duel({ npc: npc("master"), ...others }, { face: 1, terms: "firstBlood" });
      game.store.isHidden = (id) => id === "lurker";
      return declared(game);
    };
    const usual = await choiceAgainst({ hero: hero() });
    expect(await choiceAgainst({ hero: hero(flesh(1)) })).toEqual(usual);
    expect(await choiceAgainst({ hero: hero({ ...flesh(90), grit: { value: 90, max: 90 } }) })).toEqual(usual);
    expect(await choiceAgainst({ lurker: hero({ level: 20 }), hero: hero() })).toEqual(usual);
    // What can be seen does count.
    expect(await choiceAgainst({ hero: hero({ level: 1 }) })).not.toEqual(usual);
  });

  test("parries a blow that is likely to be turned, keeps the action against one that is not, and can be asked", async () => {
    const struck = async (natural, more = {}) => {
      const game = await duel({ hero: hero(), npc: npc("master", more) }, { face: 1 });
      await game.play({ type: "closeDeclarations" });
      return typesOf(await game.play({ type: "attack", who: "hero", target: "npc" }, { attack: natural, parry: 8 }));
    };
    expect(await struck(6)).toContain("parried");
    expect(await struck(12)).not.toContain("parried");
    expect(await struck(12, { style: "plain", policy: { parry: "auto" } })).toContain("parried");
    expect(await struck(6, { policy: { parry: "ask" } })).toEqual(["threatens"]);
  });
});

test("the forecast follows a style", () => {
  const deaths = (style) => {
    const { world } = new Game({ hero: hero(), npc: npc(style) });
    return forecast(world, 200, seededDice(1)).party[0].died;
  };
  expect(deaths("brawler")).toBeLessThan(deaths("master") / 4);
});
