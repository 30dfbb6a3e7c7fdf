// As much of Foundry as the set-up and clean-up use from inside a page.

import type { Data } from "../../table/shared/objects.ts";

export interface FoundryDocument {
  id: string;
  documentName: string;
  name?: string;
  type?: string;
  content?: string;
  flags: Record<string, Data | undefined>;
  updateSource: (changes: Data) => unknown;
  createEmbeddedDocuments: (name: string, data: unknown, options: Data) => Promise<unknown>;
}

interface Collection<T> {
  contents: T[];
  invalidDocumentIds?: Set<string>;
}

/** The world's collections, in an order in which they can be emptied. The practice table has only some. */
export const COLLECTIONS = [
  "combats",
  "messages",
  "scenes",
  "users",
  "actors",
  "items",
  "macros",
  "journal",
  "tables",
  "cards",
  "playlists",
  "folders",
] as const;

export interface Game extends Record<(typeof COLLECTIONS)[number], Collection<FoundryDocument>> {
  version: string;
  release: { generation: number };
  system: { id: string; version: string };
  modules: Collection<{ id: string; active: boolean }>;
  packs: Collection<{ collection: string }>;
  user: {
    id: string;
    role: number;
    hotbar: Record<string, string | null>;
    assignHotbarMacro: (macro: null, slot: string) => Promise<unknown>;
  };
  time: { worldTime: number; advance: (seconds: number) => Promise<unknown> };
  settings: {
    settings: Map<string, { namespace: string; key: string; config?: boolean; default?: unknown }>;
    get: (namespace: string, key: string) => unknown;
    set: (namespace: string, key: string, value: unknown) => Promise<unknown>;
  };
}

interface DocumentClass {
  createDocuments: (data: Data[], options: Data) => Promise<FoundryDocument[]>;
  deleteDocuments: (ids: string[]) => Promise<unknown>;
}

export type Config = Record<string, { documentClass: DocumentClass } | undefined>;

export interface HookRegistry {
  on: <T>(hook: string, listener: (subject: T) => void) => number;
}
