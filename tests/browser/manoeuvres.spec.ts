import {
  answerDialog,
  appWindow,
  banner,
  clickGmControl,
  combatantRow,
  control,
  expectStored,
  figure,
  fillField,
  lastCard,
  mark,
  nextRound,
  openSheet,
  screenshot,
  setDice,
  SHIFT,
  target,
  waitForCard,
  weaponRow,
} from "./support/page.ts";
import { flesh, foe, gear, hero, startCombat, sword, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const dagger = weapon("Dagger", { damage: "d4", hand: "off" });

/** Opens the attack dialog from the player's row, on one form of attack. */
async function choose(player, form: string, ...targets: string[]) {
  await target(player, ...targets);
  await control(combatantRow(player, "Hero"), "attack").click();
  const dialog = appWindow(player, "attack");
  await control(dialog, `form-${form}`).click();
  await expect(control(dialog, `form-${form}`)).toHaveAttribute("aria-current", "true");
  return dialog;
}
const strike = (player) => waitForCard(player, () => control(appWindow(player, "attack"), "strike").click());

test("a charge fells its target, and a stun takes rounds", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero({}, [sword({ blunt: true })]), foe("Thug", flesh(30))]);
  await setDice(gm, { attack: 12, damage: 2 });
  await choose(player, "charge", "Thug");
  await strike(player);
  await expect(lastCard(player)).toContainText("Hero charges into Thug with Sword for 2. Thug is down for a round.");
  await expect(mark(combatantRow(player, "Hero"), "charged")).toBeVisible();
  await expectStored(player, "Thug", { statuses: ["down"] });

  await nextRound(gm);
  await setDice(gm, { attack: 12, damage: 3 });
  await choose(player, "stun", "Thug");
  await strike(player);
  await expect(lastCard(player)).toContainText("Thug is stunned for 3 rounds.");
  await expect(mark(combatantRow(player, "Thug"), "stunned")).toBeVisible();
  await expectStored(gm, "Thug", { flesh: { value: 27 }, statuses: ["stunned"] });
});

test("disarming, being disarmed, fists, and picking the weapon up", async ({ table }) => {
  const { gm, player } = await startCombat(table, [
    hero({ abilities: { str: 13 }, policy: { parry: "never" } }),
    foe("Thug", {}, [sword()]),
  ]);
  await setDice(gm, { attack: [15, 15] });
  await choose(player, "disarm", "Thug");
  await strike(player);
  await expect(mark(combatantRow(player, "Thug"), "disarmed")).toBeVisible();
  await target(gm, "Hero");
  await control(combatantRow(gm, "Thug"), "attack").click();
  await control(appWindow(gm, "attack"), "form-disarm").click();
  await strike(gm);
  await expect(lastCard(player)).toContainText("Hero drops Sword.");

  await nextRound(gm);
  await setDice(gm, { attack: 15, damage: 2 });
  const sheet = await openSheet(player, "Hero");
  await control(weaponRow(sheet, "Fists"), "attack").click(SHIFT);
  await expect(lastCard(player)).toContainText("Hero hits Thug with bare hands for 3.");
  await nextRound(gm);
  await control(weaponRow(sheet, "Sword"), "pickUp").click();
  await expect(weaponRow(sheet, "Sword")).toContainText("Main hand");
  await expect(mark(combatantRow(gm, "Hero"), "acted")).toBeVisible();
});

for (const [spare, blow] of [
  [[], "Hero hits Thug with bare hands"],
  [[dagger], "Hero hits Thug with Dagger"],
]) {
  test(`with a broken sword, an attack starts from ${spare[0]?.name ?? "fists"}`, async ({ table }) => {
    const { gm, player } = await startCombat(table, [hero({}, [sword({ broken: true }), ...spare]), foe("Thug")]);
    await setDice(gm, { attack: 15, damage: 1 });
    await choose(player, "attack", "Thug");
    await strike(player);
    await expect(lastCard(player)).toContainText(blow);
  });
}

test("a gambit carries the player's own words", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Thug")]);
  await setDice(gm, { attack: [15, 4] });
  const dialog = await choose(player, "gambit", "Thug");
  await expect(dialog.locator('[data-odds="success"]')).toContainText("30%");
  await control(dialog, "words").fill("I pull the rug");
  await strike(player);
  await expect(lastCard(gm)).toContainText("at a price. “I pull the rug”");
});

test("multiple attacks fall on each targeted mook", async ({ table }) => {
  const { gm, player } = await startCombat(table, [
    hero({ level: 3 }),
    { ...foe("Thug", flesh(3), [sword()]), count: 2 },
    foe("Captain", { level: 2 }),
  ]);
  const dialog = await choose(player, "multiple", "Thug 1", "Captain");
  await expect(dialog).toContainText("Captain is not one");
  await target(player, "Thug 1", "Thug 2");
  await dialog.getByLabel("Disarm Thug 2 instead").check();
  await screenshot(player, "multiple");
  await setDice(gm, { attack: [12, 12], damage: 3 });
  await strike(player);
  await expect(lastCard(player)).toContainText(/Thug 1 is dead.*Thug 2 drops Sword/s);
  await expectStored(gm, "Thug 2", { flesh: { value: 3 } });
  expect(await gm.evaluate(() => game.actors.getName("Thug").items.contents[0].system.place)).toBe("worn");
});

