import { describe, expect, test } from "vitest";
import { DAY, eventsOf, hero, passing, playWithOneUndo, setClock, TURN } from "../../../tests/support/campaign.ts";
import { flesh, Game, playerOf, typesOf, type Member } from "../../../tests/support/game.ts";

const party = (anne: Member = {}, bart: Member = {}) => new Game({ anne: hero(anne), bart: hero(bart), thug: {} });
const pass = (span: string, more = {}) => passing(span, ["anne", "bart"], more);
const clockOf = ({ world }: Game) => ({ turns: world.time / TURN, turnsOut: world.turnsOut });
const torch = (turnsBurnt: number): Member => ({
  items: { torch: ["gear", { light: { radius: 30, turns: 6, turnsBurnt, lit: true } }] },
});
const grit = (value: number, max: number) => ({ grit: { value, max } });

describe("the count of Turns", () => {
  test("starts with the first Turn, takes in nights and days, and ends at home", async () => {
    const game = party();
    await game.play([pass("night"), pass("day")]);
    expect(clockOf(game)).toEqual({ turns: 192, turnsOut: 0 });
    await game.play([pass("travel"), pass("rest"), pass("night"), pass("day")]);
    expect(clockOf(game)).toEqual({ turns: 386, turnsOut: 194 });
    await game.play({ type: "comeHome", people: ["anne"] });
    expect(clockOf(game)).toEqual({ turns: 386, turnsOut: 0 });
  });

  test("follows requests that arrive together", async () => {
    const game = party();
    await Promise.all(["travel", "night", "rest"].map((span) => game.play(pass(span))));
    expect(clockOf(game)).toEqual({ turns: 50, turnsOut: 50 });
  });
});

describe("several at once", () => {
  test("are one card with one undo, which tells of the time once", async () => {
    const game = party(torch(0));
    const events = await playWithOneUndo(game, pass("travel", { count: 5 }));
    expect(events).toEqual([{ type: "timePassed", how: "travel", amount: 5 }]);
    expect([clockOf(game), game.item("anne", "torch").light.turnsBurnt]).toEqual([{ turns: 5, turnsOut: 5 }, 5]);
  });

  test("add up what each person regains, with all its dice", async () => {
    const game = party(grit(0, 20), grit(0, 2));
    const events = await game.play(pass("rest", { count: 3 }), { grit: [1, 5, 2, 4] });
    expect(eventsOf(events, "rested").map(({ who, amount, sums }) => [who, amount, sums.length])).toEqual([
      ["anne", 7, 3],
      ["bart", 2, 1],
    ]);
  });

  test("pass once for someone who is named twice", async () => {
    const game = party(torch(0));
    await game.play(passing("travel", ["anne", "anne"], { others: ["anne"], count: 2 }));
    expect(game.item("anne", "torch").light.turnsBurnt).toBe(2);
  });

  test.each([0, 366, 1.5])("are not %d", async (count) => {
    expect(await party().refusal(pass("rest", { count }))).toBe("malformed");
  });
});

describe("the clock stops", () => {
  test("when a light burns out", async () => {
    const game = party(torch(3));
    expect(typesOf(await game.play(pass("travel", { count: 10 })))).toEqual(["timePassed", "burntOut"]);
    expect(clockOf(game).turns).toBe(3);
  });

  test("but not for one that burns out in the night", async () => {
    const game = party(torch(3));
    await game.play(pass("night", { count: 2 }));
    expect(clockOf(game).turns).toBe(96);
  });

  test("when someone is hurt by marching", async () => {
    const game = party(flesh(3, 10));
    expect(typesOf(await game.play(pass("travel", { count: 10 })))).toContain("marched");
    expect([clockOf(game).turns, game.person("anne").flesh.value]).toEqual([4, 2]);
  });

  const BLEEDING = { ...flesh(-1, 8), wounds: [{ place: "hand" }] };

  test("when someone dies", async () => {
    const game = party(BLEEDING);
    await game.play(pass("rest", { count: 10 }), { save: 1 });
    expect([clockOf(game).turns, game.person("anne").slain]).toEqual([1, true]);
  });

  test("short of a second Turn that could kill", async () => {
    const game = party(BLEEDING);
    await game.play(pass("rest", { count: 10 }), { save: Array(10).fill(20) });
    expect([clockOf(game).turns, game.person("anne").slain]).toEqual([1, false]);
  });
});

describe("resting until healed", () => {
  const UNTIL = { untilHealed: true };

  test("passes days until the last of the party is whole", async () => {
    const game = party(flesh(10, 20), flesh(19, 20));
    await game.play(pass("day", UNTIL), { flesh: Array(10).fill(1) });
    expect([game.world.time / DAY, game.person("anne").flesh.value]).toEqual([5, 20]);
  });

  test("passes Turns until all have their Grit", async () => {
    const game = party(grit(0, 6));
    await game.play(pass("rest", UNTIL), { grit: [2, 2, 2] });
    expect([clockOf(game).turns, game.person("anne").grit.value]).toEqual([3, 6]);
  });

  test("passes no more than the count", async () => {
    const game = party(flesh(1, 90));
    await game.play(pass("day", { ...UNTIL, count: 4 }));
    expect(game.world.time / DAY).toBe(4);
  });

  test("is refused when only the dead are hurt", async () => {
    expect(await party({ ...flesh(1, 9), slain: true }).refusal(pass("day", UNTIL))).toBe("nobodyToHeal");
  });
});

test("only the GM passes time, and not in a fight", async () => {
  expect(await party().refusal(pass("rest"), {}, playerOf("anne", "bart"))).toBe("gmOnly");
  expect(await (await party().begin()).refusal(pass("rest"))).toBe("inAFight");
});

test("an undo takes back its own Turns from a clock that a module has since moved", async () => {
  const game = party();
  await game.play(pass("travel", { count: 3 }));
  await setClock(game, { time: 10 * TURN }).undo();
  expect(clockOf(game)).toEqual({ turns: 7, turnsOut: 0 });
});
