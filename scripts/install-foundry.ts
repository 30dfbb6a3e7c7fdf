import { BUILT } from "../table/server/folders.ts";
import { install } from "./install.ts";
import { typedPath } from "./text-file.ts";

try {
  const [given] = process.argv.slice(2);
  console.log(`Installed in ${install(BUILT.systemDir, given && typedPath(given))}. Restart Foundry to use it.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
