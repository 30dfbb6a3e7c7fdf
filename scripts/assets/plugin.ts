import { readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import type { Plugin } from "vite";
import { buildPacks } from "../packs/compile.ts";
import { drawIcon, iconsNamedIn } from "./icons.ts";

const FOLDERS = ["assets", "lang", "styles", "templates"];
const FILES = ["LICENSE", "CREDITS.md"];
const FOLDERS_THAT_NAME_ICONS = ["src", "styles", "packs", "table/seed"];
const FONT = "@fontsource/im-fell-english";

export const filesIn = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => statSync(path).isFile());

const installed = (path: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(path));

/** The manifest with an entry for every file in `lang/`, so that a translation is one file and nothing more. */
function manifest(): string {
  const languages = filesIn("lang").map((path) => {
    const lang = basename(path, ".json");
    return { lang, name: new Intl.DisplayNames(lang, { type: "language" }).of(lang), path };
  });
  return `${JSON.stringify({ ...JSON.parse(readFileSync("system.json", "utf8")), languages }, null, 2)}\n`;
}

/** Adds to the script everything else that Foundry loads. */
export const systemAssets = (): Plugin => ({
  name: "system-assets",
  buildStart() {
    for (const file of ["system.json", "docs/rules.md", ...[...FOLDERS, "packs"].flatMap(filesIn)]) {
      this.addWatchFile(file);
    }
  },
  generateBundle() {
    const emit = (fileName: string, source: string | Buffer): unknown =>
      this.emitFile({ type: "asset", fileName, source });
    emit("system.json", manifest());
    for (const file of [...FILES, ...FOLDERS.flatMap(filesIn)]) emit(file, readFileSync(file));
    const face = "im-fell-english-latin-400-normal.woff2";
    emit(`fonts/${face}`, installed(`${FONT}/files/${face}`));
    emit("fonts/LICENSE.txt", installed(`${FONT}/LICENSE`));
    const sources = FOLDERS_THAT_NAME_ICONS.flatMap(filesIn).map((file) => readFileSync(file, "utf8"));
    for (const icon of new Set(sources.flatMap(iconsNamedIn))) emit(icon, drawIcon(icon));
  },
  writeBundle: () => buildPacks(),
});
