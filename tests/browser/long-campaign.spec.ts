// Time is for the benchmark. These count what is read, drawn and written.

import { addLag } from "./support/line.ts";
import { fillLog } from "./support/long-log.ts";
import {
  act,
  appWindow,
  clickGmControl,
  combatantRow,
  control,
  fillField,
  lastCard,
  lastNotification,
  openSheet,
  screenshot,
  setDice,
  target,
  update,
  uuidOf,
  waitForFollowUps,
} from "./support/page.ts";
import { fixture, named, test } from "./support/saved-worlds.ts";
import { createActors, flesh, foe, hero, setUpScene, startCombat, sword } from "./support/setup.ts";
import { expect } from "./support/table.ts";

const TABLE = { tag: "@table" };

/** Starts counting the calls of some methods or getters that come straight from the system's script. */
async function countCalls(page, owner: string, members: string[]) {
  await page.evaluate(
    ([path, names]) => {
      const object = (0, eval)(path);
      globalThis.calls = 0;
      for (const name of names) {
        const key = name === "iterator" ? Symbol.iterator : name;
        let holder = object;
        while (!Object.hasOwn(holder, key)) holder = Object.getPrototypeOf(holder);
        const { get, value } = Object.getOwnPropertyDescriptor(holder, key);
        function counted(...args) {
          if (new Error().stack.split("\n")[2].includes("/systems/")) globalThis.calls++;
          return (get ?? value).apply(this, args);
        }
        Object.defineProperty(object, key, get ? { get: counted } : { value: counted });
      }
    },
    [owner, members],
  );
  return () => page.evaluate(() => globalThis.calls);
}

const WALKS = ["contents", "filter", "find", "map", "some", "iterator"];

test("a mob's turn reads each combatant a few times, however many lines its card has", TABLE, async ({ table }) => {
  const sturdy = hero({ ...flesh(999), policy: { parry: "never" } });
  const { gm, player } = await startCombat(table, [sturdy, { ...foe("Mook"), count: 40 }]);
  await act(gm, { type: "endTurn", round: 1, turn: 0 });
  await waitForFollowUps(gm);
  const counts = await Promise.all([gm, player].map((page) => countCalls(page, "Actor.prototype", ["appliedEffects"])));
  await clickGmControl(gm, "mob");
  await expect(
    lastCard(player)
      .locator(".nb-line")
      .filter({ hasText: /^\W*\d*\s*Mook/ }),
  ).toHaveCount(40);
  await waitForFollowUps(player);
  for (const count of counts) {
    expect(await count()).toBeGreaterThan(40);
    expect(await count()).toBeLessThan(40 * 15);
  }
});

test(
  "a blow and its undo walk neither the log nor the scenes, and a move redraws no sheet",
  TABLE,
  async ({ table }) => {
    const first = await startCombat(table, [hero(), foe("Bandit", flesh(20))]);
    await fillLog([first.gm, first.player], 300);
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const blow = { type: "attack", who: await uuidOf(gm, "Bandit"), target: await uuidOf(gm, "Hero") };
    await openSheet(player, "Hero");
    await waitForFollowUps(gm);
    const counts = [];
    for (const page of [gm, player]) {
      for (const collection of ["game.messages", "game.scenes"]) counts.push(await countCalls(page, collection, WALKS));
    }
    await setDice(gm, { attack: [13, 2], damage: 3 });
    await act(gm, blow);
    await control(lastCard(player), "decline").click();
    await expect(lastCard(player)).toContainText("Bandit hits Hero");
    expect(await gm.evaluate(() => game.system.api.undo())).toBe(true);
    await waitForFollowUps(player);
    expect(await Promise.all(counts.map((count) => count()))).toEqual([0, 0, 0, 0]);

    await player.evaluate(() => {
      globalThis.drawn = [];
      Hooks.on("renderApplicationV2", ({ constructor }) => drawn.push(constructor.name));
    });
    await gm.evaluate(() =>
      canvas.scene.tokens
        .getName("Bandit")
        .update({ x: 700 })
        .then(() => undefined),
    );
    await waitForFollowUps(player);
    expect(await player.evaluate("drawn")).toEqual([]);
  },
);

