// Defaults and words say what happened.
import {
  act,
  activeTab,
  appWindow,
  clickGmControl,
  combatantRow,
  confirmDialog,
  control,
  fillField,
  itemDialog,
  lastCard,
  nextRound,
  openSheet,
  screenshot,
  setDice,
  setSetting,
  target,
  tracker,
  update,
  useItemMenu,
  uuidOf,
  waitForCard,
  weaponRow,
} from "./support/page.ts";
import { armour, flesh, foe, gear, hero, startCombat, sword, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const chosen = (select) => select.locator("option:checked");

test("defaults are the living, a whole weapon and the declared target", async ({ table }) => {
  const arms = [
    sword({ broken: true }),
    weapon("Dagger", { damage: "d4", hand: "off" }),
    weapon("Axe", { place: "dropped" }),
  ];
  const { gm, player } = await startCombat(
    table,
    [hero({ wounds: [{}] }, arms), foe("Thug"), foe("Corpse", { slain: true }), { name: "Mate", type: "character" }],
    { declaring: true },
  );
  await act(gm, { type: "declare", who: await uuidOf(gm, "Thug"), target: await uuidOf(gm, "Mate") });
  await target(gm, "Hero");
  await clickGmControl(gm, "close");
  await expect(control(combatantRow(player, "Hero"), "pickUp")).toBeVisible();
  await control(combatantRow(player, "Hero"), "attack").click();
  await expect(chosen(control(appWindow(player, "attack"), "weapon"))).toHaveText("Dagger");

  await target(player, "Corpse");
  const sheet = await openSheet(player, "Hero", "gear");
  await useItemMenu(sheet, "Dagger", "give");
  await expect(chosen(control(itemDialog(player), "recipient"))).toHaveText("Mate");
  await player.keyboard.press("Escape");
  await control(sheet, "coins").click();
  await expect(chosen(control(appWindow(player, "coins"), "recipient"))).toHaveText("Mate");
  await useItemMenu(await openSheet(player, "Hero", "gear"), "Dagger", "to-dropped");
  await expect(lastCard(gm)).toContainText("Hero drops Dagger.");
  await control(await openSheet(player, "Hero", "fight"), "surgery").click();
  await expect(lastCard(gm)).toContainText(/(operates|surgery) on Hero/);

  await control(combatantRow(gm, "Thug"), "attack").click();
  await expect(appWindow(gm, "attack")).toContainText("Against Mate");
  await target(gm, "Hero");
  await expect(appWindow(gm, "attack")).toContainText("Against Hero");
});

test("a new name reaches tokens, rows and cards, but not a disguise", { tag: "@v13" }, async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Thug"), foe("Count")]);
  await fillField(control(await openSheet(player, "Hero"), "name"), "Anne");
  await expect(combatantRow(gm, "Anne")).toBeVisible();
  await fillField(control(await openSheet(gm, "Thug"), "name"), "Gaspard");
  await expect(combatantRow(player, "Gaspard")).toBeVisible();
  await gm.evaluate(() => void canvas.scene.tokens.getName("Count").update({ name: "Stranger" }));
  await expect(combatantRow(player, "Stranger")).toBeVisible();
  await gm.evaluate(() => game.actors.getName("Count").update({ name: "Count Vashti" }).then(Boolean));
  await setDice(gm, { attack: 5 });
  await act(player, { type: "attack", who: await uuidOf(gm, "Anne"), target: await uuidOf(gm, "Stranger") });
  await expect(lastCard(player)).toContainText("Anne misses Stranger");
});

