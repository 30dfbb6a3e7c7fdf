import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { getProperty, reasonOf } from "../shared/objects.ts";
import { BUILT, SAVE_DIR } from "./folders.ts";
import { serve } from "./serve.ts";

try {
  const { port } = parseArgs({ options: { port: { type: "string", default: "30013" } } }).values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error("--port takes a number from 0 to 65535.");
  if (!existsSync(join(BUILT.systemDir, "system.json"))) throw new Error("dist/ is missing: run `npm run build`.");
  if (!existsSync(join(BUILT.pageDir, "index.html"))) {
    throw new Error("build/table/ is missing: run `npx vite build -c table/vite.config.ts`.");
  }
  const { url } = await serve({ ...BUILT, port: Number(port), saveDir: SAVE_DIR });
  console.log(`The practice table is at ${url} (Ctrl+C stops it).`);
} catch (error) {
  const busy = getProperty(error, "code") === "EADDRINUSE";
  console.error(
    busy ? `Port ${String(getProperty(error, "port"))} is busy: choose another with --port.` : reasonOf(error),
  );
  process.exitCode = 1;
}
