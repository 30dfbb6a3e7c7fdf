import type { Locator, Page } from "@playwright/test";
import { appWindow, closeWindows, control, hasMap, openFromDirectory, token, waitForCard } from "./page.ts";
import { gear, hero, type ActorSpec } from "./setup.ts";
import { showTab } from "./sidebar.ts";

export const torches = (quantity: number) =>
  gear("Torch", { place: "pack", quantity, bundle: 3, light: { radius: 30, turns: 6 } });

export const rations = (quantity: number) => gear("Rations", { place: "pack", quantity, bundle: 3 });

/** A Fighter played by the second player. */
export const friend = (system: object = {}, items?: object[]): ActorSpec => ({
  ...hero(system, items),
  name: "Friend",
  owners: ["Player 2"],
});

/** Double-clicks a token, and gives the window of its loot. */
export async function search(page: Page, name: string) {
  await closeWindows(page);
  if (await hasMap(page)) await token(page, name).dblclick();
  else await page.evaluate((who) => canvas.scene.tokens.getName(who).object._onClickLeft2(new Event("dblclick")), name);
  return appWindow(page, "loot");
}

/** A row of a list of things to take, sell or share. */
export const thing = (within: Locator, name: string) => within.locator(".nb-things li", { hasText: name });

export const memberRow = (party: Locator, name: string) => party.locator("tbody tr", { hasText: name });

/** Opens the party window, with the chat in view beside it. */
export async function openParty(page: Page) {
  await closeWindows(page);
  const party = await openFromDirectory(page, "party");
  await showTab(page, "chat");
  return party;
}

/** Clicks one of the party window's buttons that pass time, after typing a count if there is one. */
export async function pass(party: Locator, span: string, count?: number) {
  if (count) await control(party, "count").fill(String(count));
  await waitForCard(party.page(), () => control(party, span).click());
}

/** Moves a token to a square, as its owner would by dragging it. */
export const moveTo = (page: Page, name: string, column: number, row: number) =>
  page.evaluate(
    async ([who, x, y]) => {
      const { grid, tokens } = canvas.scene;
      await tokens.getName(who).update({ x: x * grid.size, y: y * grid.size });
    },
    [name, column, row],
  );

/** The scene's tokens whose names start so, each with its square. */
export const tokensNamed = (page: Page, start: string) =>
  page.evaluate((prefix) => {
    const { grid, tokens } = canvas.scene;
    return tokens
      .filter(({ name }) => name.startsWith(prefix))
      .map(({ name, x, y, hidden }) => ({ name, at: [x / grid.size, y / grid.size], hidden }));
  }, start);
