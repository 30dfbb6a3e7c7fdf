import {
  answerDialog,
  appWindow,
  control,
  expectStored,
  fillField,
  lastCard,
  lastNotification,
  openFromDirectory,
  openSheet,
  packEntry,
  screenshot,
  setDice,
  setSetting,
  SHIFT,
  target,
  waitForCard,
  waitForFollowUps,
} from "./support/page.ts";
import { flesh, foe, hero, setUpScene, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const newest = (page) =>
  page.evaluate(() => {
    const actor = game.actors.contents.at(-1);
    return {
      name: actor.name,
      owned: actor.isOwner,
      ...actor.toObject().system,
      items: actor.items.map((item) => item.system.place),
    };
  });

test("a player makes a character step by step, unless the GM has forbidden it", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await setDice(player, { ability: [6, 6, 6, 3, 3, 3, ...Array(12).fill(4)], silver: [6, 6, 6] });
  const form = await openFromDirectory(player, "make-character", "recruit");
  await expect(control(form, "swap-str")).toContainText("18 (+3)");
  await control(form, "swap-str").click();
  await control(form, "swap-dex").click();
  await expect(control(form, "swap-dex")).toContainText("18 (+3)");
  await control(form, "class-specialist").click();
  await fillField(control(form, "name"), "Moll Cutpurse");
  await screenshot(player, "recruit");
  await control(form, "create").dblclick();

  await expect(control(player.locator(".nb-window.sheet"), "name")).toHaveValue("Moll Cutpurse");
  const moll = await newest(player);
  expect(moll).toMatchObject({ owned: true, class: "specialist", level: 1, abilities: { str: 9, dex: 18 } });
  expect(moll.items.length).toBeGreaterThan(4);
  await waitForFollowUps(gm);
  expect(await gm.evaluate(() => game.actors.size)).toBe(1);

  await expect(control(player, "roll-character")).toHaveCount(1);
  await setSetting(gm, "playersRecruit", false);
  await expect(control(player, "roll-character")).toHaveCount(0);
  await player.evaluate(() => game.system.api.rollCharacter());
  await expect(lastNotification(player)).toContainText("The GM does not let players create characters");
  expect(await gm.evaluate(() => game.actors.size)).toBe(1);
});

test("a new Cleric knows the first prayers, and can cast the one prepared at once", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const form = await openFromDirectory(player, "make-character", "recruit");
  await control(form, "class-cleric").click();
  await fillField(control(form, "name"), "Brother Giles");
  await control(form, "create").click();

  const sheet = player.locator(".nb-window.sheet");
  await control(sheet, "page-talents").click();
  await expect(control(sheet, "spell")).toHaveCount(6);
  await expect(sheet).toContainText("Level 1: 1 of 1 slots filled");
  await sheet.locator("[data-name=cast]:not(.refused)").click();
  await expect(lastCard(gm)).toContainText("Brother Giles casts Cure Light Wounds");
  const spell = await gm.evaluate(
    () => game.actors.getName("Brother Giles").items.getName("Cure Light Wounds").toObject().system,
  );
  expect(spell).toMatchObject({ description: expect.stringMatching(/^<p>A hand laid/), power: { does: "heal" } });
});

test("poor scores can be rolled again, and so can the name", async ({ table }) => {
  const gm = await table.join("gm");
  await setDice(gm, { ability: [...Array(18).fill(1), ...Array(18).fill(5)], pick: [1, 1, 2, 2] });
  const form = await openFromDirectory(gm, "make-character", "recruit");
  await expect(control(form, "name")).toHaveValue("Agnes Ashgrove");
  await control(form, "roll-again").click();
  await expect(control(form, "swap-str")).toContainText("15 (+1)");
  await expect(control(form, "roll-again")).toHaveCount(0);
  await control(form, "roll-name").click();
  await expect(control(form, "name")).toHaveValue("Ambrose Bellamy");
});

test("saves, skills and a Sneak Attack each take one click", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [
    hero({ class: "specialist" }, [weapon("Dagger", { damage: "d4", hand: "main" })]),
    foe("Sentry", flesh(20)),
  ]);
  const sheet = await openSheet(player, "Hero");
  await setDice(gm, { save: 16, skill: 3, attack: 18, defense: 1, damage: 3 });
  await control(sheet, "save-poison").click();
  await expect(lastCard(player)).toContainText("Hero saves against Poison, needing 16.");
  await control(sheet, "page-talents").click();
  await expect(sheet).toContainText("4 points to spend");
  await fillField(control(sheet, "skills-climb"), "2");
  await fillField(control(sheet, "skills-sneakAttack"), "1");
  await expect(sheet).toContainText("1 point to spend");
  await control(sheet, "skill-climb").click();
  await expect(lastCard(player)).toContainText("Hero succeeds at Climb (3 in 6).");
  await target(player, "Sentry");
  await control(sheet, "skill-sneakAttack").click();
  await expect(lastCard(player)).toContainText("Hero hits Sentry with Dagger for 6.");
  await fillField(control(sheet, "languages"), "Thieves' cant");
  await expectStored(gm, "Hero", { languages: "Thieves' cant" });
  await screenshot(player, "talents");

  await control(sheet, "page-details").click();
  await sheet.getByText("Override a number").click();
  await fillField(control(sheet, "override-poison"), "7");
  await control(sheet, "page-fight").click();
  await expect(control(sheet, "save-poison")).toContainText("7");
});

