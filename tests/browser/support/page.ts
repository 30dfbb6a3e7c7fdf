import type { Locator, Page } from "@playwright/test";
import { expect } from "./table.ts";
import { showTab } from "./sidebar.ts";

/** Polling intervals, in milliseconds. Playwright's own begin at 100, and most changes arrive sooner. */
const OFTEN = { intervals: [20, 20, 50, 100] };

/**
 * Fixes the next dice on the writer's page, by purpose. Any die not given comes from a seeded generator, which gives
 * the same faces as long as the dice are rolled in the same order.
 */
export async function setDice(gm: Page, faces: Record<string, number | number[]> = {}) {
  await gm.evaluate((given) => {
    if (!globalThis.fixedFaces) {
      let seed = 7;
      const { evaluate } = Roll.prototype;
      Roll.prototype.evaluate = async function (...options) {
        await evaluate.apply(this, options);
        for (const die of this.dice) {
          for (const result of die.results) {
            seed = (seed * 48271) % 2147483647;
            result.result = globalThis.fixedFaces[this.options.purpose]?.shift() ?? 1 + (seed % die.faces);
          }
        }
        return this;
      };
    }
    globalThis.fixedFaces = Object.fromEntries(
      Object.entries(given).map(([purpose, each]) => [purpose, [each].flat()]),
    );
  }, faces);
}

/** One of our controls, by its `data-name`. Those on a sheet's other tabs, or in a hidden Combat tab, are left out. */
export const control = (within: Page | Locator, name: string) =>
  within.locator(`[data-name="${name}"]:not(:is(.nb-page.tab, #combat):not(.active) *)`);
/** The tracker that the user can see: popped out, or in the sidebar. */
export const tracker = (page: Page) => page.locator("#combat-popout, body:not(:has(#combat-popout)) #combat.active");
export const promptBar = (page: Page) => page.locator("#nb-prompt-bar");
export const banner = (page: Page) => tracker(page).locator(".nb-banner");
export const combatantRow = (page: Page, name: string) =>
  tracker(page).locator("li.combatant", { has: page.locator(`.name:text-is(${JSON.stringify(name)})`) });
export const mark = (within: Locator, name: string) => within.locator(`[data-mark="${name}"]`);
export const figure = (within: Locator, name: string) => control(within, name).locator("b");
export const cards = (page: Page) => page.locator("#chat .chat-log .nb-card");
export const lastCard = (page: Page) => cards(page).last();
export const appWindow = (page: Page, name: string) => page.locator(`.nb-window.nb-${name}`);
export const lastNotification = (page: Page) => page.locator("#notifications .notification").last();
export const weaponRow = (sheet: Locator, name: string) => sheet.locator(`[data-weapon=${JSON.stringify(name)}]`);

/** A token on the practice table's map. Foundry draws its own on a canvas, so there the helpers below use its API. */
export const token = (page: Page, name: string) =>
  page.locator("#map .token", { has: page.getByText(name, { exact: true }) });
export const hasMap = (page: Page) => page.evaluate(() => "practiceTable" in globalThis);

export async function target(page: Page, ...names: string[]) {
  await page.evaluate(() => canvas.tokens.setTargets([]));
  if (!(await hasMap(page))) {
    return page.evaluate(
      (all) => canvas.tokens.setTargets(all.map((name) => canvas.scene.tokens.getName(name).id)),
      names,
    );
  }
  for (const name of names) {
    // The click is dispatched, because a window may cover the token.
    await token(page, name).locator("button.target").dispatchEvent("click", { shiftKey: true });
    await expect(token(page, name)).toHaveClass(/targeted/);
  }
}

/** Firefox's driver sends a double click as two single ones, so there the event is dispatched. */
const doubleClick = (element: Locator) =>
  process.env["FIREFOX_PATH"] ? element.dispatchEvent("dblclick") : element.dblclick();

