// The ids of the last requests that were carried out. They are kept in a setting, because the chat can be cleared.

import { compact } from "../rules/plain.ts";
import { SYSTEM } from "../helpers/system.ts";

const SETTING = "doneRequests";

export function registerDoneRequests(): void {
  game.settings.register(SYSTEM, SETTING, { scope: "world", config: false, type: String, default: "" });
}

export const doneRequests = (): string[] => compact(String(game.settings.get(SYSTEM, SETTING)).split("\n"));

export async function saveDoneRequests(ids: readonly string[]): Promise<void> {
  await game.settings.set(SYSTEM, SETTING, ids.join("\n"));
}
