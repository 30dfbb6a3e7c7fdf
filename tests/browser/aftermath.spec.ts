import {
  answerDialog,
  appWindow,
  closeWindows,
  control,
  expectStored,
  fillField,
  lastCard,
  lastNotification,
  openFromDirectory,
  openItemMenu,
  openSheet,
  screenshot,
  setDice,
  stored,
  target,
  token,
  submitItemDialog,
  useItemMenu,
  waitForCard,
} from "./support/page.ts";
import { armour, flesh, foe, gear, hero, setUpScene, startCombat, sword, weapon } from "./support/setup.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, test } from "./support/table.ts";

const chip = (sheet, name: string) => sheet.locator(".nb-chip:visible", { hasText: name }).first();
const slot = (sheet, number: number) => sheet.locator(`[data-to=worn][data-slot="${number}"]`);
const torches = gear("Torch", { place: "pack", quantity: 3, bundle: 3, light: { radius: 30, turns: 2 } });

test("the hour after a fight", { tag: "@table" }, async ({ table }) => {
  test.slow();
  const wounded = { ...flesh(-1, 8), grit: { value: 0, max: 4 }, wounds: [{ place: "belly" }] };
  const { gm, player } = await setUpScene(table, [
    hero(wounded, [sword({ notches: 3 })]),
    { name: "Barber", type: "character", owners: ["Player 2"], system: { skills: { surgery: 3 } }, items: [torches] },
    {
      name: "Chest",
      type: "container",
      owners: ["Player 1"],
      system: { coins: { silver: 300 } },
      items: [gear("Plate", { quantity: 9 })],
    },
  ]);
  const barber = await table.join("player2");
  const party = await openFromDirectory(gm, "party");
  const heroRow = party.locator("tr", { hasText: "Hero" });
  const pass = (span: string) => waitForCard(gm, () => control(party, span).click());

  await test.step("the GM is warned of a Turn that could kill", async () => {
    await expect(heroRow).toContainText(/Dying, 7 left.*Untreated wound/s);
    await screenshot(gm, "party");
    await control(party, "rest").click();
    await expect(gm.locator("dialog")).toContainText("Hero could die in this time.");
    await setDice(gm, { save: 2 });
    await answerDialog(gm, "yes");
    await expect(lastCard(player)).toContainText("dies of an open wound");
    await showTab(gm, "chat");
    await control(lastCard(gm), "undo").click();
    await expectStored(player, "Hero", { statuses: ["dying"] });
    await expect(party).toContainText("Day 1, 00:00");
  });

  await test.step("surgery, then rest", async () => {
    await target(barber, "Hero");
    await setDice(gm, { skill: 2, grit: 3 });
    await control(await openSheet(barber, "Barber"), "surgery").click();
    await expectStored(player, "Hero", { flesh: { value: 1 }, wounds: [{ treated: true }], statuses: [] });
    await pass("rest");
    await expect(control(heroRow, "grit")).toHaveText("3/4");
  });

  await test.step("loot is dragged onto a token, and coins are handed over", async () => {
    const chest = await openSheet(player, "Chest");
    await player.evaluate(() =>
      foundry.applications.instances.forEach((app) => app.document && app.setPosition({ left: 360 })),
    );
    await chip(chest, "Plate").dragTo(token(player, "Hero"));
    await expect(chest.locator(".nb-chip")).toHaveCount(0);
    await control(chest, "coins").click();
    await control(appWindow(player, "coins"), "recipient").selectOption({ label: "Hero" });
    await screenshot(player, "coins");
    await control(appWindow(player, "coins"), "give").click();
    await expect(control(heroRow, "load")).toHaveText("Overweight");
    await expect(party).toContainText("The slowest walks 60′ a Turn.");
  });

  await test.step("an overloaded march by torchlight", async () => {
    await useItemMenu(await openSheet(barber, "Barber", "gear"), "Torch", "light");
    await expect(token(player, "Barber")).toHaveClass(/lit/);
    await pass("travel");
    await pass("travel");
    await expect(lastCard(player)).toContainText(/Torch, carried by Barber, burns out.*Hero is too hurt to march/s);
    await expect(token(player, "Barber")).not.toHaveClass(/lit/);
    await pass("rest");
    await expectStored(player, "Hero", { flesh: { value: 1 }, statuses: [] });
    await pass("rest");
    await pass("rest");
    await expect(party).toContainText("Day 1, 01:00");
  });

  await test.step("banking lightens the pack, and pays for the repair", async () => {
    const sheet = await openSheet(player, "Hero", "gear");
    await screenshot(player, "overweight");
    await control(sheet, "coins").click();
    await control(appWindow(player, "coins"), "bank").click();
    await expect(sheet.locator(".nb-load")).toContainText("Dead Weight");
    await openItemMenu(sheet, "Sword");
    await expect(control(player, "repair")).toHaveText("Repair (6 sp)");
    await screenshot(player, "item-menu");
    await control(player, "repair").click();
    await expectStored(gm, "Hero", { coins: { silver: 0 }, bank: { silver: 294 }, items: { Sword: { notches: 0 } } });
  });
});

