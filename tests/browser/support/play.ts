import type { Locator, Page } from "@playwright/test";
import { expect } from "./table.ts";
import { showTab } from "./sidebar.ts";

/**
 * Fixes the next dice on the writer's page, by purpose. Any die not given comes from a seeded generator, so every run
 * of a test sees the same faces.
 */
export async function rig(gm: Page, faces: Record<string, number | number[]> = {}) {
  await gm.evaluate((given) => {
    if (!globalThis.rigged) {
      let seed = 7;
      const { evaluate } = Roll.prototype;
      Roll.prototype.evaluate = async function (...options) {
        await evaluate.apply(this, options);
        for (const die of this.dice) {
          for (const result of die.results) {
            seed = (seed * 48271) % 2147483647;
            result.result = globalThis.rigged[this.options.purpose]?.shift() ?? 1 + (seed % die.faces);
          }
        }
        return this;
      };
    }
    globalThis.rigged = Object.fromEntries(Object.entries(given).map(([purpose, each]) => [purpose, [each].flat()]));
  }, faces);
}

/** One of our controls, by its steady name. */
export const control = (within: Page | Locator, name: string) => within.locator(`[data-name="${name}"]`);
export const tracker = (page: Page) => page.locator("#combat");
export const banner = (page: Page) => tracker(page).locator(".nb-banner");
export const row = (page: Page, name: string) =>
  tracker(page).locator("li.combatant", { has: page.locator(`.name:text-is(${JSON.stringify(name)})`) });
export const mark = (within: Locator, name: string) => within.locator(`[data-mark="${name}"]`);
export const figure = (within: Locator, name: string) => control(within, name).locator("b");
export const cards = (page: Page) => page.locator(".chat-log .nb-card");
export const lastCard = (page: Page) => cards(page).last();
export const panel = (page: Page, name: string) => page.locator(`.nb-window.nb-${name}`);
export const notice = (page: Page) => page.locator("#notifications .notification").last();
export const weapon = (sheet: Locator, name: string) => sheet.locator(`[data-weapon=${JSON.stringify(name)}]`);

/** A token on the practice table's map. Foundry draws its own on a canvas, so there the helpers below use its API. */
export const token = (page: Page, name: string) =>
  page.locator("#map .token", { has: page.getByText(name, { exact: true }) });
const hasMap = (page: Page) => page.evaluate(() => "practiceTable" in globalThis);

export async function target(page: Page, ...names: string[]) {
  await page.evaluate(() => canvas.tokens.setTargets([]));
  if (!(await hasMap(page))) {
    return page.evaluate(
      (all) => canvas.tokens.setTargets(all.map((name) => canvas.scene.tokens.getName(name).id)),
      names,
    );
  }
  for (const name of names) {
    // A window may lie over the token, as it may at a table.
    await token(page, name).locator("button.target").dispatchEvent("click", { shiftKey: true });
    await expect(token(page, name)).toHaveClass(/targeted/);
  }
}

/** Opens someone's sheet from their token, on one of its pages. */
export async function openSheet(page: Page, name: string, tab?: string) {
  await closeWindows(page);
  if (await hasMap(page)) await token(page, name).dblclick();
  else await page.evaluate((who) => void canvas.scene.tokens.getName(who).actor.sheet.render({ force: true }), name);
  const sheet = page.locator(".nb-window.sheet");
  await expect(sheet).toBeVisible();
  if (tab) await control(sheet, `page-${tab}`).click();
  return sheet;
}

export async function closeWindows(page: Page) {
  await page.evaluate(() =>
    Promise.all(
      [...foundry.applications.instances.values()]
        .filter(({ options }) => options.classes.includes("nb-window"))
        .map((app) => app.close()),
    ).then(() => undefined),
  );
}

export async function type(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Tab");
}

export const answer = (page: Page, choice: "yes" | "no") => page.locator(`dialog [data-action=${choice}]`).click();

/** What is stored for a token's actor, with its items by name. */
export const stored = (page: Page, name: string) =>
  page.evaluate((who) => {
    const { actor } = canvas.scene.tokens.getName(who);
    const items = Object.fromEntries(actor.items.map((item) => [item.name, item.toObject().system]));
    return { ...actor.toObject().system, items, uuid: actor.uuid, statuses: [...actor.statuses] };
  }, name);

export const expectStored = (page: Page, name: string, expected: object) =>
  expect.poll(() => stored(page, name)).toMatchObject(expected);

export const setSetting = (gm: Page, key: string, value: unknown) =>
  gm.evaluate(([name, to]) => game.settings.set("notched-blades", name, to).then(() => undefined), [key, value]);

/** Presses one of the GM's buttons under the tracker, and waits for the card that says it is done. */
export async function press(gm: Page, name: string) {
  await played(gm, () => control(tracker(gm).locator(".nb-controls"), name).click());
}

/** Does something, and waits until its card has been carried out. */
export async function played(page: Page, deed: () => Promise<unknown>) {
  const settled = () =>
    page.evaluate(() => game.messages.filter(({ system }) => ["applied", "told"].includes(system.status)).length);
  const before = await settled();
  await deed();
  await expect.poll(settled, { intervals: [25] }).toBeGreaterThan(before);
}

/** Ends the round and skips the next one's declarations. */
export async function nextRound(gm: Page) {
  await press(gm, "endRound");
  await press(gm, "close");
}

export async function shoot(page: Page, name: string) {
  if (process.env["SCREENSHOTS"]) await page.screenshot({ path: `${process.env["SCREENSHOTS"]}/${name}.png` });
}

/** Opens one of the windows that have a button at the top of the Actors tab. */
export async function openFromDirectory(page: Page, button: string, window = button) {
  await showTab(page, "actors");
  await control(page.locator(".nb-directory"), button).click();
  return panel(page, window);
}

/** An entry in one of our compendia, at the practice table. */
export async function packEntry(page: Page, pack: string, name: string) {
  await showTab(page, "compendium");
  const section = page.locator(`[data-pack="notched-blades.${pack}"]`);
  if (!(await section.locator("ol").isVisible())) await section.locator("button").click();
  return section.locator(".directory-item", { has: page.getByText(name, { exact: true }) });
}

/** Drags something on to a square of the practice table's map. */
export const dragToMap = (entry: Locator, column: number, row: number) =>
  entry.dragTo(entry.page().locator("#map"), { targetPosition: { x: 70 * column + 35, y: 70 * row + 35 } });

export const SHIFT = { modifiers: ["Shift"] };

export const uuidOf = async (page: Page, name: string) => (await stored(page, name)).uuid;

/** Sends commands as a macro would. */
export const act = (page: Page, orders: object) => page.evaluate((given) => game.system.api.act(given), orders);

/** Starts counting presses of the mouse button, a drag's among them, and gives a way to read the count. */
export async function countClicks(page: Page) {
  await page.evaluate(() => {
    globalThis.clicks = 0;
    addEventListener("pointerdown", () => globalThis.clicks++, true);
  });
  return () => page.evaluate(() => globalThis.clicks);
}
