import { randomUUID } from "node:crypto";
import { test as base, type BrowserContext, expect, type Page } from "@playwright/test";
import { BUILT } from "../../../table/server/folders.ts";
import { type RunningTable, serve } from "../../../table/server/serve.ts";
import type { SeatName } from "../../../table/shared/seats.ts";

export { expect };

export interface TableOptions {
  generation: 13 | 14;
}

export interface Table {
  /** Set it before the first `join`. */
  seed: "empty" | "duel";
  /** Page errors, console errors and warnings. Any left here when the test ends fail it. */
  problems: string[];
  /** Opens a new tab for the seat, and waits for `game.ready`. An earlier tab of that seat needs `bringToFront`. */
  join: (seat: SeatName) => Promise<Page>;
}

export const test = base.extend<TableOptions & { table: Table }, { folders: typeof BUILT; server: RunningTable }>({
  generation: [14, { option: true }],
  folders: [BUILT, { option: true, scope: "worker" }],

  server: [
    async ({ folders }, use) => {
      const server = await serve({ ...folders, port: 0 });
      await use(server);
      await server.close();
    },
    { scope: "worker" },
  ],

  table: async ({ browser, server, generation }, use) => {
    const id = randomUUID();
    // Each seat has its own browser storage, which the tabs of that seat share.
    const contexts = new Map<SeatName, BrowserContext>();
    const table: Table = {
      seed: "empty",
      problems: [],
      async join(seat) {
        const context = contexts.get(seat) ?? (await browser.newContext());
        contexts.set(seat, context);
        const page = await context.newPage();
        page.on("pageerror", (error) => table.problems.push(`${seat}: ${error.stack ?? error.message}`));
        page.on("console", (message) => {
          if (!["error", "warning"].includes(message.type())) return;
          table.problems.push(`${seat}: ${message.text()} (${message.location().url})`);
        });
        const crashed = new Promise<Error>((resolve) => page.once("pageerror", resolve));
        await page.goto(`${server.url}/?world=${table.seed}-${id}&user=${seat}&v=${generation}`);
        const outcome = await Promise.race([page.waitForFunction("globalThis.game?.ready"), crashed]);
        if (outcome instanceof Error) throw outcome;
        return page;
      },
    };
    await use(table);
    const problems = [...table.problems];
    await Promise.all([...contexts.values()].map((context) => context.close()));
    expect(problems, "errors and warnings in the pages").toEqual([]);
  },
});
