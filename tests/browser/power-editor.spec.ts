import {
  control,
  expectStored,
  fillField,
  lastNotification,
  openSheet,
  screenshot,
  useItemMenu,
} from "./support/page.ts";
import { armour, foe, gear, hero, setUpScene, sword } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const itemSheet = (page) => page.locator(".nb-window.sheet:has(.nb-head.item)");

test("a sword's power is one folded line, and reads back as it is edited", { tag: "@v13" }, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero({}, [sword()])]);
  await useItemMenu(await openSheet(player, "Hero"), "Sword", "edit");
  const sheet = itemSheet(player);
  const [fold, sentence] = [control(sheet, "power"), control(sheet, "power-sentence")];
  await expect(fold.locator("summary")).toHaveText("Bonuses and power None");
  expect((await fold.boundingBox()).height).toBeLessThan(30);
  await screenshot(player, "editor-folded");

  await fold.locator("summary").click();
  await fillField(control(sheet, "attackBonus"), "+1");
  await control(sheet, "neverWears").check();
  await expect(sentence).toHaveText("It gives +1 to attack and never wears.");
  await control(sheet, "power-save").selectOption("paralyze");
  await control(sheet, "power-condition").selectOption("paralysed");
  await fillField(control(sheet, "power-lasts-dice"), "2D4");
  await control(sheet, "power-lasts-unit").selectOption("turns");
  await expect(sentence).toContainText(
    "it also leaves its target Paralysed for 2D4 Turns, but a save against Paralyze avoids it.",
  );
  await screenshot(player, "editor-open");
  await expectStored(gm, "Hero", { items: { Sword: { attackBonus: 1, power: { condition: "paralysed" } } } });
});

test("a bad formula is refused with its cause, and the old one stays", async ({ table }) => {
  const flask = gear("Flask", { power: { does: "heal", dice: "1d6" } });
  const { gm } = await setUpScene(table, [hero({}, [flask])]);
  await useItemMenu(await openSheet(gm, "Hero", "gear"), "Flask", "edit");
  const sheet = itemSheet(gm);
  await control(sheet, "power").locator("summary").click();
  for (const [typed, cause] of [
    ["1d6+@str", "refers to @str, and a power knows only @level"],
    ["2d6+", "nothing follows a +"],
    ["1d0", "from 1 to 999 sides"],
    ["<b>lots", "“<b>lots” is not dice"],
  ]) {
    await fillField(control(sheet, "power-dice"), typed);
    await expect(lastNotification(gm)).toContainText(cause);
    await expect(control(sheet, "power-dice")).toHaveValue("1d6");
  }
  await fillField(control(sheet, "power-dice"), "(@level)d4 + 1");
  await control(sheet, "listed-poisoned").check();
  await control(sheet, "listed-blinded").check();
  await expect(control(sheet, "power-sentence")).toHaveText(
    "It heals (level)d4 + 1 Flesh and cures the Blinded and Poisoned.",
  );
  await expectStored(gm, "Hero", { items: { Flask: { power: { cures: ["blinded", "poisoned"] } } } });
});

test("a new feature opens unfolded, and an NPC's immunities are ticked on its sheet", async ({ table }) => {
  const { gm } = await setUpScene(table, [foe("Ghoul", {}, [armour("Mail", { kind: "medium" })])]);
  const sheet = await openSheet(gm, "Ghoul");
  await control(sheet, "immunities").locator("summary").click();
  await control(sheet, "listed-asleep").check();
  await expect(control(sheet, "immunities").locator("summary")).toHaveText("Immunities: Asleep");
  await control(sheet, "add-feature").click();
  await control(itemSheet(gm), "power-does").selectOption("harm");
  await fillField(control(itemSheet(gm), "power-dice"), "3d6");
  await fillField(control(itemSheet(gm), "power-uses-max"), "2");
  await control(itemSheet(gm), "power-uses-per").selectOption("fight");
  await expect(control(itemSheet(gm), "power-sentence")).toHaveText(
    "It deals 3d6 damage; it has 2 uses a fight (2 left).",
  );
  await screenshot(gm, "editor-feature");
  await expectStored(gm, "Ghoul", { immune: ["asleep"] });
});
