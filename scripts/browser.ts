import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

/** The path of a Chrome or Chromium that the browser tests can drive. */
export function findBrowser(): string | undefined {
  const { CHROME_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsRoots = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA];
  return [
    CHROME_PATH,
    chromium.executablePath(),
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS.map((command) => join(folder, command))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsRoots.map((root) => root && join(root, "Google", "Chrome", "Application", "chrome.exe")),
  ].find((path) => path && existsSync(path));
}

const run = (command: string, ...args: string[]): boolean =>
  spawnSync(command, args, { stdio: "ignore", timeout: 300_000 }).status === 0;

function installBrowser(): void {
  console.log("No Chrome or Chromium found; installing one for the browser tests.");
  const mayUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  if (mayUseApt && run("apt-get", "update")) run("apt-get", "install", "--yes", "--no-install-recommends", "chromium");
  if (findBrowser()) return;
  run(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (!findBrowser()) installBrowser();
  if (!findBrowser()) {
    console.error("The browser tests need Chrome or Chromium: install one, or set CHROME_PATH to its executable.");
    process.exitCode = 1;
  }
}
