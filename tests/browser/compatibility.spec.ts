// Popular modules, each as a double of the version that its manifest in support/modules names.

import {
  act,
  control,
  expectStored,
  lastCard,
  recordFloatingText,
  setDice,
  stored,
  tracker,
  uuidOf,
  waitForFollowUps,
} from "./support/page.ts";
import { armour, flesh, foe, gear, hero, setUpScene, startCombat, sword, weapon } from "./support/setup.ts";
import { expect } from "./support/table.ts";
import { testWithModules } from "./support/with-modules.ts";

const test = testWithModules();
const read = (page, expression) => expect.poll(() => page.evaluate(expression));

test("Dice So Nice throws a player's dice as theirs, and the news waits for them @table", async ({
  table,
  modules,
}) => {
  modules.push("dice-so-nice");
  const { gm, player } = await startCombat(table, [hero(flesh(20)), foe("Thug", flesh(20), [sword()])]);
  const [who, target] = [await uuidOf(gm, "Hero"), await uuidOf(gm, "Thug")];
  const floated = await recordFloatingText(player);

  await setDice(gm, { attack: 15, damage: 8, woundPlace: 2 });
  await act(player, { type: "attack", who, target });
  await expectStored(player, "Thug", flesh(12, 20));
  await waitForFollowUps(player);
  expect.soft(await player.evaluate("throws")).toEqual([{ user: "Player 1", faces: [15, 8, 2] }]);
  await expect(lastCard(player)).toBeHidden();
  expect(await floated()).toEqual([]);
  await player.evaluate("landDice()");
  await expect(lastCard(player)).toBeVisible();
  await expect.poll(floated).toEqual(["−8\nWounded!"]);
  const formulas = await player.evaluate(() => game.messages.contents.at(-1).rolls.map(({ formula }) => formula));
  expect(formulas).toEqual(["1d20", "1d8", "1d12"]);

  // Dice that are not shown are down before the card's changes have been saved.
  await gm.evaluate(() => game.settings.set("dice-so-nice", "hideNpcRolls", true).then(() => undefined));
  await setDice(gm, { attack: 19, damage: 3, woundPlace: 2 });
  await act(gm, { type: "attack", who: target, target: who });
  await expect.poll(floated).toEqual(["−8\nWounded!", expect.stringContaining("−3")]);

  // A version that finds the player by itself is left to its own setting.
  await player.evaluate(() => game.settings.register("dice-so-nice", "forceCharacterOwnerAppearance", {}));
  await act(player, { type: "save", who, save: "paralyze" });
  await read(player, "throws.map(({ user }) => user)").toEqual(["Player 1", "Gamemaster"]);

  await gm.evaluate(async () => {
    await game.settings.set("dice-so-nice", "hideNpcRolls", false);
    const v13 = game.release.generation === 13;
    await game.settings.set("core", v13 ? "rollMode" : "messageMode", v13 ? "blindroll" : "blind");
  });
  expect(await act(gm, { type: "save", who: target, save: "paralyze" })).toBe(true);
  await read(gm, "throws.map(({ user }) => user)").toEqual(["Player 1", "Player 1", "Gamemaster"]);
  await waitForFollowUps(player);
  expect(await player.evaluate("throws.length")).toBe(2);
});

