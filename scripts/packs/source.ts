import { readFileSync } from "node:fs";
import * as v from "valibot";
import { parse } from "yaml";
import { isPlain, type Plain } from "../../src/rules/plain.ts";
import { withDefaults, type Field } from "../../src/rules/state/fields.ts";

/** A document as Foundry stores it. */
export type Source = Plain & { _id: string; name: string };

export interface Contents {
  documents: Source[];
  folders?: Source[];
}

export const readText = (path: string): string => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

const Manifest = v.object({
  id: v.string(),
  version: v.string(),
  compatibility: v.object({ minimum: v.string() }),
  primaryTokenAttribute: v.string(),
  secondaryTokenAttribute: v.string(),
  packs: v.array(v.object({ name: v.string(), path: v.string(), type: v.string() })),
});
export const manifest = v.parse(Manifest, JSON.parse(readText("system.json")));

export const Slug = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,16}$/, "A slug is up to 16 small letters and digits"));
export const Icon = v.pipe(v.string(), v.regex(/^icons\/[a-z0-9-]+\.svg$/));

function explained<T>(where: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof RangeError) throw new Error(`${where}: ${error.message} is out of range`);
    throw v.isValiError(error) ? new Error(`${where}\n${v.summarize(error.issues)}`) : error;
  }
}

/** Reads `packs/<name>.yaml`. Its entries may share values through anchors and `<<`. */
export function readYaml<T>(name: string, shape: v.GenericSchema<unknown, T>): T {
  const path = `packs/${name}.yaml`;
  return explained(path, () => v.parse(shape, parse(readText(path), { merge: true })));
}

function strayKeys(given: unknown, kept: unknown): string[] {
  if (!isPlain(given) || !isPlain(kept)) return [];
  return Object.keys(given).flatMap((key) =>
    key in kept ? strayKeys(given[key], kept[key]).map((inner) => `${key}.${inner}`) : [key],
  );
}

/** Complete `system` data. A misspelt key or a value out of range stops the build. */
export function systemOf<T>(slug: string, field: Field<T>, given: Plain): T {
  const system = explained(slug, () => withDefaults(field, given));
  const stray = strayKeys(given, system);
  if (stray.length > 0) throw new Error(`${slug} has no field called ${stray.join(" or ")}`);
  return system;
}

export const idOf = (slug: string): string => slug.padEnd(16, "0");

/** The id of the nth page or result. The number is padded in front, so that the first and the tenth differ. */
export const nthId = (kind: string, n: number): string => kind + String(n).padStart(16 - kind.length, "0");

export const imageOf = (icon: string): string => `systems/${manifest.id}/${icon}`;

/** Stamped with the oldest Foundry that the system supports, since none can load data from a later one. */
export const stamped = (source: Source, stats: Plain = {}): Source => ({
  flags: {},
  ...source,
  _stats: {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
    ...stats,
  },
});
