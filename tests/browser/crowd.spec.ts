import {
  appWindow,
  banner,
  cards,
  clickGmControl,
  closeWindows,
  combatantRow,
  control,
  countClicks,
  expectStored,
  lastCard,
  lastNotification,
  mark,
  recordFloatingText,
  screenshot,
  setDice,
  SHIFT,
  stored,
  target,
  token,
  tracker,
  waitForCard,
  waitForFollowUps,
} from "./support/page.ts";
import { flesh, foe, hero, startCombat, sword, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const UNASKED = { policy: { parry: "never", riposte: "never" } };
const mooks = (count: number, system = {}) => ({
  ...foe("Mook", { ...flesh(4), ...system }, [weapon("Cudgel", { hand: "main" })]),
  count,
});
const hud = (page) => page.locator(".nb-hud");

test("a round of twelve mooks against three characters takes the GM at most 4 clicks", async ({ table }) => {
  const names = ["Anne", "Bart", "Cleo"];
  const heroes = names.map((name) => ({ ...hero({ ...flesh(60), ...UNASKED }), name }));
  const { gm, player } = await startCombat(table, [...heroes, mooks(12, flesh(20))], { declaring: true });
  // The characters come between the mooks, so there are four runs of NPC turns.
  await gm.evaluate((all) => {
    const rows = all.map((name, index) => ({
      _id: game.combat.combatants.getName(name).id,
      initiative: 0.5 - 3 * index,
    }));
    return game.combat.updateEmbeddedDocuments("Combatant", rows).then(() => undefined);
  }, names);
  const clicks = await countClicks(gm);

  await clickGmControl(gm, "declare-npcs");
  await expect(combatantRow(player, "Mook 1")).toContainText("Attack on Cleo");
  for (const name of names) await waitForCard(gm, () => control(combatantRow(player, name), "declare-attack").click());
  await screenshot(gm, "crowd-declared");
  await clickGmControl(gm, "mob-round");
  for (const name of names) {
    await expect(banner(player)).toHaveText(`${name} to act`);
    await waitForCard(gm, () => control(combatantRow(player, name), "attack").click(SHIFT));
  }
  await expect(banner(gm)).toHaveText("Everyone has acted");
  await expect(gm.locator(".nb-line", { hasText: /^\s*\d+\s*Mook \d+ (hits|misses)/ })).toHaveCount(12);
  await screenshot(gm, "crowd-played");
  await clickGmControl(gm, "endRound");
  await expect(lastCard(player)).toContainText("Round 1 ends.");
  expect(await clicks()).toBeLessThanOrEqual(4);
});

test("the GM can take the NPCs back in hand in mid-round", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(UNASKED), mooks(2, flesh(20))]);
  await control(tracker(gm), "mob-round").click();
  await control(tracker(gm), "mob-stop").click();
  await expect(control(tracker(gm), "mob-round")).toBeVisible();
  await control(combatantRow(player, "Hero"), "endTurn").click();
  await expect(banner(gm)).toHaveText("Mook 1 to act");
  await waitForFollowUps(gm);
  await expect(banner(gm)).toHaveText("Mook 1 to act");
  await expect(control(tracker(gm), "mob")).toBeVisible();
});

