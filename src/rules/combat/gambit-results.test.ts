import { describe, expect, test } from "vitest";
import { flesh, type Game, playerOf, SWORD, typesOf, type Member } from "../../../tests/support/game.ts";
import { endFight, feature, skirmish } from "../../../tests/support/powers.ts";
import { yields } from "../../../tests/support/terms.ts";
import { fromStored } from "../events.ts";

const ROLLS = { success: [19, 19], partial: [19, 5], fumble: [5, 5] };
const BLAST = { does: "harm", dice: "3" };
const ITEMS = {
  sword: SWORD,
  dagger: ["weapon", { damage: "d4", hand: "off", slot: 12 }],
  flask: ["gear", { slot: 9 }],
  lamp: ["gear", { slot: 3, light: { radius: 30, lit: true } }],
  sand: feature({ ...BLAST, uses: { max: 1 } }),
  balm: feature({ does: "heal", dice: "1" }),
  bolt: ["spell", { power: BLAST, prepared: 1, extra: 1 }],
};

const tableOf = (name: string, text: string) => ({ name, formula: "1d1", results: [{ from: 1, to: 1, name, text }] });
const fleshOf = (game: Game, id: string) => game.person(id).flesh.value;

interface Scene {
  /** The text of the only price, and of the only fumble. */
  text?: string;
  cast?: Record<string, Member>;
  terms?: string;
  weapon?: string;
  mode?: string;
  inAFight?: boolean;
}

/** Anne has tried a gambit on the thug. `settle` makes the command for a result of it. */
async function after(outcome: string, { text = "", cast, terms = "death", weapon, mode, inAFight = true }: Scene = {}) {
  const game = skirmish({ anne: { items: ITEMS }, ...cast });
  game.store.tables = { gambitprices: tableOf("Price", text), fumbles: tableOf("Fumble", text) };
  await game.play({ type: "setTerms", terms });
  if (inAFight) await game.begin();
  game.setDice({ attack: ROLLS[outcome], defense: 2 });
  await game.send({ type: "gambit", who: "anne", target: "thug", weapon, words: "Ha!" }, { mode });
  const [{ id: gambit }] = game.person("anne").gambits;
  const settle = (result = "told", more = {}) => ({
    type: "settleGambit",
    who: "anne",
    target: "thug",
    gambit,
    result,
    ...more,
  });
  return { game, settle };
}

