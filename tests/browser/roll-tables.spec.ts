// How the system finds and reads its roll tables. The helper is not in the API, so it is bundled by itself.

import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { expect, type Table, test } from "./support/table.ts";

const entry = fileURLToPath(new URL("../../src/helpers/roll-tables.ts", import.meta.url));
const TAGS = { tag: ["@table", "@v13"] };

async function joinWithHelper(table: Table, seat: "gm" | "player1"): Promise<Page> {
  const lib = { entry, formats: ["iife"], name: "rollTables" };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  const page = await table.join(seat);
  await page.addScriptTag({ content: output[0].code });
  return page;
}

const read = (page: Page, slug: string) => page.evaluate((given) => rollTables.readTable(given), slug);

test("the compendium's tables are fetched once, and again only after a failure", TAGS, async ({ table }) => {
  const player = await joinWithHelper(table, "player1");
  await player.evaluate(() => {
    const pack = game.packs.get("notched-blades.tables");
    const fetchAll = pack.getDocuments.bind(pack);
    globalThis.fetches = 0;
    pack.getDocuments = () => (++globalThis.fetches === 1 ? Promise.reject(new Error("No line")) : fetchAll());
  });
  expect(await read(player, "fumbles")).toBeUndefined();
  const { formula, results } = await read(player, "seriouswounds");
  expect(formula).toBe(`1d${results.length}`);
  expect(results[0]).toEqual({ from: 1, to: 1, name: "Left leg", text: expect.stringMatching(/^[^<>]+$/) });
  expect(await read(player, "fumbles")).toMatchObject({ name: "Fumbles" });
  expect((await read(player, "gambitprices")).results).not.toEqual([]);
  expect(await player.evaluate(() => globalThis.fetches)).toBe(2);
});

test("only a GM makes a copy to edit, and a double click makes one", TAGS, async ({ table }) => {
  const player = await joinWithHelper(table, "player1");
  await player.evaluate(() => rollTables.editTable("gambitprices"));
  const gm = await joinWithHelper(table, "gm");
  await gm.evaluate(() => Promise.all([rollTables.editTable("fumbles"), rollTables.editTable("fumbles")]));
  await gm.evaluate(() => rollTables.editTable("fumbles"));
  expect(await gm.evaluate(() => game.tables.map(({ name }) => name))).toEqual(["Fumbles"]);

  const sheet = gm.locator(".roll-table-sheet");
  await read(gm, "fumbles");
  await sheet.getByLabel("Description").first().fill("<p>You sit down.</p>");
  await sheet.getByRole("button", { name: "Save" }).click();
  for (const page of [gm, player]) {
    await expect.poll(async () => (await read(page, "fumbles")).results[0].text).toBe("You sit down.");
  }
});

test("the newest copy in the world is read, as plain text without its secrets", TAGS, async ({ table }) => {
  const gm = await joinWithHelper(table, "gm");
  await gm.evaluate(async () => {
    const flags = { "notched-blades": { table: "fumbles" } };
    const { uuid } = await Actor.create({ name: "Mastiff", type: "npc" });
    const secret = '<section class="secret"><p>It is rabid.</p></section>';
    const description = `<p>@UUID[${uuid}]{A dog} <b>barks</b> at @UUID[${uuid}].</p>${secret}`;
    const results = [
      { type: "document", name: "Mastiff", documentUuid: uuid, range: [4, 6] },
      { type: "text", name: "Noise", description, range: [1, 3] },
    ];
    await RollTable.create({ name: "Older", flags });
    await new Promise((resolve) => setTimeout(resolve, 5));
    await RollTable.create({ name: "Newer", formula: "1d6", flags, results });
    await RollTable.create({ name: "Fumbles" });
  });
  const link = `@UUID[${await gm.evaluate(() => game.actors.getName("Mastiff").uuid)}]`;
  expect(await read(gm, "fumbles")).toEqual({
    name: "Newer",
    formula: "1d6",
    results: [
      {
        from: 1,
        to: 3,
        name: "Noise",
        text: "A dog barks at Mastiff.",
        linked: `${link}{A dog} barks at ${link}{Mastiff}.`,
      },
      { from: 4, to: 6, name: "Mastiff", text: "", linked: ` ${link}{Mastiff}` },
    ],
  });
  await gm.evaluate(() => RollTable.deleteDocuments(game.tables.map(({ id }) => id)).then(() => undefined));
  expect((await read(gm, "fumbles")).results).toHaveLength(12);
});
