// Setting a server's world up for a test, and clearing it again. Only what bears the mark is ever deleted.

import type { Browser, BrowserContext, Page } from "@playwright/test";
import { newWorld } from "../../table/server/worlds.ts";
import type { Data } from "../../table/shared/objects.ts";
import { SYSTEM_ID, type World } from "../../table/shared/protocol.ts";
import { SEATS } from "../../table/shared/seats.ts";
import type { Host } from "./host.ts";
import { COLLECTIONS, type Config, type FoundryDocument, type Game, type HookRegistry } from "./page-globals.ts";

declare const game: Game;
declare const CONFIG: Config;
declare const Hooks: HookRegistry;

/** The flag on every document that a run's own tabs create. */
export const MARK = { scope: SYSTEM_ID, key: "madeByTests" };

const ASSISTANT = 3;

function markCreations({ scope, key }: typeof MARK): void {
  const names = "Combat ChatMessage Scene User Actor Item Macro JournalEntry RollTable Cards Playlist Folder";
  const waiting = setInterval(() => {
    if (!("Hooks" in globalThis)) return;
    clearInterval(waiting);
    for (const name of names.split(" ")) {
      Hooks.on(`preCreate${name}`, (document: FoundryDocument) => {
        // The welcome card is posted once in a world's life, so it stays.
        if (document.type !== "welcome") document.updateSource({ flags: { [scope]: { [key]: true } } });
      });
    }
  });
}

/** A browser profile in which whatever is created gets the mark. */
export async function markingContext(browser: Browser): Promise<BrowserContext> {
  const context = await browser.newContext();
  await context.addInitScript(markCreations, MARK);
  return context;
}

async function removeMarked({
  collections,
  mark,
}: {
  collections: typeof COLLECTIONS;
  mark: typeof MARK;
}): Promise<void> {
  const marked = (key: (typeof COLLECTIONS)[number]): FoundryDocument[] =>
    key in game ? game[key].contents.filter(({ flags }) => flags[mark.scope]?.[mark.key]) : [];
  for (const [slot, macro] of Object.entries(game.user.hotbar)) {
    if (marked("macros").some(({ id }) => id === macro)) await game.user.assignHotbarMacro(null, slot);
  }
  for (const { namespace, key, config, default: usual } of game.settings.settings.values()) {
    const changed = namespace === mark.scope && config && game.settings.get(namespace, key) !== usual;
    if (changed) await game.settings.set(namespace, key, usual);
  }
  for (const key of collections) {
    const doomed = marked(key);
    await CONFIG[doomed[0]?.documentName ?? "Actor"]?.documentClass.deleteDocuments(doomed.map(({ id }) => id));
  }
  if (game.time.worldTime !== 0) await game.time.advance(-game.time.worldTime);
}

/** Removes what the tests have made, and puts our settings and the clock back as they are in a new world. */
export async function clear(gm: Page): Promise<void> {
  // Deleting a fight posts a card, which the second pass removes.
  for (let pass = 0; pass < 2; pass++) await gm.evaluate(removeMarked, { collections: COLLECTIONS, mark: MARK });
}

async function create({ users, actors, items, scenes, combats }: World): Promise<void> {
  const make = async (name: string, data: Data[]): Promise<FoundryDocument[]> =>
    (await CONFIG[name]?.documentClass.createDocuments(data, { keepId: true })) ?? [];
  await make("Actor", actors);
  await make("Item", items);
  await make("User", users);
  for (const { tokens = [], ...scene } of scenes) {
    const [made] = await make("Scene", [{ ...scene, padding: 0, tokenVision: false }]);
    await made?.createEmbeddedDocuments("Token", tokens, { keepId: true });
  }
  await make("Combat", combats);
}

/** Gives the world the other seats' users, an active scene, and whatever else the practice table has in that seed. */
export async function furnish(gm: Page, { guestPassword }: Host, seed: string): Promise<void> {
  const world = newWorld(seed);
  // Foundry puts a full GM in charge before an assistant, but does not say which of two full GMs.
  const users = world.users
    .filter(({ _id }) => _id !== SEATS.gm._id)
    .map((user) => ({ ...user, password: guestPassword, role: Math.min(Number(user.role), ASSISTANT) }));
  await gm.evaluate(create, { ...world, users });
}