test("a level is rolled when it is earned, and the card says what changed", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero({ hitDieRolls: [8], xp: 1999 })]);
  const sheet = await openSheet(player, "Hero", "talents");
  await expect(control(sheet, "levelUp")).toHaveClass(/refused/);
  await control(sheet, "levelUp").click();
  await expect(player.locator("dialog")).toContainText("Hero needs 1 more XP");
  await player.locator("dialog [data-action=no]").click();
  await fillField(control(sheet, "xp"), "2000");
  await expect(control(sheet, "levelUp")).not.toHaveClass(/refused/);
  await setDice(gm, { hitDie: 5 });
  await control(sheet, "levelUp").click();
  await expect(lastCard(player)).toContainText(
    /Hero reaches level 2\..*Grit: 0 becomes 5\..*Base attack: 2 becomes 3\./,
  );
  await screenshot(player, "level-up");
  await control(lastCard(gm), "undo").click();
  await expectStored(player, "Hero", { level: 1, grit: { max: 0 }, hitDieRolls: [8] });
});

test("a spell is written, prepared, cast, and regained by sleep", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero({ class: "magic-user" })]);
  const sheet = (await openSheet(player, "Hero", "talents")).first();
  await control(sheet, "add-spell").click();
  await fillField(control(player.locator(".nb-head.item"), "name"), "Corpse Candle");
  await expect(control(sheet, "spell")).toHaveText("Corpse Candle");
  await openSheet(player, "Hero", "talents");
  await fillField(control(sheet, "prepared"), "1");
  await expect(sheet).toContainText("Level 1: 1 of 1 slots filled");
  await screenshot(player, "spells");
  await control(sheet, "cast").click();
  await expect(lastCard(player)).toContainText("Hero casts Corpse Candle.");
  await expect(control(sheet, "cast")).toHaveClass(/refused/);
  await control(await openFromDirectory(gm, "party"), "night").click();
  await expect(control(sheet, "cast")).not.toHaveClass(/refused/);
  await control(sheet, "remove-spell").click();
  await waitForCard(gm, () => answerDialog(player, "yes"));
  await expect(control(sheet, "spell")).toHaveCount(0);
});

test("a player buys from the compendium at a chosen Quality, with change", { tag: "@table" }, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero({ coins: { gold: 10 } }, [])]);
  const sheet = await openSheet(player, "Hero", "gear");
  await (await packEntry(player, "equipment", "Dagger")).dragTo(sheet.locator(".nb-pack"));
  const stall = appWindow(player, "purchase");
  await control(stall, "quality").selectOption("2");
  await screenshot(player, "purchase");
  await expect(control(stall, "buy")).toContainText("7 sp 5 cp");
  await control(stall, "buy").click();
  await expectStored(gm, "Hero", {
    coins: { gold: 9, silver: 42, copper: 5 },
    items: { Dagger: { quality: 2, slot: 1 } },
  });
});

test("a player who rolls real dice is asked for their own, and only those", { tag: "@table" }, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero(), foe("Thug", flesh(20))]);
  await gm.evaluate(() => game.users.getName("Player 1").update({ permissions: { MANUAL_ROLLS: true } }));
  await player.evaluate(() => game.settings.set("core", "diceConfiguration", { default: "manual" }));
  await target(player, "Thug");
  await control(await openSheet(player, "Hero"), "attack")
    .first()
    .click(SHIFT);
  for (const [die, face] of [
    ["d20", "19"],
    ["d8", "5"],
  ]) {
    await player.locator(".roll-resolver").getByLabel(die).fill(face);
    await player.keyboard.press("Enter");
  }
  await expect(lastCard(gm)).toContainText("Hero hits Thug with Sword for 5.");
  const rolls = await gm.evaluate(() =>
    game.messages.contents.at(-1).rolls.map(({ formula, total }) => `${formula} ${total}`),
  );
  expect(rolls).toEqual(["1d20 19", expect.stringMatching(/^1d6 /), "1d8 5"]);
});
