import type { Page } from "@playwright/test";

type Tab = "chat" | "combat" | "actors" | "tables" | "compendium";

export const tabButton = (page: Page, tab: Tab) => page.locator(`#sidebar-tabs [data-tab=${tab}]`);

/** Shows a sidebar tab. In Foundry 13, a click on the tab that is already in view would collapse the sidebar. */
export async function showTab(page: Page, tab: Tab): Promise<void> {
  const isShown = await page.evaluate(`ui.sidebar.expanded && ui.sidebar.tabGroups.primary === "${tab}"`);
  if (!isShown) await tabButton(page, tab).click();
}
