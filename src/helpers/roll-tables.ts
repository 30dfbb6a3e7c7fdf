// The roll tables that the rules draw on. A GM's copy in the world takes the place of the compendium's.

import { TABLE_SLUGS, type RollTables, type RollTableState, type TableSlug } from "../rules/roll-tables.ts";
import { htmlToText } from "./html.ts";
import { allInPack, documentAt } from "./lookup.ts";
import { ruleSettings } from "./settings.ts";
import { SYSTEM } from "./system.ts";

/** Matches `@UUID[Actor.abc]{The baron}`, with or without its label. */
const CONTENT_LINK = /@UUID\[([^\]]+)\](?:{([^}]+)})?/g;

const hasSlug = (table: RollTable, slug: TableSlug): boolean => table.getFlag(SYSTEM, "table") === slug;
const createdTime = (table: RollTable): number => table._stats.createdTime ?? 0;

/** For wandering foes, the GM may have picked any table. */
function pickedTable(): RollTable | undefined {
  const { wanderingTable } = ruleSettings();
  return game.tables.find(({ uuid }) => uuid === wanderingTable);
}

function worldCopy(slug: TableSlug): RollTable | undefined {
  const picked = slug === "wandering" && pickedTable();
  if (picked) return picked;
  const copies = game.tables.filter((table) => hasSlug(table, slug));
  return copies.toSorted((a, b) => createdTime(b) - createdTime(a))[0];
}

let fetched: Promise<unknown[]> | undefined;

/** The compendium's table. Core forgets a compendium's documents after five minutes, so they are kept here. */
async function original(slug: TableSlug): Promise<RollTable | undefined> {
  fetched ??= allInPack("tables").catch(() => []);
  const tables = (await fetched).filter((each) => each instanceof RollTable);
  if (tables.length === 0) fetched = undefined;
  return tables.find((table) => hasSlug(table, slug));
}

const parsed = new WeakMap<TableResult, { html: string; text: string }>();

/** A link with no label reads as the name of its actor or item, if the world has it. A result that is a document counts as a link to it. */
function textOf(result: TableResult): { text: string; linked?: string } {
  const html = result.description;
  const known = parsed.get(result);
  const text = known?.html === html ? known.text : htmlToText(html);
  parsed.set(result, { html, text });
  const labelOf = (uuid: string, label?: string): string => label ?? documentAt(uuid)?.name ?? "";
  const link = (uuid: string, label?: string): string => `@UUID[${uuid}]{${labelOf(uuid, label) || result.name}}`;
  const own = result.type === "document" && result.documentUuid ? ` ${link(result.documentUuid)}` : "";
  const linked = text.replace(CONTENT_LINK, (_link, uuid: string, label?: string) => link(uuid, label)) + own;
  const plain = text.replace(CONTENT_LINK, (_link, uuid: string, label?: string) => labelOf(uuid, label));
  return { text: plain, linked: linked === plain ? undefined : linked };
}

function resultsOf(table: RollTable): RollTableState["results"] {
  const results = table.results.contents.flatMap((result) => {
    const [from, to] = result.range;
    return typeof from === "number" && typeof to === "number"
      ? [{ from, to, name: result.name, ...textOf(result) }]
      : [];
  });
  return results.sort((a, b) => a.from - b.from);
}

/** A table as plain data, with its lowest results first. The formula is as the GM typed it, and may be blank. */
export async function readTable(slug: TableSlug): Promise<RollTableState | undefined> {
  const table = worldCopy(slug) ?? (await original(slug));
  return table && { name: table.name, formula: table.formula ?? "", results: resultsOf(table) };
}

/** The wandering table can be long, and no blow draws on it. */
export async function readTables(withWandering: boolean): Promise<RollTables> {
  const slugs = TABLE_SLUGS.filter((slug) => withWandering || slug !== "wandering");
  return Object.fromEntries(await Promise.all(slugs.map(async (slug) => [slug, await readTable(slug)])));
}

async function importTable(slug: TableSlug): Promise<RollTable | undefined> {
  const source = await original(slug);
  if (!source) return undefined;
  const data: object = game.tables.fromCompendium(source, { keepId: false });
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the typings read a range as a list, and write it as a pair
  return RollTable.implementation.create(data as RollTable.CreateData);
}

const importing = new Map<TableSlug, Promise<RollTable | undefined>>();

function importOnce(slug: TableSlug): Promise<RollTable | undefined> {
  const pending = importing.get(slug) ?? importTable(slug).finally(() => importing.delete(slug));
  importing.set(slug, pending);
  return pending;
}

/** Opens the world's copy of a table for a GM, importing it first if there is none. */
export async function editTable(slug: TableSlug): Promise<void> {
  if (!game.user.isGM) return;
  const table = worldCopy(slug) ?? (await importOnce(slug));
  // Both kinds of sheet take `true` for "open it if it is closed".
  await table?.sheet?.render(true);
}
