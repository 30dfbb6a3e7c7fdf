import { readdirSync } from "node:fs";
import { FORMAT, upgraded } from "../../src/data/format.ts";
import {
  cards,
  combatantRow,
  control,
  expectStored,
  lastCard,
  lastNotification,
  openSheet,
  setDice,
  stacksOf,
  waitForCard,
  waitForFollowUps,
} from "./support/page.ts";
import { fixture, named, test } from "./support/saved-worlds.ts";
import { expect } from "./support/table.ts";

/** What the system has written since the page loaded, but for its claim to be the writer. */
async function writesSinceLoading(gm) {
  await gm.waitForFunction("globalThis.practiceTable?.roundTrips.length > 0");
  await waitForFollowUps(gm);
  return gm.evaluate(() =>
    practiceTable.roundTrips.map(({ what }) => what).filter((what) => !what.endsWith(".writer")),
  );
}

/** All that was saved, as an upgrade should leave it: with its text as HTML, and without the token defaults that it changes. */
const asUpgraded = (saved) =>
  JSON.parse(JSON.stringify(saved), function (key, value) {
    if (key === "lockRotation" || key === "appendNumber") return undefined;
    return key === "actors" || key === "items"
      ? value.map((each) => ({ ...each, system: upgraded(each.system) }))
      : value;
  });

async function writesOnReopening(gm) {
  await gm.reload();
  return writesSinceLoading(gm);
}

for (const file of readdirSync("tests/fixtures/worlds")) {
  test(
    `a world saved in mid-parry as ${file} opens whole, and play goes on`,
    { tag: ["@table", "@v13"] },
    async ({ serveWorld }) => {
      const saved = fixture(`worlds/${file}`);
      const gm = await serveWorld(saved).join("gm");
      await gm.waitForFunction((format) => game.settings.get("notched-blades", "format") === format, FORMAT);
      await waitForFollowUps(gm);
      const { settings, ...stored } = await gm.evaluate(() => practiceTable.world);
      const { settings: savedSettings, ...documents } = saved;
      expect(stored).toMatchObject(asUpgraded(documents));
      const kept = Object.entries(savedSettings).filter(([key]) => !/\.(writer|format)$/.test(key));
      expect(settings).toMatchObject(Object.fromEntries(kept));
      await expectStored(gm, "Bandit 1", { items: { Sword: { notches: 4 } } });
      await expectStored(gm, "Chaplain", { statuses: ["dying"], countdown: 3 });
      for (const name of ["Hero", "Chaplain", "Bandit 2", "Chest"]) await openSheet(gm, name);
      await expect(cards(gm).filter({ hasText: "Hero loses Hat from slot 20." })).toHaveCount(1);
      await expect(gm.locator(".chat-log")).not.toContainText("repaired");
      expect(
        await gm.evaluate(() => ["gambits", "hideCountdown"].map((key) => game.settings.get("notched-blades", key))),
      ).toEqual([false, true]);
      expect(await writesOnReopening(gm)).toEqual([]);

      await setDice(gm, { parry: 8 });
      await waitForCard(gm, () => control(combatantRow(gm, "Hero"), "parry").click());
      await expect(lastCard(gm)).toContainText("Hero parried it.");
      await gm.locator('#hotbar [data-slot="1"]').click();
      await expect(lastCard(gm)).toContainText("against Breath");
      await control(cards(gm).filter({ hasText: "loses Hat" }), "undo").click();
      await gm.locator("dialog [data-action=yes]").click();
      await expectStored(gm, "Hero", { grit: { value: 4 }, items: { Hat: { place: "worn", slot: 20 } } });
    },
  );
}

test(
  "an upgrade repairs bad values, tells the GM, reaches tokens on other scenes, and can run twice",
  { tag: ["@table", "@v13"] },
  async ({ serveWorld }) => {
    const world = fixture("worlds/format-1.json");
    world.settings["notched-blades.format"] = 0;
    const hero = named(world.actors, "Hero");
    hero.system.xp = "plenty";
    named(hero.items, "Sword").system.quality = 9;
    const lurker = { ...structuredClone(named(world.scenes[0].tokens, "Bandit 1")), name: "Lurker" };
    lurker.delta.items[0].system.price = -1;
    world.scenes.push({ ...world.scenes[0], _id: "cellar0000000000", name: "Cellar", active: false, tokens: [lurker] });

    const gm = await serveWorld(world).join("gm");
    const report = gm.locator(".chat-message", { hasText: "have been repaired" });
    await expect(report).toContainText('Hero: xp was "plenty", and is now 0.');
    await expect(report).toContainText("Sword, carried by Hero: quality was 9, and is now 5.");
    await expect(report).toContainText("price was -1, and is now 0.");
    await expect(control(await openSheet(gm, "Hero", "talents"), "xp")).toHaveValue("0");
    const stored = await gm.evaluate(() => practiceTable.world);
    expect(named(stored.actors, "Hero").system).toMatchObject({ xp: 0, level: 2, repairs: [] });
    // Hero has an effect that adds 1 to damage, which the upgrade must not save as her own.
    expect(named(stored.actors, "Hero").system.bonus.damage).toBe(0);
    const { delta } = stored.scenes[1].tokens[0];
    expect(delta.items).toMatchObject([{ system: { notches: 4, price: 0 } }]);
    expect(delta.system?.morale).toBeUndefined();
    await expect.poll(() => gm.evaluate(() => game.settings.get("notched-blades", "format"))).toBeGreaterThan(0);
    expect(await writesOnReopening(gm)).toEqual([]);

    await gm.evaluate(() =>
      game.actors
        .getName("Hero")
        .update({ "system.level": "high" })
        .then(() => undefined),
    );
    await expect(lastNotification(gm)).toContainText('Hero was not changed: "high" is no valid value for level.');
    await expectStored(gm, "Hero", { level: 2 });
  },
);

