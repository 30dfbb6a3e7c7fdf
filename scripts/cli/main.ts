#!/usr/bin/env node
import { mkdirSync } from "node:fs";
import about from "../../package.json" with { type: "json" };
import { BUILT } from "../../table/server/folders.ts";
import { serve } from "../../table/server/serve.ts";
import { runCommand } from "../command-line.ts";
import { HELP, readArguments } from "./arguments.ts";
import { install } from "./install.ts";

await runCommand(async (args) => {
  const request = readArguments(args);
  switch (request.command) {
    case "help":
      return console.log(HELP);
    case "version":
      return console.log(about.version);
    case "install":
      return console.log(`Installed in ${install(BUILT.systemDir, request.dataDir)}. Restart Foundry to use it.`);
    case "serve": {
      const { port, saveDir } = request;
      mkdirSync(saveDir, { recursive: true }); // A folder that cannot be made fails now, and not at the first blow.
      const { url } = await serve({ ...BUILT, port, saveDir });
      return console.log(`The practice table is at ${url} (Ctrl+C stops it).\nIts worlds are kept in ${saveDir}`);
    }
  }
});
