// The duel at dawn, from the welcome card and as a world of the practice table's.

import type { Page } from "@playwright/test";
import { combatantRow, control, lastNotification, screenshot, token, tracker, waitForCard } from "./support/page.ts";
import { showTab } from "./support/sidebar.ts";
import { expectInSight } from "./support/sight.ts";
import { expect, test } from "./support/table.ts";

const TAGS = { tag: ["@table", "@v13"] };

const contents = (page: Page) =>
  page.evaluate(() => ({
    scenes: game.scenes.filter(({ tokens }) => tokens.size > 0).map(({ name, active }) => ({ name, active })),
    actors: game.actors.map(({ name, isOwner }) => ({ name, isOwner })),
    fights: game.combats.map(({ started, system, combatants }) => ({
      started,
      terms: system.terms,
      places: combatants.map(({ token: { name, x, y } }) => [name, x, y]),
    })),
  }));

/** The world as a player who owns the challenger finds it. */
const READY = {
  scenes: [{ name: "A duel at dawn", active: true }],
  actors: [
    { name: "Challenger", isOwner: true },
    { name: "Fencing master", isOwner: false },
  ],
  fights: [
    {
      started: false,
      terms: "firstBlood",
      places: [
        ["Challenger", 400, 400],
        ["Fencing master", 500, 400],
      ],
    },
  ],
};

async function expectReadyToBegin(gm: Page, player: Page, picture: string) {
  await expect.poll(() => contents(player)).toEqual(READY);
  await expect(player.locator('#map [src$="assets/dawn.svg"], #map [style*="assets/dawn.svg"]')).toBeVisible();
  await expectInSight(token(gm, "Challenger"), token(gm, "Fencing master"), control(tracker(gm), "begin"));
  await screenshot(gm, picture);
  await waitForCard(gm, () => control(tracker(gm), "begin").click());
  await expect(combatantRow(player, "Fencing master")).toBeVisible();
  await expectInSight(token(player, "Challenger"), token(player, "Fencing master"));
  expect(await player.evaluate(() => game.combat.system.terms)).toBe("firstBlood");
}

test("the welcome card sets up the duel at dawn once, for any player", TAGS, async ({ table }) => {
  const gm = await table.join("gm", { asIs: true });
  const player = await table.join("player2", { asIs: true });
  await expectInSight(control(gm, "dawn"), control(gm, "brawl"), control(gm, "rules"));
  await control(gm, "dawn").dblclick();
  await expectInSight(control(tracker(gm), "begin"));
  await expect(gm.locator("#notifications")).toContainText("The duel is ready.");
  await control(gm, "dawn").click();
  await expect(lastNotification(gm)).toContainText("The duel has been set up already");
  await expectReadyToBegin(gm, player, "dawn-from-welcome");
});

test("the duel and the brawl can be set up in one world", TAGS, async ({ table }) => {
  const gm = await table.join("gm");
  await control(gm, "brawl").click();
  await expect(combatantRow(gm, "Bravo")).toBeVisible();
  await control(gm, "dawn").click();
  await expect(tracker(gm).locator(".combatant")).toHaveCount(2);
  expect((await contents(gm)).fights.map(({ terms }) => terms)).toEqual(["death", "firstBlood"]);
});

test("the practice table has the duel at dawn as a world, with Player 1 as the challenger", TAGS, async ({ table }) => {
  table.seed = "dawn";
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await expect(gm.getByRole("link", { name: "Duel at dawn" })).toHaveAttribute("href", /world=dawn&/);
  await expect(player.locator("#help")).toContainText("white flag");
  const own = await player.evaluate(() => game.user.character.items.map(({ name }) => name));
  expect(own).toEqual(expect.arrayContaining(["Rapier", "Parrying dagger"]));
  await showTab(gm, "combat");
  await expectReadyToBegin(gm, player, "dawn-world");
});
