import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { findBrowser } from "../../scripts/browser.ts";
import { runCommand } from "../../scripts/command-line.ts";
import { BUILT } from "../../table/server/folders.ts";
import { serve } from "../../table/server/serve.ts";
import { practiceVenue, type Table, tableAt } from "../browser/support/table.ts";
import { blowWrites, clickToCardMs, fightsPerSecond, roundEnd } from "./measures.ts";

const GOALS = {
  fightsPerSecond: { least: 2500 },
  blowWrites: { most: 6 },
  roundWrites: { most: 3 },
  trackerRenders: { most: 2 },
  growth: { most: 10 },
  clickToCardMs: { most: 99.9 },
};

type Figures = Record<keyof typeof GOALS, number>;

const tenths = (value: number): number => Math.round(value * 10) / 10;

async function measureAll(): Promise<Figures> {
  const executablePath = findBrowser();
  if (!executablePath) throw new Error("The benchmark needs Chrome or Chromium: install one, or set CHROME_PATH.");
  const browser = await chromium.launch({ executablePath });
  const server = await serve({ ...BUILT, port: 0 });
  /** Each figure is taken in a world of its own, with no other page open. */
  const inNewWorld = async <T>(measure: (table: Table) => Promise<T>): Promise<T> => {
    const venue = practiceVenue(browser, server.url, 14);
    const { table, leave } = tableAt({
      ...venue,
      async newContext() {
        const context = await browser.newContext({ viewport: { width: 1366, height: 768 } });
        // tsx wraps named functions in a helper, which those sent to a page would miss.
        await context.addInitScript("globalThis.__name = (named) => named");
        return context;
      },
    });
    const figure = await measure(table);
    const [problem] = await leave();
    if (problem) throw new Error(problem);
    return figure;
  };
  try {
    const few = await inNewWorld((table) => clickToCardMs(table, 20));
    const many = await inNewWorld((table) => clickToCardMs(table, 200));
    return {
      fightsPerSecond: Math.round(await inNewWorld(fightsPerSecond)),
      blowWrites: await inNewWorld(blowWrites),
      ...(await inNewWorld(roundEnd)),
      growth: tenths(many / few),
      clickToCardMs: tenths(few),
    };
  } finally {
    await browser.close();
    await server.close();
  }
}

await runCommand(async (args) => {
  const { values } = parseArgs({ args, options: { json: { type: "boolean" } } });
  const figures = await measureAll();
  if (values.json) return console.log(JSON.stringify(figures));
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const [key, { least = 0, most = Infinity }] of Object.entries(GOALS)) {
    const verdict = figures[key] >= least && figures[key] <= most ? "meets" : "MISSES";
    const goal = least ? `${least} or more` : `${most} or less`;
    console.log(`${key.padEnd(16)}${String(figures[key]).padStart(7)}  ${verdict} its goal of ${goal}`);
  }
});
