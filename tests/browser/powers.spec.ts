import {
  act,
  answerDialog,
  appWindow,
  clickGmControl,
  closeWindows,
  combatantRow,
  confirmDialog,
  control,
  dropDocument,
  expectStored,
  itemUuid,
  lastCard,
  lastNotification,
  mark,
  openHud,
  openSheet,
  powerRow,
  screenshot,
  select,
  setDice,
  setSetting,
  SHIFT,
  stacksOf,
  target,
  tracker,
  useItemMenu,
  uuidOf,
  waitForCard,
  weaponRow,
} from "./support/page.ts";
import { feature, flesh, foe, gear, hero, setUpScene, spell, startCombat, sword, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const BREATH = { does: "harm", dice: "4d6", save: "breath", onSave: "half", uses: { max: 1, per: "day" } };
const HOLD = { save: "paralyze", condition: "paralysed", lasts: { dice: "2", unit: "turns" } };
const potion = (system = {}) => gear("Potion", { power: { does: "heal", dice: "1d6+1" }, ...system });
const caster = (system = {}) => hero({ class: "magic-user", level: 3, ...system }, [spell("Hold", HOLD, 2), potion()]);

test(
  "a spell shows each chance to save, and is cast from the row and from the HUD",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player } = await startCombat(table, [caster(), foe("Thug"), foe("Captain", { level: 4 })]);
    await target(player, "Thug", "Captain");
    const button = control(combatantRow(player, "Hero"), "use").first();
    await expect(button).toHaveText(/Hold\s+25% 45%/);
    await expect(button).toHaveAttribute("data-tooltip-text", /Chance to save: Thug 25%, Captain 45%/);
    await screenshot(player, "power-row");
    await setDice(gm, { save: [15, 12] });
    await waitForCard(gm, () => button.click());
    await expect(lastCard(player).locator(".nb-line p")).toHaveText([
      "Hero casts Hold.",
      /Thug fails to save against Paralyze, needing 16. Thug is Paralysed for 2 Turns./,
      /Captain saves against Paralyze/,
    ]);
    await expect(mark(combatantRow(player, "Thug"), "paralysed")).toHaveText("Paralysed, 2 Turns");
    await expect(mark(combatantRow(player, "Hero"), "acted")).toBeVisible();

    await clickGmControl(gm, "endRound");
    await clickGmControl(gm, "close");
    await setSetting(gm, "hideDefense", true);
    await target(player, "Captain");
    const inHud = control(await openHud(player, "Hero"), "use").first();
    await expect(inHud).toHaveText("Hold");
    await screenshot(player, "power-hud");
    await setDice(gm, { save: 1 });
    await waitForCard(gm, () => inHud.click());
    await expect(lastCard(player)).toContainText("Captain fails to save against Paralyze. Captain is Paralysed");
    await expect(tracker(gm)).toContainText("The foes have nobody left standing.");
  },
);

test(
  "a potion goes to its drinker or a friend, and to a targeted foe only with Shift",
  { tag: "@v13" },
  async ({ table }) => {
    const friend = { name: "Friend", type: "character", system: flesh(1, 9) };
    const potions = [potion(), potion({ place: "pack", quantity: 2, bundle: 3 })];
    const { gm, player } = await setUpScene(table, [hero(flesh(-2, 8), potions), friend, foe("Thug", flesh(1, 9))]);
    await target(player, "Thug");
    const sheet = await openSheet(player, "Hero");
    const row = powerRow(sheet, "Potion").first();
    await expect(row).toContainText(/It heals 1d6\+1 Flesh.\s+On oneself/);
    await screenshot(player, "power-sheet");
    await setDice(gm, { healing: [4, 2, 3] });
    await waitForCard(gm, () => control(row, "use").click());
    await expectStored(gm, "Hero", { flesh: { value: 3 }, countdown: null });
    expect(await stacksOf(gm, "Hero")).toEqual(["Potion pack 2"]);

    await expect(powerRow(sheet, "Potion")).toHaveCount(1);
    await waitForCard(gm, () => control(row, "use").click(SHIFT));
    await expectStored(gm, "Thug", { flesh: { value: 4 } });
    await target(player, "Friend");
    await expect(row).toContainText("On Friend");
    await control(sheet, "page-gear").click();
    await useItemMenu(sheet, "Potion", "use");
    await expectStored(gm, "Friend", { flesh: { value: 5 } });
    await expect.poll(() => stacksOf(gm, "Hero")).toEqual([]);
  },
);

