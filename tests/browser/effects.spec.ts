// Core's status icons and Active Effects: those that set a condition, and those that run out.

import type { Page } from "@playwright/test";
import { act, control, expectStored, nextRound, openSheet, stored, token, waitForFollowUps } from "./support/page.ts";
import { foe, hero, setUpScene, startCombat, sword } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const ON_BOTH = { tag: "@v13" };
const CORE_IDS = { paralysis: "paralysed", sleep: "asleep", blind: "blinded", fear: "frightened", poison: "poisoned" };

interface EffectSpec {
  name: string;
  lasts?: [number, "seconds" | "rounds" | "turns"];
  /** Version 14 only. */
  expiry?: string;
  /** The name of the item that it goes on. */
  item?: string;
  statuses?: string[];
  disabled?: boolean;
}

/** Adds an effect of +1 to attack, as a module would. */
const addEffect = (page: Page, who: string, spec: EffectSpec) =>
  page.evaluate(
    async ([name, { lasts, expiry, item, ...rest }]) => {
      const { actor } = canvas.scene.tokens.getName(name);
      const [value, units] = lasts ?? [];
      const change = { key: "system.bonus.attack", value: "1" };
      const data =
        game.release.generation < 14
          ? { changes: [{ ...change, mode: 2 }], duration: lasts && { [units]: value } }
          : { system: { changes: [{ ...change, type: "add" }] }, duration: lasts && { value, units, expiry } };
      await (item ? actor.items.getName(item) : actor).createEmbeddedDocuments("ActiveEffect", [{ ...rest, ...data }]);
    },
    [who, spec],
  );

/** Updates an effect, or with no changes deletes it. */
const editEffect = (page: Page, who: string, name: string, changes?: object) =>
  page.evaluate(
    async ([who, name, changes]) => {
      const effect = [...canvas.scene.tokens.getName(who).actor.allApplicableEffects()].find((e) => e.name === name);
      await (changes ? effect.update(changes) : effect.delete());
    },
    [who, name, changes],
  );

/** Waits for what is under way, so that it also fails if an effect ends too soon. */
async function expectInForce(page: Page, who: string, names: string[]) {
  const read = () =>
    page.evaluate((name) => {
      const { appliedEffects, system } = canvas.scene.tokens.getName(name).actor;
      return { names: appliedEffects.map((effect) => effect.name).sort(), bonus: system.bonus.attack };
    }, who);
  await waitForFollowUps(page);
  await expect.poll(read).toEqual({ names, bonus: names.length });
}

async function expectConditions(page: Page, who: string, conditions: string[]) {
  await waitForFollowUps(page);
  await expectStored(page, who, { conditions: conditions.map((condition) => ({ condition })) });
}

/** Resolves to whether the actor has the status at once afterwards. */
const toggle = (page: Page, who: string, id: string) =>
  page.evaluate(
    async ([name, status]) => {
      const { actor } = canvas.scene.tokens.getName(name);
      await actor.toggleStatusEffect(status);
      return actor.statuses.has(status);
    },
    [who, id],
  );

const endTurn = (gm: Page) => gm.evaluate(async () => void (await game.combat.nextTurn()));
const undo = async (gm: Page) => expect(await gm.evaluate(() => game.system.api.undo())).toBe(true);
const passTurn = (gm: Page) => gm.evaluate(async () => void (await game.system.api.passTime("rest")));

test("a macro that toggles one of core's five statuses sets and clears our condition", ON_BOTH, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero(), foe("Thug")]);
  for (const [page, who] of [
    [player, "Hero"],
    [gm, "Thug"],
  ]) {
    for (const [id, condition] of Object.entries(CORE_IDS)) {
      expect(await toggle(page, who, id)).toBe(true);
      expect(await stored(page, who)).toMatchObject({ conditions: [{ condition }], statuses: [condition, id] });
      expect(await toggle(page, who, id)).toBe(false);
      expect(await stored(page, who)).toMatchObject({ conditions: [], statuses: [] });
    }
  }
});