test("the off hand guards, presses or splits", async ({ table }) => {
  const { gm, player } = await startCombat(
    table,
    [hero({ level: 4 }, [sword(), dagger]), foe("Ogre", { level: 4, ...flesh(30) })],
    { declaring: true },
  );
  const declare = async (field: string, value: string) => {
    await control(combatantRow(player, "Hero"), "declare").click();
    await control(appWindow(player, "declare"), field).selectOption(value);
    await waitForCard(player, () => control(appWindow(player, "declare"), "declare").click());
    await clickGmControl(gm, "close");
  };
  await expect(figure(combatantRow(player, "Hero"), "defense")).toHaveText("13");
  await declare("offHand", "press");
  await expect(figure(combatantRow(player, "Hero"), "defense")).toHaveText("12");
  await setDice(gm, { attack: 12, damage: 1, offDamage: 3 });
  await control(combatantRow(player, "Hero"), "attack").click(SHIFT);
  await expectStored(gm, "Ogre", { flesh: { value: 27 } });

  await clickGmControl(gm, "endRound");
  await declare("action", "split");
  await setDice(gm, { attack: [11, 16], damage: [5, 2] });
  await control(combatantRow(player, "Hero"), "attack").click();
  await fillField(control(appWindow(player, "attack"), "mainShare"), "5");
  await strike(player);
  await expect(lastCard(player)).toContainText(/with Sword for 5.*with Dagger for 2/s);
});

test("a parry waits on the defender's player, and only they or the GM can answer", async ({ table }) => {
  const { gm, player } = await startCombat(table, [foe("Thug"), hero()]);
  const other = await table.join("player2");
  await target(gm, "Hero");
  await setDice(gm, { attack: [14, 12], parry: 7, damage: 2 });
  await control(combatantRow(gm, "Thug"), "attack").click(SHIFT);
  await expect(control(lastCard(player), "parry")).toHaveText(/Parry\s*50%/);
  await expect(control(lastCard(gm), "parry")).toBeVisible();
  await expect(banner(other)).toHaveText("Waiting for Hero to parry or take the blow.");
  await expect(control(other, "parry")).toHaveCount(0);
  await screenshot(player, "parry");
  await control(lastCard(player), "parry").click();
  await expect(lastCard(other)).toContainText("Hero parried it.");
  await expect(mark(combatantRow(other, "Hero"), "parries")).toHaveText("1 parry");
  await expect(control(player, "parry")).toHaveCount(0);
  await control(combatantRow(player, "Hero"), "riposte").click();
  await expectStored(gm, "Thug", { flesh: { value: 6 } });
});

test("policies parry and riposte without asking", async ({ table }) => {
  const { gm, player } = await startCombat(table, [foe("Thug"), hero()]);
  const sheet = await openSheet(player, "Hero", "details");
  await control(sheet, "policy-parry").selectOption("auto");
  await control(sheet, "policy-riposte").selectOption("auto");
  await expectStored(gm, "Hero", { policy: { parry: "auto", riposte: "auto" } });
  await screenshot(player, "details");
  await target(gm, "Hero");
  await setDice(gm, { attack: [14, 12], parry: 7, damage: 2 });
  await control(combatantRow(gm, "Thug"), "attack").click(SHIFT);
  await expect(lastCard(player)).toContainText(/Hero parried it.*Hero ripostes, hitting Thug with Sword for 2/s);
});

test("being outnumbered follows declarations, groups and the GM's figure", async ({ table }) => {
  const { gm, player } = await startCombat(
    table,
    [hero(), { name: "Mate", type: "character", at: [9, 6] }, { ...foe("Thug"), count: 3 }],
    { declaring: true },
  );
  await target(gm, "Hero");
  await clickGmControl(gm, "fill");
  await expect(mark(combatantRow(player, "Hero"), "outnumbered")).toHaveText("Outnumbered −2");
  for (const name of ["Mate", "Hero"]) {
    await control(combatantRow(gm, name), "edit-row").click();
    await expect(appWindow(gm, "row")).toContainText(name);
    await fillField(control(appWindow(gm, "row"), "group"), "wall");
    await expect(mark(combatantRow(player, name), "group")).toHaveText("With wall");
  }
  await expect(mark(combatantRow(player, "Mate"), "outnumbered")).toHaveText("Outnumbered −1");
  await fillField(control(appWindow(gm, "row"), "outnumbered"), "5");
  await expect(figure(combatantRow(player, "Hero"), "defense")).toHaveText("7");
  await screenshot(gm, "outnumbered");
});

