import type { Browser } from "@playwright/test";
import { SYSTEM_ID } from "../../table/shared/protocol.ts";
import { wrongSystem } from "./address.ts";
import type { Host } from "./host.ts";
import { asGm } from "./login.ts";
import { COLLECTIONS, type FoundryDocument, type Game } from "./page-globals.ts";
import { MARK } from "./world.ts";

declare const game: Game;

const GAMEMASTER = 4;
const MOST_NAMES = 3;

export interface Survey {
  /** What is at that address, in words. */
  server: string;
  system: { id: string; version: string };
  modules: string[];
  role: number;
  /** By collection, the names of whatever neither a new world nor an earlier run would hold. */
  others: [collection: string, names: string[]][];
}

function look({ collections, mark }: { collections: typeof COLLECTIONS; mark: typeof MARK }): Survey {
  const isExpected = ({ id, documentName, type, content, flags }: FoundryDocument): boolean => {
    if (flags[mark.scope]?.[mark.key]) return true;
    if (documentName === "User") return id === game.user.id;
    if (documentName === "Folder") return type === "Compendium";
    // Foundry greets a new world with a scene and some tips, as we do with a card.
    if (documentName === "Scene") return id === "NUEDEFAULTSCENE0";
    const isTip = Boolean(flags["core"]?.["nue"]) || Boolean(content?.includes('class="nue"'));
    return documentName === "ChatMessage" && (type === "welcome" || isTip);
  };
  const others: Survey["others"] = collections
    .filter((key) => key in game)
    .map((key) => {
      const { contents, invalidDocumentIds = [] } = game[key];
      const names = contents.filter((document) => !isExpected(document)).map(({ name }) => name ?? "");
      return [key, [...names, ...invalidDocumentIds]];
    });
  const packs = game.packs.contents.map(({ collection }) => collection);
  others.push(["compendia", packs.filter((name) => name.startsWith("world."))]);
  return {
    server:
      "practiceTable" in globalThis
        ? `The practice table playing version ${game.release.generation}, not Foundry`
        : `Foundry ${game.version}`,
    system: { id: game.system.id, version: game.system.version },
    modules: game.modules.contents.filter(({ active }) => active).map(({ id }) => id),
    role: game.user.role,
    others: others.filter(([, names]) => names.length > 0),
  };
}

function describe([collection, names]: Survey["others"][number]): string {
  const shown = names.filter(Boolean).slice(0, MOST_NAMES);
  const more = shown.length < names.length ? ", ..." : "";
  return `${collection}: ${names.length}${shown.length > 0 ? ` (${shown.join(", ")}${more})` : ""}`;
}

/** Looks the world over, and throws unless the tests may use it. No system's code is let run, since ours would write. */
export async function survey(browser: Browser, host: Host): Promise<Survey> {
  const context = await browser.newContext();
  await context.route(/\/systems\/[^?]+\.m?js(\?|$)/, (route) =>
    route.fulfill({ contentType: "text/javascript", body: "" }),
  );
  const found = await asGm(context, host, (page) => page.evaluate(look, { collections: COLLECTIONS, mark: MARK }));
  await context.close();
  if (found.system.id !== SYSTEM_ID) throw wrongSystem(found.system.id);
  if (found.role < GAMEMASTER) throw new Error(`${host.gm} is not a full Gamemaster. Name one with --gm.`);
  if (found.others.length > 0) {
    throw new Error(`That world holds other data, so use a new one. Found ${found.others.map(describe).join("; ")}.`);
  }
  return found;
}
