import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { runCommand } from "../../scripts/command-line.ts";
import { inNewWorld } from "../browser/support/standalone.ts";
import { master, mooks } from "./common.ts";
import { heapGrowthKb, logGrowth, mobCost } from "./growth.ts";
import { importGrowth, previewTimes } from "./importing.ts";
import { blowWrites, clickToCardMs, fightsPerSecond, masterDeclareMs, roundEnd } from "./measures.ts";
import { declareTrips, slowBlow } from "./slow-line.ts";

const GOALS = {
  fightsPerSecond: { least: 2500 },
  masterFights: { least: 1000 },
  masterDeclareMs: { most: 16 },
  blowWrites: { most: 6 },
  roundWrites: { most: 3 },
  trackerRenders: { most: 2 },
  growth: { most: 10 },
  clickToCardMs: { most: 99.9 },
  feedbackMs: { most: 99.9 },
  resultTrips: { most: 2.5 },
  settledTrips: { most: 3.5 },
  declareTrips: { most: 7 },
  mobGrowth: { most: 12 },
  logGrowth: { most: 1.3 },
  heapGrowthKb: { most: 1000 },
  importGrowth: { most: 12 },
  previewMs: { most: 1000 },
  correctionMs: { most: 200 },
};

type Figures = Partial<Record<keyof typeof GOALS, number>>;

/** Each gives the figures that it names. */
const MEASURES: Record<string, () => Promise<Figures>> = {
  fightsPerSecond: async () => ({ fightsPerSecond: Math.round(await inNewWorld(fightsPerSecond)) }),
  masterFights: async () => ({
    masterFights: Math.round(await inNewWorld((table) => fightsPerSecond(table, [master(), mooks(7)]))),
  }),
  masterDeclareMs: async () => ({ masterDeclareMs: await inNewWorld(masterDeclareMs) }),
  blowWrites: async () => ({ blowWrites: await inNewWorld(blowWrites) }),
  "roundWrites trackerRenders": () => inNewWorld(roundEnd),
  async "growth clickToCardMs"() {
    const few = await inNewWorld((table) => clickToCardMs(table, 20));
    const many = await inNewWorld((table) => clickToCardMs(table, 200));
    return { growth: many / few, clickToCardMs: few };
  },
  "feedbackMs resultTrips settledTrips": () => inNewWorld(slowBlow),
  declareTrips: async () => ({ declareTrips: await inNewWorld(declareTrips) }),
  async mobGrowth() {
    const few = await inNewWorld((table) => mobCost(table, 20));
    const many = await inNewWorld((table) => mobCost(table, 200));
    return { mobGrowth: Math.max(many.gm / few.gm, many.player / few.player) };
  },
  logGrowth: async () => ({ logGrowth: await inNewWorld((short) => inNewWorld((long) => logGrowth(short, long))) }),
  heapGrowthKb: async () => ({ heapGrowthKb: Math.round(await inNewWorld(heapGrowthKb)) }),
  importGrowth: async () => ({ importGrowth: importGrowth() }),
  "previewMs correctionMs": () => inNewWorld(previewTimes),
};

/** With no keys, all of them. */
async function measure(keys: string[]): Promise<Figures> {
  const unknown = keys.find((key) => !(key in GOALS));
  if (unknown) throw new Error(`There is no figure called ${unknown}. There are: ${Object.keys(GOALS).join(", ")}.`);
  const figures: Figures = {};
  for (const [names, run] of Object.entries(MEASURES)) {
    if (keys.length > 0 && !names.split(" ").some((name) => keys.includes(name))) continue;
    for (const [key, value] of Object.entries(await run())) figures[key] = Math.round(value * 100) / 100;
  }
  return figures;
}

await runCommand(async (args) => {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: { type: "boolean" } } });
  const figures = await measure(positionals);
  if (values.json) return console.log(JSON.stringify(figures));
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}`);
  for (const [key, figure] of Object.entries(figures)) {
    const { least = -Infinity, most = Infinity } = GOALS[key];
    const verdict = figure >= least && figure <= most ? "meets" : "MISSES";
    const goal = least > 0 ? `${least} or more` : `${most} or less`;
    console.log(`${key.padEnd(16)}${String(figure).padStart(7)}  ${verdict} its goal of ${goal}`);
  }
});