test("dragging and the menu move, swap and renumber, and never copy", { tag: "@v13" }, async ({ table }) => {
  const kit = [
    weapon("Dagger", { notches: 2 }),
    gear("Pole", { long: true }),
    gear("Rope", { place: "pack" }),
    torches,
    armour("Mail", { kind: "medium" }),
    gear("Ring", { tiny: true }),
  ];
  const { gm, player } = await setUpScene(table, [hero({}, kit), { name: "Mate", type: "character" }]);
  const sheet = await openSheet(player, "Hero", "gear");
  await chip(sheet, "Dagger").dragTo(slot(sheet, 3));
  await expectStored(gm, "Hero", { items: { Dagger: { slot: 3 }, Pole: { slot: 1 } } });
  await chip(sheet, "Dagger").dragTo(sheet.locator('[data-to=pack][data-slot="1"]'));
  await expect(sheet.locator(".nb-pack li").first()).toContainText(/Dagger.*100%/s);
  await chip(sheet, "Dagger").dragTo(slot(sheet, 15));
  await chip(slot(sheet, 15), "Dagger").dragTo(slot(sheet, 15));
  await expect(slot(sheet, 15)).toContainText(/Dagger\s*2 notches\s*100%/);
  await expect(slot(sheet, 14)).toContainText("88%");
  await expect(sheet.locator(".nb-chip", { hasText: "Dagger" })).toHaveCount(1);

  await openItemMenu(sheet, "Pole", "keyboard");
  await expect(control(player, "to-main")).toBeFocused();
  for (const key of [...Array(6).fill("ArrowUp"), "Enter"]) await player.keyboard.press(key);
  await expect(control(player, "slot-worn")).toBeFocused();
  await control(player, "slot-worn").fill("7");
  await control(player, "slot-worn").press("Enter");
  await expect(slot(sheet, 8)).toContainText("Pole");
  await useItemMenu(sheet, "Pole", "to-dropped");
  await expect(sheet.locator("[data-list=gone]")).toContainText(/Pole\s*Dropped/);
  await control(sheet, "dropPack").click();
  await expect(sheet.locator(".nb-load")).toContainText("Unburdened");
  await screenshot(player, "inventory");
  await useItemMenu(sheet, "Pole", "discard");
  await useItemMenu(sheet, "Dagger", "give");
  await submitItemDialog(player);
  await expectStored(gm, "Mate", { items: { Dagger: { notches: 2, hand: "main" } } });
  expect(Object.keys((await stored(gm, "Hero")).items).sort()).toEqual(["Mail", "Ring", "Rope", "Torch"]);
});

test("a million, a negative and a blank each get an answer, and the sheet still opens", async ({ table }) => {
  const { player } = await setUpScene(table, [hero({}, [torches])]);
  const sheet = await openSheet(player, "Hero", "gear");
  await useItemMenu(sheet, "Torch", "edit");
  for (const bad of ["-1", "", "1000001"]) {
    await fillField(control(player, "quantity"), bad);
    await expect(lastNotification(player)).toContainText(
      `Quantity must be a whole number from 0 to 1000000, not “${bad}”.`,
    );
  }
  await fillField(control(player, "quantity"), "1000000");
  await expectStored(player, "Hero", { items: { Torch: { quantity: 1_000_000 } } });
  await closeWindows(player);
  await expect((await openSheet(player, "Hero", "gear")).locator(".nb-load")).toContainText(
    /Morbidly Encumbered.*333334 slots/s,
  );
});

test("in a fight the pack is rummaged in, and the GM gives back what is lost", async ({ table }) => {
  const { gm, player } = await startCombat(table, [
    hero({}, [torches, gear("Hat", { place: "lost" }), sword({ notches: 1 })]),
    foe("Thug"),
  ]);
  const sheet = await openSheet(player, "Hero", "gear");
  await useItemMenu(sheet, "Torch", "rummage");
  await expect(lastCard(gm)).toContainText("Hero digs Torch out of the pack.");
  await expect(slot(sheet, 2)).toContainText("Torch");
  const gmSheet = await openSheet(gm, "Hero", "gear");
  await useItemMenu(gmSheet, "Hat", "recover");
  await expect(slot(sheet, 3)).toContainText("Hat");
  await useItemMenu(gmSheet, "Sword", "repair");
  await fillField(control(gm, "repairPrice"), "0");
  await submitItemDialog(gm);
  await expect(gm.locator("dialog.nb-confirm")).toContainText("Hero is in a fight");
  await answerDialog(gm, "yes");
  await expect(lastCard(player)).toContainText("Hero has Sword mended for 0 sp.");
});

test("any roll in chat can hurt or heal, and wounds are edited on the sheet", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero({ wounds: [{ place: "eye" }] })]);
  await gm.evaluate(
    async () => void (await ChatMessage.implementation.create({ rolls: [await new Roll("3").evaluate()] })),
  );
  await target(gm, "Hero");
  await control(gm.locator(".chat-log"), "hurt").click();
  await expectStored(player, "Hero", { flesh: { value: 5 } });
  const sheet = await openSheet(player, "Hero");
  await fillField(control(sheet, "wound-note"), "A patch from now on");
  await fillField(control(sheet, "flesh-value"), "+2");
  await expect(control(sheet, "flesh-value")).toHaveValue("7");
  await expectStored(gm, "Hero", { wounds: [{ place: "eye", note: "A patch from now on", treated: true }] });
});
