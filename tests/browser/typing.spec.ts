// Typed work is neither lost nor misread.
import {
  appWindow,
  cards,
  control,
  expectStored,
  fillField,
  itemDialog,
  lastCard,
  lastNotification,
  openFromDirectory,
  openSheet,
  screenshot,
  setDice,
  slowDown,
  useItemMenu,
  weaponRow,
} from "./support/page.ts";
import { flesh, foe, gear, hero, setUpScene, sword, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

test(
  "a new sheet takes its pools as they are typed, and offers to roll a typed level",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player } = await setUpScene(table, [hero(), { name: "Mate", type: "character", owners: ["Player 1"] }]);
    await slowDown(player, 120);
    let sheet = await openSheet(player, "Hero");
    await fillField(control(sheet, "flesh-value"), "30");
    await expect(control(sheet, "flesh-max")).toHaveValue("30");
    await player.keyboard.type("32");
    await player.keyboard.press("Tab");
    await expectStored(gm, "Hero", flesh(32));
    await expect(cards(gm)).toHaveCount(0);

    sheet = await openSheet(player, "Mate");
    await fillField(control(sheet, "level"), "3");
    await expect(sheet).toContainText("Roll Flesh and Grit for levels 1 to 3?");
    await screenshot(player, "typed-level");
    await setDice(gm, { hitDie: [8, 5, 6] });
    await control(sheet, "roll-levels").click();
    await expectStored(gm, "Mate", { level: 3, grit: { value: 11, max: 11 } });
    await expect(control(sheet, "roll-levels")).toHaveCount(0);
  },
);

test(
  "on a slow line, a wound's note and its tick are both kept, as is another's edit",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player } = await setUpScene(table, [hero({ wounds: [{ place: "eye" }] })]);
    const [own, gms] = [await openSheet(player, "Hero"), await openSheet(gm, "Hero")];
    await slowDown(player, 120);
    await control(own, "wound-note").fill("A splinter");
    await Promise.all([control(own, "wound-treated").click(), control(gms, "add-wound").click()]);
    await expectStored(gm, "Hero", { wounds: [{ place: "eye", note: "A splinter", treated: true }, {}] });
  },
);

test("figures are read as people write them, and Enter does what its field is for", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [
    hero({}, [gear("Torch", { quantity: 6, bundle: 3, place: "pack" }), sword({ notches: 1 })]),
    { name: "Mate", type: "character" },
  ]);
  const sheet = await openSheet(player, "Hero", "gear");
  await fillField(control(sheet, "coins-silver"), "1.000");
  await fillField(control(sheet, "bank-silver"), "1,000");
  await expectStored(gm, "Hero", { coins: { silver: 1000 }, bank: { silver: 1000 } });

  await useItemMenu(sheet, "Torch", "give");
  await expect(itemDialog(player).locator("input")).toHaveCount(1);
  await control(player, "howMany").fill("2");
  await player.keyboard.press("Enter");
  await expectStored(gm, "Mate", { items: { Torch: { quantity: 2 } } });
  await expectStored(gm, "Hero", { items: { Torch: { quantity: 4 } } });

  await control(sheet, "coins").click();
  const coins = appWindow(player, "coins");
  await control(coins, "silver").fill("30");
  await player.keyboard.press("Enter");
  await expect(control(coins, "recipient")).toBeFocused();
  await screenshot(player, "coins");
  await control(coins, "recipient").selectOption({ label: "Mate" });
  await control(coins, "silver").press("Enter");
  await expectStored(gm, "Hero", { coins: { silver: 970 }, bank: { silver: 1000 } });

  await useItemMenu(await openSheet(gm, "Hero", "gear"), "Sword", "repair");
  await control(gm, "repairPrice").fill("1.500");
  await gm.keyboard.press("Enter");
  await expect(lastNotification(gm)).toContainText("Price in silver: “1.500” could be thousands or a fraction.");
  await expect(itemDialog(gm)).toHaveCount(1);
  await control(gm, "repairPrice").fill("0,5");
  await gm.keyboard.press("Enter");
  await expect(lastCard(gm)).toContainText("Hero has Sword mended for 5 cp.");
});

test("a corrected scale outlasts an edit, and a beast's new attack joins its routine", async ({ table }) => {
  const { gm } = await setUpScene(table, [foe("Bear", {}, [weapon("Claw", { natural: true, routine: 2 })])]);
  const importer = await openFromDirectory(gm, "import");
  await control(importer, "pasted").fill("Wolff: AC 14, HD 2, bite 1d6\n\nSpider: AC 12, HD 1, bite 1d4");
  await control(importer, "scale").first().selectOption("ascending");
  await control(importer, "pasted").fill("Wolf: AC 14, HD 2, bite 1d6\n\nSpider: AC 12, HD 1, bite 1d4");
  await expect(importer.locator(".nb-creature").first()).not.toContainText("Wolff");
  await control(importer, "create").click();
  const imported = () =>
    gm.evaluate(() =>
      ["Wolf", "Spider"]
        .map((name) => game.actors.getName(name))
        .map((actor) => [actor?.system.naturalArmour, actor?.img.split("/").pop()]),
    );
  await expect.poll(imported).toEqual([
    [4, "wolf-head.svg"],
    [0, "spider-alt.svg"],
  ]);

  await control(await openSheet(gm, "Bear"), "add-weapon").click();
  await fillField(control(gm.locator(".nb-head.item"), "name"), "Bite");
  await expectStored(gm, "Bear", { items: { Bite: { natural: true, routine: 1 } } });
  const sheet = await openSheet(gm, "Bear");
  await expect(weaponRow(sheet, "Bite")).toContainText("×1 in All attacks");
  await expect(weaponRow(sheet, "Claw")).toContainText("×2 in All attacks");
  await screenshot(gm, "routine");
});
