import { expect, test } from "vitest";
import { claw, endFight, feature, passTime, potion, skirmish, spell } from "../../../tests/support/powers.ts";

const HEAL = { does: "heal", dice: "1" };
const DRINK = { type: "use", who: "anne", item: "flask" };

test.each([
  [{}, true, "done", "done"],
  [{ hand: "off" }, true, "done", "done"],
  [{ place: "pack" }, true, "done", "mustRummage"],
  [{ place: "pack" }, false, "packOff", "packOff"],
  [{ place: "dropped" }, true, "notAtHand", "notAtHand"],
  [{ place: "lost" }, true, "notAtHand", "notAtHand"],
  [{ quantity: 0 }, true, "noneLeft", "noneLeft"],
])("gear that is %j, with the pack on: %s, is %s at peace and %s in a fight", async (data, packOn, ...replies) => {
  const start = () => skirmish({ anne: { packOn, items: { flask: potion(HEAL, data) } } });
  expect([await start().refusal(DRINK), await (await start().begin()).refusal(DRINK)]).toEqual(replies);
});

test("gear spends one of its quantity, and the last is gone", async () => {
  const game = skirmish({ anne: { items: { flask: potion(HEAL, { quantity: 2, place: "pack" }) } } });
  await game.play(DRINK);
  expect(game.item("anne", "flask").quantity).toBe(1);
  await game.play(DRINK);
  expect(game.stored).not.toHaveProperty(["anne.Item.flask"]);
});

test("gear with uses spends those instead, and the GM can allow one more", async () => {
  const game = skirmish({ anne: { items: { flask: potion({ ...HEAL, uses: { max: 2 } }) } } });
  const replies = [await game.refusal(DRINK), await game.refusal(DRINK), await game.refusal(DRINK)];
  expect([...replies, await game.refusal(DRINK, { anyway: true })]).toEqual(["done", "done", "noUsesLeft", "done"]);
  expect(game.item("anne", "flask")).toMatchObject({ quantity: 1, power: { uses: { spent: 2 } } });
});

test("a feature with no limit is never spent, and takes no slot", async () => {
  const game = skirmish({ anne: { items: { flask: feature(HEAL) } } });
  const before = game.stored;
  await game.play([DRINK, DRINK]);
  expect([game.stored, game.person("anne").items]).toEqual([before, []]);
});

test.each([
  ["the next round", (game) => game.nextRound(), []],
  ["the fight's end", endFight, ["fight"]],
  ["a Turn", (game) => passTime(game, "travel"), ["fight"], false],
  ["a night", (game) => passTime(game, "night"), ["fight", "day"], false],
  ["a day", (game) => passTime(game, "day"), ["fight", "day"], false],
])("what comes back with %s, on every kind of item", async (_when, wait, back, fights = true) => {
  for (const make of [feature, potion, spell, claw]) {
    const spent = (per: string) => [per, make({ ...HEAL, uses: { max: 2, spent: 2, per } })];
    const game = skirmish({ thug: { items: Object.fromEntries(["fight", "day", "never"].map(spent)) } });
    await wait(fights ? await game.begin() : game);
    const { items, spells, features } = game.person("thug");
    const fresh = [...items, ...spells, ...features].filter(({ power }) => power.uses.spent === 0);
    expect(fresh.map(({ id }) => id)).toEqual(back);
  }
});
