import { describe, expect, test } from "vitest";
import { Game, playerOf, typesOf } from "../../../tests/support/game.ts";
import { claw, endFight, feature, skirmish } from "../../../tests/support/powers.ts";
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
  wrestle,
  yields,
} from "../../../tests/support/terms.ts";
import { unpaidFallen } from "../figures.ts";
import { outnumberedBy } from "./outnumbered.ts";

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
