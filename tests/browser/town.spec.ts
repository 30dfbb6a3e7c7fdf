import { memberRow, openParty, pass, thing } from "./support/crawl.ts";
import {
  answerDialog,
  appWindow,
  confirmDialog,
  control,
  dropDocument,
  expectStored,
  fillField,
  lastCard,
  lastNotification,
  mark,
  openItemMenu,
  openSheet,
  screenshot,
  setDice,
  setSetting,
  stacksOf,
  update,
  useItemMenu,
  uuidOf,
  waitForCard,
} from "./support/page.ts";
import { gear, hero, setUpScene, sword } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

test("a sale shows its sum before the click, and is one card with one undo", { tag: "@v13" }, async ({ table }) => {
  const spikes = gear("Spike", { place: "pack", quantity: 10, bundle: 10, price: 1 });
  const { gm, player } = await setUpScene(table, [hero({}, [sword({ notches: 3 }), spikes])]);
  const menu = await openItemMenu(await openSheet(player, "Hero", "gear"), "Sword");
  await expect(control(menu, "sell")).toHaveText("Sell… (4 sp)");
  await control(menu, "sell").click();
  const sale = appWindow(player, "sale");
  await expect(thing(sale, "Sword")).toContainText("Half its price is 10 sp, less 6 sp for repair.");
  await expect(control(sale, "price")).toHaveCount(0);
  await control(thing(sale, "Spike"), "for-sale").check();
  await fillField(control(sale, "howMany"), "11");
  await expect(lastNotification(player)).toContainText("from 0 to 10");
  await fillField(control(sale, "howMany"), "4");
  await expect(control(sale, "sell")).toContainText("6 sp");
  await waitForCard(gm, () => control(sale, "sell").click());
  await expectStored(gm, "Hero", { coins: { silver: 6 } });
  expect(await stacksOf(gm, "Hero")).toEqual(["Spike pack 6"]);
  await control(lastCard(gm), "undo").click();
  await expectStored(gm, "Hero", {
    coins: { silver: 0 },
    items: { Sword: { notches: 3, hand: "main" }, Spike: { quantity: 10 } },
  });
});

test("the world's prices scale buying and repair, and the GM can name any one price", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero({ coins: { silver: 100 } }, [sword({ notches: 1 })])]);
  await setSetting(gm, "prices", 150);
  const wares = await gm.evaluate(async () => {
    const data = { name: "Cloak", type: "gear", system: { price: 10 }, ownership: { default: 2 } };
    return (await Item.implementation.create(data)).uuid;
  });
  const sheet = await openSheet(player, "Hero", "gear");
  await expect(control(await openItemMenu(sheet, "Sword"), "repair")).toHaveText("Repair (3 sp)");
  await player.keyboard.press("Escape");
  await dropDocument(await openSheet(player, "Hero", "gear"), "Item", wares);
  await expect(control(appWindow(player, "purchase"), "buy")).toContainText("15 sp");
  await expect(control(appWindow(player, "purchase"), "price")).toHaveCount(0);

  await dropDocument(await openSheet(gm, "Hero", "gear"), "Item", wares);
  await fillField(control(appWindow(gm, "purchase"), "price"), "12,5");
  await screenshot(gm, "named-price");
  await waitForCard(gm, () => control(appWindow(gm, "purchase"), "buy").click());
  await expect(lastCard(gm)).toContainText("Hero buys 1 × Cloak for 12 sp 5 cp.");
  await useItemMenu(await openSheet(gm, "Hero", "gear"), "Sword", "sell");
  await fillField(control(appWindow(gm, "sale"), "price"), "30");
  await waitForCard(gm, () => control(appWindow(gm, "sale"), "sell").click());
  await expect(lastCard(gm)).toContainText("Hero sells 1 × Sword for 30 sp.");
});

test("an unpaid hireling stops the clock, and is paid from his row", async ({ table }) => {
  const rich = { name: "Patron", type: "character", system: { coins: { silver: 99 }, abilities: { cha: 18 } } };
  const porter = { name: "Porter", system: { side: "party", morale: 7 } };
  const { gm } = await setUpScene(table, [hero({ coins: { silver: 5 }, abilities: { cha: 5 } }), rich, porter]);
  const sheet = await openSheet(gm, "Porter", "details");
  await fillField(control(sheet, "wage"), "2");
  await control(sheet, "employer").selectOption({ label: "Hero" });
  await expectStored(gm, "Porter", { wage: 2, employer: await uuidOf(gm, "Hero") });
  await screenshot(gm, "hireling");
  await control(sheet, "page-fight").click();
  await setDice(gm, { morale: [3, 3] });
  await waitForCard(gm, () => control(sheet, "roll-morale").click());
  await control(lastCard(gm), "sums").click();
  await expect(lastCard(gm)).toContainText(/Badly led \+2\s*8/);

  const party = await openParty(gm);
  await pass(party, "day", 7);
  await expect(lastCard(gm)).toContainText(
    /3 days of rest pass.*Hero pays Porter 4 sp.*Porter goes unpaid, and is owed 2 sp/s,
  );
  const row = memberRow(party, "Porter");
  await expect(mark(row, "unpaid")).toBeVisible();
  await screenshot(gm, "unpaid");
  await control(row, "pay").click();
  await expect(confirmDialog(gm)).toContainText("Hero is 1 sp short.");
  await answerDialog(gm, "no");
  await update(gm, await uuidOf(gm, "Hero"), { "system.bank.silver": 1 });
  await waitForCard(gm, () => control(row, "pay").click());
  await expect(mark(row, "unpaid")).toHaveCount(0);
  await expectStored(gm, "Porter", { coins: { silver: 6 } });
});

test("what an old world's mule carried is not treasure, but a gem that is marked so is", async ({ table }) => {
  const mule = { name: "Mule", type: "container", owners: ["Player 1"], system: { coins: { silver: 500 } } };
  const { gm } = await setUpScene(table, [hero({}, [gear("Gem", { price: 30 })]), mule]);
  await expect(control(await openParty(gm), "home")).toContainText("500 XP");
  await setSetting(gm, "format", 1);
  const reopened = await table.join("gm");
  await expectStored(reopened, "Mule", { coinsCounted: 5000 });
  await useItemMenu(await openSheet(reopened, "Hero", "gear"), "Gem", "edit");
  await control(reopened, "treasure").check();
  await screenshot(reopened, "treasure");
  await expect(control(await openParty(reopened), "home")).toHaveText(/home\s+30 XP/);
});
