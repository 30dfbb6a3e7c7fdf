import { parseArgs } from "node:util";
import { runCommand } from "../../scripts/command-line.ts";
import { importText } from "../../src/import/index.ts";
import { BOOKS } from "./books.ts";
import { faultsOf, nameKey } from "./marking.ts";

await runCommand(async (args) => {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { list: { type: "boolean" } } });
  const [folder] = positionals;
  if (!folder) throw new Error("Name the folder that the bestiaries were cloned into. docs/importing.md lists them.");
  for (const [title, [open, goal]] of Object.entries(BOOKS)) {
    const book = open(folder);
    const { creatures, problems } = importText(book.page);
    const unclaimed = new Set(creatures);
    const wrong = book.creatures.flatMap((printed) => {
      const creature = [...unclaimed].find(({ name }) => nameKey(name) === nameKey(printed.name));
      unclaimed.delete(creature);
      const faults = creature ? faultsOf(creature, printed, book) : ["not read under its name"];
      return faults.length > 0 ? `${printed.name}: ${faults.join(", ")}` : [];
    });
    const [right, all] = [book.creatures.length - wrong.length, book.creatures.length];
    const share = `${right} of ${all} right (${((100 * right) / all).toFixed(1)}%)`;
    console.log(`${title}: ${share}, ${unclaimed.size} others made, ${problems.length} problems named`);
    if (values.list)
      for (const line of [...wrong, ...[...unclaimed].map(({ name }) => `${name}: not in its list`)])
        console.log(`  ${line}`);
    if (right < goal * all) process.exitCode = 1;
  }
});
