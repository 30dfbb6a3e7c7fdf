// Foundry's own options and permissions, which a GM or a player may have changed.

import {
  act,
  closeWindows,
  control,
  lastCard,
  lastNotification,
  openSheet,
  token,
  uuidOf,
  waitForFollowUps,
} from "./support/page.ts";
import { hero, setUpScene } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const withhold = (gm, name: string, permission: string) =>
  gm.evaluate(
    ([who, what]) =>
      game.users
        .getName(who)
        .update({ permissions: { [what]: false } })
        .then(Boolean),
    [name, permission],
  );

test("a GM who may not change settings is told so, and stops nobody", { tag: "@table" }, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero()]);
  const who = await uuidOf(gm, "Hero");
  await withhold(gm, "Gamemaster", "SETTINGS_MODIFY");
  await gm.reload();
  await expect(lastNotification(gm)).toContainText("Modify Configuration Settings");
  expect(await act(player, { type: "save", who, save: "poison" })).toBe(true);
  expect(await act(gm, { type: "hurt", who, amount: 1 })).toBe(true);

  await table.join("gm2");
  await expect.poll(() => player.evaluate(() => game.settings.get("notched-blades", "writer"))).toMatch(/^gm2/);
  await act(player, { type: "save", who, save: "magic" });
  await expect(lastCard(player)).toContainText("Magic");
  expect(await player.evaluate(() => game.messages.contents.at(-1).author.name)).toBe("Second GM");
});

test("a locked hotbar, large text, no scripts and v14's ways with effects", { tag: "@table" }, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero()]);
  const sheet = await openSheet(player, "Hero");
  const save = sheet.locator("[data-name^=save]").first();
  await player.evaluate(() => void (ui.hotbar.locked = true));
  await save.dragTo(player.locator('#hotbar [data-slot="1"]'));
  await waitForFollowUps(player);
  expect.soft(await player.evaluate(() => game.macros.size)).toBe(0);
  await player.evaluate(() => void (ui.hotbar.locked = false));
  await withhold(gm, "Player 1", "MACRO_SCRIPT");
  await gm.evaluate(() => Macro.deleteDocuments(game.macros.map(({ id }) => id)).then(Boolean));
  await save.dragTo(player.locator('#hotbar [data-slot="1"]'));
  await expect.soft(lastNotification(player)).toContainText("script macros");

  await player.evaluate(() => void (document.documentElement.style.fontSize = "20px"));
  await expect.soft(save).toHaveCSS("font-size", "17.5px");
  await player.evaluate(() => void (document.documentElement.style.fontSize = ""));

  if (await gm.evaluate(() => game.release.generation >= 14)) {
    await control(sheet, "page-details").click();
    const lapsed = { name: "Blessed", duration: { expired: true } };
    await gm.evaluate(
      (data) => void game.actors.getName("Hero").createEmbeddedDocuments("ActiveEffect", [data]),
      lapsed,
    );
    await expect.soft(sheet.locator(".nb-effects li")).toContainText(/Blessed\s*Not in force/);
  }
  await closeWindows(player);
  await token(player, "Hero").click({ button: "right" });
  const statuses = await player
    .locator("[data-status-id]")
    .evaluateAll((all) => all.map((one) => one.dataset.statusId));
  expect(statuses).toEqual([
    "stunned",
    "down",
    "subdued",
    "dying",
    "unconscious",
    "dead",
    "paralysed",
    "asleep",
    "blinded",
    "frightened",
    "poisoned",
    "marked",
    "surprised",
    "flying",
  ]);
});
