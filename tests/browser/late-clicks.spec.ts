// A click that would spend an action is held up on the line until the next round has begun. It must not spend that one's.
import { holdMessages } from "./support/line.ts";
import {
  act,
  banner,
  closeWindows,
  control,
  dropDocument,
  itemUuid,
  lastCard,
  lastNotification,
  openSheet,
  target,
  token,
  useItemMenu,
  uuidOf,
  weaponRow,
} from "./support/page.ts";
import { flesh, foe, gear, hero, startCombat, sword, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

async function expectToLapse({ gm, player }, click) {
  for (const notification of await player.locator("#notifications .notification").all()) {
    await notification.dispatchEvent("click");
  }
  await expect(lastNotification(player)).toHaveCount(0);
  const round = await gm.evaluate("game.combat.round");
  const letThrough = await holdMessages(player, '"commands"');
  await click();
  await player.waitForFunction("heldMessages.length > 0");
  await act(gm, [{ type: "endRound", round }, { type: "closeDeclarations" }]);
  await letThrough();
  await expect(lastNotification(player)).toContainText("has lapsed");
  await expect(player.locator("[aria-busy]")).toHaveCount(0);
  await expect(banner(gm)).toHaveText("Hero to act");
}

test("a late click on the sheet or the hotbar lapses with its round", { tag: "@table" }, async ({ table }) => {
  const kit = [
    sword(),
    weapon("Musket", { kind: "firearm", loaded: false, reloadRounds: 5 }),
    gear("Rope", { place: "pack" }),
    { name: "Sleep", type: "spell", system: { prepared: 1 } },
  ];
  const pages = await startCombat(table, [hero({ class: "magic-user", ...flesh(3, 8) }, kit), foe("Thug")]);
  const { gm, player } = pages;
  const sheet = await openSheet(player, "Hero");
  await expectToLapse(pages, () => control(sheet, "surgery").click());
  await expectToLapse(pages, () => control(sheet, "run").click());
  await expectToLapse(pages, () => control(weaponRow(sheet, "Musket"), "reload").click());
  await control(sheet, "page-gear").click();
  await expectToLapse(pages, () => useItemMenu(sheet, "Rope", "rummage"));
  await act(gm, { type: "dropPack", who: await uuidOf(gm, "Hero") });
  await expectToLapse(pages, () => control(sheet, "shoulderPack").click());
  await control(sheet, "page-talents").click();
  await expectToLapse(pages, () => control(sheet, "cast").click());
  await closeWindows(player);

  const slot = player.locator('#hotbar [data-slot="1"]');
  await dropDocument(slot, "Item", await itemUuid(gm, "Hero", "Sleep"));
  await expect(slot).toHaveAccessibleName("Sleep");
  await expectToLapse(pages, () => slot.click());
  await slot.click();
  await expect(lastCard(player)).toContainText("Hero casts Sleep.");
});

test("a late click on the HUD of several tokens lapses with its round", { tag: "@table" }, async ({ table }) => {
  const pages = await startCombat(table, [hero(), { ...hero(), name: "Squire" }, foe("Thug", flesh(40))]);
  const { player } = pages;
  await target(player, "Thug");
  await token(player, "Hero").click();
  await token(player, "Squire").click({ modifiers: ["Shift"] });
  await token(player, "Squire").click({ button: "right" });
  const together = control(player.locator(".nb-hud"), "all-attack");
  await expectToLapse(pages, () => together.click());
  await together.click();
  await expect(lastCard(player)).toContainText(/Hero (hits|misses) Thug.*Squire (hits|misses) Thug/s);
});