/** Opens an actor's sheet from its token, optionally on one tab. */
export async function openSheet(page: Page, name: string, tab?: string) {
  await closeWindows(page);
  if (await hasMap(page)) await doubleClick(token(page, name));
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

export async function closeTracker(page: Page) {
  await page.locator("#combat-popout [data-action=close]").click();
  await expect(page.locator("#combat-popout")).toHaveCount(0);
}

export async function fillField(field: Locator, text: string) {
  await field.fill(text);
  await field.press("Tab");
}

/** Pastes from the clipboard. `fill` types a line at a time, which takes minutes for a book. */
export async function pasteInto(field: Locator, text: string) {
  await field.page().context().grantPermissions(["clipboard-write"]);
  await field.selectText();
  await field.evaluate((_field, given) => navigator.clipboard.writeText(given), text);
  await field.press("ControlOrMeta+v");
}

export const answerDialog = (page: Page, choice: "yes" | "no") =>
  page.locator(`dialog [data-action=${choice}]`).click();

/** Opens the menu of an item on a sheet. Its entries are controls. */
export async function openItemMenu(sheet: Locator, item: string, by: "mouse" | "keyboard" = "mouse") {
  const button = control(sheet, "item").filter({ hasText: item, visible: true }).first();
  await (by === "mouse" ? button.click() : button.press("Enter"));
  const menu = sheet.page().locator("#context-menu");
  await expect(menu).toBeVisible();
  return menu;
}

/** Chooses one entry of an item's menu, and waits for the menu to close. */
export async function useItemMenu(sheet: Locator, item: string, entry: string) {
  const menu = await openItemMenu(sheet, item);
  await control(menu, entry).click();
  await expect(menu).toHaveCount(0);
}

/** Drops a folder as the sidebar or a compendium would give it. The practice table lists no folders to drag. */
export const dropFolder = (on: Locator, uuid: string) => dropDocument(on, "Folder", uuid);

/** The dialog that an entry of an item's menu opens. */
export const itemDialog = (page: Page) => page.locator("dialog.nb-dialog");
export const submitItemDialog = (page: Page) => itemDialog(page).locator("[data-action=ok]").click();

/** Opens the editor of a sheet's notes and types in it, key by key. The cursor stays there, and nothing is saved yet. */
export async function typeNotes(sheet: Locator, text: string) {
  await control(sheet, "notes").locator("button.toggle").click();
  await control(sheet, "notes").locator(".editor-content[contenteditable=true]").pressSequentially(text);
}

export const activeTab = (sheet: Locator) => sheet.locator(".nb-page.tab.active");

/** What is stored for a token's actor, with its items by name. */
export const stored = (page: Page, name: string) =>
  page.evaluate((who) => {
    const { actor } = canvas.scene.tokens.getName(who);
    const items = Object.fromEntries(actor.items.map((item) => [item.name, item.toObject().system]));
    return { ...actor.toObject().system, items, uuid: actor.uuid, statuses: [...actor.statuses] };
  }, name);

export const expectStored = (page: Page, name: string, expected: object) =>
  expect.poll(() => stored(page, name), OFTEN).toMatchObject(expected);

export const setSetting = (gm: Page, key: string, value: unknown) =>
  gm.evaluate(([name, to]) => game.settings.set("notched-blades", name, to).then(() => undefined), [key, value]);

export const setRollMode = (page: Page, mode: string) =>
  page.evaluate(
    async (name) =>
      void (await (game.release.generation < 14
        ? game.settings.set("core", "rollMode", `${name}roll`)
        : game.settings.set("core", "messageMode", name))),
    mode,
  );

/** Clicks one of the GM's buttons under the tracker, and waits for its chat card. */
export async function clickGmControl(gm: Page, name: string) {
  await waitForCard(gm, () => control(tracker(gm).locator(".nb-controls"), name).click());
}

/** Runs an action, and waits until it has posted a chat card and the card's changes are saved. */
export async function waitForCard(page: Page, action: () => Promise<unknown>) {
  const finishedCards = () =>
    page.evaluate(() => game.messages.filter(({ system }) => ["applied", "told"].includes(system.status)).length);
  const before = await finishedCards();
  await action();
  await expect.poll(finishedCards, OFTEN).toBeGreaterThan(before);
}

/** Ends the round and skips the next one's declarations. */
export async function nextRound(gm: Page) {
  await clickGmControl(gm, "endRound");
  await clickGmControl(gm, "close");
}

/** Saves a picture of the page, if SCREENSHOTS names a folder. */
export async function screenshot(page: Page, name: string) {
  if (process.env["SCREENSHOTS"]) await page.screenshot({ path: `${process.env["SCREENSHOTS"]}/${name}.png` });
}

/** Opens one of the windows that have a button at the top of the Actors tab. */
export async function openFromDirectory(page: Page, button: string, window = button) {
  await showTab(page, "actors");
  await control(page.locator(".nb-directory"), button).click();
  return appWindow(page, window);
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
export const act = (page: Page, commands: object) => page.evaluate((given) => game.system.api.act(given), commands);

/** Starts counting clicks and drags, and returns a function that reads the count. */
export async function countClicks(page: Page) {
  await page.evaluate(() => {
    globalThis.clicks = 0;
    addEventListener("pointerdown", () => globalThis.clicks++, true);
  });
  return () => page.evaluate(() => globalThis.clicks);
}

/**
 * Waits long enough for the follow-up of whatever has just happened: a write, its echo and a redraw. Call it before
 * asserting that something did not happen, since such an assertion passes at once.
 */
export async function waitForFollowUps(page: Page) {
  await page.evaluate(async () => {
    for (let pause = 0; pause < 3; pause++) {
      // A round trip and a frame are slower on a busy machine, so the wait grows with the load.
      await fetch(`systems/${game.system.id}/system.json`, { cache: "no-store" }).then((reply) => reply.text());
      await new Promise((resolve) => setTimeout(resolve, 80));
      await new Promise(requestAnimationFrame);
    }
  });
}

/**
 * Starts recording the text that floats from tokens at the practice table, and returns a function that reads it all.
 * The text is on the map for only two seconds, so looking for it there can both miss it and outwait it.
 */
export async function recordFloatingText(page: Page) {
  await page.evaluate(() => {
    globalThis.floated = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      floated.push(...added.filter((node) => node.matches?.(".scrolling-text")).map((node) => node.textContent));
    }).observe(document.querySelector("#map"), { childList: true });
  });
  return () => page.evaluate(() => globalThis.floated);
}