test("Item Piles prices, offers and moves things as our rules do @table", async ({ table, modules }) => {
  modules.push("item-piles");
  const light = { radius: 30, lit: true };
  const own = [sword(), gear("Rope", { place: "lost" }), gear("Gem", { place: "pack", price: 10 })];
  own.push(gear("Arrows", { place: "pack", bundle: 20, quantity: 5, price: 0.25 }));
  const loot = [
    weapon("Axe", { hand: "main", slot: 1, price: 20, quality: 1, notches: 2 }),
    armour("Mail", { kind: "medium", price: 100 }),
    gear("Torch", { hand: "off", slot: 2, light }),
    gear("Rope"),
    gear("Gem", { place: "pack", price: 500 }),
    gear("Arrows", { slot: 4, bundle: 20, quantity: 12, price: 0.25 }),
    weapon("Bite", { natural: true }),
    gear("Key", { place: "lost" }),
    { name: "Sleep", type: "spell" },
  ];
  const chest = { name: "Chest", type: "container" };
  const { gm } = await setUpScene(table, [hero({ coins: { gold: 2 } }, own), foe("Thug", {}, loot), chest]);
  await gm.waitForFunction("game.itempiles.API.CURRENCIES.length > 0");

  const found = await gm.evaluate(async () => {
    const { API } = game.itempiles;
    const [taker, giver] = ["Hero", "Thug"].map((name) => canvas.scene.tokens.getName(name).actor);
    const offered = giver.items.filter((item) => !API.isItemInvalid(item));
    const prices = Object.fromEntries(offered.map((item) => [item.name, API.getCostOfItem(item)]));
    const otherPrices = [offered[0].toObject(), { system: { price: 7.5 } }].map(API.getCostOfItem);
    const ids = offered.map(({ id }) => id);
    await API.transferItems(giver, taker, ids);
    return {
      prices,
      otherPrices,
      coins: API.CURRENCIES.map(({ data, abbreviation, exchangeRate, primary }) => [
        abbreviation.replace("{#}", foundry.utils.getProperty(taker, data.path)),
        exchangeRate,
        primary,
      ]),
      carried: taker.items.map(({ name, system }) => `${system.quantity} ${name}: ${system.place}, ${system.hand}`),
    };
  });
  expect.soft(found).toEqual({
    prices: { Axe: 40, Mail: 100, Torch: 0, Rope: 0, Gem: 500, Arrows: 0.25 },
    otherPrices: [40, 7.5],
    coins: [
      ["2gp", 50, false],
      ["0sp", 1, true],
      ["0cp", 0.1, false],
    ],
    carried: [
      "1 Sword: worn, main",
      "1 Rope: lost, none",
      "1 Gem: pack, none",
      "17 Arrows: pack, none",
      "1 Axe: pack, none",
      "1 Mail: pack, none",
      "1 Torch: pack, none",
      "1 Rope: pack, none",
      "1 Gem: pack, none",
    ],
  });
  const { Axe, Torch } = (await stored(gm, "Hero")).items;
  expect.soft([Axe.notches, Axe.place, Torch.light]).toMatchObject([2, "pack", { radius: 30, lit: false }]);

  // A pile may be locked, or a merchant, so a drop on one is the module's to answer.
  const [dropped, answered] = await gm.evaluate(async () => {
    const pile = canvas.scene.tokens.getName("Chest");
    await pile.update({ flags: { "item-piles": { data: { enabled: true } } } });
    const { uuid } = game.actors.getName("Hero").items.getName("Sword");
    Hooks.call("dropCanvasData", canvas, { type: "Item", uuid, x: pile.x + 1, y: pile.y + 1 });
    return [uuid, globalThis.droppedForItemPiles];
  });
  expect(answered).toBe(dropped);
});

test("Carousel Combat Tracker rolls, orders and steps through a fight @table", async ({ table, modules }) => {
  modules.push("combat-tracker-dock");
  const { gm, player } = await setUpScene(table, [hero(), foe("Thug"), foe("Brute")], true);
  const press = (page, ...what) => page.evaluate((given) => ui.combatDock.press(...given), what);
  const state = () => gm.evaluate(() => [game.combat.round, game.combat.system.phase, game.combat.turn]);

  await press(gm, "add-event", "Landslide");
  await setDice(gm, { initiative: [5, 6, 1] });
  await press(player, "roll-initiative", "Hero");
  await press(gm, "roll-all");
  await read(player, "ui.combatDock.order").toEqual(["Thug", "Hero", "Landslide", "Brute"]);

  await press(gm, "start-combat");
  await press(gm, "next-turn");
  await read(player, "ui.combatDock.active").toBe("Thug");
  await press(gm, "set-as-current", "Hero");
  await read(player, "ui.combatDock.active").toBe("Hero");
  await press(player, "next-turn");
  await read(player, "ui.combatDock.active").toBe("Landslide");

  await press(gm, "next-turn");
  await press(gm, "next-turn");
  await press(gm, "set-as-current", "Hero");
  expect.soft(await state(), "it is nobody's turn while they declare").toEqual([2, "declare", null]);
  await press(gm, "reset");
  await press(gm, "roll-all");
  const initiatives = await gm.evaluate(() => game.combat.turns.map(({ initiative }) => initiative));
  expect.soft(initiatives, "Roll All fills what Reset has cleared").not.toContain(null);
  await press(gm, "previous-turn");
  expect.soft(await state(), "a step back by a turn is not one by a round").toEqual([2, "declare", null]);
});

test("Monk's Combat Details calls the right turns, kills nobody and leaves our buttons @table", async ({
  table,
  modules,
}) => {
  modules.push("monks-combat-details");
  const { gm, player } = await startCombat(table, [hero(flesh(4)), foe("Thug")], { declaring: true });
  expect.soft(await player.evaluate("turnsAnnounced"), "it is nobody's turn while they declare").toEqual([]);
  await gm.evaluate("createPlaceholder('Hero')");
  await act(gm, { type: "closeDeclarations" });
  await read(player, "turnsAnnounced").toEqual(["Hero"]);
  await player.evaluate(() => game.combat.nextTurn().then(() => undefined));
  await read(gm, "[game.combat.combatant.name, game.combat.combatant.initiative]").toEqual(["Placeholder", 5.5]);

  await act(gm, { type: "setFlesh", who: await uuidOf(gm, "Hero"), value: 0 });
  await expectStored(gm, "Hero", flesh(0, 4));
  await waitForFollowUps(gm);
  expect((await stored(gm, "Hero")).statuses).not.toContain("dead");
  expect(await control(tracker(gm), "endFight").textContent(), "End Fight keeps its words").toMatch(/\w/);
});
