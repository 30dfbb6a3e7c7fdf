import AxeBuilder from "@axe-core/playwright";
import { screenshot } from "./support/page.ts";
import { expect, test } from "./support/table.ts";
import { visitEveryScreen } from "./support/screens.ts";

const TOUR = { tag: "@table" };
const long = (name: string) => `${name} of the Most Serene Republic of Schwarzburg-Sondershausen`;

/** Runs in the page: whatever is wider inside than the window, row or card that holds it. */
const spilling = () =>
  [...document.querySelectorAll(".nb-surface, .nb-page, .nb-tracker, .nb-controls, .nb-card, .nb-button")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.className}: ${box.textContent.trim().slice(0, 40)}`);

/** Runs in the page: figures that stand alone with no tooltip on them or around them. */
const unexplained = () =>
  [...document.querySelectorAll(".nb :is(b, td, small, input.number)")]
    .filter((figure) => /^[\d+−d%′/ -]+$/.test(figure.value ?? figure.textContent.trim()) && figure.checkVisibility())
    .filter((figure) => !figure.closest("[data-tooltip-text], .nb-sums, .nb-field"))
    .map((figure) => figure.parentElement.outerHTML.slice(0, 120));

for (const [theme, named] of [
  ["light", (name: string) => name],
  ["dark", long],
] as const) {
  test(`every screen fits, explains its figures and passes axe, in the ${theme} theme`, TOUR, async ({ table }) => {
    test.setTimeout(300_000);
    await visitEveryScreen(table, named, async (stop, page) => {
      if (!(await page.locator(`body.theme-${theme}`).count())) await page.locator("#theme").dispatchEvent("click");
      await screenshot(page, `${theme}-${stop}`);
      expect.soft(await page.evaluate(spilling), stop).toEqual([]);
      expect.soft(await page.evaluate(unexplained), stop).toEqual([]);
      // The landmarks around our markup are Foundry's to provide.
      const { violations } = await new AxeBuilder({ page })
        .options({ resultTypes: ["violations"] })
        .include(".nb")
        .disableRules("region")
        .setLegacyMode()
        .analyze();
      expect
        .soft(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`),
          stop,
        )
        .toEqual([]);
    });
  });
}

test("in a language with no Latin letters, none is left on any screen", TOUR, async ({ table }) => {
  test.setTimeout(300_000);
  const foreign = (text: string) =>
    text.replace(/{\w+}|[a-z]/gi, (found) =>
      found.length > 1 ? found : String.fromCharCode(0x3b1 + (found.charCodeAt(0) % 32)),
    );
  const { join } = table;
  table.join = async (seat) => {
    const page = await join(seat);
    await page.route("**/lang/en.json", async (route) => {
      const json = JSON.parse(await (await route.fetch()).text(), (_key, value) =>
        typeof value === "string" ? foreign(value) : value,
      );
      await route.fulfill({ json });
    });
    await page.reload();
    await page.waitForFunction("globalThis.game?.ready");
    return page;
  };
  await visitEveryScreen(table, foreign, async (stop, page) => {
    const texts = await page
      .locator(".nb, .nb *, .nb-window .window-title")
      .evaluateAll((all) =>
        all.flatMap((element) => [
          ...[...element.childNodes].map((node) =>
            element.matches("textarea, .nb-creature-source") ? "" : node.nodeValue,
          ),
          ...["aria-label", "data-tooltip-text", "placeholder", "alt"].map((name) => element.getAttribute(name)),
        ]),
      );
    expect(texts.join("")).toMatch(/\p{Script=Greek}{4}/u);
    // Dice are written the same in every language, and the compendium's traps go by their documents' own names.
    const traps = await page.evaluate(() => game.packs.get("notched-blades.traps").index.map(({ name }) => name));
    const latin = texts.filter((text) => !traps.includes(text) && /[a-z]/i.test(text?.replace(/d\d+/g, "") ?? ""));
    expect.soft([...new Set(latin)], stop).toEqual([]);
  });
});
