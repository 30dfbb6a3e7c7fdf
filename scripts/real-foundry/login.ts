import { type BrowserContext, expect, type Page } from "@playwright/test";
import type { Host } from "./host.ts";

const FORM_MS = 20_000;
/** Foundry draws its canvas without a graphics card here. */
export const LOADING_MS = 120_000;

export interface Account {
  name: string;
  password: string;
}

export const gmOf = ({ gm, password }: Host): Account => ({ name: gm, password });

/** Older builds list the users and grey out whoever is connected, as the tab that has just been closed may still be. */
async function pickUser(page: Page, name: string): Promise<void> {
  const list = page.locator("select[name=userid]");
  const option = list.locator(`option:text-is(${JSON.stringify(name)})`);
  await list.waitFor();
  if ((await option.count()) === 0) throw new Error(`That world has no user called ${name}. Name the GM with --gm.`);
  await expect(async () => {
    if ((await option.getAttribute("disabled")) !== null) await page.reload();
    await list.selectOption({ label: name }, { timeout: 1000 });
  })
    .toPass({ timeout: FORM_MS })
    .catch(() => {
      throw new Error(`${name} is already logged in. Close that tab.`);
    });
}

/** Logs in through the join page, and resolves once the browser has left it for the game. */
export async function logIn(page: Page, url: string, { name, password }: Account): Promise<void> {
  const response = await page.goto(`${url}/join`).catch(() => undefined);
  const field = page.locator("select[name=userid], input[name=username]").first();
  const shown = (): Promise<boolean> =>
    field.waitFor({ timeout: FORM_MS }).then(
      () => true,
      () => false,
    );
  if (!response?.ok() || !(await shown())) throw new Error(`${url}/join shows no log-in form. Is a world launched?`);

  const typed = page.locator("input[name=username]");
  const asksForName = await typed.isVisible();
  if (asksForName) await typed.fill(name);
  else await pickUser(page, name);
  const form = page.locator("form", { has: field });
  await form.locator("input[name=password]").fill(password);

  const errors = page.locator("#notifications .notification.error");
  const complaint = errors.nth(await errors.count());
  if (asksForName) await page.evaluate("document.querySelector('input[name=username]').form.requestSubmit()");
  else await form.locator("button[name=join]").click();
  const left = (): boolean => !new URL(page.url()).pathname.endsWith("/join");
  const answered = async (): Promise<boolean> => left() || complaint.isVisible();
  await expect
    .poll(answered, { timeout: FORM_MS, intervals: [50] })
    .toBe(true)
    .catch(() => undefined);
  if (!left()) throw new Error(`Foundry did not let ${name} in. Check --gm and --password.`);
}

/** Does some work as the GM in a tab of its own, which is closed afterwards. The context stays logged in. */
export async function asGm<T>(context: BrowserContext, host: Host, work: (page: Page) => Promise<T>): Promise<T> {
  const page = await context.newPage();
  try {
    await logIn(page, host.url, gmOf(host));
    await page.waitForFunction("globalThis.game?.ready", undefined, { timeout: LOADING_MS });
    return await work(page);
  } finally {
    await page.close();
  }
}
