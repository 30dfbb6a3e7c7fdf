import { describe, expect, test } from "vitest";
import {
  DAY,
  eventsOf,
  hero,
  hireling,
  inCopper,
  loadingNoMore,
  passing,
  playWithOneUndo,
  purseOf,
  setClock,
  TURN,
} from "../../../tests/support/campaign.ts";
import { Game, playerOf, typesOf, type Member } from "../../../tests/support/game.ts";

/** Anne is the more charming, and so leads. */
const company = (porter: Member = {}, anne: Member = {}) =>
  loadingNoMore(
    new Game({
      anne: hero({ abilities: { cha: 16 }, coins: { silver: 10 }, ...anne }),
      bart: hero({ coins: { silver: 10 } }),
      porter: hireling({ wage: 1.5, ...porter }),
    }),
  );
const days = (count = 1) => passing("day", ["anne", "bart"], { count });
const purses = (game: Game) => ["anne", "bart", "porter"].map((id) => purseOf(game, id));

describe("as days pass", () => {
  test("the leader pays each day's wage, on one card with one undo", async () => {
    const game = company();
    const events = await playWithOneUndo(game, days(3));
    expect(eventsOf(events, "paidWages")).toEqual([{ type: "paidWages", who: "anne", target: "porter", amount: 45 }]);
    expect(purses(game)).toEqual([55, 100, 45]);
  });

  test("a wage falls due at midnight only", async () => {
    const game = setClock(company(), { time: DAY - 3 * TURN });
    await game.play(passing("travel", "anne", { count: 2 }));
    expect(purseOf(game, "porter")).toBe(0);
    await game.play(passing("travel", "anne", { count: 20 }));
    expect(purseOf(game, "porter")).toBe(15);
  });

  test.each([
    ["his own employer pays", { employer: "bart" }, {}, [100, 85, 15]],
    ["the leader pays for an employer who is gone", { employer: "nobody" }, {}, [85, 100, 15]],
    ["the next leader pays for one who is dead", { employer: "anne" }, { slain: true }, [100, 85, 15]],
    ["one who stays behind is paid", { away: true }, {}, [85, 100, 15]],
    ["the dead are not paid", { slain: true }, {}, [100, 100, 0]],
    ["a foe is not paid", { side: "foes" }, {}, [100, 100, 0]],
  ])("%s", async (_, porter, anne, expected) => {
    const game = company(porter, anne);
    await game.play(days());
    expect(purses(game)).toEqual(expected);
  });

  test("one who serves for nothing is never mentioned", async () => {
    expect(typesOf(await company({ wage: 0 }).play(days()))).toEqual(["timePassed"]);
  });

  test("the bank pays what the purse lacks", async () => {
    const game = company({}, { coins: { copper: 5 }, bank: { silver: 1 } });
    await game.play(days());
    expect([purses(game), inCopper(game.person("anne").bank)]).toEqual([[0, 100, 15], 0]);
  });

  test("one who is unpaid is reported, stops the clock, and is owed more each day", async () => {
    const game = company({ wage: 4 });
    expect(eventsOf(await game.play(days(9)), "unpaid")).toMatchObject([{ who: "porter", amount: 40 }]);
    expect([game.world.time / DAY, purses(game)]).toEqual([3, [20, 100, 80]]);
    expect(eventsOf(await game.play(days()), "unpaid")).toMatchObject([{ amount: 80 }]);
    await game.play([{ type: "giveCoins", who: "bart", target: "anne", coins: { silver: 10 } }, days()]);
    expect([purses(game), game.person("porter").wagesOwed]).toEqual([[0, 0, 200], 0]);
  });

  test("one with nobody to pay him is reported", async () => {
    const game = new Game({ porter: hireling({ wage: 1 }) });
    expect(typesOf(await game.play(passing("day", "porter")))).toContain("unpaid");
    expect(await game.refusal({ type: "payWages", who: "porter" })).toBe("noEmployer");
  });

  test("wages are no treasure", async () => {
    const game = company();
    await game.play(days(2));
    expect(await game.refusal({ type: "comeHome", people: ["anne", "porter"] })).toBe("alreadyHome");
  });
});

describe("paying a debt", () => {
  const pay = (payer?: string) => ({ type: "payWages", who: "porter", payer });

  test("is done once, by any player from their own purse", async () => {
    const game = company({ wagesOwed: 70 });
    const asBart = (command) => game.refusal(command, {}, playerOf("bart"));
    expect([await asBart(pay()), await asBart(pay("anne"))]).toEqual(["gmOnly", "notYours"]);
    expect(await Promise.all([asBart(pay("bart")), asBart(pay("bart"))])).toEqual(["done", "nothingOwed"]);
    expect(purses(game)).toEqual([100, 30, 70]);
  });

  test("is not done by the hireling himself", async () => {
    expect(await company({ wagesOwed: 70, coins: { gold: 1 } }).refusal(pay("porter"))).toBe("self");
  });

  test("that is too large is refused, and makes no money if the GM allows it", async () => {
    const game = company({ wagesOwed: 101 });
    expect([await game.refusal(pay()), await game.refusal(pay(), { anyway: true })]).toEqual(["cannotAfford", "done"]);
    expect([purses(game), game.person("porter").wagesOwed]).toEqual([[100, 100, 0], 0]);
  });
});
