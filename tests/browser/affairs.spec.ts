// The duel at dawn, played by its buttons: won, lost and yielded, with a gambit and a maiming.

import type { Page } from "@playwright/test";
import {
  answerDialog,
  appWindow,
  banner,
  clickGmControl,
  closeWindows,
  combatantRow,
  confirmDialog,
  control,
  expectStored,
  figure,
  lastCard,
  mark,
  openFromDirectory,
  openHud,
  openSheet,
  screenshot,
  setDice,
  setSetting,
  SHIFT,
  target,
  tracker,
  update,
  uuidOf,
  waitForCard,
  weaponRow,
} from "./support/page.ts";
import { foe, hero, setUpScene, sword } from "./support/setup.ts";
import { showTab } from "./support/sidebar.ts";
import { expectInSight } from "./support/sight.ts";
import { expect, type Table, test } from "./support/table.ts";

const TAGS = { tag: ["@table", "@v13"] };
const [HERO, MASTER] = ["Challenger", "Fencing master"];

/** The challenger is the quicker unless `slower`, and has a Defense die of 4. */
async function beginDuel(table: Table, { masterDie = 6, slower = false } = {}) {
  table.seed = "dawn";
  const gm = await table.join("gm");
  const player = await table.join("player1");
  for (const page of [gm, player]) await page.getByLabel("Dismiss help").click();
  await showTab(gm, "combat");
  const heroIsFirst = await gm.evaluate((name) => game.combat.turns[0].name === name, HERO);
  const inOrder = (hero: number, master: number) => (heroIsFirst ? [hero, master] : [master, hero]);
  await setDice(gm, { initiative: slower ? inOrder(1, 6) : inOrder(6, 1), defense: inOrder(4, masterDie) });
  await clickGmControl(gm, "begin");
  await expect(control(tracker(player), "terms")).toHaveText("To first blood");
  return { gm, player };
}

const loseGrit = async (gm: Page, name: string) => update(gm, await uuidOf(gm, name), { "system.grit.value": 0 });

/** The master, who is the slower, declares first. The player answers with a plain attack, and the turns begin. */
async function declareBoth(gm: Page, player: Page) {
  await clickGmControl(gm, "declare-npcs");
  await waitForCard(player, () => control(combatantRow(player, HERO), "declare-attack").click());
  await clickGmControl(gm, "close");
}

async function tryGambit(gm: Page, player: Page, attack: number[], words: string) {
  await setDice(gm, { attack });
  await control(combatantRow(player, HERO), "attack").click();
  const dialog = appWindow(player, "attack");
  await dialog.getByRole("button", { name: "Gambit" }).click();
  await control(dialog, "words").fill(words);
  await waitForCard(player, () => control(dialog, "strike").click());
}

test("the duel is won, told, and paid for", TAGS, async ({ table }) => {
  const { gm, player } = await beginDuel(table, { masterDie: 1 });
  await declareBoth(gm, player);
  // The master fences, and only the GM is told why.
  await expect(combatantRow(player, MASTER)).toContainText("Improve Defense");
  await expect(control(combatantRow(gm, MASTER), "reason")).toHaveText(
    "That Defense die is worth a round to turn over.",
  );
  await expect(player.locator("body")).not.toContainText("worth a round");
  await screenshot(gm, "affair-master-gm");
  await screenshot(player, "affair-master-player");

  await loseGrit(gm, MASTER);
  await setDice(gm, { attack: 19, damage: 3 });
  await waitForCard(player, () => control(combatantRow(player, HERO), "attack").click(SHIFT));
  const closing = lastCard(player).locator(".nb-line").last();
  await expect(closing).toHaveText(
    "After 1 round, the day belongs to Challenger. " +
      "It turned in round 1, when Challenger got past the guard of Fencing master with Rapier. " +
      "Fencing master is bleeding, and honour is satisfied.",
  );
  await expect(banner(player)).toHaveText("The affair is settled");
  await expect(control(tracker(player), "decided")).toHaveText("The foes are beaten.");
  await expect(mark(combatantRow(player, MASTER), "beaten")).toBeVisible();
  await expectInSight(closing, control(tracker(gm), "endFight"));
  await expect(control(tracker(gm), "endRound")).toHaveCount(0);
  await screenshot(gm, "affair-won-gm");
  await screenshot(player, "affair-won-player");

  await control(tracker(gm), "undo").click();
  await expect(banner(player)).toHaveText("Challenger to act");
  await setDice(gm, { attack: 19, damage: 3 });
  await waitForCard(player, () => control(combatantRow(player, HERO), "attack").click(SHIFT));
  await control(tracker(gm), "endFight").click();
  await waitForCard(gm, () => answerDialog(gm, "yes"));
  await control(await openFromDirectory(gm, "party"), "spoils").click();
  await expect(appWindow(gm, "spoils")).toContainText("worth 250 XP");
});

