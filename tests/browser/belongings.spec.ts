// Gear, coins and XP are counted once: with several owners, with no GM, and across scenes.
import {
  act,
  appWindow,
  closeWindows,
  control,
  dropDocument,
  expectStored,
  itemUuid,
  lastNotification,
  openFromDirectory,
  openSheet,
  screenshot,
  slowDown,
  stacksOf,
  token,
  uuidOf,
  waitForCard,
} from "./support/page.ts";
import { foe, gear, hero, setUpScene, sword, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const mate = (system = {}) => ({ name: "Mate", type: "character", owners: ["Player 2"], system });

test(
  "with no GM, one of a chest's two owners writes to it, and the other is told",
  { tag: "@table" },
  async ({ table }) => {
    const purse = { coins: { silver: 50 } };
    const chest = {
      name: "Chest",
      type: "container",
      owners: ["Player 1", "Player 2"],
      items: [weapon("Spear", { place: "pack" })],
    };
    const { gm, player } = await setUpScene(table, [hero(purse, []), mate(purse), chest]);
    const other = await table.join("player2");
    await gm.close();
    const [from, item] = [await uuidOf(player, "Chest"), (await itemUuid(player, "Chest", "Spear")).split(".").pop()];
    const results = await Promise.all(
      Object.entries({ Hero: player, Mate: other }).map(async ([name, page]) => {
        await page.waitForFunction(() => !game.users.activeGM);
        await slowDown(page, 100);
        const who = await uuidOf(page, name);
        return [
          await act(page, { type: "giveCoins", who, target: from, coins: { silver: 50 } }),
          await act(page, { type: "give", who: from, item, target: who }),
        ];
      }),
    );
    expect(results).toEqual([
      [true, true],
      [false, false],
    ]);
    await expect(lastNotification(other)).toContainText(/Player 1|no longer has that item/);
    await expectStored(other, "Chest", purse);
    await expectStored(other, "Mate", purse);
    expect(await Promise.all(["Hero", "Mate", "Chest"].map((name) => stacksOf(other, name)))).toEqual([
      ["Spear worn 1"],
      [],
      [],
    ]);
  },
);

test(
  "fallen foes are paid for once, and hirelings keep their shares on another scene",
  { tag: ["@table", "@v13"] },
  async ({ table }) => {
    const { gm } = await setUpScene(table, [
      hero(),
      foe("Porter", { side: "party" }),
      { ...foe("Bandit", { xp: 40 }, [sword()]), count: 2 },
      { name: "Chest", type: "container", system: { coins: { silver: 90 } } },
    ]);
    await act(gm, { type: "hurt", who: await uuidOf(gm, "Bandit 1"), amount: 9 });
    await control(await openSheet(gm, "Bandit 2", "details"), "side").selectOption("party");
    await gm.waitForFunction(() => canvas.scene.tokens.getName("Bandit 2").actorLink);
    await closeWindows(gm);
    await control(await openFromDirectory(gm, "party"), "spoils").click();
    const spoils = appWindow(gm, "spoils");
    await control(spoils, "hoard").selectOption({ label: "Chest" });
    await expect(control(spoils, "silver")).toHaveValue("90");
    await control(spoils, "hoard").selectOption("");
    await expect(control(spoils, "silver")).toHaveValue("0");
    await control(spoils, "fallen").click();
    await expect(control(spoils, "xp")).toHaveValue("40");
    await waitForCard(gm, () => control(spoils, "share-out").click());
    await control(appWindow(gm, "party"), "spoils").click();
    await expect(control(spoils, "xp")).toBeVisible();
    await expect(control(spoils, "fallen")).toHaveCount(0);

    const elsewhere = await gm.evaluate(async () => {
      const scene = await Scene.implementation.create({ name: "Road", padding: 0, tokenVision: false });
      const drafts = await Promise.all(
        ["Porter", "Bandit 2", "Bandit"].map((name) => game.actors.getName(name).getTokenDocument()),
      );
      const tokens = await scene.createEmbeddedDocuments(
        "Token",
        drafts.map((draft) => draft.toObject()),
      );
      return tokens.map(({ actor, disposition }) => [actor.system.xp, actor.items.size, disposition]);
    });
    expect(elsewhere).toEqual([
      [10, 0, 1],
      [50, 1, 1],
      [40, 1, -1],
    ]);
    expect(await gm.evaluate(() => canvas.scene.tokens.getName("Bandit 2").disposition)).toBe(1);
  },
);

test("a hireling's one unlinked token becomes its actor before he is paid", { tag: "@table" }, async ({ table }) => {
  const { gm } = await setUpScene(table, [hero(), foe("Porter", { side: "party" }, [sword(), gear("Sack")])]);
  await gm.evaluate(async () => {
    const placed = canvas.scene.tokens.getName("Porter");
    await placed.update({ actorLink: false });
    await placed.actor.update({ "system.coins.silver": 7 });
    await placed.actor.items.getName("Sword").update({ "system.notches": 2 });
    await placed.actor.items.getName("Sack").delete();
    await placed.actor.createEmbeddedDocuments("Item", [{ name: "Rope", type: "gear" }]);
    await game.system.api.open("spoils");
  });
  await control(appWindow(gm, "spoils"), "xp").fill("30");
  await waitForCard(gm, () => gm.keyboard.press("Enter"));
  expect(
    await gm.evaluate(() => game.actors.filter(({ name }) => name === "Porter").map((actor) => actor.toObject())),
  ).toMatchObject([
    { system: { xp: 10, coins: { silver: 7 } }, items: [{ name: "Sword", system: { notches: 2 } }, { name: "Rope" }] },
  ]);
});

test(
  "what a player leaves in another's chest can be had back, and a macro for it still works",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player } = await setUpScene(table, [
      hero({ coins: { silver: 20 } }),
      { name: "Chest", type: "container", items: [gear("Crown", { place: "pack" })] },
    ]);
    const sheet = await openSheet(player, "Hero", "gear");
    const blade = await itemUuid(gm, "Hero", "Sword");
    await dropDocument(player.locator('#hotbar [data-slot="1"]'), "Item", blade);
    await dropDocument(token(player, "Chest"), "Item", blade);
    await act(player, {
      type: "giveCoins",
      who: await uuidOf(gm, "Hero"),
      target: await uuidOf(gm, "Chest"),
      coins: { silver: 5 },
    });
    await expect(control(sheet, "take-back")).toHaveText(["Sword, from Chest", "5 sp, from Chest"]);
    await screenshot(player, "take-back");
    await waitForCard(gm, () => control(sheet, "take-back").last().click());
    await waitForCard(gm, () => control(sheet, "take-back").first().click());
    await expectStored(gm, "Hero", { coins: { silver: 20 }, items: { Sword: { hand: "main" } } });
    await closeWindows(player);
    await player.locator('#hotbar [data-slot="1"]').click();
    await expect(appWindow(player, "attack")).toBeVisible();

    await dropDocument(
      (await openSheet(gm, "Hero", "gear")).locator(".nb-pack"),
      "Item",
      await itemUuid(gm, "Chest", "Crown"),
    );
    await expectStored(gm, "Hero", { items: { Crown: { place: "pack" } } });
  },
);
