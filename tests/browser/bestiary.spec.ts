import {
  appWindow,
  control,
  dragToMap,
  expectStored,
  fillField,
  lastCard,
  lastNotification,
  openFromDirectory,
  openSheet,
  packEntry,
  screenshot,
  setDice,
  token,
  waitForCard,
} from "./support/page.ts";
import { flesh, foe, hero, setUpScene } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

test("each mook from the compendium rolls its own Flesh when it is placed", { tag: "@table" }, async ({ table }) => {
  const gm = await table.join("gm");
  await setDice(gm, { flesh: [2, 5], morale: [4, 3], reaction: [6, 6] });
  for (const column of [2, 3]) {
    await dragToMap(await packEntry(gm, "foes", "Footpad"), column, 2);
    await expect(token(gm, "Footpad (1)")).toHaveCount(column - 1);
  }
  const fleshOfEach = () => gm.evaluate(() => canvas.scene.tokens.map(({ actor }) => actor.system.flesh.max));
  await expect.poll(fleshOfEach).toEqual([2, 5]);
  await token(gm, "Footpad (1)").first().dblclick();
  await control(gm, "roll-morale").click();
  await expect(lastCard(gm)).toContainText(/Footpad \(1\) #\w+ breaks and runs!/);
  await control(gm, "reaction").click();
  await expect(lastCard(gm)).toContainText("The reaction is helpful (12).");
  await screenshot(gm, "npc-from-pack");
});

test("every entry of every compendium opens, and every macro runs", { tag: ["@table", "@v13"] }, async ({ table }) => {
  test.slow();
  const { gm } = await setUpScene(table, [hero(), foe("Thug", { morale: 7 })], true);
  const opened = await gm.evaluate(async () => {
    const lengths = [];
    for (const pack of game.packs) {
      for (const { sheet } of await pack.getDocuments()) {
        await sheet.render({ force: true });
        lengths.push(sheet.element.querySelector(".window-content").textContent.trim().length);
        await sheet.close();
      }
    }
    return lengths;
  });
  expect(opened.length).toBeGreaterThan(100);
  expect(opened).not.toContain(0);

  await token(gm, "Thug").click();
  await gm.evaluate(async () => {
    for (const macro of await game.packs.get("notched-blades.macros").getDocuments()) await macro.execute();
  });
  for (const name of ["party", "recruit", "import", "forecast"]) await expect(appWindow(gm, name)).toBeVisible();
  for (const told of [
    "A Turn of travel passes",
    "A night passes",
    "Taken back",
    "The reaction is",
    /Thug (holds|breaks)/,
  ]) {
    await expect(gm.locator(".chat-log")).toContainText(told);
  }
});

test("XP and treasure are shared out from the party window, with half shares and no coin lost", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [
    hero({ xp: 1990 }),
    { name: "Barber", type: "character" },
    foe("Linkboy", { side: "party" }),
    foe("Thug", { ...flesh(0, 8), xp: 25 }),
    { name: "Coffer", type: "container", system: { coins: { gold: 1, silver: 1, copper: 3 } } },
  ]);
  await control(await openFromDirectory(gm, "party"), "spoils").click();
  const spoils = appWindow(gm, "spoils");
  await control(spoils, "fallen").click();
  await expect(control(spoils, "xp")).toHaveValue("25");
  await control(spoils, "hoard").selectOption({ label: "Coffer" });
  await expect(spoils.locator("tr", { hasText: "Linkboy" })).toContainText(/5\s*10 sp \d cp/);
  await screenshot(gm, "spoils");
  for (const share of ["none", "half"]) {
    await control(spoils.locator("tr", { hasText: "Linkboy" }), "share").selectOption(share);
    await expectStored(player, "Linkboy", { share });
  }
  await fillField(control(spoils, "copper"), "-1");
  await expect(lastNotification(gm)).toContainText("Copper must be a whole number");
  await fillField(control(spoils, "copper"), "3");
  await waitForCard(gm, () => control(spoils, "share-out").click());
  await expect(lastCard(player)).toContainText(/Hero gains 10 XP and 20 sp \d cp\. That is enough for a new level\./);
  await expectStored(gm, "Coffer", { coins: { gold: 0, silver: 0, copper: 0 } });
  const copper = await gm.evaluate(() =>
    canvas.scene.tokens.contents.reduce(
      (
        sum,
        {
          actor: {
            system: { coins },
          },
        },
      ) => sum + 500 * coins.gold + 10 * coins.silver + coins.copper,
      0,
    ),
  );
  expect(copper).toBe(513);
  await expect(control(await openSheet(player, "Hero"), "levelUp")).toBeVisible();
});