test("the duel is lost to a master who waits to hear the challenger", TAGS, async ({ table }) => {
  const { gm, player } = await beginDuel(table, { slower: true });
  await expect(banner(gm)).toHaveText("Declarations: Challenger is next");
  await expect(control(tracker(gm), "declare-npcs")).toHaveCount(0);
  await waitForCard(player, () => control(combatantRow(player, HERO), "improveDefense").click());
  await loseGrit(gm, HERO);
  await clickGmControl(gm, "fill");
  await expect(combatantRow(player, MASTER)).toContainText("Aggressive");
  await expect(control(combatantRow(gm, MASTER), "reason")).toContainText("will not be attacking");
  await setDice(gm, { attack: 15, damage: 2, offDamage: 1 });
  await clickGmControl(gm, "mob");
  await expect(lastCard(player)).toContainText("the day belongs to Fencing master");
  await screenshot(player, "affair-lost-player");

  // The loser will not have it, and it goes on to the death.
  await control(tracker(gm), "terms").selectOption("death");
  await expect(lastCard(player)).toHaveText(/From now on it is to the death.\s+Challenger is back in the fight./);
  await expect(control(tracker(player), "terms")).toHaveCount(0);
  await expect(control(tracker(gm), "endRound")).toBeVisible();
});

test("the duel is yielded, and a blow after that is dishonour", TAGS, async ({ table }) => {
  const { gm, player } = await beginDuel(table);
  await expect(control(combatantRow(player, MASTER), "yield")).toHaveCount(0);
  await control(combatantRow(player, HERO), "yield").click();
  await answerDialog(player, "no");
  await expect(control(await openHud(player, HERO), "yield")).toBeVisible();
  await control(await openSheet(player, HERO), "yield").click();
  await waitForCard(player, () => answerDialog(player, "yes"));
  await expect(lastCard(gm)).toContainText(/Challenger yields.*belongs to Fencing master.*lives to tell it/s);
  await expect(control(player, "yield")).toHaveCount(0);

  await target(gm, HERO);
  await control(weaponRow(await openSheet(gm, MASTER), "Rapier"), "attack").click(SHIFT);
  await expect(confirmDialog(gm)).toContainText("To strike them now would be dishonour.");
  await screenshot(gm, "affair-dishonour-gm");
  await waitForCard(gm, () => answerDialog(gm, "yes"));
  await expect(lastCard(player)).toContainText("Dishonour! Fencing master turns on Challenger");
  await closeWindows(gm);
  await waitForCard(gm, () => control(combatantRow(gm, HERO), "bringBack").click());
  await expect(control(combatantRow(player, HERO), "yield")).toBeVisible();
});

test("a gambit's result and price are one click, which the GM can draw again, and edit", TAGS, async ({ table }) => {
  const { gm, player } = await beginDuel(table);
  await declareBoth(gm, player);
  await control(tracker(gm), "mob-round").click();
  await expect(control(tracker(gm), "mob-stop")).toBeVisible();
  await tryGambit(gm, player, [20, 1], "I flick my cloak over his blade");
  await expectInSight(control(lastCard(player), "gambit-disarm"), control(combatantRow(player, HERO), "gambit-disarm"));
  await expect(control(lastCard(player), "gambit-made-up")).toHaveCount(0);
  await screenshot(player, "affair-gambit-player");
  await screenshot(gm, "affair-gambit-gm");
  // The NPCs were left to play on, and wait for it.
  await expect(mark(combatantRow(gm, MASTER), "acted")).toHaveCount(0);
  await control(tracker(gm), "mob-stop").click();
  await expect(control(tracker(gm), "mob-round")).toBeVisible();

  await setDice(gm, { table: 2 });
  await waitForCard(player, () => control(lastCard(player), "gambit-disarm").dblclick());
  await expect(lastCard(player)).toContainText(/Fencing master drops Rapier.*pays the price: Footing.*is Down/s);
  await expect(control(player, "gambit-disarm")).toHaveCount(0);
  await expect(control(player, "draw-again")).toHaveCount(0);
  await screenshot(gm, "affair-price-gm");

  await control(lastCard(gm), "edit-table").click();
  const sheet = gm.locator(".roll-table-sheet");
  await sheet.getByLabel("Description").first().fill("<p>Your &lt;b&gt;wig&lt;/b&gt; slips. [ Notch ] [sic]</p>");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => gm.evaluate(() => game.tables.contents[0].results.contents[0].description)).toContain("wig");
  await setDice(gm, { table: 1 });
  await control(lastCard(gm), "draw-again").dispatchEvent("click");
  await expect(lastCard(player)).toContainText("“Your <b>wig</b> slips. [sic]” Rapier takes a notch.");
  await expectStored(gm, MASTER, { items: { Rapier: { place: "dropped" } } });
  await expect(mark(combatantRow(player, HERO), "down")).toHaveCount(0);

  await control(tracker(gm), "undo").dispatchEvent("click");
  await expectStored(gm, HERO, { items: { Rapier: { notches: 0 } } });
  await expect(control(combatantRow(player, HERO), "gambit-disarm")).toBeVisible();
});