for (const file of readdirSync("tests/fixtures/worlds")) {
  test(
    `the tokens of ${file} get the new defaults once, but for the GM's own`,
    { tag: "@table" },
    async ({ serveWorld }) => {
      const world = fixture(`worlds/${file}`);
      const [portrait, topDown] = ["icons/svg/aura.svg", "icons/svg/item-bag.svg"];
      const [bandit, { tokens }] = [named(world.actors, "Bandit"), world.scenes[0]];
      named(world.actors, "Hero").img = portrait;
      named(world.actors, "Chest").prototypeToken.rotation = 90;
      named(world.actors, "Chaplain").prototypeToken.texture.src = topDown;
      named(tokens, "Bandit 1").rotation = 180;
      named(tokens, "Bandit 2").texture.src = topDown;
      world.actors.push({ ...bandit, _id: "orc2000000000000", name: "Orc 2" });

      const gm = await serveWorld(world).join("gm");
      await gm.waitForFunction(() => practiceTable.world.settings["notched-blades.tokensUpgraded"]);
      const stored = await gm.evaluate(() => practiceTable.world);
      const prototypes = stored.actors.map(({ name, prototypeToken }) => ({ ...prototypeToken, name }));
      const placed = stored.scenes[0].tokens;
      const having = (list, key) => list.filter((each) => each[key]).map(({ name }) => name);
      expect(having(prototypes, "lockRotation")).toEqual(["Bandit", "Hero", "Orc 2"]);
      expect(having(prototypes, "appendNumber")).toEqual(["Bandit"]);
      expect(having(placed, "lockRotation")).toEqual(["Bandit 1", "Hero", "Chaplain"]);
      for (const list of [prototypes, placed]) expect(named(list, "Hero").texture.src).toBe(portrait);
      expect(named(prototypes, "Chaplain").texture.src).toBe(topDown);

      await gm.evaluate(async () => {
        await game.actors.getName("Bandit").update({ prototypeToken: { lockRotation: false, appendNumber: false } });
        await canvas.scene.tokens.getName("Hero").update({ lockRotation: false });
      });
      expect(await writesOnReopening(gm)).toEqual([]);
    },
  );
}

test(
  "a stored world's limits, fights and cards are put right with nothing lost, and the GM is told",
  { tag: "@table" },
  async ({ serveWorld }) => {
    const world = fixture("worlds/format-1.json");
    const { items } = named(world.actors, "Hero");
    named(items, "Torch").system.quantity = 6;
    items.push({ ...structuredClone(named(items, "Buff coat")), _id: "second0000000000", name: "Spare coat" });
    named(named(world.actors, "Chaplain").items, "Blessing").system.prepared = 5;
    named(world.actors, "Bandit").items[0].system.quantity = 2;
    const [fight] = world.combats;
    fight.system.shocksMet = 7;
    fight.combatants[0].system.parriesUsed = "many";
    fight.combatants[1].system.defenseFace = 12;
    const card = world.messages.findLast(({ system }) => system.patches?.length > 0);
    card.system.patches[0].kind = "nonsense";

    const gm = await serveWorld(world).join("gm");
    const log = gm.locator(".chat-log");
    for (const text of [
      "The fight in round 2: shocksMet was 7, and is now 2.",
      'parriesUsed was "many", and is now 0.',
      /The card of .*: patches.0 was .*, and is now blank./,
      "Hero packs 5 × Torch",
      "Hero packs Spare coat",
      "Blessing is now prepared ×1, not ×5",
      "Bandit packs 1 × Sword",
      "has no 12",
    ])
      await expect(log).toContainText(text);
    await waitForFollowUps(gm);
    expect((await stacksOf(gm, "Hero")).filter((each) => /Torch|coat/.test(each))).toEqual([
      "Buff coat worn 1",
      "Torch worn 1",
      "Spare coat pack 1",
      "Torch pack 5",
    ]);
    await expect(control(gm.locator(`[data-card-id="${card._id}"]`), "undo")).toHaveCount(0);
    expect(await writesOnReopening(gm)).toEqual([]);
  },
);

test("a world from a later version is left alone, with a warning", { tag: "@table" }, async ({ serveWorld }) => {
  const world = fixture("worlds/format-1.json");
  world.settings["notched-blades.format"] = 99;
  // A later version may allow this value. An upgrade would replace it.
  named(world.actors, "Hero").system.xp = "plenty";
  const gm = await serveWorld(world).join("gm");
  await expect(lastNotification(gm)).toContainText("last saved by a later version");
  expect(await writesSinceLoading(gm)).toEqual([]);
  const stored = await gm.evaluate(() => practiceTable.world);
  expect(stored.actors).toEqual(world.actors);
  expect(stored.settings["notched-blades.format"]).toBe(99);
});