describe("a success", () => {
  test.each([
    ["disarm", {}, { items: [{ place: "dropped" }] }],
    ["fell", {}, { combatant: { down: 1, stunned: 0 } }],
    ["stun", {}, { combatant: { down: 0, stunned: 1 }, flesh: { value: 20 } }],
    ["damage", {}, { flesh: { value: 15 } }],
    ["power", { item: "sand" }, { flesh: { value: 17 } }],
    ["power", { power: { condition: "blinded" }, words: "Pepper" }, { conditions: [{ condition: "blinded" }] }],
    ["told", {}, { flesh: { value: 20 }, items: [{ place: "worn" }] }],
  ])("can be to %s %j, once, with no save and no price, and undoes", async (result, more, thug) => {
    const { game, settle } = await after("success", { cast: { thug: { level: 3 } } });
    const before = game.stored;
    expect(typesOf(await game.play(settle(result, more), { damage: 5, save: 20 }))).not.toContain("drew");
    expect(game.person("thug")).toMatchObject(thug);
    expect(await game.refusal(settle(result, more))).toBe("gambitSettled");
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("deals the damage of the weapon that was used, less armour, and can wound", async () => {
    const thug = { items: { jack: ["armour", { kind: "light" }] } };
    const { game, settle } = await after("success", { weapon: "dagger", cast: { thug } });
    await game.play(settle("damage"), { damage: 4 });
    expect(game.person("thug")).toMatchObject({ flesh: { value: 17 }, wounds: [{ by: "anne" }] });
  });

  test("spends a use of a power", async () => {
    const { game, settle } = await after("success");
    await game.play(settle("power", { item: "sand" }));
    expect(game.person("anne").features[0].power.uses.spent).toBe(1);
  });

  test("does not stun the immune", async () => {
    const { game, settle } = await after("success", { cast: { thug: { immune: ["stunned"] } } });
    expect(typesOf(await game.play(settle("stun")))).toContain("resisted");
    expect(game.person("thug").combatant.stunned).toBe(0);
  });

  test.each([
    ["disarm", {}, "nothingToDisarm"],
    ["power", { item: "bolt" }, "notForAGambit"],
    ["power", { item: "balm" }, "notForAGambit"],
    ["power", {}, "doesNothing"],
    ["damage", { target: "bart" }, "gambitSettled"],
  ])("refuses %s %j, and leaves the choice open", async (result, more, reason) => {
    const { game, settle } = await after("success", { cast: { thug: { items: {} } } });
    expect(await game.refusal(settle(result, more))).toBe(reason);
    expect(await game.refusal(settle("fell"))).toBe("done");
  });

  test("outside a fight can disarm, but there is no round to lose", async () => {
    const { game, settle } = await after("success", { inAFight: false });
    expect(await game.refusal(settle("stun"))).toBe("notInTheFight");
    await game.play(settle("disarm"));
    expect(game.item("thug", "sword").place).toBe("dropped");
  });

  test.each([
    ["firstBlood", "damage"],
    ["disarm", "disarm"],
  ])("wins a fight to %s, and is told as its turning blow", async (terms, result) => {
    const { game, settle } = await after("success", { terms });
    const events = fromStored(await game.play(settle(result)));
    expect(events.find(({ type }) => type === "turningBlow")).toMatchObject({ who: "anne", how: "gambit" });
  });

  test.each([
    ["its target has yielded", yields("thug"), "targetBeaten"],
    ["its target is dead", { type: "hurt", who: "thug", amount: 20 }, "targetDead"],
    ["its target has fled", { type: "other", who: "thug", action: "flee" }, "fled"],
    ["its maker has yielded", yields("anne"), "beaten"],
    ["its maker is dead", { type: "hurt", who: "anne", amount: 99 }, "dead"],
    ["a blow waits on a parry", { type: "attack", who: "thug", target: "bart" }, "awaitingParry"],
  ])("does no damage once %s", async (_when, command, reason) => {
    const { game, settle } = await after("success");
    await game.play(command, { attack: 13 });
    expect(await game.refusal(settle("damage"))).toBe(reason);
  });

  test("lapses with the fight", async () => {
    const { game, settle } = await after("success");
    await endFight(game);
    expect(await game.refusal(settle("damage"))).toBe("gambitSettled");
  });
});

describe("who chooses", () => {
  test("a player does for their own, but makes up no power", async () => {
    const { game, settle } = await after("success");
    expect(await game.refusal(settle("fell"), {}, playerOf("bart"))).toBe("notYours");
    expect(await game.refusal(settle("power", { power: BLAST }), {}, playerOf("anne"))).toBe("gmOnly");
    expect(await game.refusal(settle("power", { item: "sand" }), {}, playerOf("anne"))).toBe("done");
  });

  test.each(["late", "private"])("only the GM does for a gambit that is %s", async (why) => {
    const { game, settle } = await after("success", { mode: why === "private" ? "blind" : "public" });
    if (why === "late") await game.nextRound();
    expect(await game.refusal(settle("fell"), {}, playerOf("anne"))).toBe("gmOnly");
    expect(await game.refusal(settle("fell"))).toBe("done");
  });
});

describe("prices and fumbles", () => {
  test("a partial has its result and its price on one card, with one undo", async () => {
    const { game, settle } = await after("partial", { text: "On your knees. [down]" });
    const before = game.stored;
    const events = fromStored(await game.play(settle("disarm")));
    expect(events.find(({ type }) => type === "drew")).toMatchObject({ name: "Price", text: "On your knees." });
    expect([game.item("thug", "sword").place, game.person("anne").combatant.down]).toEqual(["dropped", 2]);
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("a fumble has no result, and what the rules cannot carry out is left to the GM", async () => {
    const { game, settle } = await after("fumble", { text: "A [goose] attacks." });
    expect(await game.refusal(settle("damage"), { anyway: true })).toBe("fumbled");
    expect(fromStored(await game.play(settle()))).toMatchObject([
      { type: "drew", name: "Fumble", text: "A [goose] attacks." },
      { type: "leftToTheGm" },
    ]);
  });

  const item = (name: string) => (game: Game) => game.item("anne", name);
  const anne = (game: Game) => game.person("anne");

  test.each([
    ["[down]", anne, { combatant: { down: 2 } }],
    ["[ Stunned ]", anne, { combatant: { stunned: 2 } }],
    ["[drop]", item("sword"), { place: "dropped" }],
    ["[notch]", item("sword"), { notches: 1 }],
    ["[drop] [notch]", item("sword"), { place: "dropped", notches: 1 }],
    ["[cut]", anne, { flesh: { value: 15 } }],
    ["[strap]", item("flask"), { place: "dropped" }],
    ["[tangled]", anne, { conditions: [{ name: "Fumble", bonus: { attack: -2 } }] }],
    ["[opening]", anne, { flesh: { value: 15 } }],
    ["[dark]", item("lamp"), { light: { lit: false } }],
  ])("%s is carried out, and undoes", async (text, look, expected) => {
    const { game, settle } = await after("fumble", { text });
    const before = game.stored;
    await game.play(settle(), { attack: 19, damage: 5 });
    expect(look(game)).toMatchObject(expected);
    await game.undo();
    expect(game.stored).toEqual(before);
  });

  test("with no weapon, gear or light to lose, nothing is lost", async () => {
    const { game, settle } = await after("fumble", {
      text: "[drop][notch][strap][dark]",
      cast: { anne: { items: {} } },
    });
    expect(typesOf(await game.play(settle()))).toEqual(["drew"]);
  });

  test("the blade that sticks fast is the one that was used", async () => {
    const { game, settle } = await after("fumble", { text: "[drop] [notch]", weapon: "dagger" });
    await game.play(settle());
    expect(game.item("anne", "dagger")).toMatchObject({ notches: 1, place: "dropped" });
    expect(game.item("anne", "sword").place).toBe("worn");
  });

  test("being tangled spoils the next round's attack, and no later one", async () => {
    const { game, settle } = await after("fumble", { text: "[tangled]" });
    await game.play(settle());
    for (const total of [15, 17]) {
      await game.nextRound();
      const [blow] = fromStored(await game.play({ type: "attack", who: "anne", target: "thug" }, { attack: 15 }));
      expect(blow.total).toBe(total);
    }
  });

  test("an opening costs the foe neither action nor riposte", async () => {
    const { game, settle } = await after("fumble", { text: "[opening]" });
    expect(typesOf(await game.play(settle(), { attack: 5 }))).toContain("miss");
    expect(game.person("thug").combatant).toMatchObject({ acted: false, riposted: false });
  });

  test("a foe whom the gambit has stunned takes no opening", async () => {
    const { game, settle } = await after("partial", { text: "[opening]" });
    await game.play(settle("stun"), { attack: 19 });
    expect(fleshOf(game, "anne")).toBe(20);
  });

  describe.each(["[cut]", "[opening]"])("%s", (text) => {
    test("is first blood", async () => {
      const { game, settle } = await after("fumble", { text, terms: "firstBlood" });
      await game.play(settle(), { attack: 19 });
      expect(game.person("anne").combatant.beaten).toBe("bled");
    });

    test.each([
      ["the foe has yielded", yields("thug")],
      ["the foe is dead", { type: "hurt", who: "thug", amount: 20 }],
      ["the fumbler has yielded", yields("anne")],
    ])("draws no blood once %s", async (_when, command) => {
      const { game, settle } = await after("fumble", { text });
      await game.play([command, settle()], { attack: 19 });
      expect(fleshOf(game, "anne")).toBe(20);
    });
  });

  test("no opening is taken on someone whom the same fumble has beaten", async () => {
    const { game, settle } = await after("fumble", {
      text: "[drop] [opening]",
      terms: "disarm",
      cast: { anne: flesh(20) },
    });
    await game.play(settle(), { attack: 19 });
    expect([game.person("anne").combatant.beaten, fleshOf(game, "anne")]).toEqual(["disarmed", 20]);
  });

  test("a fumble can be drawn after its foe has been deleted", async () => {
    const { game, settle } = await after("fumble", { text: "[cut] [opening] [down]" });
    game.store.docs.delete("thug");
    expect(typesOf(await game.play(settle()))).toEqual(["drew", "afflicted"]);
  });

  test.each([
    ["noTable", undefined],
    ["emptyTable", { name: "Prices", formula: "1d8", results: [] }],
  ])("with %s, nothing of a partial is carried out until the table is put right", async (reason, gambitprices) => {
    const { game, settle } = await after("partial");
    const [before, { tables }] = [game.stored, game.store];
    game.store.tables = { ...tables, gambitprices };
    expect([await game.refusal(settle("disarm")), game.stored]).toEqual([reason, before]);
    game.store.tables = tables;
    expect(await game.refusal(settle("disarm"))).toBe("done");
  });
});