test(
  "the palette has each condition once, and Blinded is core's blindness",
  { tag: ["@v13", "@table"] },
  async ({ table }) => {
    const { player } = await setUpScene(table, [hero()]);
    await token(player, "Hero").click({ button: "right" });
    await player.locator("#token-hud button[data-palette=effects]").click();
    for (const [id, condition] of Object.entries(CORE_IDS)) {
      await expect(player.locator(`[data-status-id=${condition}]`)).toHaveCount(1);
      await expect(player.locator(`[data-status-id=${id}]`)).toHaveCount(0);
    }
    await player.locator("[data-status-id=blinded]").click();
    await expectStored(player, "Hero", {
      statuses: ["blinded", await player.evaluate("CONFIG.specialStatusEffects.BLIND")],
    });
  },
);

test("an effect's status sets the condition until the last such effect ends", ON_BOTH, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero(), foe("Thug")]);
  await addEffect(player, "Hero", { name: "Dust", statuses: ["blind"] });
  await expectConditions(player, "Hero", ["blinded"]);
  await editEffect(player, "Hero", "Dust", { disabled: true });
  await expectConditions(player, "Hero", []);
  await editEffect(player, "Hero", "Dust", { disabled: false });
  await addEffect(player, "Hero", { name: "Glare", statuses: ["blinded"], item: "Sword" });
  await editEffect(player, "Hero", "Dust");
  await expectConditions(player, "Hero", ["blinded"]);
  await player.evaluate(async () => void (await game.actors.getName("Hero").items.getName("Sword").delete()));
  await expectStored(player, "Hero", { conditions: [], statuses: [] });

  await addEffect(gm, "Thug", { name: "Dread", statuses: ["fear"], lasts: [60, "seconds"] });
  await expectConditions(gm, "Thug", ["frightened"]);
  await passTurn(gm);
  await expectStored(gm, "Thug", { conditions: [], statuses: [] });
});

test("the rules have the last word over an effect's status", ON_BOTH, async ({ table }) => {
  const poisoned = { condition: "poisoned", left: 3, unit: "turns" };
  const { gm } = await setUpScene(table, [hero({ conditions: [poisoned] }), foe("Thug", { immune: ["paralysed"] })]);
  await addEffect(gm, "Hero", { name: "Venom", statuses: ["poison"] });
  await waitForFollowUps(gm);
  await editEffect(gm, "Hero", "Venom");
  await expectConditions(gm, "Hero", ["poisoned"]);

  await addEffect(gm, "Thug", { name: "Trance", statuses: ["sleep", "paralysis"] });
  await expectConditions(gm, "Thug", ["asleep"]);
  await act(gm, { type: "hurt", who: (await stored(gm, "Thug")).uuid, amount: 1 });
  await expectConditions(gm, "Thug", []);
  await gm.evaluate(() => {
    globalThis.writes = 0;
    for (const hook of ["createActiveEffect", "deleteActiveEffect", "updateActor"]) Hooks.on(hook, () => writes++);
  });
  await editEffect(gm, "Thug", "Trance", { description: "Deep" });
  await expectInForce(gm, "Thug", ["Trance"]);
  expect(await gm.evaluate("writes")).toBe(0);
});

test("a core icon from an older world changes nothing, and can be removed", ON_BOTH, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero()]);
  // An effect that comes within its actor's update is stored as it is given.
  await gm.evaluate(async () => {
    const effects = ["sleep", "fear"].map((id) => ({ _id: id.padEnd(16, "0"), name: id, statuses: [id] }));
    await game.actors.getName("Hero").update({ effects });
  });
  await gm.reload();
  await gm.waitForFunction("globalThis.game?.ready");
  await expectConditions(gm, "Hero", []);
  await expectStored(player, "Hero", { statuses: ["sleep", "fear"] });
  expect(await toggle(player, "Hero", "sleep")).toBe(false);
  await control(await openSheet(player, "Hero", "details"), "remove-effect").click();
  await expectStored(gm, "Hero", { conditions: [], statuses: [] });
});