test("a hold is kept from round to round, until the winner lets go", async ({ table }) => {
  const { gm, player } = await startCombat(table, [
    hero({}, [gear("Net", { net: true, hand: "main" })]),
    foe("Bully", { level: 2 }),
  ]);
  await target(player, "Bully");
  await setDice(gm, { wrestle: [6, 6, 1, 1, 6, 6, 1] });
  await control(await openSheet(player, "Hero"), "wrestle").click();
  await control(appWindow(player, "wrestle"), "wrestle").click();
  await expect(mark(combatantRow(player, "Bully"), "hold")).toHaveText("In a hold: 1 die");
  await nextRound(gm);
  await target(player);
  await control(combatantRow(player, "Hero"), "wrestle").click();
  await control(appWindow(player, "wrestle"), "wrestle").click();
  await expect(lastCard(player)).toContainText(
    "Hero wrestles Bully: 12 against 1. The side of Hero wins. Bully is subdued.",
  );
  await expectStored(gm, "Bully", { statuses: ["subdued"] });
  await control(combatantRow(player, "Hero"), "letGo").click();
  await expectStored(gm, "Bully", { statuses: [] });
});

test("a monster makes all its attacks in one action", async ({ table }) => {
  const claws = [
    weapon("Claw", { natural: true, damage: "d4", routine: 2 }),
    weapon("Bite", { natural: true, routine: 1 }),
  ];
  const { gm, player } = await startCombat(table, [
    foe("Bear", { level: 4, naturalArmour: 3 }, claws),
    hero({ ...flesh(20), policy: { parry: "never" } }),
  ]);
  await expect(figure(combatantRow(player, "Bear"), "defense")).toHaveText("11");
  await target(gm, "Hero");
  await setDice(gm, { attack: [15, 2, 15], damage: [1, 2] });
  await control(await openSheet(gm, "Bear"), "routine").click(SHIFT);
  await expect(lastCard(player)).toContainText(/with Claw for 1.*misses Hero with Claw.*with Bite for 2/s);
  await expect(control(lastCard(player), "riposte")).toBeVisible();
});

test("another action spends the action, and the GM can allow a second", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Thug")], { declaring: true });
  await control(combatantRow(player, "Hero"), "declare").click();
  await control(appWindow(player, "declare"), "action").selectOption("other");
  await control(appWindow(player, "declare"), "words").fill("Cut the bell rope");
  await control(appWindow(player, "declare"), "words").press("Enter");
  await expect(combatantRow(gm, "Hero")).toContainText("“Cut the bell rope”");
  await clickGmControl(gm, "close");
  await control(combatantRow(player, "Hero"), "other").click();
  await control(appWindow(player, "other"), "act").click();
  await expect(lastCard(gm)).toContainText("Hero acts. “Cut the bell rope”");

  await target(player, "Thug");
  await control(weaponRow(await openSheet(player, "Hero"), "Sword"), "attack").click(SHIFT);
  await expect(player.locator("dialog")).toContainText("Hero has already acted this round.");
  await answerDialog(player, "yes");
  await expect(lastCard(player)).toContainText("Asks the GM to allow: Attack.");
  await setDice(gm, { attack: 15, damage: 2 });
  await control(lastCard(gm), "grant").click();
  await expect(lastCard(player)).toContainText(/hits Thug with Sword for 2.*Allowed by the GM/s);
  await expect(control(gm, "grant")).toHaveCount(0);
});

test("with no target the weapon still rolls, and the card is applied later, once", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Thug")]);
  await setDice(gm, { attack: 15, damage: 3 });
  await control(combatantRow(player, "Hero"), "attack").click(SHIFT);
  await expect(lastCard(player)).toContainText("Hero rolls 17 to hit with Sword");
  await target(player, "Thug");
  await control(lastCard(player), "apply").click();
  await expectStored(gm, "Thug", { flesh: { value: 5 } });
  await expect(control(player, "apply")).toHaveCount(0);
  await control(lastCard(gm), "undo").click();
  await expect(control(player, "apply")).toHaveCount(1);
});

test("the odds follow the stance", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero({}, [sword({ notches: 4 })]), foe("Thug")], {
    declaring: true,
  });
  await target(player, "Thug");
  await control(weaponRow(await openSheet(player, "Hero"), "Sword"), "attack").click();
  const dialog = appWindow(player, "attack");
  const odds = dialog.locator("[data-odds] b");
  await expect(odds).toHaveText(["55%", "34%", "11%"]);
  await control(dialog, "stance").selectOption("4");
  await expect(odds).toHaveText(["75%", "47%", "12%"]);
  await expect(dialog).toContainText("Others have yet to declare.");
  await control(dialog, "declare").click();
  await expect(mark(combatantRow(gm, "Hero"), "stance")).toHaveText("Aggressive 4");
});
