import { describe, expect, test, vi } from "vitest";
import { flesh, Game, SWORD, type Member } from "../../../tests/support/game.ts";
import { endFight, feature, skirmish } from "../../../tests/support/powers.ts";
import { attack, yields } from "../../../tests/support/terms.ts";
import { fromStored } from "../events.ts";

const CLOSING = ["victory", "turningBlow", "woundRecalled", "breakRecalled", "lost"];
const FENCER = { ...flesh(20), policy: { riposte: "ask", parry: "never" }, items: { sword: SWORD } };
const WOUND = { attack: 19, damage: 8, woundPlace: 10 };
const BRITTLE = { items: { sword: ["weapon", { ...SWORD[1], notches: 3 }] } };

const hit = (damage: number) => ({ attack: 19, damage });

async function duel(terms = "death", { anne, thug, ...others }: Record<string, Member> = {}) {
  const game = new Game({ anne: { type: "character", ...FENCER, ...anne }, thug: { ...FENCER, ...thug }, ...others });
  await game.play({ type: "setTerms", terms });
  return game.begin();
}

/** Every closing line on the cards that stand. */
const tale = ({ store }: Game) =>
  store
    .cards()
    .filter(({ status }) => status !== "undone")
    .flatMap(({ id }) => fromStored(store.readCard(id).events))
    .filter(({ type }) => CLOSING.includes(type));

describe("the winner", () => {
  test("is named with the turning blow, the wounds and the broken steel", async () => {
    const game = await duel("quarter", { thug: { items: { ...BRITTLE.items, dirk: ["weapon", { hand: "off" }] } } });
    await game.play([attack("anne", "thug"), attack("thug", "anne")], { ...WOUND, attack: [19, 1], break: 1 });
    await game.nextRound();
    await game.play(attack("anne", "thug"), hit(1));
    expect(tale(game)).toEqual([]);
    await game.play(yields("thug"));
    expect(tale(game)).toMatchObject([
      { type: "victory", who: "anne", rounds: 2 },
      { type: "turningBlow", who: "anne", target: "thug", item: "sword", round: 1 },
      { type: "woundRecalled", who: "thug", target: "anne", place: "face" },
      { type: "breakRecalled", who: "thug", item: "sword" },
      { type: "lost", who: "thug", how: "yielded" },
    ]);
  });

  test("is a side, if it had several, and only once the other has nobody left", async () => {
    const game = await skirmish({ brute: FENCER }).begin();
    await game.play([yields("anne"), yields("thug")]);
    expect(tale(game)).toEqual([]);
    await game.play(yields("brute"));
    expect(tale(game)).toMatchObject([{ type: "victory", side: "party" }, { who: "thug" }, { who: "brute" }]);
  });

  test("can be a foe", async () => {
    const game = await duel("firstBlood");
    await game.play(attack("thug", "anne"), hit(1));
    expect(tale(game)).toMatchObject([{ who: "thug" }, { type: "turningBlow" }, { who: "anne", how: "bled" }]);
  });

  test("is nobody, if both are beaten at once", async () => {
    const game = await duel("firstBlood");
    await game.play({ type: "hazard", people: ["anne", "thug"], power: { does: "harm", dice: "1" } });
    expect(tale(game)).toMatchObject([{ type: "victory", side: "nobody" }, { type: "lost" }, { type: "lost" }]);
  });

  test("is not named in a fight with one side", async () => {
    const game = await duel("death", { thug: { side: "party" } });
    await game.play([yields("anne"), yields("thug")]);
    expect(tale(game)).toEqual([]);
  });

  test("is named once, whatever follows", async () => {
    const game = await duel();
    await game.play(yields("thug"));
    const told = tale(game);
    await game.nextRound();
    await game.writer.upkeep({ people: ["thug"], editor: "gm" });
    await game.play([{ type: "hurt", who: "thug", amount: 99 }, yields("anne")]);
    await endFight(game);
    expect([told.length, tale(game)]).toEqual([2, told]);
  });

  test("is taken back with the blow, and named again for the next", async () => {
    const game = await duel("firstBlood");
    const before = game.stored;
    await game.play(attack("anne", "thug"), WOUND);
    await game.undo();
    expect([game.stored, tale(game)]).toEqual([before, []]);
    await game.play(attack("thug", "anne"), hit(1));
    expect(tale(game)).toMatchObject([{ who: "thug" }, { type: "turningBlow" }, { type: "lost" }]);
  });

  test("is named afresh after the loser has been brought back", async () => {
    const game = await duel();
    for (const command of [yields("thug"), { type: "bringBack", who: "thug" }, yields("anne")])
      await game.play(command);
    expect(tale(game).filter(({ type }) => type === "victory")).toMatchObject([{ who: "anne" }, { who: "thug" }]);
  });
});

