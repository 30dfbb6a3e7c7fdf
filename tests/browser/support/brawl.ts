import type { Page } from "@playwright/test";
import { appWindow, banner, control, lastCard, screenshot, setDice, tracker, waitForCard } from "./page.ts";
import { expectInSight } from "./sight.ts";
import { expect } from "./table.ts";

const PLAYERS_BUTTONS = ["decline", "declare-attack", "attack", "reload"];
const GMS_BUTTONS = ["side-morale", "endFight", "declare-npcs", "fill", "close", "mob", "endRound"];
const MOST_CLICKS = 300;

/** Waits until a page's tracker shows the fight as the GM's page holds it. */
async function caughtUp(page: Page, gm: Page) {
  const count = await gm.evaluate(() => game.messages.size);
  await page.waitForFunction(
    (size) => game.messages.size >= size && game.messages.contents.at(-1).system.status !== "applying",
    count,
    { polling: 10 },
  );
  await page.evaluate(() => ui.combat.popout.render().then(() => undefined));
}

/** The first of those buttons that the tracker offers. A GM is offered only what is marked as the thing to do. */
async function offered(page: Page, names: string[], within: string) {
  const found = await tracker(page)
    .locator(within)
    .evaluateAll((all) => all.map(({ dataset }) => dataset.name));
  const name = names.find((each) => found.includes(each));
  // The last to declare is the first to be asked.
  return name && { name, button: tracker(page).locator(`${within}[data-name=${name}]`).last() };
}

/**
 * Plays the tavern brawl from Begin to its end, as people who never scroll or move a window would. The players take it
 * in turns to answer for the party. Resolves to the number of rounds.
 */
export async function playBrawl(gm: Page, players: Page[]): Promise<number> {
  // Four blows cannot fell six foes, so there is a second round as long as the foes' morale holds.
  await setDice(gm, { attack: [15, 2, ...Array(60).fill(18)], damage: Array(60).fill(6), morale: [1, 1, 1, 1] });
  await waitForCard(gm, () => control(tracker(gm), "begin").click());
  for (const page of [gm, ...players]) await expectInSight(banner(page));

  for (let clicks = 0; clicks < MOST_CLICKS; clicks++) {
    const player = players[clicks % players.length];
    await Promise.all([gm, player].map((page) => caughtUp(page, gm)));
    const gmStep = await offered(gm, GMS_BUTTONS, ".nb-controls .primary");
    const playerStep = gmStep?.name !== "endFight" && (await offered(player, PLAYERS_BUTTONS, "button"));
    const [page, step] = playerStep ? [player, playerStep] : [gm, gmStep];
    if (!step) throw new Error(`Nobody has a button to press, at: ${await banner(gm).textContent()}`);
    await expectInSight(step.button, banner(player), lastCard(player).locator("> :not(button)").last());
    await screenshot(page, `brawl-${step.name}`);
    if (step.name === "endFight") {
      const rounds = await gm.evaluate(() => game.combat.round);
      await step.button.click();
      await gm.locator("dialog [data-action=yes]").click();
      for (const each of [gm, ...players]) await expect(each.locator("#combat-popout")).toHaveCount(0);
      return rounds;
    }
    await waitForCard(gm, async () => {
      await step.button.click();
      if (step.name !== "attack") return;
      const strike = control(appWindow(page, "attack"), "strike");
      await expectInSight(strike, banner(page));
      await expect(appWindow(page, "attack")).toContainText("Against");
      await screenshot(page, "brawl-attack-dialog");
      await strike.click();
    });
  }
  throw new Error("The brawl does not end");
}