test("cards and prompts say what happened", async ({ table }) => {
  const { gm, player } = await startCombat(table, [
    foe("Thug", flesh(20), [sword(), armour("Jack")]),
    hero({ ...flesh(20), policy: { parry: "never" } }),
    { name: "Mate", type: "character", system: { ...flesh(-1, 8), policy: { parry: "ask" } } },
  ]);
  const [thug, who, mate] = await Promise.all(["Thug", "Hero", "Mate"].map((name) => uuidOf(gm, name)));
  await setDice(gm, { attack: [5, 15, 15], damage: 1, wear: 20 });
  await act(gm, { type: "attack", who: thug, target: who });
  await control(combatantRow(player, "Hero"), "riposte-disarm").click();
  await expect(lastCard(player)).toContainText("Hero ripostes, beating aside the guard of Thug.");
  await act(player, { type: "attack", who, target: thug });
  await expect(lastCard(player)).toContainText("Hero hits Thug with Sword, but armour stops the blow.");
  await act(gm, { type: "heal", who: mate, amount: 5 });
  await expect(lastCard(player)).toContainText("Mate is out of danger.");

  await setSetting(gm, "defense", "contested");
  await nextRound(gm);
  await setDice(gm, { attack: 15, defense: 7 });
  await act(gm, { type: "attack", who: thug, target: mate });
  await expect(combatantRow(gm, "Mate")).toContainText("A total of 15 from Thug will hit your 7.");
  await act(gm, { type: "endFight", people: [thug, who, mate] });

  await update(gm, mate, { system: { flesh: { value: -1 }, slain: false, wounds: [{ place: "eye" }] } });
  await setDice(gm, { save: [19, 18, 2] });
  await act(gm, { type: "passTime", people: [mate], span: "night" });
  await expect(
    lastCard(player).locator(".nb-line", { hasText: "dies of an open wound" }).locator(".nb-die"),
  ).toHaveText("2");

  await update(gm, mate, { "system.countdown": 3 });
  await control(lastCard(gm), "undo").click();
  await expect(confirmDialog(gm)).toContainText("countdown has since been changed to 3");
  await expect(confirmDialog(gm)).not.toContainText("null");
});

test("sheets and windows show things as they are", async ({ table }) => {
  const kit = [
    sword(),
    weapon("Pistol", { kind: "firearm", notches: 2 }),
    weapon("Bow", { kind: "bow", notches: 1 }),
    armour("Leather"),
    gear("Torch", { light: { radius: 30, turnsBurnt: 4 } }),
    gear("Chalk", { quantity: 0 }),
  ];
  const { gm, player } = await startCombat(table, [hero({}, kit), foe("Thug")]);
  const sheet = await openSheet(player, "Hero");
  await expect(weaponRow(sheet, "Pistol").locator(".nb-blade")).toHaveClass(/gun/);
  await screenshot(player, "wear");
  await control(sheet, "page-gear").click();
  await expect(sheet.locator("[data-list=armour]")).toContainText("−1 damage");
  await expect(activeTab(sheet).locator(".nb-chip", { hasText: "Torch" })).toContainText("2 left");
  await expect(sheet.locator("[data-list=gone]")).toContainText("Chalk");
  await screenshot(player, "tags");

  await target(player, "Thug");
  await control(await openSheet(player, "Hero", "fight"), "attack")
    .first()
    .click();
  const dialog = appWindow(player, "attack");
  await control(dialog, "form-gambit").click();
  // Each roll then hits 7 times in 20: 12.25%, 45.5% and 42.25%.
  await fillField(control(dialog, "situational"), "-3");
  await expect(dialog.locator(".nb-odds b")).toHaveText(["12%", "46%", "42%"]);
  // And here 3 times in 20: 2.25%, 25.5% and 72.25%.
  await fillField(control(dialog, "situational"), "-7");
  await expect(dialog.locator(".nb-odds b")).toHaveText(["2%", "26%", "72%"]);

  await control(tracker(gm), "forecast").click();
  await control(gm, "again").waitFor();
  await waitForCard(gm, () => gm.evaluate(() => void game.combat.delete()));
  await control(gm, "again").click();
  await expect(appWindow(gm, "forecast")).toContainText("That fight is over");
  const portraits = await gm.evaluate(async () => {
    const images = [];
    for (let count = 0; count < 2; count++) images.push((await game.system.api.rollCharacter()).img);
    return images;
  });
  expect(new Set(portraits).size).toBe(2);
});
