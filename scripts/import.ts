import { parseArgs } from "node:util";
import { ARMOUR_SCALES, importText, summaryOf, type Creature, type ImportOptions } from "../src/import/index.ts";
import { english, sentence } from "../src/import/english.ts";
import { readTextFile } from "./text-file.ts";

const USAGE = `Usage: npm run -s import -- FILE... [--scale ${ARMOUR_SCALES.join("|")}]`;

function creaturesIn(path: string, options: ImportOptions): Creature[] {
  const file = readTextFile(path);
  if ("problem" in file) {
    console.error(`${path}: ${file.problem}.`);
    return [];
  }
  const { creatures, problems } = importText(file.text, options);
  for (const problem of problems) console.error(`${path}: ${sentence(problem)}`);
  return creatures;
}

/** Prints the creatures in the files named, and returns the exit code. */
function run(): number {
  const { values, positionals } = parseArgs({
    options: { scale: { type: "string" }, help: { type: "boolean", short: "h" } },
    allowPositionals: true,
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  const scale = ARMOUR_SCALES.find((name) => name.toLowerCase() === values.scale?.toLowerCase());
  if (values.scale !== undefined && !scale) throw new Error(`There is no scale called "${values.scale}".`);
  if (positionals.length === 0) throw new Error("Name a file to import.");
  const creatures = positionals.flatMap((path) => creaturesIn(path, { scale }));
  if (creatures.length === 0) return 1;
  console.log(
    JSON.stringify(
      creatures.map((creature) => summaryOf(creature, english, sentence)),
      null,
      2,
    ),
  );
  return 0;
}

try {
  process.exitCode = run();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 1;
}
