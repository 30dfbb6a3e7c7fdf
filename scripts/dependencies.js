// Installs the dependencies unless they are there and up to date. Plain JavaScript: it runs before anything is installed.

import { spawnSync } from "node:child_process";
import { existsSync, statSync } from "node:fs";

const INSTALL = [
  "npm ci --no-audit --no-fund",
  // Our own `prepare` script leads back here, and no dependency needs its install script.
  "--ignore-scripts",
  // npm hands down the options of the command that led here, such as `-s`, `--omit=dev` or `pack --dry-run`.
  "--loglevel=error --include=dev --no-dry-run --no-global",
].join(" ");

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (!existsSync("node_modules/vite") || changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
  console.error("Installing the dependencies...");
  // All of npm's output goes to stderr: stdout belongs to the command that follows.
  const { status } = spawnSync(INSTALL, { shell: true, stdio: ["ignore", 2, 2] });
  process.exitCode = status ?? 1;
}
