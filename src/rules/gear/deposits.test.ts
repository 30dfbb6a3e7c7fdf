import { expect, test } from "vitest";
import { Game, playerOf, SWORD } from "../../../tests/support/game.ts";
import { worthOf } from "./money.ts";

const table = () =>
  new Game({
    anne: { type: "character", coins: { silver: 50 }, items: { sword: SWORD } },
    bart: { type: "character" },
    chest: { type: "container", coins: { silver: 100 }, items: { crown: ["gear", { place: "pack" }] } },
  });
const takeBack = (game, who, item?, more = {}) =>
  game.refusal({ type: "takeBack", who, from: "chest", item, ...more }, {}, playerOf(who));
const PUT_COINS = { type: "giveCoins", who: "anne", target: "chest", coins: { silver: 30 } };

test("only whoever left a thing in a chest can take it back, and it has the id that it had", async () => {
  const game = table();
  await game.play({ type: "give", who: "anne", item: "sword", target: "chest" });
  expect([await takeBack(game, "bart", "sword"), await takeBack(game, "anne", "crown")]).toEqual([
    "notLeftThere",
    "notLeftThere",
  ]);
  expect(await takeBack(game, "anne", "sword")).toBe("done");
  expect(game.person("anne").items).toMatchObject([{ id: "sword", hand: "main", leftBy: "" }]);
});

test("coins can be taken back once, and not after someone has emptied the chest", async () => {
  const game = table();
  await game.play(PUT_COINS);
  expect([await takeBack(game, "anne"), await takeBack(game, "anne")]).toEqual(["done", "notLeftThere"]);
  expect(worthOf(game.person("anne").coins)).toBe(500);
  await game.play([PUT_COINS, { type: "shareOut", people: ["bart"], from: "chest", coins: { silver: 130 } }]);
  await game.play({ ...PUT_COINS, who: "bart" });
  expect(await takeBack(game, "anne")).toBe("notLeftThere");
});

test.each([
  [{ to: "pack" }, { place: "pack" }],
  [
    { to: "worn", slot: 7 },
    { place: "worn", slot: 7 },
  ],
])("a thing given to %j arrives there", async (where, expected) => {
  const game = table();
  await game.play({ type: "give", who: "chest", item: "crown", target: "anne", ...where });
  expect(game.item("anne", "crown")).toMatchObject(expected);
});

test.each([
  { ...PUT_COINS, coins: {} },
  { type: "bank", who: "anne", coins: { silver: 0 } },
  { type: "bank", who: "anne", withdraw: true },
])("no coins are refused in %j", async (command) => {
  expect(await table().refusal(command)).toBe("noCoins");
});

test("a character pays for what a mule is given, and nobody spends another's purse", async () => {
  const game = table();
  game.store.addItem(null, "rope", "gear", { price: 3 });
  const order = { type: "buy", who: "chest", wares: "rope", payer: "anne" };
  expect(await game.refusal(order, {}, playerOf("chest"))).toBe("notYours");
  await game.play(order);
  expect(["anne", "chest"].map((id) => game.person(id).coins.silver)).toEqual([47, 100]);
});

test("a thing that a module has since moved to a creature cannot be taken from them", async () => {
  const game = new Game({ anne: { type: "character" }, thug: { items: { sword: ["weapon", { leftBy: "anne" }] } } });
  expect(await game.refusal({ type: "takeBack", who: "anne", from: "thug", item: "sword" })).toBe("notLeftThere");
});

test("what is left in an unlocked chest gives no claim once it is locked", async () => {
  const game = table();
  const { system } = game.store.docs.get("chest");
  system.locked = false;
  await game.play([PUT_COINS, { type: "give", who: "anne", item: "sword", target: "chest" }]);
  system.locked = true;
  expect([await takeBack(game, "anne"), await takeBack(game, "anne", "sword")]).toEqual([
    "notLeftThere",
    "notLeftThere",
  ]);
});

test("putting coins in a locked chest and taking them back earns nothing for the treasure inside", async () => {
  const game = table();
  await game.play(PUT_COINS);
  await takeBack(game, "anne");
  expect(await game.refusal({ type: "comeHome", people: ["anne"] })).toBe("alreadyHome");
  await game.play({ type: "comeHome", people: ["anne"], stores: ["chest"] });
  expect(game.person("anne").xp).toBe(100);
});

test("found coins that are put in a locked chest are still treasure when they are taken back", async () => {
  const game = table();
  game.store.docs.get("anne").system.coinsFound = 200;
  await game.play(PUT_COINS);
  await takeBack(game, "anne");
  await game.play({ type: "comeHome", people: ["anne"] });
  expect(game.person("anne").xp).toBe(20);
});
