import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isPlain, type Plain } from "../../src/rules/plain.ts";
import { actors, traps } from "./actors.ts";
import { macros, rules, tables } from "./aids.ts";
import { equipment, spells } from "./items.ts";
import { manifest, type Contents } from "./source.ts";

const MAKERS: Record<string, () => Contents> = {
  equipment,
  spells,
  foes: () => actors("foes", "npc"),
  characters: () => actors("characters", "character"),
  traps,
  tables,
  macros,
  rules,
};

/** Where LevelDB keeps each type of document. */
const COLLECTIONS: Record<string, string> = {
  Item: "items",
  Actor: "actors",
  RollTable: "tables",
  Macro: "macros",
  JournalEntry: "journal",
};
const EMBEDDED = ["items", "effects", "results", "pages"];

export function contentsOf(name: string): Contents {
  const make = MAKERS[name];
  if (!make) throw new Error(`system.json lists the pack "${name}", which has no source`);
  return make();
}

/** Gives a document and all that it embeds a database key. The compiler silently skips whatever has none. */
function keyed(source: Plain, collection: string, holders: string[] = []): Plain {
  const ids = [...holders, String(source._id)];
  const result: Plain = { ...source, _key: `!${collection}!${ids.join(".")}` };
  for (const field of EMBEDDED) {
    const children = source[field];
    if (!Array.isArray(children)) continue;
    result[field] = children.filter(isPlain).map((child) => keyed(child, `${collection}.${field}`, ids));
  }
  return result;
}

async function compile(entries: Plain[], destination: string): Promise<void> {
  const staging = mkdtempSync(join(tmpdir(), "notched-pack-"));
  try {
    for (const [index, entry] of entries.entries())
      writeFileSync(join(staging, `${index}.json`), JSON.stringify(entry));
    rmSync(destination, { recursive: true, force: true });
    await compilePack(staging, destination);
  } finally {
    rmSync(staging, { recursive: true });
  }
}

/** Builds every pack in the manifest twice over: as LevelDB for Foundry, and as JSON for the practice table. */
export async function buildPacks(distDir = "dist", jsonDir = "build/packs"): Promise<void> {
  mkdirSync(jsonDir, { recursive: true });
  for (const { name, path, type } of manifest.packs) {
    const collection = COLLECTIONS[type];
    if (!collection) throw new Error(`The pack "${name}" is of type ${type}, which cannot be built`);
    const { documents, folders = [] } = contentsOf(name);
    const entries = [
      ...folders.map((folder) => keyed(folder, "folders")),
      ...documents.map((document) => keyed(document, collection)),
    ];
    await compile(entries, join(distDir, path));
    writeFileSync(join(jsonDir, `${name}.json`), JSON.stringify(documents));
    writeFileSync(join(jsonDir, `${name}.folders.json`), JSON.stringify(folders));
  }
}
