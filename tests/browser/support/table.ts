import { randomUUID } from "node:crypto";
import { test as base, expect, type Page } from "@playwright/test";
import { chosenHost } from "../../../scripts/real-foundry/host.ts";
import { LOGGED } from "../../../scripts/real-foundry/report.ts";
import { BUILT } from "../../../table/server/folders.ts";
import { type RunningTable, serve } from "../../../table/server/serve.ts";
import type { SeatName } from "../../../table/shared/seats.ts";
import { foundryBackend } from "./foundry-backend.ts";
import { Tabs } from "./tabs.ts";

export { expect };

export interface TableOptions {
  generation: 13 | 14;
}

export interface Table {
  /** Set it before the first `join`. */
  seed: "empty" | "duel" | "dawn";
  /** Page errors, console errors and warnings. Any left here when the test ends fail it. */
  problems: string[];
  /**
   * Opens a tab for the seat, waits for `game.ready`, and expands the sidebar unless the screen is to be left `asIs`.
   * An earlier tab of that seat needs `bringToFront`.
   */
  join: (seat: SeatName, options?: { asIs?: boolean }) => Promise<Page>;
}

/** Where a test runs: in a world of its own at the practice table, or on the server given to `test:foundry`. */
export interface Backend {
  openTab: (seat: SeatName) => Promise<Page>;
  /** Called once, before anyone logs in. */
  prepare?: (seed: Table["seed"]) => Promise<void>;
  /** Resolves when the game is ready. */
  logIn: (page: Page, seat: SeatName, seed: Table["seed"]) => Promise<void>;
  /** Whether an error or a warning in the console fails the test. */
  isProblem: (type: string, text: string) => boolean;
  /** Called once, when the test is over. */
  release: () => Promise<void>;
}

/** `modules` is read at each log-in. */
export function practiceBackend(
  tabs: Tabs,
  url: string,
  generation: number,
  id: string = randomUUID(),
  modules: string[] = [],
): Backend {
  return {
    openTab: (seat) => tabs.open(seat),
    async logIn(page, seat, seed) {
      const query = `world=${seed}-${id}&user=${seat}&v=${generation}&modules=${modules.join()}`;
      await page.goto(`${url}/?${query}`, { waitUntil: "commit" });
      const crashed = new Promise<Error>((resolve) => page.once("pageerror", resolve));
      const outcome = await Promise.race([page.waitForFunction("globalThis.game?.ready"), crashed]);
      if (outcome instanceof Error) throw outcome;
    },
    isProblem: () => true,
    release: () => tabs.recycle(),
  };
}

/** `close` leaves the world, and resolves to the problems that were seen. */
export function createTable(backend: Backend): { table: Table; close: () => Promise<string[]> } {
  let prepared: Promise<void> | undefined;
  const recordProblems = (page: Page, seat: SeatName): void => {
    page.on("pageerror", (error) => table.problems.push(`${seat}: ${error.stack ?? error.message}`));
    page.on("console", (message) => {
      const [type, text] = [message.type(), `${message.text()} (${message.location().url})`];
      if (["error", "warning"].includes(type) && backend.isProblem(type, text)) table.problems.push(`${seat}: ${text}`);
    });
  };
  const table: Table = {
    seed: "empty",
    problems: [],
    async join(seat, { asIs = false } = {}) {
      await (prepared ??= backend.prepare?.(table.seed));
      const page = await backend.openTab(seat);
      // Until it navigates, a reused tab still shows the last test's world.
      page.once("framenavigated", () => recordProblems(page, seat));
      await backend.logIn(page, seat, table.seed);
      if (!asIs) await page.evaluate("ui.sidebar.expanded || ui.sidebar.expand()");
      return page;
    },
  };
  const close = async (): Promise<string[]> => {
    const problems = [...table.problems];
    await backend.release();
    return problems;
  };
  return { table, close };
}

interface WorkerFixtures {
  folders: typeof BUILT;
  server: RunningTable;
  tabs: Tabs;
}

export const test = base.extend<TableOptions & { table: Table }, WorkerFixtures>({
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

  tabs: [
    async ({ browser }, use) => {
      const tabs = new Tabs(() => browser.newContext());
      await use(tabs);
      await tabs.close();
    },
    { scope: "worker" },
  ],

  table: async ({ browser, tabs, server, generation }, use) => {
    const host = chosenHost();
    const backend = host ? foundryBackend(browser, host) : practiceBackend(tabs, server.url, generation);
    const { table, close } = createTable(backend);
    await use(table);
    expect(await close(), LOGGED).toEqual([]);
  },
});
