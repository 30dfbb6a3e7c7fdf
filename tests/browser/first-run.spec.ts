import { playBrawl } from "./support/brawl.ts";
import {
  appWindow,
  clickGmControl,
  control,
  countClicks,
  dragToMap,
  lastCard,
  lastNotification,
  screenshot,
  setDice,
  SHIFT,
  token,
  tracker,
  waitForCard,
  waitForFollowUps,
} from "./support/page.ts";
import { showTab } from "./support/sidebar.ts";
import { expectInSight } from "./support/sight.ts";
import { expect, test } from "./support/table.ts";

const HOUND = "Bog Hound: Armor 15, 2 Hit Dice, Movement 90’, 1 bite attack doing 1d4 damage, Morale 6.";

test("from an empty world to a first blow in at most 12 clicks", { tag: ["@table", "@v13"] }, async ({ table }) => {
  const gm = await table.join("gm");
  await setDice(gm, { initiative: [6, 1], attack: 20 });
  const clicks = await countClicks(gm);

  await showTab(gm, "actors");
  await control(gm, "roll-character").click();
  await expect(gm.locator(".nb-window.sheet")).toBeVisible();
  const name = await control(gm.locator(".nb-window.sheet"), "name").inputValue();
  await screenshot(gm, "rolled-character");
  await gm.locator(".nb-window.sheet [data-action=close]").click();
  await control(gm, "import").click();
  await expect(control(gm, "pasted")).toBeFocused();
  await gm.keyboard.insertText(HOUND);
  await control(appWindow(gm, "import"), "create").click();
  await dragToMap(gm.locator("#actors .directory-item", { hasText: name }), 2, 2);
  await dragToMap(gm.locator("#actors .directory-item", { hasText: "Bog Hound" }), 3, 2);
  await expect(token(gm, "Bog Hound (1)")).toBeVisible();
  await showTab(gm, "combat");
  await clickGmControl(gm, "start-fight");
  await clickGmControl(gm, "fill");
  await waitForCard(gm, () => control(tracker(gm), "attack").click(SHIFT));

  await expect(lastCard(gm)).toContainText(new RegExp(`${name} hits Bog Hound|Bog Hound \\(1\\) hits ${name}`));
  expect(await clicks()).toBeLessThanOrEqual(12);
});

test(
  "a new world greets its GM once, with the rule sets and the rules",
  { tag: ["@table", "@v13"] },
  async ({ table }) => {
    const gm = await table.join("gm", { asIs: true });
    const player = await table.join("player1", { asIs: true });
    const welcome = gm.locator("#chat .nb-welcome");
    await expectInSight(control(welcome, "brawl"));
    await expect(control(welcome, "preset-both")).toHaveAttribute("aria-current");
    await screenshot(gm, "welcome");
    await control(welcome, "preset-blades").click();
    await expect(control(welcome, "preset-blades")).toHaveAttribute("aria-current");
    await expect.poll(() => player.evaluate(() => game.settings.get("notched-blades", "wear"))).toBe(false);
    await control(welcome, "preset-both").click();

    await control(welcome, "rules").click();
    await expect(gm.locator(".application", { hasText: "Ruling" })).toContainText("Defense die");
    await screenshot(gm, "rules-journal");
    await gm.locator(".application [data-action=close]").click();

    await gm.reload();
    await expectInSight(control(welcome, "brawl"));
    await waitForFollowUps(gm);
    await expect(welcome).toHaveCount(1);
    const greetings = (page) =>
      page.evaluate(() => game.messages.filter(({ type }) => type === "welcome").map(({ visible }) => visible));
    expect(await greetings(gm)).toEqual([true]);
    expect(await greetings(player)).toEqual([false]);
    expect(await player.evaluate(() => ui.sidebar.expanded)).toBe(false);
  },
);

test("asked for a second time, the brawl is shown and the GM is told why it is not built again", async ({ table }) => {
  const gm = await table.join("gm");
  await control(gm, "brawl").click();
  await expect(lastNotification(gm)).toContainText("The brawl is ready.");
  await showTab(gm, "chat");
  await control(gm, "brawl").click();
  await expect(lastNotification(gm)).toContainText("has been set up already");
  expect(await gm.evaluate(() => game.scenes.filter(({ name }) => name === "Tavern brawl").length)).toBe(1);
});

test(
  "a GM and two players get from the welcome to the end of the brawl, with every button in sight",
  { tag: ["@table", "@v13"] },
  async ({ table }) => {
    test.slow();
    const gm = await table.join("gm", { asIs: true });
    const players = [await table.join("player1", { asIs: true }), await table.join("player2", { asIs: true })];
    await control(gm, "brawl").click();
    await expectInSight(control(tracker(gm), "begin"));
    await control(gm, "brawl").click();
    expect(await playBrawl(gm, players)).toBeGreaterThan(1);
    expect(await gm.evaluate(() => game.actors.size)).toBe(6);
  },
);