test("a new writer walks the tokens a few times, and not once for each actor", TABLE, async ({ table }) => {
  const gm = await table.join("gm");
  const crowd = Array.from({ length: 40 }, (_, n) => ({ name: `Burgher ${n}`, type: "character" }));
  await createActors(gm, crowd, { encounter: false });
  const second = await table.join("gm2");
  const count = await countCalls(second, "canvas.scene.tokens", WALKS);
  await gm.close();
  await expect.poll(count).toBeGreaterThan(0);
  await waitForFollowUps(second);
  expect(await count()).toBeLessThan(10);
});

test("past a limit, the refusal names it", async ({ table }) => {
  const { gm } = await setUpScene(table, [hero()], true);
  const who = await uuidOf(gm, "Hero");
  await update(gm, who, { name: "x".repeat(10_000) });
  await expect(lastNotification(gm)).toContainText("A name can have at most 200 characters");
  const sheet = await openSheet(gm, "Hero");
  await fillField(sheet.locator("[name=name]"), "y".repeat(201));
  await expect(lastNotification(gm)).toContainText("can have at most 200 characters.");

  await gm.evaluate((uuid) => void fromUuidSync(uuid).items.contents[0].sheet.render({ force: true }), who);
  await fillField(gm.locator('[name="system.damage"]'), "100d6");
  await expect(lastNotification(gm)).toContainText("at most 99d999+999");

  expect(await act(gm, Array(1001).fill({ type: "hurt", who, amount: 1 }))).toBe(false);
  await expect(lastNotification(gm)).toContainText("the limit for “commands” is 1000");
  await gm.evaluate(() =>
    game.combat.createEmbeddedDocuments("Combatant", Array(500).fill({ name: "Extra" })).then(() => undefined),
  );
  await expect(lastNotification(gm)).toContainText("at most 500 combatants");
  expect(await gm.evaluate(() => [game.combat.combatants.size, game.actors.contents[0].name])).toEqual([1, "Hero"]);
});

test("a long name and a weapon of many dice are kept whole, and play", async ({ table }) => {
  const long = "Z".repeat(10_000);
  const { gm, player } = await startCombat(table, [
    hero({ bonus: { attack: 20 } }, [{ ...sword({ damage: "20d100" }), name: long }]),
    foe(long, flesh(2020)),
  ]);
  await target(player, long);
  await control(combatantRow(player, "Hero"), "attack").click();
  await expect(appWindow(player, "attack")).toContainText("95%");
  await screenshot(player, "long-name-dialog");
  await setDice(gm, { attack: 15 });
  await appWindow(player, "attack").locator("[type=submit]").click();
  await expect(lastCard(player)).toContainText(`Hero hits ${"Z".repeat(200)}…`);
  await screenshot(player, "long-name-card");
  expect((await lastCard(player).textContent()).length).toBeLessThan(2000);
  expect(await gm.evaluate((name) => game.actors.getName(name).name.length, long)).toBe(10_000);
});

test(
  "an upgrade of 40 tokens takes a few round trips, behind a progress bar",
  { tag: ["@table", "@v13"] },
  async ({ serveWorld }) => {
    const world = fixture("worlds/format-1.json");
    const [{ tokens }] = world.scenes;
    const bandit = named(tokens, "Bandit 1");
    for (let n = 10; n < 50; n++) {
      const delta = { ...bandit.delta, system: { ...bandit.delta.system, notes: "a < b" } };
      tokens.push({ ...bandit, _id: `extraBandit000${n}`, name: `Bandit ${n}`, delta });
      world.actors.push({ ...named(world.actors, "Chaplain"), _id: `extraPriest000${n}` });
    }
    const gm = await serveWorld(world).join("gm");
    await addLag(gm, 100);
    await expect(gm.locator(".notification progress")).toBeVisible();
    await screenshot(gm, "upgrade");
    await gm.waitForFunction("game.settings.get('notched-blades', 'format') === 2");
    await expect(
      gm.locator(".notification", { hasText: "This world is up to date" }).locator("progress"),
    ).toHaveAttribute("value", "1");
    let [inARow, lastAnswered] = [0, 0];
    for (const { sent, answered } of await gm.evaluate(() => practiceTable.roundTrips)) {
      if (sent >= lastAnswered) [inARow, lastAnswered] = [inARow + 1, answered];
    }
    expect(inARow).toBeLessThan(15);
    const notes = await gm.evaluate(() => canvas.scene.tokens.map(({ _source }) => _source.delta.system?.notes));
    expect(notes.filter((text) => text === "<p>a &lt; b</p>")).toHaveLength(40);
  },
);
