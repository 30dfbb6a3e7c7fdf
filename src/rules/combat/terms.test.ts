import { describe, expect, test } from "vitest";
import { flesh, Game, playerOf, SWORD, typesOf, type Member } from "../../../tests/support/game.ts";
import { claw, endFight, feature, hazardOn, skirmish } from "../../../tests/support/powers.ts";
import { unpaidFallen } from "../figures.ts";
import { forecast } from "../forecast.ts";
import { seededDice } from "../seeded.ts";
import { outnumberedBy } from "./outnumbered.ts";

const HIT = { attack: 19, damage: 3 };
const MISS = { attack: 5 };
const DAGGER = ["weapon", { damage: "d4", hand: "off" }];
const BLAST = { does: "harm", dice: "3" };
const BRUTE = { ...flesh(20), items: { sword: SWORD } };

const attack = (who: string, target: string, more = {}) => ({ type: "attack", who, target, ...more });
const hurt = (who: string, amount: number) => ({ type: "hurt", who, amount });
const yields = (who: string) => ({ type: "yield", who });
const setTerms = (terms: string) => ({ type: "setTerms", terms });
const wrestle = { type: "wrestle", who: "anne", foes: ["thug"] };
const disarm = attack("anne", "thug", { manoeuvre: "disarm" });
const holding = (sword: object, others = {}) => ({
  items: { sword: ["weapon", { ...SWORD[1], ...sword }], ...others },
});
const beaten = (game: Game, id: string) => game.person(id).combatant.beaten;

async function fight(terms: string, cast: Record<string, Member> = {}, { declaring = false } = {}) {
  const game = skirmish(cast);
  await game.play(setTerms(terms));
  return game.begin({ declaring });
}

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

