import { exec } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import { BUILT, SAVE_DIR } from "../../table/server/folders.ts";
import { serve } from "../../table/server/serve.ts";
import { reasonOf } from "../../table/shared/objects.ts";
import { refreshTemplates } from "../cli/install.ts";
import { runCommand } from "../command-line.ts";
import { HELP, readArguments } from "./arguments.ts";
import { Rebuilds, scriptsFor } from "./rebuilds.ts";
import { serveInFront } from "./server.ts";

/** Each build is a new process. Vite's watch mode would keep the lists of files and the data models that it began with. */
const npmRun = (script: string): Promise<void> =>
  new Promise((resolve, reject) => {
    exec(`npm run -s ${script} -- --mode development`, (error, _stdout, stderr) => {
      const told = stripVTControlCharacters(stderr).replace(/\n\s+at [^]*/, "");
      if (error) reject(new Error(told.trim() || error.message));
      else resolve();
    });
  });

await runCommand(async (args) => {
  const { help, port, foundry, dataDir } = readArguments(args);
  if (help) return console.log(HELP);

  async function build(script: string): Promise<void> {
    await npmRun(script);
    if (dataDir) refreshTemplates(BUILT.systemDir, dataDir);
  }
  const scripts = foundry ? ["build"] : ["build", "build:table"];
  for (const script of scripts) await build(script);

  const rebuilds = new Rebuilds(build, (failures) => {
    const message = failures.map(reasonOf).join("\n");
    console.log(message || `Rebuilt at ${new Date().toLocaleTimeString()}.`);
    if (message) server.showError(message);
    else server.reload();
  });
  const host = foundry ? { url: foundry.href } : await serve({ ...BUILT, port: 0, saveDir: SAVE_DIR });
  const options = { port, host: new URL(host.url), systemDir: BUILT.systemDir, settled: () => rebuilds.settled() };
  const server = await serveInFront(options).catch(async (error: unknown) => {
    if ("close" in host) await host.close();
    throw error;
  });
  server.onChange((path) => rebuilds.request(scriptsFor(path).filter((script) => scripts.includes(script))));

  console.log(`${foundry ? `Foundry (${foundry.href})` : "The practice table"} is at ${server.url} (Ctrl+C stops it).`);
  if (foundry && !dataDir) console.log("Foundry reads templates from its own disk: add --data DIR to reload them too.");
});