test("the mob's run is one card with one undo, stops for a parry, and prompts for morale", async ({ table }) => {
  const { gm, player } = await startCombat(table, [mooks(4, { morale: 7 }), hero(flesh(30))]);
  const before = await stored(gm, "Hero");
  await setDice(gm, { attack: [20, 20, 20, 20], damage: [1, 1, 1, 1] });
  await clickGmControl(gm, "mob");
  await expect(lastCard(player).locator(".nb-line")).toHaveCount(4);
  await control(lastCard(gm), "undo").click();
  await expectStored(gm, "Hero", before);
  await expect(banner(gm)).toHaveText("Mook 1 to act");

  await setDice(gm, { attack: [5, 13, 5, 5], parry: 8 });
  await clickGmControl(gm, "mob");
  await expect(banner(gm)).toHaveText("Waiting for Hero to parry or take the blow.");
  await control(combatantRow(player, "Hero"), "parry").click();
  await expect(lastCard(player)).toContainText(/Mook 3 misses.*Mook 4 misses/s);

  const kill = (name) =>
    gm.evaluate(
      (who) => game.system.api.act({ type: "hurt", who: canvas.scene.tokens.getName(who).actor.uuid, amount: 9 }),
      name,
    );
  await kill("Mook 1");
  await expect(tracker(gm)).toContainText("The foes have seen their first death.");
  await waitForFollowUps(player);
  await expect(control(player, "side-morale")).toHaveCount(0);
  await screenshot(gm, "crowd-morale");
  await control(gm, "wave-morale").click();
  await expect(control(gm, "side-morale")).toHaveCount(0);
  await kill("Mook 2");
  await expect(tracker(gm)).toContainText("The foes are down to half strength.");
  await expect(control(gm, "endFight")).not.toHaveClass(/primary/);
  await setDice(gm, { morale: [4, 4] });
  await clickGmControl(gm, "side-morale");
  await expect(mark(combatantRow(player, "Mook 3"), "routed")).toBeVisible();
  await expect(control(tracker(player), "decided")).toHaveText("The foes have nobody left standing.");
  await expect(control(gm, "endFight")).toHaveClass(/primary/);
});

test(
  "the Token HUD declares, attacks, ripostes and rolls morale, for one token or several",
  { tag: "@table" },
  async ({ table }) => {
    const asked = { morale: 7, ...flesh(20), policy: { riposte: "ask" } };
    const { gm, player } = await startCombat(
      table,
      [
        { ...hero({ ...flesh(30), ...UNASKED }, [sword(), weapon("Dagger", { damage: "d4" })]), at: [4, 4] },
        mooks(3, asked),
      ],
      { declaring: true },
    );
    await token(player, "Hero").click({ button: "right" });
    await waitForCard(gm, () => control(hud(player), "declare-attack").click());
    await token(gm, "Mook 2").click();
    await token(gm, "Mook 3").click(SHIFT);
    await token(gm, "Mook 3").click({ button: "right" });
    await expect(hud(gm)).toContainText("2 selected");
    await screenshot(gm, "hud-crowd");
    await control(hud(gm), "declare").click();
    await control(appWindow(gm, "declare"), "stance").selectOption("-2");
    await control(appWindow(gm, "declare"), "declare").click();
    await expect(mark(tracker(player), "stance")).toHaveText(["Defensive 2", "Defensive 2"]);
    await clickGmControl(gm, "close");

    await target(player, "Mook 2");
    await setDice(gm, { attack: [5, 20, 20, 20], damage: [2, 2, 2], morale: [1, 1, 6, 6] });
    await screenshot(player, "hud-solo");
    await control(hud(player), "weapon").filter({ hasText: "Dagger" }).click();
    await control(appWindow(player, "attack"), "form-stun").click();
    await control(appWindow(player, "attack"), "strike").click();
    await expect(lastCard(player)).toContainText("Hero fails to stun Mook 2.");
    await control(hud(gm), "riposte").click();
    await expect(lastCard(player)).toContainText("Mook 2 ripostes, hitting Hero");
    const floated = await recordFloatingText(player);
    await control(hud(gm), "all-attack").click();
    await expect(lastCard(player)).toContainText(/Mook 2 hits Hero.*Mook 3 hits Hero/s);
    await expect.poll(floated).toContain("−4");
    await control(hud(gm), "roll-morale").click();
    await expect(lastCard(player)).toContainText(/holds firm.*breaks and runs/s);
    await expect(gm.locator(".nb-window.sheet")).toHaveCount(0);
  },
);

