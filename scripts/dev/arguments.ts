import { parseArgs } from "node:util";
import { folderPath, portNumber } from "../command-line.ts";

const PORT = "30014";

export const HELP = `Usage: npm run dev [-- OPTIONS]

Rebuilds on every change, and reloads the open pages.

  --port N         The port to open in the browser, or 0 for any free one (default: ${PORT})
  --foundry URL    Stand in front of this running Foundry, instead of a practice table
  --data DIR       That Foundry's "User Data Path", where changed templates are copied`;

export interface DevArguments {
  help: boolean;
  port: number;
  foundry?: URL;
  dataDir?: string;
}

function address(text: string): URL {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) {
    const url = new URL(text);
    // An address copied from the browser ends in the page that was open.
    url.pathname = url.pathname.replace(/\/(game|join|setup|auth)\/?$/, "");
    return url;
  }
  throw new Error("--foundry takes an address such as http://localhost:30000.");
}

export function readArguments(args: string[]): DevArguments {
  const { help, port, foundry, data } = parseArgs({
    args,
    options: {
      help: { type: "boolean", short: "h", default: false },
      port: { type: "string", default: PORT },
      foundry: { type: "string" },
      data: { type: "string" },
    },
  }).values;
  if (data !== undefined && foundry === undefined) throw new Error("--data needs --foundry.");
  return {
    help,
    port: portNumber(port),
    foundry: foundry === undefined ? undefined : address(foundry),
    dataDir: data === undefined ? undefined : folderPath(data),
  };
}
