import { expect, test } from "vitest";
import { flesh, Game, SWORD } from "../../tests/support/game.ts";
import { forecast, marginOf } from "./forecast.ts";
import { seededDice } from "./seeded.ts";

const FIGHTS = 20_000;

/** Any hit kills. Both have Defense 12, so the first, at +3, hits on 9 and the second, at +1, on 11. */
async function duel(ripostes: boolean) {
  const cast = {
    a: { side: "party", level: 3, ...flesh(1), items: { Sword: SWORD } },
    b: { level: 1, ...flesh(1), items: { Sword: SWORD } },
  };
  return (await new Game(cast, { ripostes, wear: false }).begin({ declaring: true })).world;
}
const [P, Q] = [12 / 20, 10 / 20];

function expectChance(count: number, exact: number) {
  expect(Math.abs(count / FIGHTS - exact)).toBeLessThan(1.5 * marginOf(FIGHTS));
}

test("it agrees with a duel solved exactly", async () => {
  const { won, rounds, party } = forecast(await duel(false), FIGHTS, seededDice(1));
  const goesOn = (1 - P) * (1 - Q);
  expectChance(won, P / (1 - goesOn));
  expect(party[0].died).toBe(FIGHTS - won);
  for (const round of [0, 1, 2]) expectChance(rounds[round], goesOn ** round * (1 - goesOn));
});

test("and with ripostes, where a wild miss gives +1", async () => {
  // Each blow misses narrowly or wildly, at a total of 6 or less. The round runs: a, b's riposte, a's riposte, b.
  const blow = (bonus: number) => ({ hit: (9 + bonus) / 20, wild: (6 - bonus) / 20, narrow: 5 / 20 });
  const first = blow(3);
  let [wins, goesOn] = [first.hit, 0];
  for (const [miss, bonus] of [
    [first.wild, 1],
    [first.narrow, 0],
  ]) {
    const second = blow(1 + bonus);
    for (const [again, plus] of [
      [second.wild, 1],
      [second.narrow, 0],
    ]) {
      wins += miss * again * blow(3 + plus).hit;
      goesOn += miss * again * (1 - blow(3 + plus).hit) * (1 - Q);
    }
  }
  const { won, rounds } = forecast(await duel(true), FIGHTS, seededDice(2));
  expectChance(won, wins / (1 - goesOn));
  expectChance(rounds[0], 1 - goesOn);
});

test("it changes nothing, repeats for a seed, and takes up a fight at any point", async () => {
  const game = new Game({
    H: { type: "character", items: { Sword: ["weapon", { hand: "main", notches: 4, quality: 5 }] } },
    a: { level: 2, items: { Sword: SWORD } },
  });
  const unbegun = game.world;
  await game.begin();
  await game.play({ type: "attack", who: "a", target: "H" }, { attack: 11 });
  expect(game.world.fight?.waiting).toHaveLength(1);
  for (const world of [unbegun, game.world]) {
    const before = structuredClone(world);
    const tally = forecast(world, 200, seededDice(3));
    expect(world).toEqual(before);
    expect(forecast(world, 200, seededDice(3))).toEqual(tally);
    expect(
      Math.min(tally.won, tally.party[0].died, tally.party[0].wounded, tally.party[0].brokeWeapon),
    ).toBeGreaterThan(0);
  }
});