test(
  "weapons, saves and skills go on the hotbar, and keys attack and undo",
  { tag: ["@table", "@v13"] },
  async ({ table }) => {
    const { gm, player } = await startCombat(table, [hero({ bonus: { attack: 10 } }), foe("Thug", flesh(8))]);
    await token(player, "Hero").dblclick();
    const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
    await player.locator('[data-weapon="Sword"] > img').dragTo(slot(1));
    await control(player, "save-breath").dragTo(slot(2));
    await control(player, "page-talents").click();
    await control(player, "skill-search").dragTo(slot(3));
    await closeWindows(player);
    await expect(slot(3)).toHaveAccessibleName("Search (Hero)");
    await slot(2).click();
    await expect(lastCard(player)).toContainText("against Breath");
    await slot(3).click();
    await expect(lastCard(player)).toContainText("at Search");
    await target(player, "Thug");
    await slot(1).click();
    await expect(appWindow(player, "attack")).toContainText("Against Thug");
    await closeWindows(player);

    await player.keyboard.press("k");
    await expect(appWindow(player, "attack")).toBeVisible();
    await closeWindows(player);
    await setDice(gm, { attack: 3, damage: 5 });
    const floated = await recordFloatingText(player);
    await player.keyboard.press("Shift+K");
    await expect.poll(floated).toEqual(["Notched", "−5\nWounded!"]);
    await screenshot(player, "floating-text");
    await player.keyboard.press("Alt+z");
    await waitForFollowUps(player);
    expect(await stored(gm, "Thug")).toMatchObject({ flesh: { value: 3 } });
    // The key is not bound for a player, so there is no refusal either.
    expect(await lastNotification(player).count()).toBe(0);
    await gm.keyboard.press("Alt+z");
    await expectStored(player, "Thug", { flesh: { value: 8 } });
  },
);

test("the forecast charts a fight, can be cancelled, and changes nothing", async ({ table }) => {
  const heroes = ["Anne", "Bart"].map((name) => ({ ...hero({ level: 3, grit: { value: 6, max: 6 } }), name }));
  const { gm, player } = await startCombat(table, [...heroes, mooks(7)]);
  const everything = () =>
    gm.evaluate(() =>
      JSON.stringify(
        [game.actors, game.scenes, game.combats, game.messages].map((all) => all.map((each) => each.toObject())),
      ),
    );
  const before = await everything();
  await expect(control(player, "forecast")).toHaveCount(0);
  await control(tracker(gm), "forecast").click();
  const chart = appWindow(gm, "forecast");
  await expect(control(chart, "margin")).toContainText("From 5000 fights. Each chance is good to 1.4 points", {
    timeout: 30_000,
  });
  await expect(control(chart, "won")).toContainText(/The party wins\s*\d+%/);
  await expect(chart.locator("tbody tr")).toHaveText([/Anne.*%.*%.*%/s, /Bart.*%.*%.*%/s]);
  await screenshot(gm, "forecast");
  expect(await everything()).toBe(before);
  await expect(cards(gm)).toHaveCount(2);

  // Nobody falls now, so every fight runs to the limit and there is time to stop it.
  await gm.evaluate(() =>
    Promise.all(
      canvas.scene.tokens.map(({ actor }) => actor.update({ "system.flesh": { value: 9999, max: 9999 } })),
    ).then(() => undefined),
  );
  await control(chart, "again").click();
  await expect(chart.locator("progress")).not.toHaveAttribute("value", "0");
  expect(gm.workers()).toHaveLength(1);
  await control(chart, "cancel").click();
  await expect(control(chart, "again")).toBeVisible();
  await expect(control(chart, "margin")).not.toContainText("From 5000");
  await expect.poll(() => gm.workers()).toHaveLength(0);

  // This one could never finish, so its worker is gone only if it was stopped.
  const { fights } = await gm.evaluate(() => {
    const stopper = new AbortController();
    return game.system.api.forecast({ fights: 1e9, signal: stopper.signal, onProgress: () => stopper.abort() });
  });
  expect(fights).toBeGreaterThan(0);
  await expect.poll(() => gm.workers()).toHaveLength(0);
});