test("a breath with no target is applied later to the selected tokens, once", async ({ table }) => {
  const party = ["Anne", "Bart"].map((name) => ({ name, type: "character", system: flesh(30) }));
  const { gm, player } = await setUpScene(table, [foe("Dragon", {}, [feature("Breath", BREATH)]), ...party]);
  const sheet = await openSheet(gm, "Dragon");
  await setDice(gm, { harm: [3, 3, 3, 4], save: [20, 1] });
  await waitForCard(gm, () => control(powerRow(sheet, "Breath"), "use").click());
  await expect(lastCard(gm)).toContainText("Dragon uses Breath. It rolls 13 damage, at nobody yet.");
  await screenshot(gm, "power-npc");
  await expect(control(lastCard(player), "apply-power")).toHaveCount(0);
  const apply = control(gm.locator("#chat"), "apply-power");
  await apply.click();
  await expect(lastNotification(gm)).toContainText("Target or select a token first.");
  await select(gm, "Anne", "Bart");
  await waitForCard(gm, () => apply.click());
  await expectStored(gm, "Anne", { flesh: { value: 24 } });
  await expectStored(gm, "Bart", { flesh: { value: 17 } });
  await expect(apply).toHaveCount(0);

  await control(lastCard(gm), "undo").click();
  await expectStored(gm, "Bart", { flesh: { value: 30 } });
  await expect(apply).toHaveCount(1);
  await control(powerRow(sheet, "Breath"), "use").click();
  await expect(confirmDialog(gm)).toContainText("Breath has no uses left.");
  await answerDialog(gm, "no");
});

test(
  "the hotbar uses a spell on one's targets, and finds the next potion",
  { tag: ["@table", "@v13"] },
  async ({ table }) => {
    const items = [spell("Hold", HOLD), potion(), potion()];
    const { gm, player } = await setUpScene(table, [
      hero({ class: "magic-user", ...flesh(1, 20) }, items),
      foe("Thug"),
    ]);
    const slots = player.locator("#hotbar [data-slot]");
    const sheet = await openSheet(player, "Hero");
    await powerRow(sheet, "Hold").dragTo(slots.nth(0));
    await powerRow(sheet, "Potion").first().dragTo(slots.nth(1));
    await control(sheet, "check-dex").dragTo(slots.nth(2));
    await expect.poll(() => player.evaluate(() => game.macros.size)).toBe(3);
    await closeWindows(player);
    await target(player, "Thug");
    await setDice(gm, { save: 1, healing: [1, 2], check: 10 });
    for (const slot of [0, 1, 1, 2]) await waitForCard(gm, () => slots.nth(slot).click());
    await expectStored(gm, "Thug", { conditions: [{ condition: "paralysed" }] });
    await expectStored(gm, "Hero", { flesh: { value: 6 } });
    await expect(lastCard(player)).toContainText("Hero passes a check of Dexterity, needing 10 or less.");
    await slots.nth(1).click();
    await expect(lastNotification(player)).toContainText("Hero no longer has that item.");
  },
);

