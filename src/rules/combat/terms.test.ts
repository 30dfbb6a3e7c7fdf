import { describe, expect, test } from "vitest";
import { flesh, Game, playerOf, typesOf } from "../../../tests/support/game.ts";
import { claw, endFight, feature, hazardOn, skirmish } from "../../../tests/support/powers.ts";
import {
  attack,
  beaten,
  BLAST,
  BRUTE,
  disarm,
  fight,
  HIT,
  holding,
  hurt,
  MISS,
  setTerms,
  wrestle,
  yields,
} from "../../../tests/support/terms.ts";
import { forecast } from "../forecast.ts";
import { seededDice } from "../seeded.ts";

const DAGGER = ["weapon", { damage: "d4", hand: "off" }];

describe("choosing terms", () => {
  test.each([undefined, "firstBlood", "disarm", "quarter"])("a fight begun on %s keeps them", async (terms) => {
    const game = skirmish();
    const before = game.stored;
    await game.play({ type: "begin", terms });
    expect(game.world.fight.terms).toBe(terms ?? "death");
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("only a GM sets them, or brings back the beaten", async () => {
    const game = await fight("firstBlood");
    await game.play(hurt("anne", 1));
    for (const command of [setTerms("death"), { type: "bringBack", who: "anne" }])
      expect(await game.refusal(command, {}, playerOf("anne"))).toBe("gmOnly");
    expect(await game.refusal(setTerms("to the pain"))).toBe("malformed");
  });

  test("the end of the fight frees the beaten, and the next is to the death", async () => {
    const game = await fight("firstBlood");
    await game.play(hurt("anne", 1));
    await endFight(game);
    await game.begin();
    expect([game.world.fight.terms, beaten(game, "anne")]).toEqual(["death", "none"]);
  });
});

describe("who is beaten", () => {
  const gun = holding({ kind: "firearm", notches: 3 });
  const BLOOD = { firstBlood: "bled", quarter: "halfFlesh" };
  const STEEL = { disarm: "disarmed", quarter: "disarmed" };
  /** Each way: the thug, what is done and on what dice, and the terms under which that beats him. He has half his Flesh. */
  const WAYS = {
    "a blow": [{}, attack("anne", "thug"), HIT, BLOOD],
    "a stun": [{}, attack("anne", "thug", { manoeuvre: "stun" }), HIT, BLOOD],
    "a riposte": [{}, [attack("thug", "anne"), { type: "riposte", who: "anne" }], { ...HIT, attack: [5, 19] }, BLOOD],
    "a power": [{}, { type: "use", who: "anne", item: "blast", targets: ["thug"] }, {}, BLOOD],
    "a hazard": [{}, hazardOn("thug", BLAST), {}, BLOOD],
    "harm by hand": [{}, hurt("thug", 1), {}, BLOOD],
    "a typed figure": [{}, { type: "setFlesh", who: "thug", value: 9 }, {}, BLOOD],
    "a blow on Grit": [{ grit: { value: 3, max: 3 } }, attack("anne", "thug"), HIT, {}],
    "an explosion": [gun, attack("thug", "anne"), { attack: 1, break: 1, blast: 2 }, { ...STEEL, ...BLOOD }],
    "a disarm": [{}, disarm, HIT, STEEL],
    "a break": [holding({ notches: 3 }), attack("thug", "anne"), { attack: 1, break: 1 }, STEEL],
    "a lost slot": [{ ...holding({ slot: 19 }), grit: { value: 3, max: 3 } }, attack("anne", "thug"), HIT, STEEL],
    "a throw": [holding({ range: { short: 10 } }), attack("thug", "anne", { grip: "thrown" }), MISS, STEEL],
    "a dropped sword": [{}, { type: "move", who: "thug", item: "sword", to: "dropped" }, {}, STEEL],
    "a sword given up": [{}, { type: "give", who: "thug", item: "sword", target: "anne" }, {}, STEEL],
    "a lost sword arm": [{}, { type: "setWound", who: "thug", wound: { place: "rightArm", lasting: true } }, {}, STEEL],
    "a disarm that leaves a dagger": [holding({}, { dagger: DAGGER }), disarm, HIT, {}],
    "a disarm that leaves a dagger in his belt": [holding({}, { dagger: ["weapon"] }), disarm, HIT, STEEL],
    "a hold": [{}, wrestle, { wrestle: [8, 1] }, { quarter: "subdued" }],
    "a knockout": [
      {},
      { type: "setStatus", who: "thug", status: "unconscious", active: true },
      {},
      { firstBlood: "fell", disarm: "fell", quarter: "fell" },
    ],
  };

  test.each(Object.keys(WAYS))("%s beats someone only under the terms that count it, and undoes", async (way) => {
    const [thug, commands, faces, counted] = WAYS[way];
    for (const terms of ["death", "firstBlood", "disarm", "quarter"]) {
      const anne = holding({}, { blast: feature(BLAST) });
      const game = await fight(terms, { anne, thug: { ...flesh(10, 20), ...thug } });
      const before = game.stored;
      const told = typesOf(await game.play(commands, faces)).filter((type) => type === "beaten");
      expect([terms, beaten(game, "thug"), told.length]).toEqual([
        terms,
        counted[terms] ?? "none",
        +(terms in counted),
      ]);
      await game.undo();
      expect(game.stored).toEqual(before);
    }
  });

  test("exactly half is not below half", async () => {
    const game = await fight("quarter");
    await game.play(hurt("thug", 10));
    expect(beaten(game, "thug")).toBe("none");
  });

  test("old hurts are not first blood, but blood lost after healing is", async () => {
    const game = await fight("firstBlood", { anne: flesh(5, 20) });
    await game.play({ type: "heal", who: "anne", amount: 5 });
    expect(beaten(game, "anne")).toBe("none");
    await game.play(hurt("anne", 1));
    expect(beaten(game, "anne")).toBe("bled");
  });

  test("Flesh that is paid for exertion is blood", async () => {
    const game = await fight("firstBlood", { anne: flesh(0, 20) });
    await game.play({ type: "run", who: "anne" });
    expect(beaten(game, "anne")).toBe("none");
    await game.nextRound();
    expect(beaten(game, "anne")).toBe("bled");
  });

  test.each([
    ["firstBlood", "bled", (docs) => (docs.get("thug").system.flesh.value = 19)],
    ["quarter", "halfFlesh", (docs) => (docs.get("thug").system.flesh.value = 9)],
    ["disarm", "disarmed", (docs) => (docs.get("thug.Item.sword").system.broken = true)],
    ["disarm", "disarmed", (docs) => docs.delete("thug.Item.sword")],
  ])("under %s, an edit on the sheet leaves someone %s", async (terms, how, edit) => {
    const game = await fight(terms);
    edit(game.store.docs);
    await game.writer.upkeep({ people: ["thug"], editor: "gm" });
    expect([beaten(game, "thug"), game.world.fight.victor]).toEqual([how, "party"]);
  });

  test("a sheathed weapon is not lost", async () => {
    const game = await fight("disarm");
    await game.play({ type: "move", who: "thug", item: "sword", to: "worn" });
    expect([game.item("thug", "sword").hand, beaten(game, "thug")]).toEqual(["none", "none"]);
  });

  test("whoever came with no weapon has lost none", async () => {
    const game = await fight("disarm", { thug: { items: { claw: claw({}) } } });
    await game.play(attack("thug", "anne"), MISS);
    expect(beaten(game, "thug")).toBe("none");
  });

  test("a weapon that breaks on the blow that draws it was the last in hand", async () => {
    const game = await fight("disarm", { thug: holding({ hand: "none", notches: 3 }) });
    await game.play(attack("thug", "anne", { weapon: "sword" }), { attack: 1, break: 1 });
    expect(game.item("thug", "sword")).toMatchObject({ hand: "main", broken: true });
    expect(beaten(game, "thug")).toBe("disarmed");
  });
});

describe("changing the terms", () => {
  test.each([
    ["firstBlood", hurt("thug", 1), "death", "none"],
    ["firstBlood", hurt("thug", 1), "quarter", "none"],
    ["firstBlood", hurt("thug", 11), "quarter", "halfFlesh"],
    ["disarm", hurt("thug", 11), "quarter", "halfFlesh"],
    ["death", hurt("thug", 11), "quarter", "halfFlesh"],
    ["quarter", hurt("thug", 11), "firstBlood", "bled"],
    ["quarter", hurt("thug", 11), "disarm", "none"],
    ["disarm", disarm, "quarter", "disarmed"],
    ["disarm", disarm, "firstBlood", "none"],
    ["firstBlood", yields("thug"), "death", "yielded"],
  ])("from %s, after %j, to %s leaves him: %s", async (from, command, to, how) => {
    const game = await fight(from);
    await game.play(command, HIT);
    const before = game.stored;
    await game.play(setTerms(to));
    expect(beaten(game, "thug")).toBe(how);
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("a fight that is changed to first blood goes to the next blood", async () => {
    const game = await fight("death");
    await game.play([hurt("thug", 1), setTerms("firstBlood")]);
    expect(beaten(game, "thug")).toBe("none");
    await game.play(hurt("thug", 1));
    expect(beaten(game, "thug")).toBe("bled");
  });
});

describe("the forecast", () => {
  test.each([true, false])("plays to first blood, with the odds solved exactly (begun: %s)", async (isBegun) => {
    const a = { side: "party", level: 3, abilities: { dex: 12 }, ...BRUTE };
    const game = new Game({ a, b: { level: 1, ...BRUTE } }, { ripostes: false, wear: false });
    await game.play(setTerms("firstBlood"));
    if (isBegun) await game.begin({ declaring: true });
    // Both have Defense 12 and `a` goes first, hitting on 9 against 11.
    const random = seededDice(1);
    const dice = (request) => (["initiative", "defense"].includes(request.purpose) ? [2] : random(request));
    const { won, party } = forecast(game.world, 4000, dice);
    expect(won / 4000).toBeCloseTo(0.6 / (1 - 0.4 * 0.5), 1);
    expect(party[0].died).toBe(0);
  });

  test("does not count a fight that nobody wins as won", async () => {
    const game = new Game({ a: { side: "party", ...flesh(2, 20) }, b: flesh(2, 20) });
    await game.play(setTerms("quarter"));
    const { won } = forecast(game.world, 20, seededDice(1));
    await game.play({ type: "begin" });
    expect([game.world.fight.victor, won]).toEqual(["nobody", 0]);
  });

  test("counts on nobody who has yielded", async () => {
    const game = await fight("death");
    await game.play([yields("anne"), yields("bart")]);
    expect(forecast(game.world, 20, seededDice(1))).toMatchObject({ won: 0, rounds: [20] });
  });
});