/** Holds back everything that a page at the practice table sends, by so many milliseconds. */
export const slowDown = (page: Page, lag: number) =>
  page.evaluate((delay) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      setTimeout(() => send.call(this, data), delay);
    };
  }, lag);

/** Drops a document as a sidebar, a compendium or another sheet would give it. */
export const dropDocument = (on: Locator, type: string, uuid: string) =>
  on.evaluate(
    (element, data) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(data));
      const { x, y, width, height } = element.getBoundingClientRect();
      const at = { clientX: x + width / 2, clientY: y + height / 2 };
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, ...at }));
    },
    { type, uuid },
  );

/** The UUID of an item that a token's actor has. */
export const itemUuid = (page: Page, name: string, item: string) =>
  page.evaluate(([who, what]) => canvas.scene.tokens.getName(who).actor.items.getName(what).uuid, [name, item]);

/** Updates a document as a module would. */
export const update = (page: Page, uuid: string, changes: object) =>
  page.evaluate(async ([id, data]) => void (await fromUuidSync(id).update(data)), [uuid, changes]);

/** Each of an actor's items, as its name, its place and its quantity. */
export const stacksOf = (page: Page, name: string) =>
  page.evaluate(
    (who) =>
      canvas.scene.tokens
        .getName(who)
        .actor.items.map(({ name, system }) => `${name} ${system.place} ${system.quantity}`),
    name,
  );

export const confirmDialog = (page: Page) => page.locator("dialog.nb-confirm");

/** Selects these tokens and no others. */
export const select = (page: Page, ...names: string[]) =>
  page.evaluate((all) => {
    canvas.tokens.releaseAll();
    for (const name of all) canvas.scene.tokens.getName(name).object.control({ releaseOthers: false });
  }, names);

/** A power's row on a sheet or in the window of traps. */
export const powerRow = (within: Locator, name: string) => within.locator(`[data-power=${JSON.stringify(name)}]`);

/** Opens a token's HUD at the practice table, and gives our panel in it. */
export async function openHud(page: Page, name: string) {
  await token(page, name).click({ button: "right" });
  return page.locator(".nb-hud");
}