test("rounds and turns run out in a fight, and come back with a step back", ON_BOTH, async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Thug"), foe("Brute")], { declaring: true });
  await addEffect(player, "Hero", { name: "Declared", lasts: [1, "rounds"] });
  await act(gm, { type: "closeDeclarations" });
  await addEffect(player, "Hero", { name: "Brief", lasts: [1, "turns"], item: "Sword" });
  await expectInForce(player, "Hero", ["Brief", "Declared"]);
  await endTurn(gm);
  await expectInForce(player, "Hero", ["Declared"]);
  await addEffect(gm, "Thug", { name: "Rage", lasts: [1, "rounds"] });

  await act(gm, { type: "endRound", round: 1 });
  await expectInForce(player, "Hero", []);
  await undo(gm);
  await expectInForce(player, "Hero", ["Declared"]);

  await gm.evaluate(async () => void (await game.combat.nextRound()));
  await act(gm, { type: "closeDeclarations" });
  await expectInForce(gm, "Thug", ["Rage"]);
  await endTurn(gm);
  await expectInForce(gm, "Thug", []);
  await gm.evaluate(async () => void (await game.combat.previousRound()));
  await expectInForce(gm, "Thug", ["Rage"]);
});

test("an effect that outlasts its fight runs out by the clock", ON_BOTH, async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Thug")]);
  await addEffect(gm, "Hero", { name: "Long", lasts: [5, "rounds"] });
  await addEffect(gm, "Hero", { name: "Short", lasts: [1, "turns"] });
  await endTurn(gm);
  await expectInForce(player, "Hero", ["Long"]);
  await gm.evaluate(async () => void (await game.combat.delete()));
  await expectInForce(player, "Hero", ["Long"]);
  await passTurn(gm);
  await expectInForce(player, "Hero", []);
  await undo(gm);
  await expectInForce(player, "Hero", ["Long"]);
});

test(
  "seconds pass with the rounds, and an item's effect is timed from when it comes into force",
  ON_BOTH,
  async ({ table }) => {
    const { gm, player } = await startCombat(table, [
      hero({}, [sword(), { name: "Bless", type: "spell" }]),
      foe("Thug"),
    ]);
    await addEffect(player, "Hero", { name: "Blessed", lasts: [6, "seconds"], item: "Bless", disabled: true });
    await nextRound(gm);
    const sheet = await openSheet(player, "Hero", "details");
    await control(sheet, "effect-active").check();
    await expectInForce(gm, "Hero", ["Blessed"]);
    await nextRound(gm);
    await expect(sheet.locator(".nb-effects li")).toContainText(/Blessed\s*Not in force/);
    await editEffect(player, "Hero", "Blessed", { disabled: true });
    await editEffect(player, "Hero", "Blessed", { disabled: false });
    await expectInForce(gm, "Hero", ["Blessed"]);
  },
);

test("a duration counts from when it is given, and a longer one brings an effect back", ON_BOTH, async ({ table }) => {
  const { gm } = await setUpScene(table, [hero()]);
  const isV13 = await gm.evaluate(() => game.release.generation < 14);
  const lasting = (value: number) => ({ duration: isV13 ? { seconds: value } : { value, units: "seconds" } });
  await addEffect(gm, "Hero", { name: "Ward" });
  await passTurn(gm);
  await editEffect(gm, "Hero", "Ward", lasting(600));
  await expectInForce(gm, "Hero", ["Ward"]);
  await passTurn(gm);
  await expectInForce(gm, "Hero", []);
  await editEffect(gm, "Hero", "Ward", lasting(1200));
  await expectInForce(gm, "Hero", ["Ward"]);
});

test("in version 14 an effect also waits for the event that it names", async ({ table }) => {
  const { gm } = await startCombat(table, [hero(), foe("Thug")]);
  test.skip(await gm.evaluate(() => game.release.generation < 14));
  for (const expiry of ["combatEnd", "roundEnd", "roundStart", "turnEnd", "turnStart"]) {
    await addEffect(gm, "Hero", { name: expiry, lasts: [1, "rounds"], expiry });
  }
  await act(gm, { type: "endRound", round: 1 });
  await expectInForce(gm, "Hero", ["combatEnd", "roundEnd", "turnEnd", "turnStart"]);
  await act(gm, { type: "closeDeclarations" });
  await expectInForce(gm, "Hero", ["combatEnd", "roundEnd", "turnEnd"]);
  await endTurn(gm);
  await expectInForce(gm, "Hero", ["combatEnd", "roundEnd"]);
  await act(gm, { type: "endRound", round: 2 });
  await expectInForce(gm, "Hero", ["combatEnd"]);
});
