import { parseArgs } from "node:util";
import npm from "../../package.json" with { type: "json" };
import system from "../../system.json" with { type: "json" };
import { BUILT } from "../../table/server/folders.ts";
import { runCommand } from "../command-line.ts";
import { checkVersions, releaseUrls } from "./manifest.ts";
import { writeRelease } from "./write.ts";

const HELP = `Usage: npm run package [-- --tag vX.Y.Z]

Writes the system's zip and its manifest to release/.

  --tag vX.Y.Z   Check the version against this tag, and stamp the URLs of that release in GITHUB_REPOSITORY`;

await runCommand((args) => {
  const { tag, help } = parseArgs({ args, options: { tag: { type: "string" }, help: { type: "boolean" } } }).values;
  if (help) return console.log(HELP);
  checkVersions(system.version, npm.version, tag);
  const written = writeRelease(BUILT.systemDir, "release", tag ? releaseUrls(tag, process.env) : {});
  console.log(`Wrote ${written.join(" and ")}.`);
});
