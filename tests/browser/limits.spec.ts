// What may be stored holds at every door.
import {
  act,
  answerDialog,
  appWindow,
  banner,
  clickGmControl,
  combatantRow,
  confirmDialog,
  control,
  dropDocument,
  expectStored,
  fillField,
  itemUuid,
  lastCard,
  lastNotification,
  openFromDirectory,
  openSheet,
  packEntry,
  screenshot,
  stacksOf,
  token,
  tracker,
  update,
  uuidOf,
} from "./support/page.ts";
import { armour, foe, gear, hero, setUpScene, startCombat, sword, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const spell = (name, system = {}) => ({ name, type: "spell", system });
const itemSheet = (page) => page.locator(".nb-window.sheet", { has: page.locator(".nb-head.item") });
const openItem = async (page, uuid) => {
  await page.evaluate((id) => void fromUuidSync(id).sheet.render({ force: true }), uuid);
  return itemSheet(page);
};

test("the row's Cast spends a slot, and a spell's own sheet keeps to the slots", { tag: "@v13" }, async ({ table }) => {
  const spells = [spell("Sleep", { prepared: 1 }), spell("Light", { prepared: 1 }), spell("Charm")];
  const { gm, player } = await startCombat(table, [hero({ class: "magic-user", level: 2 }, spells), foe("Thug")], {
    declaring: true,
  });
  await act(player, { type: "declare", who: await uuidOf(gm, "Hero"), action: "cast" });
  await clickGmControl(gm, "close");
  await control(combatantRow(player, "Hero"), "other").click();
  const dialog = appWindow(player, "other");
  await expect(control(dialog, "spell").locator("option")).toHaveText(["Light (1 left)", "Sleep (1 left)"]);
  await control(dialog, "spell").selectOption({ index: 1 });
  await screenshot(player, "cast");
  await control(dialog, "act").click();
  await expect(lastCard(gm)).toContainText("Hero casts Sleep.");
  await expectStored(gm, "Hero", { items: { Sleep: { cast: 1 }, Light: { cast: 0 } } });

  const light = await itemUuid(gm, "Hero", "Light");
  const sheet = await openItem(player, light);
  await fillField(control(sheet, "prepared"), "5");
  await expect(confirmDialog(player)).toContainText("too few free slots of spell level 1");
  await answerDialog(player, "no");
  await fillField(control(sheet, "level"), "9");
  await expect(lastNotification(player)).toContainText("too few free slots of spell level 9");
  await update(gm, light, { "system.prepared": 5 });
  await expect(lastNotification(gm)).toContainText("too few free slots");
  await expectStored(gm, "Hero", { items: { Light: { prepared: 1, level: 1 } } });

  await player.evaluate(() => void game.actors.getName("Hero").items.getName("Sleep").delete());
  await expectStored(player, "Hero", { spentSlots: { level1: 1 } });
  await expect(await openSheet(player, "Hero", "talents")).toContainText("Level 1: 2 of 2 slots filled");
});

test(
  "a stack or a suit too many goes to the pack, from a sheet, a module or a new actor",
  { tag: "@v13" },
  async ({ table }) => {
    const { gm, player } = await setUpScene(table, [
      hero({}, [armour("Leather"), armour("Mail", { kind: "medium", place: "pack" })]),
      foe("Knifer", {}, [weapon("Knife", { quantity: 3 })]),
    ]);
    await expect.poll(() => stacksOf(gm, "Knifer")).toEqual(["Knife worn 1", "Knife pack 2"]);
    const sheet = await openSheet(player, "Hero", "gear");
    await control(sheet, "add-gear").click();
    await fillField(control(itemSheet(player), "name"), "Gold bar");
    await fillField(control(itemSheet(player), "quantity"), "40");
    await expect(lastCard(player)).toContainText("Hero packs 39 × Gold bar");
    await update(player, await itemUuid(gm, "Hero", "Mail"), { "system.place": "worn" });
    await expect(lastCard(gm)).toContainText("Hero packs Leather: only one suit");
    await expect
      .poll(() => stacksOf(gm, "Hero"))
      .toEqual(["Leather pack 1", "Mail worn 1", "Gold bar worn 1", "Gold bar pack 39"]);
    await expect(await openSheet(player, "Hero", "gear")).toContainText("Morbidly Encumbered");
    await screenshot(player, "limits");
    await expect(control(lastCard(gm), "undo")).toHaveCount(0);

    await gm.close();
    await player.waitForFunction(() => !game.users.activeGM);
    await update(player, await itemUuid(player, "Hero", "Mail"), { "system.quantity": 2 });
    await expect.poll(() => stacksOf(player, "Hero")).toContain("Mail pack 1");
  },
);

test("a ring's effect counts only while it is worn", { tag: ["@table", "@v13"] }, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero({}, [sword(), gear("Ring", { tiny: true })])]);
  const ring = await itemUuid(gm, "Hero", "Ring");
  await control(await openItem(player, ring), "add-effect").click();
  const bonus = () => gm.evaluate(() => game.actors.getName("Hero").system.bonus.attack);
  await expect.poll(bonus).toBe(1);
  for (const [place, expected] of Object.entries({ pack: 0, worn: 1, dropped: 0, lost: 0 })) {
    await update(gm, ring, { "system.place": place });
    expect(await bonus(), place).toBe(expected);
  }
  await expect(await openSheet(player, "Hero", "details")).toContainText("Not in force");
});

