// Prints the tables of styles that are in docs/duels.md.

import { parseArgs } from "node:util";
import * as v from "valibot";
import { STYLES, type Style } from "../src/rules/state/actor.ts";
import { runCommand } from "./command-line.ts";
import { winRate, type SetUp } from "./duels.ts";

const FIGHTS = 20_000;
const Fights = v.pipe(v.string(), v.toNumber(), v.integer(), v.minValue(2), v.multipleOf(2));

const SET_UPS: Record<string, SetUp> = {
  "Contested defence": { defense: "contested" },
  "Two weapons": { twoWeapons: true },
  "Three mooks": { mooks: true },
  "First blood": { terms: "firstBlood" },
  "To the disarm": { terms: "disarm" },
};

const row = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;

function printTable(columns: readonly string[], rows: readonly Style[], rates: (style: Style) => number[]): void {
  console.log([row(["Style", ...columns]), row(["Style", ...columns].map(() => "---"))].join("\n"));
  for (const style of rows) console.log(row([style, ...rates(style).map((rate) => `${(100 * rate).toFixed(1)}%`)]));
}

await runCommand(async (args) => {
  const { values } = parseArgs({ args, options: { fights: { type: "string", default: String(FIGHTS) } } });
  const { success, output: fights } = v.safeParse(Fights, values.fights);
  if (!success) throw new Error(`--fights takes an even number, 2 or more, and not “${values.fights}”.`);
  printTable(STYLES, STYLES, (style) => STYLES.map((against) => winRate(style, against, fights)));
  console.log();
  printTable(Object.keys(SET_UPS), ["plain", "master"], (style) =>
    Object.values(SET_UPS).map((setUp) => winRate(style, "plain", fights, setUp)),
  );
});
