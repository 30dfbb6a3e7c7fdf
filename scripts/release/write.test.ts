import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { writeRelease } from "./write.ts";

function release(urls?: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "release-"));
  writeRelease("dist", folder, urls);
  const zip = unzipSync(readFileSync(join(folder, "notched-blades.zip")));
  const manifest = JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
  rmSync(folder, { recursive: true });
  return { paths: Object.keys(zip), manifest, read: (path: string) => strFromU8(zip[path] ?? new Uint8Array()) };
}

test("the zip holds all that its manifest names, the licences, and nothing of the table or the sources", () => {
  const { paths, manifest } = release();
  expect(paths).toEqual(expect.arrayContaining(["system.json", "LICENSE", ...manifest.esmodules, ...manifest.styles]));
  for (const { path } of manifest.languages) expect(paths).toContain(path);
  for (const { path } of manifest.packs) expect(paths).toContainEqual(expect.stringMatching(`^${path}/\\d+\\.ldb$`));
  expect(paths.filter((path) => /^template\.json$|^table\/|\.(ts|yaml|html)$/.test(path))).toEqual([]);
  expect(JSON.stringify(manifest)).not.toMatch(/"(url|manifest|download)":/);
});

test("the URLs are in both copies of the manifest", () => {
  const urls = { manifest: "the manifest's URL", download: "the zip's URL" };
  const { manifest, read } = release(urls);
  expect(manifest).toMatchObject({ id: "notched-blades", ...urls });
  expect(JSON.parse(read("system.json"))).toEqual(manifest);
});

const sourcesOf = ({ read }: ReturnType<typeof release>, script: string): string[] =>
  JSON.parse(read(`${script}.map`)).sources;

test("the zip has the licence text of every library in its scripts", () => {
  const zip = release();
  const sources = zip.paths.filter((path) => path.endsWith(".js")).flatMap((script) => sourcesOf(zip, script));
  const libraries = new Set(
    sources.flatMap((source) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? []),
  );
  // A licence may have headings of its own. A library's has its version.
  const sections = zip.read("THIRD-PARTY.md").split(/^## (?=\S+ - \d)/m);
  expect(libraries).toContain("p-limit");
  for (const library of libraries) {
    const section = sections.find((text) => text.startsWith(`${library} - `));
    expect(section, library).toMatch(/permission (is hereby granted|to use)|redistribution and use/i);
  }
});

test("the forecast's worker loads the rules, and nothing that needs Foundry", () => {
  const zip = release();
  const imported = [...zip.read("forecast-worker.js").matchAll(/ from "\.\/(.+)"/g)].map(([, script]) => script);
  const sources = ["forecast-worker.js", ...imported].flatMap((script) => sourcesOf(zip, script));
  expect(sources).toContain("../src/rules/forecast.ts");
  expect(sources.filter((source) => !/\/src\/rules\/|\/node_modules\//.test(source))).toEqual([
    "../src/forecast-worker.ts",
  ]);
});
