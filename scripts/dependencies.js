// Installs the dependencies unless they are there and up to date. Plain JavaScript: it runs before anything is installed.

import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", { shell: true, stdio: ["ignore", 2, 2] });
  process.exitCode = status ?? 1;
}