describe("the tale", () => {
  test.each([
    ["dead", { type: "hurt", who: "thug", amount: 20 }],
    ["fell", { type: "setStatus", who: "thug", status: "unconscious", active: true }],
    ["fled", { type: "other", who: "thug", action: "flee" }],
    ["subdued", { type: "wrestle", who: "anne", foes: ["thug"] }],
  ])("of a fight to the death says that the loser was %s", async (how, command) => {
    const game = await duel();
    await game.play(command, { wrestle: [8, 1] });
    expect(tale(game).at(-1)).toMatchObject({ type: "lost", who: "thug", how });
  });

  test.each([
    ["riposte", [attack("thug", "anne"), { type: "riposte", who: "anne" }], { attack: [5, 19], damage: 7 }],
    ["disarm", attack("anne", "thug", { manoeuvre: "disarm" }), { attack: 19 }],
    ["wrestle", { type: "wrestle", who: "anne", foes: ["thug"] }, { wrestle: [8, 1] }],
    ["power", { type: "use", who: "anne", item: "blast", targets: ["thug"] }, {}],
  ])("says that it turned on a %s", async (how, commands, faces) => {
    const items = { sword: SWORD, blast: feature({ does: "harm", dice: "3" }) };
    const game = await duel("quarter", { anne: { items }, thug: flesh(10, 20) });
    await game.play(commands, faces);
    expect(tale(game)[1]).toMatchObject({ type: "turningBlow", who: "anne", target: "thug", how });
  });

  test("has nothing from an earlier fight", async () => {
    const game = await duel();
    await game.play(attack("anne", "thug"), WOUND);
    await endFight(game);
    await (await game.begin()).play(yields("thug"));
    expect(tale(game)).toMatchObject([{ type: "victory" }, { type: "lost" }]);
  });

  test("leaves out a wound that the GM has struck from the sheet", async () => {
    const game = await duel();
    await game.play(attack("anne", "thug"), WOUND);
    await game.play([{ type: "setWound", who: "thug", index: 0, wound: null }, yields("thug")]);
    expect(tale(game)).toMatchObject([{ type: "victory" }, { type: "turningBlow" }, { type: "lost" }]);
  });

  test("of a great fight is still a few lines", async () => {
    const mob = ["a", "b", "c", "d", "e", "f"];
    const game = await duel("death", { anne: { level: 6 }, ...Object.fromEntries(mob.map((id) => [id, flesh(1)])) });
    const blows = mob.map((target) => ({ target }));
    await game.play([yields("thug"), { type: "series", form: "multiple", who: "anne", blows }], {
      attack: mob.map(() => 19),
    });
    expect(tale(game)[0]).toMatchObject({ type: "victory", who: "anne" });
    expect(tale(game).length).toBeLessThanOrEqual(6);
  });
});

describe("secrets", () => {
  test.each(["gm", "blind", "self"])("nothing that was rolled in %s mode is told", async (mode) => {
    const game = await duel("death", { thug: BRITTLE });
    game.setDice({ ...WOUND, attack: [19, 1], break: 1 });
    await game.send([attack("anne", "thug"), attack("thug", "anne")], { mode });
    expect([game.person("thug").wounds.length, game.item("thug", "sword").broken]).toEqual([1, true]);
    await game.play(yields("thug"));
    expect(tale(game)).toMatchObject([{ type: "victory" }, { type: "lost" }]);
  });

  test("the wounds of the living are told, and those of the dead only for want of them", async () => {
    const woundsTold = async (hurtsAnne: boolean) => {
      const game = await duel("death", { thug: flesh(8) });
      if (hurtsAnne) await game.play(attack("thug", "anne"), WOUND);
      await game.play(attack("anne", "thug"), WOUND);
      return tale(game).flatMap(({ type, who }) => (type === "woundRecalled" ? [who] : []));
    };
    expect([await woundsTold(true), await woundsTold(false)]).toEqual([["anne"], ["thug"]]);
  });

  test("a fight that is won in private is told in private, and not again in public", async () => {
    const game = await duel("firstBlood");
    const createCards = vi.spyOn(game.store, "createCards");
    await game.setDice(hit(1)).send(attack("anne", "thug"), { mode: "blind" });
    await game.nextRound();
    const cards = createCards.mock.calls.flat(2);
    const closing = cards.filter(({ data }) => data.events.some(({ type }) => type === "victory"));
    expect(closing.map(({ mode }) => mode)).toEqual(["blind"]);
  });

  test("a private blow stays private when its parry is declined in public", async () => {
    const game = await duel("death", { anne: { policy: { parry: "ask" } } });
    await game.setDice({ ...WOUND, attack: 13 }).send(attack("thug", "anne"), { mode: "gm" });
    await game.play({ type: "parry", who: "anne", accept: false });
    await game.play(yields("anne"));
    expect(game.person("anne").wounds).toHaveLength(1);
    expect(tale(game)).toMatchObject([{ type: "victory" }, { type: "lost" }]);
  });

  test.each([
    ["party", "thug"],
    ["foes", "anne"],
  ])("a lurker of the %s is neither named nor waited for", async (side, victim) => {
    for (const isHiddenAtFirst of [true, false]) {
      const game = await duel("death", { lurker: { ...FENCER, side } });
      game.store.isHidden = (id) => isHiddenAtFirst && id === "lurker";
      await game.play(attack("lurker", victim), WOUND);
      game.store.isHidden = (id) => id === "lurker";
      await game.play(yields("thug"));
      expect(tale(game)).toMatchObject([{ type: "victory", who: "anne" }, { type: "lost" }]);
    }
  });

  test("what someone did while hidden is not told once they are seen", async () => {
    const game = await duel();
    game.store.isHidden = (id) => id === "thug";
    await game.play(attack("thug", "anne"), WOUND);
    game.store.isHidden = () => false;
    await game.play(yields("anne"));
    expect(tale(game)).toMatchObject([{ type: "victory", who: "thug" }, { type: "lost" }]);
  });

  test("a winner who is hidden is not named", async () => {
    const game = await duel("firstBlood");
    game.store.isHidden = (id) => id === "thug";
    await game.play(attack("thug", "anne"), WOUND);
    expect(tale(game)[0]).toMatchObject({ type: "victory", side: "foes" });
    expect(JSON.stringify(tale(game))).not.toContain("thug");
  });
});
