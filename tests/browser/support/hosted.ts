import type { Browser, BrowserContext } from "@playwright/test";
import type { Host } from "../../../scripts/real-foundry/host.ts";
import { asGm, gmOf, LOADING_MS, logIn } from "../../../scripts/real-foundry/login.ts";
import type { HookRegistry } from "../../../scripts/real-foundry/page-globals.ts";
import { clear, furnish, markingContext } from "../../../scripts/real-foundry/world.ts";
import { SYSTEM_ID } from "../../../table/shared/protocol.ts";
import { SEATS } from "../../../table/shared/seats.ts";
import { liftTab } from "./sidebar.ts";
import type { Venue } from "./table.ts";

declare const game: { ready: boolean };
declare const Hooks: HookRegistry;
declare const ui: {
  sidebar?: { expand: () => void };
  notifications: { clear?: () => void };
};
declare const foundry: { nue?: { Tour: { activeTour?: { exit: () => void } | null } } };

const DRAWING_MS = 10_000;

/** What Foundry says of a browser that has no graphics card. */
const NOISE = /hardware acceleration|WebGL|screen resolution|favicon/i;

/** Runs in the page, on every load: clears away what greets a new user, and shows the chat log and the tracker. */
function arrangeScreen(lift: typeof liftTab): void {
  const waiting = setInterval(() => {
    if (!("Hooks" in globalThis)) return;
    clearInterval(waiting);
    Hooks.on("renderUserConfig", (sheet: { close: () => unknown }) => void sheet.close());
  });
  const drawing = setInterval(() => {
    if (!("game" in globalThis && game.ready && document.querySelector("#combat > *"))) return;
    clearInterval(drawing);
    if ("nue" in foundry) foundry.nue?.Tour.activeTour?.exit();
    if ("clear" in ui.notifications) ui.notifications.clear?.();
    if ("sidebar" in ui) ui.sidebar?.expand();
    lift("combat");
  }, 20);
}

/** A server's one world, which is cleared and furnished afresh for each test. */
export function hostedVenue(browser: Browser, host: Host): Venue {
  const loggedIn = new Set<BrowserContext>();
  return {
    async newContext() {
      const context = await markingContext(browser);
      await context.addInitScript(`(${arrangeScreen})(${liftTab})`);
      return context;
    },
    async prepare(gmContext, seed) {
      await asGm(gmContext, host, async (gm) => {
        await clear(gm);
        await furnish(gm, host, seed);
      });
      loggedIn.add(gmContext);
    },
    async enter(page, seat) {
      const account = seat === "gm" ? gmOf(host) : { name: SEATS[seat].name, password: host.guestPassword };
      if (loggedIn.has(page.context())) await page.goto(`${host.url}/game`);
      else await logIn(page, host.url, account);
      loggedIn.add(page.context());
      await page.waitForFunction("globalThis.game?.ready", undefined, { timeout: LOADING_MS });
      // A tracker that cannot be drawn is for the test to find, and need not stop those that do without it.
      await page.waitForSelector("[data-lifted]", { timeout: DRAWING_MS }).catch(() => undefined);
    },
    // Core has warnings of its own. One about us names our script in its stack.
    minds: (type, text) => text.includes(`systems/${SYSTEM_ID}/`) || (type === "error" && !NOISE.test(text)),
  };
}
