import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { reasonOf } from "../../table/shared/objects.ts";
import { findBrowser } from "../browser.ts";
import { checkServer, serverAt } from "./address.ts";
import { type Host, HOST_VARIABLE } from "./host.ts";

const USAGE = "npm run test:foundry -- URL [--gm NAME] [--password TEXT] [--grep PATTERN] [--report FILE] [--headed]";
const ROOT = fileURLToPath(new URL("../..", import.meta.url));

async function main(): Promise<boolean> {
  const { FOUNDRY_GM = "Gamemaster", FOUNDRY_PASSWORD = "" } = process.env;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      gm: { type: "string", default: FOUNDRY_GM },
      password: { type: "string", default: FOUNDRY_PASSWORD },
      grep: { type: "string" },
      report: { type: "string", default: resolve(ROOT, "build/foundry-report.md") },
      headed: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  const { gm, password, grep, report, headed, help } = values;
  if (help) {
    console.log(USAGE);
    return true;
  }
  const [address, ...extra] = positionals;
  if (!address || extra.length > 0) throw new Error(`Give the address of one Foundry server: ${USAGE}`);
  const url = serverAt(address);
  const only = grep ? [`--grep=${new RegExp(grep).source}`] : [];
  await checkServer(url);
  if (!findBrowser()) throw new Error("No Chrome or Chromium found. Install one, or set CHROME_PATH.");

  const host: Host = { url, gm, password, guestPassword: randomUUID(), reportFile: resolve(report) };
  const playwright = createRequire(import.meta.url).resolve("@playwright/test/cli");
  const child = spawn(process.execPath, [playwright, "test", ...only, ...(headed ? ["--headed"] : [])], {
    cwd: ROOT,
    env: { ...process.env, [HOST_VARIABLE]: JSON.stringify(host) },
    stdio: "inherit",
  });
  // Ctrl+C reaches Playwright too, which then tidies the world and reports on what it has run.
  process.on("SIGINT", () => undefined);
  const [code] = await once(child, "exit");
  return code === 0;
}

try {
  if (!(await main())) process.exitCode = 1;
} catch (error) {
  console.error(reasonOf(error));
  process.exitCode = 1;
}
