import {
  act,
  banner,
  clickGmControl,
  combatantRow,
  control,
  expectStored,
  figure,
  lastCard,
  lastNotification,
  mark,
  screenshot,
  setDice,
  token,
  tracker,
  uuidOf,
  waitForCard,
} from "./support/page.ts";
import { foe, hero, setUpScene, startCombat } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const ON_BOTH = { tag: ["@table", "@v13"] };
const names = (page) => tracker(page).locator(".combatant .name");
const configure = (gm, config: object) =>
  gm.evaluate((to) => game.settings.set("core", "combatTrackerConfig", to).then(() => undefined), config);
async function useRowMenu(page, name: string, entry: string) {
  await combatantRow(page, name).locator(".name").click({ button: "right" });
  await page.locator("#context-menu").getByText(entry).click();
}

test("initiative is rolled again from a row's menu, or typed in the row", ON_BOTH, async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero({ abilities: { dex: 16 } }), foe("Thug"), foe("Sot")]);
  const dice = () => gm.evaluate(() => game.combat.combatants.getName("Hero").toObject());
  await setDice(gm, { initiative: [1, 2], defense: 6 });
  await waitForCard(gm, () => useRowMenu(gm, "Hero", "Re-Roll Initiative"));
  await expect(names(player)).toHaveText(["Thug", "Sot", "Hero"]);
  expect(await dice()).toMatchObject({ initiative: 3, system: { initiativeFace: 1, defenseFace: 2 } });
  await expect(banner(player)).toHaveText("Hero to act");
  await control(lastCard(gm), "undo").click();
  await expect(names(player)).toHaveText(["Hero", "Thug", "Sot"]);

  await test.step("a player cannot roll again, and a module's own roll gives the die its face", async () => {
    await player.evaluate(() => void game.combat.combatants.getName("Hero").rollInitiative());
    await expect(lastNotification(player)).toHaveText("Only a GM can do that.");
    await useRowMenu(gm, "Hero", "Clear Initiative");
    await expect(control(combatantRow(player, "Hero"), "rollIn")).toBeVisible();
    const formula = await player.evaluate(async () => {
      const combatant = game.combat.combatants.getName("Hero");
      await combatant.update({ initiative: 6 });
      return combatant.getInitiativeRoll().formula;
    });
    expect(formula).toBe("1d6 + 2");
    await expect.poll(dice).toMatchObject({ initiative: 6, system: { initiativeFace: 4 } });
  });

  await test.step("a half-typed total outlasts a redraw, and a bad one is refused", async () => {
    const field = control(combatantRow(gm, "Sot"), "typed-initiative");
    await field.fill("1");
    await act(player, { type: "hurt", who: await uuidOf(gm, "Hero"), amount: 20 });
    await expect(mark(combatantRow(gm, "Hero"), "dead")).toBeVisible();
    await gm.keyboard.type("2");
    await gm.keyboard.press("Enter");
    await expect(figure(combatantRow(player, "Sot"), "initiative")).toHaveText("12");
    await field.fill("lots");
    await field.press("Tab");
    await expect(lastNotification(gm)).toContainText("lots");
    await expect(field).toHaveValue("12");
  });
});

test("the defeated neither declare nor strike, and Skip Defeated passes them by", ON_BOTH, async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Thug"), foe("Sot")], { declaring: true });
  await useRowMenu(gm, "Thug", "Update Combatant");
  await gm.getByLabel("Defeated", { exact: true }).check();
  await gm.getByRole("button", { name: "Update Combatant" }).click();
  await expect(combatantRow(player, "Thug")).toHaveClass(/defeated/);
  await clickGmControl(gm, "fill");
  await expect(lastCard(player)).toContainText("Hero declares: Attack on Sot");
  await expect(lastCard(player)).not.toContainText("Thug");
  await control(tracker(gm), "nextTurn").click();
  await expect(banner(player)).toHaveText("Thug has no action left");
  await expect(control(combatantRow(gm, "Thug"), "attack")).toHaveCount(0);

  await configure(gm, { skipDefeated: true, resource: "flesh.value" });
  await control(tracker(gm), "previousTurn").click();
  await expect(banner(player)).toHaveText("Hero to act");
  await control(tracker(player), "endTurn").click();
  await expect(banner(player)).toHaveText("Sot to act");
  await expect(combatantRow(gm, "Sot").locator(".token-resource")).toHaveText("8");
  await expect(combatantRow(player, "Hero").locator(".token-resource")).toHaveText("8");
  await expect(combatantRow(player, "Sot").locator(".token-resource")).toHaveCount(0);

  await test.step("Previous Turn goes back as far as the declarations, and no further", async () => {
    for (const shown of ["Hero to act", "Everyone has declared"]) {
      await gm.evaluate(() => game.combat.previousTurn().then(() => undefined));
      await expect(banner(player)).toHaveText(shown);
    }
    await gm.evaluate(() => game.combat.previousTurn().then(() => undefined));
    expect(await gm.evaluate(() => [game.combat.round, game.combat.turn])).toEqual([1, null]);
  });
});

test("one click hides, defeats or pings, and a row shows every effect", ON_BOTH, async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Thug"), foe("Sot")]);
  await gm.evaluate(async () => {
    const { actor } = canvas.scene.tokens.getName("Thug");
    await actor.createEmbeddedDocuments("ActiveEffect", [
      { name: "Secret ward" },
      { name: "<Hexed>", statuses: ["hex"] },
    ]);
  });
  const icons = (page) =>
    combatantRow(page, "Thug")
      .locator(".token-effect")
      .evaluateAll((all) => all.map(({ alt }) => alt));
  await expect.poll(() => icons(gm)).toEqual(["Secret ward", "<Hexed>"]);
  await expect.poll(() => icons(player)).toEqual(["<Hexed>"]);
  await screenshot(gm, "tracker-rows");

  await combatantRow(player, "Thug").hover();
  await expect(token(player, "Thug")).toHaveClass(/hovered/);
  await control(combatantRow(player, "Thug"), "ping").click();
  await expect(player.locator("#map .ping")).toHaveCount(1);
  await control(combatantRow(gm, "Sot"), "hide").click();
  await expect(names(player)).toHaveText(["Hero", "Thug"]);

  await waitForCard(gm, () => control(combatantRow(gm, "Thug"), "defeat").click());
  await expectStored(player, "Thug", { slain: true, flesh: { value: 8 }, statuses: ["hex", "dead"] });
  await control(lastCard(gm), "undo").click();
  await expectStored(player, "Thug", { slain: false });
  await expect(combatantRow(player, "Thug")).not.toHaveClass(/defeated/);
});

test(
  "beginning sounds the start once, and in v14 ends the effects that last until then",
  ON_BOTH,
  async ({ table }) => {
    const { gm } = await setUpScene(table, [hero(), foe("Thug")], true);
    await gm.evaluate(async () => {
      globalThis.sounds = [];
      Combat.prototype._playCombatSound = (name) => sounds.push(name);
      const effect = { name: "Calm", duration: { expiry: "combatStart" } };
      await game.actors.getName("Hero").createEmbeddedDocuments("ActiveEffect", [effect]);
    });
    await act(gm, { type: "begin" });
    await clickGmControl(gm, "close");
    expect(await gm.evaluate(() => globalThis.sounds)).toEqual(["startEncounter"]);
    const expired = () => game.actors.getName("Hero").effects.getName("Calm").duration.expired === true;
    expect(await gm.evaluate(expired)).toBe(await gm.evaluate(() => game.release.generation >= 14));
  },
);
