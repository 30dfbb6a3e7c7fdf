import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { filesIn } from "../assets/plugin.ts";
import { ZIP_NAME } from "./manifest.ts";

/** Zips a build, and puts its manifest, with any URLs, both inside the zip and beside it. Gives the two paths. */
export function writeRelease(build: string, outDir: string, urls: Record<string, string> = {}): string[] {
  const files = Object.fromEntries(filesIn(build).map((path) => [path.slice(build.length + 1), readFileSync(path)]));
  const manifest = Buffer.from(
    `${JSON.stringify({ ...JSON.parse(String(files["system.json"])), ...urls }, null, 2)}\n`,
  );
  const zipPath = join(outDir, ZIP_NAME);
  const manifestPath = join(outDir, "system.json");
  mkdirSync(outDir, { recursive: true });
  writeFileSync(zipPath, zipSync({ ...files, "system.json": manifest }, { level: 9 }));
  writeFileSync(manifestPath, manifest);
  return [zipPath, manifestPath];
}
