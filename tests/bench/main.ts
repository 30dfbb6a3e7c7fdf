import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { runCommand } from "../../scripts/command-line.ts";
import { inNewWorld } from "../browser/support/standalone.ts";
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
  const few = await inNewWorld((table) => clickToCardMs(table, 20));
  const many = await inNewWorld((table) => clickToCardMs(table, 200));
  return {
    fightsPerSecond: Math.round(await inNewWorld(fightsPerSecond)),
    blowWrites: await inNewWorld(blowWrites),
    ...(await inNewWorld(roundEnd)),
    growth: tenths(many / few),
    clickToCardMs: tenths(few),
  };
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
