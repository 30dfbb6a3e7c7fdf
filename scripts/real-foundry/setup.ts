import { type Browser, chromium, type FullConfig, type Page } from "@playwright/test";
import { chosenHost } from "./host.ts";
import { asGm } from "./login.ts";
import { survey } from "./survey.ts";
import { clear, furnish, markingContext } from "./world.ts";

/** Runs before all the tests, and what it returns after them. The reporter finds the survey in the metadata. */
export default async function setUp({ projects, metadata }: FullConfig): Promise<() => Promise<void>> {
  const host = chosenHost();
  if (!host) throw new Error("Start this with `npm run test:foundry`.");
  const inBrowser = async <T>(work: (browser: Browser) => Promise<T>): Promise<T> => {
    const browser = await chromium.launch(projects[0]?.use.launchOptions);
    return work(browser).finally(() => browser.close());
  };
  const change = (work: (gm: Page) => Promise<void>): Promise<void> =>
    inBrowser(async (browser) => asGm(await markingContext(browser), host, work));

  metadata["survey"] = await inBrowser((browser) => survey(browser, host));
  // While a world is empty, Foundry may add and activate a scene of its own at each log-in.
  await change(async (gm) => {
    await clear(gm);
    await furnish(gm, host, "empty");
  });
  return () => change(clear);
}