test("a weapon's power and bonuses show before the blow, and follow it", async ({ table }) => {
  const venom = { save: "poison", saveModifier: 2, condition: "poisoned", lasts: { dice: "1d4", unit: "turns" } };
  const blade = weapon("Asp", { hand: "main", attackBonus: 1, damageBonus: 2, power: venom });
  const { gm, player } = await startCombat(table, [hero({}, [blade]), foe("Thug", flesh(30))]);
  await target(player, "Thug");
  const sheet = await openSheet(player, "Hero");
  await expect(weaponRow(sheet, "Asp")).toContainText(/d6\+2.*poisons its target, who dies in 1d4 Turns/s);
  await control(weaponRow(sheet, "Asp"), "attack").click();
  await expect(control(appWindow(player, "attack"), "weapon-power")).toContainText("Chance to save: Thug 35%");
  await screenshot(player, "power-attack");
  await setDice(gm, { attack: 15, damage: 1, save: 13, onset: 3 });
  await waitForCard(gm, () => control(appWindow(player, "attack"), "strike").click());
  await expect(lastCard(gm)).toContainText(/hits Thug with Asp for 3.*Thug is Poisoned, and has 3 Turns to live/s);
  await expect(control(lastCard(gm), "sums")).toContainText(/Asp \+1.*Asp \+2.*potency \+2/s);
  await expect(lastCard(player)).toContainText("Thug is Poisoned.");
  await expect(mark(combatantRow(player, "Thug"), "poisoned")).toHaveText("Poisoned");
});

test("NPCs breathe in their automatic turn, and the forecast names what it leaves out", async ({ table }) => {
  const dragon = foe("Dragon", { level: 5, ...flesh(30) }, [feature("Breath", BREATH), feature("Guile", {})]);
  const { gm, player } = await startCombat(table, [dragon, caster(flesh(30))]);
  await control(tracker(gm), "forecast").click();
  await expect(control(appWindow(gm, "forecast"), "left-out")).toHaveText(
    "Left out: Guile (Dragon); Hold and Potion (Hero).",
  );
  await control(gm, "again").waitFor();
  await screenshot(gm, "power-forecast");
  await closeWindows(gm);
  await setDice(gm, { harm: [2, 2, 2, 2], save: 1 });
  await clickGmControl(gm, "mob");
  await expect(lastCard(player)).toContainText(
    /Dragon uses Breath.*Hero fails to save against Breath.*takes 8 damage/s,
  );
});

test("a declared spell is cast from its dialog on the declared target", async ({ table }) => {
  const { gm, player } = await startCombat(table, [caster(), foe("Thug")], { declaring: true });
  const [who, thug] = [await uuidOf(gm, "Hero"), await uuidOf(gm, "Thug")];
  await act(gm, [{ type: "declare", who, action: "cast", target: thug }, { type: "closeDeclarations" }]);
  await control(combatantRow(player, "Hero"), "other").click();
  await expect(appWindow(player, "other")).toContainText("Chance to save: Thug 25%");
  await setDice(gm, { save: 1 });
  await control(appWindow(player, "other"), "act").click();
  await expectStored(gm, "Thug", { statuses: expect.arrayContaining(["paralysed"]) });
});

test(
  "a feature is copied by a drop, takes no slot, and is removed with an undo",
  { tag: "@v13" },
  async ({ table }) => {
    const spent = feature("Breath", { ...BREATH, uses: { max: 1, spent: 1 } });
    const { gm } = await setUpScene(table, [hero({}, [sword()]), foe("Dragon", {}, [spent])]);
    const sheet = await openSheet(gm, "Hero");
    await dropDocument(sheet, "Item", await itemUuid(gm, "Dragon", "Breath"));
    await expect(control(powerRow(sheet, "Breath"), "use")).toHaveText(/Use\s+×1/);
    await expectStored(gm, "Dragon", { items: { Breath: { power: { uses: { spent: 1 } } } } });
    await control(powerRow(sheet, "Breath"), "power").click();
    await waitForCard(gm, () => control(gm.locator("#context-menu"), "remove").click());
    await expect(powerRow(sheet, "Breath")).toHaveCount(0);
    await control(lastCard(gm), "undo").click();
    await expect(powerRow(sheet, "Breath")).toHaveCount(1);
  },
);