test("a fumble is drawn in one click, and the GM can make a success a power", TAGS, async ({ table }) => {
  const { gm, player } = await beginDuel(table);
  await declareBoth(gm, player);
  await tryGambit(gm, player, [1, 1], "I vault the sundial");
  await setDice(gm, { table: 2 });
  await waitForCard(player, () => control(combatantRow(player, HERO), "gambit-fumble").click());
  await expect(lastCard(gm)).toContainText(/Challenger fumbles: Empty hand.*drops Rapier/s);

  await clickGmControl(gm, "endRound");
  await declareBoth(gm, player);
  await tryGambit(gm, player, [20, 20], "A handful of wet grass");
  await control(lastCard(gm), "gambit-made-up").click();
  await screenshot(gm, "affair-power-gm");
  await waitForCard(gm, () => control(appWindow(gm, "gambit-power"), "apply").click());
  await expect(mark(combatantRow(player, MASTER), "blinded")).toBeVisible();
});

test("a wound is made lasting from its card, and the sheet says what it costs", TAGS, async ({ table }) => {
  const { gm, player } = await beginDuel(table, { slower: true });
  await waitForCard(player, () => control(combatantRow(player, HERO), "improveDefense").click());
  await loseGrit(gm, HERO);
  await clickGmControl(gm, "fill");
  await setDice(gm, { attack: 19, damage: 6, offDamage: 1, woundPlace: 4 });
  await clickGmControl(gm, "mob");
  await expect(lastCard(player)).toContainText("A serious wound to the left arm! “The bone goes");
  await expect(lastCard(player)).toContainText("Fencing master gave Challenger a grave wound to the left arm.");
  await expect(control(player, "make-lasting")).toHaveCount(0);
  await screenshot(gm, "affair-wound-gm");
  await waitForCard(gm, () => control(lastCard(gm), "make-lasting").click());
  await expect(lastCard(player)).toContainText("It has cost Challenger a hand. Parrying dagger falls to the ground.");
  await expect(control(gm, "make-lasting")).toHaveCount(0);

  const sheet = await openSheet(player, HERO);
  await expect(control(sheet, "wound-story")).toHaveText(
    "Dealt by Fencing master. A hand is lost: no off hand, and no two-handed weapon.",
  );
  await expect(control(sheet, "wound-lasting")).toBeDisabled();
  await control(sheet, "wound-story").scrollIntoViewIfNeeded();
  await screenshot(player, "affair-maimed-player");
  await gm.evaluate(async (name) => {
    const hook = await game.packs.get("notched-blades.equipment").getDocument("hook000000000000");
    await game.actors.getName(name).createEmbeddedDocuments("Item", [hook.toObject()]);
  }, HERO);
  await expect(weaponRow(sheet, "Hook")).toContainText("Off hand");
  await expect(control(sheet, "wound-story")).toContainText("The hook is the off hand.");

  await control(await openSheet(gm, HERO), "wound-place").selectOption("foot");
  await expect(figure(sheet, "speed")).toHaveText("60′");
  await setSetting(gm, "wounds", false);
  await expect(control(sheet, "wound-story")).toContainText("half speed, and no charge");
});

test("terms are chosen before there is an encounter, and a style on a row or a sheet", TAGS, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero(), foe("Bravo", { level: 2 }, [sword()])]);
  await showTab(gm, "combat");
  await control(tracker(gm), "terms").selectOption("disarm");
  await clickGmControl(gm, "start-fight");
  await expect(control(tracker(player), "terms")).toHaveText("To the disarm");
  await expect(control(tracker(player), "style")).toHaveCount(0);

  const style = control(combatantRow(gm, "Bravo"), "style");
  await style.click();
  expect(await gm.evaluate(() => canvas.tokens.controlled.length)).toBe(0);
  await style.selectOption("reckless");
  const sheet = await openSheet(gm, "Bravo");
  await expect(control(sheet, "style")).toHaveValue("reckless");
  await screenshot(gm, "affair-style-gm");
  await control(sheet, "style").selectOption("brawler");
  await expect(style).toHaveValue("brawler");
  await clickGmControl(gm, "declare-npcs");
  await expect(combatantRow(player, "Bravo")).toContainText("Stun on Hero");
  await waitForCard(gm, () => control(combatantRow(gm, "Bravo"), "yield").click());
  await expect(banner(player)).toHaveText("The affair is settled");
});