describe("yielding", () => {
  test.each([true, false])("it is free, to the death too, and undoes (declaring: %s)", async (declaring) => {
    const game = await fight("death", {}, { declaring });
    const before = game.stored;
    await game.play(yields("anne"));
    expect(game.person("anne").combatant).toMatchObject({ beaten: "yielded", acted: false });
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("the stunned, the subdued and those who have acted can yield", async () => {
    const game = await fight("death");
    await game.play([wrestle, { type: "setStatus", who: "bart", status: "stunned", active: true }], {
      wrestle: [8, 1],
    });
    for (const who of ["anne", "bart", "thug"]) expect(await game.refusal(yields(who))).toBe("done");
  });

  test("nobody yields before the fight, twice, or senseless", async () => {
    const game = skirmish({ bart: { knockedOut: true }, thug: { slain: true } });
    expect(await game.refusal(yields("anne"))).toBe("notInTheFight");
    await (await game.begin()).play(yields("anne"));
    const reasons = await Promise.all(["anne", "bart", "thug"].map((who) => game.refusal(yields(who))));
    expect(reasons).toEqual(["alreadyOut", "unconscious", "dead"]);
  });

  test("a player yields only for their own", async () => {
    const game = await fight("death");
    expect(await game.refusal(yields("thug"), {}, playerOf("anne"))).toBe("notYours");
    expect(await game.refusal(yields("anne"), {}, playerOf("anne"))).toBe("done");
  });

  test.each(["anne", "thug"])("%s's yielding in mid-parry stops the blow and those behind it", async (who) => {
    const game = await fight("death", { thug: { items: { claw: claw({}, { routine: 2 }) } } });
    await game.play(
      { type: "series", form: "routine", who: "thug", blows: [{ target: "anne" }] },
      { attack: [13, 19] },
    );
    expect(game.world.fight.waiting).toHaveLength(1);
    const before = game.stored;
    await game.play(yields(who));
    expect(game.world.fight).toMatchObject({ waiting: [], queued: [] });
    expect(game.person("anne").flesh.value).toBe(20);
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("a bystander's yielding leaves the parry to be answered", async () => {
    const game = await fight("death");
    await game.play(attack("thug", "anne"), { attack: 13 });
    await game.play(yields("bart"));
    expect(game.world.fight.waiting).toMatchObject([{ target: "anne" }]);
  });
});

describe("the beaten are out", () => {
  const anne = { level: 2, ...holding({}, { blast: feature(BLAST), balm: feature({ does: "heal", dice: "1" }) }) };
  const blows = [{ target: "brute" }, { target: "thug" }];
  const STRIKES = {
    attack: attack("anne", "thug"),
    charge: attack("anne", "thug", { manoeuvre: "charge" }),
    disarm,
    gambit: { type: "gambit", who: "anne", target: "thug" },
    series: { type: "series", form: "multiple", who: "anne", blows },
    wrestle,
    power: { type: "use", who: "anne", item: "blast", targets: ["brute", "thug"] },
  };
  async function afterYielding(who: string) {
    const game = await fight("death", { anne, brute: BRUTE });
    await game.play(yields(who));
    return game;
  }

  test.each(Object.keys(STRIKES))("%s on them is refused, and if the GM allows it is dishonour", async (name) => {
    const game = (await afterYielding("thug")).setDice({ attack: [19, 19], damage: [1, 1] });
    const before = game.stored;
    expect(await game.refusal(STRIKES[name])).toBe("targetBeaten");
    expect(await game.refusal(STRIKES[name], { anyway: true }, playerOf("anne"))).toBe("gmOnly");
    const { card } = await game.setDice({ attack: [19, 19] }).send(STRIKES[name], { anyway: true });
    const dishonours = game.store.readCard(card).events.filter(({ type }) => type === "dishonour");
    expect(dishonours).toMatchObject([{ who: "anne", target: "thug" }]);
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("a blow that the GM allows does its harm", async () => {
    const game = await afterYielding("thug");
    await game.setDice(HIT).send(STRIKES.attack, { anyway: true });
    expect(game.person("thug").flesh.value).toBe(17);
  });

  test("in a fight to the death, the fallen can be struck with no dishonour", async () => {
    const game = await fight("death", { thug: { knockedOut: true } });
    expect(typesOf(await game.play(attack("anne", "thug"), HIT))).not.toContain("dishonour");
    expect(game.person("thug").flesh.value).toBe(17);
  });

  test("they can be healed, and stay beaten", async () => {
    const game = await fight("firstBlood", { anne });
    await game.play([hurt("thug", 1), { type: "use", who: "anne", item: "balm", targets: ["thug"] }]);
    expect([game.person("thug").flesh.value, beaten(game, "thug")]).toEqual([20, "bled"]);
  });

  test("they can take no action, and cannot be named as an ally", async () => {
    const game = await afterYielding("anne");
    const others = [
      { type: "other", who: "anne", action: "move" },
      { type: "riposte", who: "anne", target: "thug" },
      { type: "declare", who: "anne" },
      { ...wrestle, who: "bart", allies: ["anne"] },
    ];
    for (const command of [...Object.values(STRIKES), ...others]) expect(await game.refusal(command)).toBe("beaten");
  });

  /** Rolls a blow or a power with no target, and returns the command that would apply it to the thug. */
  const ROLLED_AHEAD = {
    async blow(game: Game) {
      await game.play(attack("anne", ""), HIT);
      return { type: "applySwing", who: "anne", swing: game.person("anne").swings[0].swing, target: "thug" };
    },
    async power(game: Game) {
      await game.play({ type: "use", who: "anne", item: "blast" });
      return { type: "applyPower", who: "anne", roll: game.person("anne").rolledPowers[0].id, targets: ["thug"] };
    },
  };

  test.each([
    ["blow", "thug", "targetBeaten"],
    ["power", "thug", "targetBeaten"],
    ["blow", "anne", "beaten"],
    ["power", "anne", "beaten"],
  ])("a %s that was rolled ahead is not applied once %s has yielded", async (kind, who, reason) => {
    const game = await fight("death", { anne });
    const apply = await ROLLED_AHEAD[kind](game);
    await game.play(yields(who));
    expect(await game.refusal(apply)).toBe(reason);
  });

  test("the turn passes them by, in this round and the next", async () => {
    const game = await afterYielding("anne");
    expect(game.world.fight.turn).toBe(1);
    await game.nextRound();
    expect(game.world.fight.turn).toBe(1);
  });

  test("they engage nobody", async () => {
    const game = await fight("death", { brute: BRUTE }, { declaring: true });
    await game.play(["thug", "brute"].map((who) => ({ type: "declare", who, target: "anne" })));
    expect(outnumberedBy(game.world, game.person("anne"))).toBe(1);
    await game.play(yields("brute"));
    expect(outnumberedBy(game.world, game.person("anne"))).toBe(0);
  });

  test("a series stops at first blood", async () => {
    const game = await fight("firstBlood", { thug: { items: { claw: claw({}, { routine: 3 }) } } });
    const routine = { type: "series", form: "routine", who: "thug", blows: [{ target: "anne" }] };
    await game.play(routine, { attack: [19, 19, 19], damage: [1, 1, 1] });
    expect([game.person("anne").flesh.value, beaten(game, "anne")]).toEqual([19, "bled"]);
  });

  test("no automatic riposte answers the miss that broke their sword", async () => {
    const game = await fight("disarm", { anne: holding({ notches: 3 }), thug: { policy: { riposte: "auto" } } });
    const events = await game.play(attack("anne", "thug"), { attack: [1, 19], break: 1 });
    expect(typesOf(events)).toEqual(["miss", "broke", "beaten"]);
  });

  test("a riposte on offer lapses when its target yields", async () => {
    const game = await fight("death");
    await game.play([attack("anne", "thug"), yields("anne")], MISS);
    expect(await game.refusal({ type: "riposte", who: "thug" })).toBe("noRiposteOffer");
    expect(await game.refusal({ type: "riposteTogether", people: ["thug"] })).toBe("nobodyAttacks");
  });

  test.each(["mobTurn", "attackTogether"])("%s turns from the beaten, and stops when nobody is left", async (type) => {
    const game = await fight("firstBlood", { brute: BRUTE, cur: BRUTE });
    await game.play(["anne", "bart"].map((who) => ({ type: "other", who, action: "move" })));
    const members = ["thug", "brute", "cur"].map((who) => ({ who, foes: [{ id: "anne" }] }));
    const events = await game.play({ type, members }, { attack: [19, 19, 19], damage: [1, 1, 1] });
    expect(events.filter(({ type }) => type === "hit").map(({ target }) => target)).toEqual(["anne", "bart"]);
  });

  test("whoever is brought back fights on until they lose more", async () => {
    const game = await fight("quarter");
    await game.play([hurt("thug", 11), { type: "bringBack", who: "thug" }]);
    expect(await game.setDice(MISS).refusal(attack("thug", "anne"))).toBe("done");
    await game.play(hurt("thug", 1));
    expect(beaten(game, "thug")).toBe("halfFlesh");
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

test("the beaten and the yielded are worth their XP, during the fight and after it", async () => {
  const game = await fight("firstBlood", { brute: BRUTE, cur: BRUTE });
  const unpaid = () => unpaidFallen([...game.world.people.values()]).map(({ id }) => id);
  await game.play([hurt("thug", 1), yields("brute"), yields("anne")]);
  expect(unpaid()).toEqual(["thug", "brute"]);
  await endFight(game);
  expect(unpaid()).toEqual(["thug", "brute"]);
  await game.play({ type: "shareOut", people: ["anne"], xp: 10, foes: ["thug"] });
  expect(unpaid()).toEqual(["brute"]);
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
