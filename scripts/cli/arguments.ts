import { parseArgs } from "node:util";
import { SAVE_DIR } from "../../table/server/folders.ts";
import { folderPath, portNumber } from "../command-line.ts";

const PORT = "30013";

export const HELP = `Usage:
  notched-blades [--port N] [--worlds DIR]   Serve the practice table, which needs no Foundry
  notched-blades install [DATA_DIR]          Install the system in Foundry, replacing only its own folder

  --port N        The table's port, or 0 for any free one (default: ${PORT})
  --worlds DIR    Where practice worlds are kept (default: ${SAVE_DIR})
  DATA_DIR        Foundry's "User Data Path" (default: where Foundry usually keeps it)
  -h, --help      Show this help
  -v, --version   Show the version`;

export type Request =
  | { command: "help" | "version" }
  | { command: "serve"; port: number; saveDir: string }
  | { command: "install"; dataDir?: string };

export function readArguments(args: string[]): Request {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      port: { type: "string" },
      worlds: { type: "string" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  if (values.help) return { command: "help" };
  if (values.version) return { command: "version" };

  const [command, dataDir, ...extra] = positionals;
  if (command === undefined) {
    const { port = PORT, worlds } = values;
    return { command: "serve", port: portNumber(port), saveDir: worlds === undefined ? SAVE_DIR : folderPath(worlds) };
  }
  if (command !== "install") throw new Error(`There is no command "${command}". Try --help.`);
  const [option] = Object.keys(values);
  if (option) throw new Error(`--${option} is for the practice table, not for install.`);
  if (extra.length > 0) throw new Error("install takes one folder. Put quotes around a path that has spaces.");
  return { command, dataDir: dataDir === undefined ? undefined : folderPath(dataDir) };
}
