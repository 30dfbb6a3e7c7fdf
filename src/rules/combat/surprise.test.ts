import { describe, expect, test } from "vitest";
import { hero, hireling, playWithOneUndo } from "../../../tests/support/campaign.ts";
import { flesh, Game, playerOf, SWORD } from "../../../tests/support/game.ts";
import { forecast } from "../forecast.ts";
import { seededDice } from "../seeded.ts";
import { currentId } from "./turns.ts";

const fighter = (points: number) => ({ level: 1, ...flesh(points), items: { sword: SWORD } });
const meeting = () => new Game({ anne: hero(fighter(50)), thug: fighter(50) }, { wear: false });
const surprise = (side?: string) => ({ type: "surprise", side });
const surprised = (game: Game) => ["anne", "thug"].filter((id) => game.person(id).combatant.surprised);
const [ANNE_STRIKES, THUG_STRIKES] = [
  { type: "attack", who: "anne", target: "thug" },
  { type: "attack", who: "thug", target: "anne" },
];

async function ambush(side: string, options = {}) {
  const game = meeting();
  await game.play(surprise(side));
  return game.begin(options);
}

test.each([
  [2, 3, "party", ["anne"]],
  [3, 2, "foes", ["thug"]],
  [1, 1, "both", ["anne", "thug"]],
  [3, 6, "none", []],
])("rolls of %i and %i surprise %s", async (partySurprise, foesSurprise, how, people) => {
  const game = meeting();
  expect(await game.play(surprise(), { partySurprise, foesSurprise })).toMatchObject([{ type: "surprise", how }]);
  expect(surprised(game)).toEqual(people);
});

describe("the surprised", () => {
  test("lose their first round, and only that", async () => {
    const game = await ambush("party");
    expect([currentId(game.world), await game.refusal(ANNE_STRIKES)]).toEqual(["thug", "surprised"]);
    await game.nextRound();
    expect([surprised(game), await game.refusal(ANNE_STRIKES)]).toEqual([[], "done"]);
  });

  test("declare nothing, and are not waited for", async () => {
    const game = await ambush("party", { declaring: true });
    expect(await game.refusal({ type: "declare", who: "anne", action: "attack", target: "thug" })).toBe("surprised");
    expect(await game.refusal(THUG_STRIKES)).toBe("done");
  });

  test("lose what they had declared", async () => {
    const game = await meeting().begin({ declaring: true });
    await game.play({ type: "declare", who: "anne", action: "attack", target: "thug", stance: -2 });
    await game.play(surprise("party"));
    expect(game.person("anne").combatant.declaration).toMatchObject({ action: "none", stance: 0 });
  });

  test("cannot riposte", async () => {
    const riposteAfterAMiss = async (side: string) => {
      const game = await ambush(side);
      await game.play(THUG_STRIKES, { attack: 1 });
      return game.refusal({ type: "riposte", who: "anne", target: "thug" });
    };
    expect([await riposteAfterAMiss("none"), await riposteAfterAMiss("party")]).toEqual(["done", "surprised"]);
  });

  test("are not beaten, even if everyone is surprised", async () => {
    const game = await ambush("both");
    expect(game.world.fight.victor).toBe("undecided");
    await game.nextRound();
    expect(await game.refusal(ANNE_STRIKES)).toBe("done");
  });

  test("are not so in the next fight", async () => {
    const game = await ambush("both");
    await game.play({ type: "endFight", people: ["anne", "thug"] });
    expect(surprised(game)).toEqual([]);
  });
});

test("the GM, and only the GM, can change it during the first round and not after", async () => {
  const game = await ambush("party");
  expect(await game.refusal(surprise("foes"), {}, playerOf("anne", "thug"))).toBe("gmOnly");
  await playWithOneUndo(game, surprise("foes"));
  expect([surprised(game), await game.refusal(ANNE_STRIKES)]).toEqual([["thug"], "done"]);
  await game.nextRound();
  expect(await game.refusal(surprise("party"))).toBe("pastSurprise");
});

test("the turn passes from someone who is surprised in the middle of it", async () => {
  const game = await meeting().begin();
  await game.play(surprise("party"));
  expect(currentId(game.world)).toBe("thug");
});

test.each([
  ["Previous round", (game: Game) => game.play({ type: "previousRound", round: 2 })],
  ["an undo", (game: Game) => game.undo()],
])("%s brings it back with the first round, and it ends with that round again", async (_, stepBack) => {
  const game = await ambush("party");
  await game.nextRound();
  await stepBack(game);
  expect([surprised(game), await game.refusal(ANNE_STRIKES)]).toEqual([["anne"], "surprised"]);
  await game.nextRound();
  expect(surprised(game)).toEqual([]);
});

test("a ruling made after stepping back does not reach the second round", async () => {
  const game = await meeting().begin();
  await game.nextRound();
  await game.play([{ type: "previousRound", round: 2 }, surprise("both")]);
  await game.nextRound();
  expect(surprised(game)).toEqual([]);
});

test.each([false, true])("a forecast gives the surprised no first round, if the fight has begun: %s", async (begun) => {
  const tallyWith = async (side: string) => {
    const game = new Game({ anne: hireling(fighter(1)), thug: fighter(1) }, { wear: false, ripostes: false });
    await game.play(surprise(side));
    if (begun) await game.begin({ declaring: true });
    return forecast(game.world, 400, seededDice(1));
  };
  const [party, none, foes, both] = await Promise.all(["party", "none", "foes", "both"].map(tallyWith));
  expect(party.won).toBeLessThan(none.won - 40);
  expect(foes.won).toBeGreaterThan(none.won + 20);
  expect(both.rounds[0]).toBe(0);
  expect(both.rounds[1]).toBeGreaterThan(100);
});
