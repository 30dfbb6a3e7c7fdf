import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { install, refreshTemplates, usualFolders } from "./install.ts";

let root: string;
const put = (path: string, text = "") => {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
};

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "install-"));
  put("build/system.json", "new");
});
afterEach(() => {
  rmSync(root, { recursive: true });
  vi.unstubAllEnvs();
});

test.each(["foundry", "foundry/Data", "foundry/Data/systems"])("given %s, it replaces only its own folder", (given) => {
  put("foundry/Data/systems/notched-blades/stale.js");
  put("foundry/Data/systems/other/system.json");
  const target = install(join(root, "build"), join(root, given));
  expect(readdirSync(target)).toEqual(["system.json"]);
  expect(readdirSync(join(root, "foundry/Data/systems"))).toEqual(["notched-blades", "other"]);
});

test("it follows Foundry's own note of where the data has moved", () => {
  put("usual/Config/options.json", JSON.stringify({ dataPath: join(root, "moved") }));
  put("moved/Data/worlds/keep");
  vi.stubEnv("FOUNDRY_VTT_DATA_PATH", join(root, "usual"));
  expect(readFileSync(join(install(join(root, "build")), "system.json"), "utf8")).toBe("new");
  expect(existsSync(join(root, "moved/Data/systems/notched-blades"))).toBe(true);
});

test("it refuses a mistyped folder, and a checkout that it would overwrite", () => {
  expect(() => install(join(root, "build"), join(root, "nowhere"))).toThrow("There is no folder");
  put("foundry/Data/systems/notched-blades/.git/HEAD");
  expect(() => install(join(root, "build"), join(root, "foundry"))).toThrow("git checkout");
});

test("each system has its usual folder", () => {
  expect(usualFolders("win32", "home", { LOCALAPPDATA: "local" })).toEqual([join("local", "FoundryVTT")]);
  expect(usualFolders("darwin", "home", {})).toEqual([join("home", "Library", "Application Support", "FoundryVTT")]);
  expect(usualFolders("linux", "home", {})[0]).toBe(join("home", ".local", "share", "FoundryVTT"));
});

test("a refresh copies the templates of an installed system, and leaves its open packs alone", () => {
  const folders: [string, string] = [join(root, "build"), join(root, "foundry")];
  put("foundry/Data/worlds/keep");
  expect(() => refreshTemplates(...folders)).toThrow("not an installed build");
  const target = install(...folders);
  put("build/templates/card.hbs", "changed");
  put("build/packs/foes/CURRENT");
  refreshTemplates(...folders);
  expect(readFileSync(join(target, "templates/card.hbs"), "utf8")).toBe("changed");
  expect(readdirSync(target)).toEqual(["system.json", "templates"]);
});
