// The practice table's roll tables: importing, editing, and who may.

import { lastNotification, packEntry, screenshot } from "./support/page.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, test } from "./support/table.ts";

test("a GM imports a roll table and edits it, and a player can only read it", { tag: "@table" }, async ({ table }) => {
  const gm = await table.join("gm");
  const sheet = gm.locator(".roll-table-sheet");
  const rows = sheet.locator("[data-result-id]");
  await (await packEntry(gm, "tables", "Fumbles")).click();
  await expect(rows).toHaveCount(12);
  await expect(sheet.locator("input")).toHaveCount(0);
  await sheet.getByRole("button", { name: "Import" }).click();

  await sheet.getByLabel("Formula").fill("2d7");
  await rows.first().getByLabel("Delete result").click();
  await expect(rows).toHaveCount(11);
  await sheet.getByRole("button", { name: "Add result" }).click();
  await expect(rows).toHaveCount(12);
  await rows.last().getByLabel("Result", { exact: true }).fill("Lost hat");
  await rows.last().getByLabel("Description").fill('<p onclick="steal()">It rolls away.</p>');
  await rows.last().getByLabel("To").fill("5");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect(lastNotification(gm)).toContainText("range must be two whole numbers");
  await rows.last().getByLabel("To").fill("14");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect(rows.last().getByLabel("Description")).toHaveValue("<p>It rolls away.</p>");
  await screenshot(gm, "roll-table-sheet");
  await sheet.locator("[data-action=close]").click();
  await showTab(gm, "tables");
  await expect(gm.locator("#tables .directory-item")).toHaveText(["Fumbles"]);

  const player = await table.join("player1");
  const stored = await player.evaluate(() => game.tables.getName("Fumbles").toObject());
  expect(stored.formula).toBe("2d7");
  expect(stored.results[0].range).toEqual([2, 2]);
  expect(stored.results.at(-1)).toMatchObject({ name: "Lost hat", range: [13, 14] });
  const deleting = player.evaluate(() => game.tables.getName("Fumbles").results.contents[0].delete());
  await expect(deleting).rejects.toThrow("lacks permission");

  await showTab(player, "tables");
  await expect(player.locator("#tables .directory-item")).toHaveCount(0);
  await gm.evaluate(() => void game.tables.getName("Fumbles").update({ "ownership.default": 2 }));
  await player.locator("#tables .directory-item").click();
  await expect(player.locator(".roll-table-sheet")).toContainText("It rolls away.");
  await expect(player.locator(".roll-table-sheet input")).toHaveCount(0);
});
