import {
  act,
  answerDialog,
  appWindow,
  clickGmControl,
  closeWindows,
  combatantRow,
  confirmDialog,
  control,
  expectStored,
  fillField,
  lastCard,
  lastNotification,
  mark,
  nextRound,
  openFromDirectory,
  openHud,
  openSheet,
  screenshot,
  select,
  setRollMode,
  stored,
  target,
  token,
  tracker,
  uuidOf,
  waitForCard,
} from "./support/page.ts";
import { foe, hero, setUpScene, startCombat } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const give = async (gm, name, condition, dice, unit = "turns", more = {}) =>
  expect(
    await act(gm, {
      type: "setCondition",
      people: [await uuidOf(gm, name)],
      condition,
      lasts: { dice, unit },
      ...more,
    }),
  ).toBe(true);

test(
  "a condition shows its time everywhere, and the GM edits it wherever it shows",
  { tag: ["@table", "@v13"] },
  async ({ table }) => {
    const { gm, player } = await startCombat(table, [hero(), foe("Thug")]);
    const dialog = appWindow(gm, "condition");
    const press = (name) => waitForCard(gm, () => control(dialog, name).click());
    const shown = mark(combatantRow(player, "Hero"), "blinded");

    await control(combatantRow(gm, "Hero"), "add-condition").click();
    await control(dialog, "condition").selectOption("blinded");
    await fillField(control(dialog, "lasts"), "two");
    await control(dialog, "set").click();
    await expect(lastNotification(gm)).toContainText("“two” is not dice");
    await fillField(control(dialog, "lasts"), "2");
    await press("set");
    await expect(shown).toHaveText("Blinded, 2 rounds");
    await expect(shown.locator("button")).toHaveCount(0);
    await expect(control(player, "add-condition")).toHaveCount(0);
    await expectStored(player, "Hero", { statuses: expect.arrayContaining(["blinded"]) });
    await token(player, "Hero").hover();
    await expect(player.locator(".nb-token-marks")).toHaveText("Blinded, 2 rounds");
    await screenshot(player, "condition-token");
    await token(player, "Thug").hover();
    await expect(player.locator(".nb-token-marks")).toHaveCount(0);

    await mark(combatantRow(gm, "Hero"), "blinded").locator("button").click();
    await expect(control(dialog, "lift")).toBeVisible();
    await screenshot(gm, "condition-dialog");
    await press("lengthen");
    await expect(shown).toHaveText("Blinded, 3 rounds");
    await mark(await openHud(gm, "Hero"), "blinded")
      .locator("button")
      .click();
    await screenshot(gm, "condition-hud");
    await press("lengthen");
    await expect(shown).toHaveText("Blinded, 4 rounds");
    await mark(await openSheet(gm, "Hero"), "blinded")
      .locator("button")
      .click();
    await control(dialog, "unit").selectOption("days");
    await press("set");
    await expect(mark(await openSheet(player, "Hero"), "blinded")).toHaveText("Blinded, 1 day");
    await screenshot(gm, "condition-sheet");
    await closeWindows(gm);
    await mark(await openFromDirectory(gm, "party"), "blinded")
      .locator("button")
      .click();
    await screenshot(gm, "condition-party");
    await press("lift");
    await expect(shown).toHaveCount(0);
    await expectStored(player, "Hero", { statuses: [] });
  },
);

test("poison in rounds warns the GM, kills at the round's end, and is taken back with it", async ({ table }) => {
  const { gm } = await startCombat(table, [hero(), foe("Thug")]);
  await give(gm, "Hero", "poisoned", "1", "rounds");
  await expect(mark(combatantRow(gm, "Hero"), "poisoned")).toHaveText("Poisoned, 1 round");
  await expect(control(tracker(gm), "poison-warning")).toHaveCount(0);
  await nextRound(gm);
  await expect(control(tracker(gm), "poison-warning")).toHaveText("Poison kills Hero when this round ends.");
  await clickGmControl(gm, "endRound");
  await expect(lastCard(gm)).toContainText("The poison in Hero has run its course. Hero is dead.");
  await clickGmControl(gm, "previousRound");
  await expect(mark(combatantRow(gm, "Hero"), "poisoned")).toHaveText("Poisoned, this round");
});

test("Turns run down for those outside the party too, and the GM is asked before one that kills", async ({ table }) => {
  const { gm } = await setUpScene(table, [hero(), foe("Thug"), foe("Sot")]);
  await give(gm, "Hero", "poisoned", "2");
  await give(gm, "Thug", "asleep", "1");
  await give(gm, "Sot", "poisoned", "2");
  const party = await openFromDirectory(gm, "party");
  await waitForCard(gm, () => control(party, "travel").click());
  await expectStored(gm, "Thug", { conditions: [], statuses: [] });
  await expect(mark(party, "poisoned")).toHaveText("Poisoned, 1 Turn");
  await control(party, "rest").click();
  await expect(confirmDialog(gm)).toContainText(/Hero will die of poison.*Sot will die of poison/s);
  await answerDialog(gm, "no");
  expect(await stored(gm, "Hero")).toMatchObject({ slain: false });
  await control(party, "rest").click();
  await answerDialog(gm, "yes");
  await expectStored(gm, "Hero", { statuses: ["dead"] });
});

test("a friend's action wakes a sleeper, in a fight or out of one", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), { name: "Friend", type: "character" }, foe("Thug")]);
  await give(gm, "Friend", "asleep", "");
  await waitForCard(gm, () => control(combatantRow(player, "Hero"), "wake").click());
  await expect(lastCard(player)).toContainText(/Hero shakes Friend.\s+Friend wakes./);
  await expect(mark(combatantRow(player, "Hero"), "acted")).toBeVisible();

  await waitForCard(gm, () => gm.evaluate(() => game.combat.delete().then(Boolean)));
  await give(gm, "Friend", "asleep", "");
  await target(player, "Friend");
  await control(await openSheet(player, "Hero"), "wake").click();
  await expectStored(gm, "Friend", { conditions: [] });
});

test(
  "the selected are marked together, and a private mark keeps its name from players",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player } = await startCombat(table, [hero(), foe("Thug")]);
    await setRollMode(gm, "gm");
    await select(gm, "Hero", "Thug");
    await control(await openHud(gm, "Thug"), "add-condition").click();
    const dialog = appWindow(gm, "condition");
    await control(dialog, "condition").selectOption("marked");
    await fillField(control(dialog, "mark-name"), "<i>Cursed");
    await fillField(control(dialog, "lasts"), "");
    await control(dialog, "set").click();
    await expect(mark(tracker(gm), "marked")).toHaveText(["<i>Cursed", "<i>Cursed"]);
    await expect(mark(tracker(player), "marked")).toHaveText(["Marked", "Marked"]);
  },
);
