import { readFileSync } from "node:fs";
import * as v from "valibot";
import { parse } from "yaml";
import { TABLE_SLUGS, type RollTables, type RollTableState } from "../../src/rules/roll-tables.ts";

const Table = v.object({ name: v.string(), results: v.record(v.string(), v.string()) });
const Tables = v.object(v.entriesFromList(TABLE_SLUGS, Table));

function onOneDie({ name, results }: v.InferOutput<typeof Table>): RollTableState {
  const faces = Object.entries(results).map(([name, text], index) => ({ from: index + 1, to: index + 1, name, text }));
  return { name, formula: `1d${faces.length}`, results: faces };
}

const written = v.parse(Tables, parse(readFileSync(new URL("../../packs/tables.yaml", import.meta.url), "utf8")));

/** The compendium's roll tables, as the rules read them in a world whose GM has changed none. */
export const SHIPPED_TABLES: RollTables = Object.fromEntries(
  TABLE_SLUGS.map((slug) => [slug, onOneDie(written[slug])]),
);