test(
  "what is dropped on a mule is paid for, and nobody shops in another's purse",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player } = await setUpScene(table, [
      hero({ coins: { silver: 50 } }),
      { name: "Mule", type: "container", owners: ["Player 1"] },
      { name: "Mate", type: "character", owners: ["Player 2"], system: { coins: { silver: 777 } } },
    ]);
    await (await packEntry(player, "equipment", "Dagger")).dragTo(token(player, "Mule"));
    const stall = appWindow(player, "purchase");
    await expect(stall).toContainText("Carried 50 sp");
    await screenshot(player, "mule");
    await control(stall, "buy").click();
    await expect(lastCard(gm)).toContainText("Hero buys 1 × Dagger for Mule, at 5 sp.");
    await expectStored(gm, "Hero", { coins: { silver: 45 } });

    const party = await openFromDirectory(player, "party");
    await dropDocument(
      party.locator("tr", { hasText: "Mate" }),
      "Item",
      "Compendium.notched-blades.equipment.Item.dagger0000000000",
    );
    await expect(lastNotification(player)).toContainText("Only an owner of Mate");
    await expect(stall).toHaveCount(0);
  },
);

test("in the row's cog the die and the total agree, and a face that the die lacks is refused", async ({ table }) => {
  const { gm, player } = await startCombat(table, [
    foe("Thug"),
    foe("Sot"),
    foe("Cur"),
    hero({ abilities: { dex: 13 } }),
  ]);
  await control(combatantRow(gm, "Hero"), "edit-row").click();
  const cog = appWindow(gm, "row");
  await fillField(control(cog, "initiativeFace"), "6");
  await expect(control(cog, "initiative")).toHaveValue("7");
  await expect(tracker(player).locator(".combatant .name").first()).toHaveText("Hero");
  await expect(banner(player)).toHaveText("Thug to act");
  await fillField(control(cog, "initiative"), "3");
  await expect(control(cog, "initiativeFace")).toHaveValue("2");
  await fillField(control(cog, "defenseFace"), "12");
  await expect(lastNotification(gm)).toContainText("is a d8, which has no 12");
  await expect(control(cog, "defenseFace")).toHaveValue("2");
  await gm.evaluate(() => void game.combat.combatants.getName("Hero").update({ "system.initiativeFace": 9 }));
  await expect(lastNotification(gm)).toContainText("9 is no valid value for initiativeFace");
});
