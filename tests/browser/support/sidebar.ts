import type { Page } from "@playwright/test";

/**
 * Runs in the page. Foundry's sidebar shows one tab at a time, and the journeys need another beside the chat log. A
 * popout would put a second copy of every control on the page, so the tab's own element is lifted out.
 */
export function liftTab(tab: string): void {
  for (const lifted of document.querySelectorAll<HTMLElement>("[data-lifted]")) lifted.style.cssText = "display: none";
  const element = document.getElementById(tab);
  if (!element) throw new Error(`The sidebar has no tab with the id ${tab}`);
  element.dataset["lifted"] = "";
  element.style.cssText = `position: fixed; inset: 40px 360px 0 auto; z-index: 90; display: flex !important;
    flex-direction: column; width: 300px; height: auto; background: gray; pointer-events: auto`;
  document.body.append(element);
}

/** Shows a sidebar tab in place of the tracker, on any server. */
export async function showTab(page: Page, tab: "combat" | "actors" | "compendium"): Promise<void> {
  if ((await page.locator("[data-lifted]").count()) > 0) await page.evaluate(liftTab, tab);
  else await page.locator(`#${tab}-tab`).click();
}
