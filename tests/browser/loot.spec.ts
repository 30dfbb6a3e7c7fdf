import { friend, search, thing } from "./support/crawl.ts";
import {
  act,
  appWindow,
  closeWindows,
  combatantRow,
  control,
  dropDocument,
  expectStored,
  itemUuid,
  lastCard,
  lastNotification,
  openFromDirectory,
  openSheet,
  slowDown,
  stacksOf,
  token,
  update,
  uuidOf,
  waitForCard,
  waitForFollowUps,
} from "./support/page.ts";
import { flesh, foe, gear, hero, setUpScene, startCombat, sword, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const corpse = () =>
  foe("Corpse", { ...flesh(0, 4), coins: { silver: 7 }, xp: 10 }, [
    weapon("Cutlass", { hand: "main", notches: 2 }),
    weapon("Teeth", { natural: true }),
    gear("Hat", { place: "lost" }),
    gear("Letter", { place: "pack" }),
  ]);
const chest = (system = {}) => ({
  name: "Chest",
  type: "container",
  system: { coins: { silver: 30 }, ...system },
  items: [gear("Cup")],
});
const idOf = async (page, name, item) => (await itemUuid(page, name, item)).split(".").pop();

test(
  "a player opens a body from its token and takes from it, and the GM can take that back",
  { tag: "@v13" },
  async ({ table }) => {
    const { gm, player } = await setUpScene(table, [hero(), corpse()]);
    const loot = await search(player, "Corpse");
    await expect(loot.locator(".nb-thing")).toHaveText([/Cutlass\s+2 notches/, /Letter/, "Coins: 7 sp"]);
    await waitForCard(gm, () => control(thing(loot, "Cutlass"), "take").click());
    await expect(lastCard(player)).toHaveText("Hero takes Cutlass from Corpse.");
    await expectStored(gm, "Hero", { items: { Cutlass: { place: "pack", notches: 2 } } });
    await control(lastCard(gm), "undo").click();
    await expect(thing(loot, "Cutlass")).toBeVisible();
    await waitForCard(gm, () => control(loot, "take-all").click());
    await expectStored(gm, "Hero", { coins: { silver: 7 }, items: { Cutlass: {}, Letter: {} } });
    await expect(await search(player, "Corpse")).toContainText("There is nothing to take.");
  },
);

test(
  "the living and the locked give up nothing, by token, by drag or by macro",
  { tag: "@table" },
  async ({ table }) => {
    const { gm, player } = await setUpScene(table, [
      hero(),
      foe("Thug", { coins: { silver: 3 } }, [gear("Key")]),
      chest(),
    ]);
    await token(player, "Thug").dblclick();
    await waitForFollowUps(player);
    await expect(player.locator(".nb-window")).toHaveCount(0);
    const loot = await search(player, "Chest");
    await expect(loot.locator(".nb-page")).toHaveText("It is locked.");

    const [target, box] = [await uuidOf(gm, "Hero"), await uuidOf(gm, "Chest")];
    await update(gm, box, { "system.locked": false });
    await expect(thing(loot, "Cup")).toBeVisible();
    await update(gm, box, { "system.locked": true });
    await expect(loot.locator(".nb-page")).toHaveText("It is locked.");

    const sheet = await openSheet(player, "Hero", "gear");
    for (const [name, item, why] of [
      ["Thug", "Key", "You do not own"],
      ["Chest", "Cup", "only what they have left there"],
    ]) {
      await dropDocument(sheet.locator(".nb-pack"), "Item", await itemUuid(gm, name, item));
      await expect(lastNotification(player)).toContainText(why);
      const who = await uuidOf(gm, name);
      expect(await act(player, { type: "give", who, item: await idOf(gm, name, item), target })).toBe(false);
      expect(await act(player, { type: "giveCoins", who, target, coins: { silver: 1 } })).toBe(false);
    }
    expect(await stacksOf(gm, "Hero")).toEqual(["Sword worn 1"]);
  },
);

test("two who grab at once on a slow line get one cup between them", { tag: "@table" }, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero(), friend(), chest({ locked: false })]);
  const pages = [player, await table.join("player2")];
  const windows = await Promise.all(pages.map((page) => search(page, "Chest")));
  for (const loot of windows) await expect(thing(loot, "Cup")).toBeVisible();
  await Promise.all(pages.map((page) => slowDown(page, 600)));
  await Promise.all(windows.map((loot) => control(thing(loot, "Cup"), "take").click()));
  const told = () => Promise.all(pages.map((page) => page.locator("#notifications").innerText()));
  await expect.poll(async () => (await told()).join()).toContain("Chest no longer has that item.");
  const cups = [...(await stacksOf(gm, "Hero")), ...(await stacksOf(gm, "Friend"))].filter((stack) =>
    stack.startsWith("Cup"),
  );
  expect(cups).toEqual(["Cup pack 1"]);
});

test("in a fight, picking up a living foe's dropped blade is the action", async ({ table }) => {
  const thug = foe("Thug", {}, [weapon("Rapier", { place: "dropped" }), gear("Key")]);
  const { gm, player } = await startCombat(table, [hero({}, []), thug]);
  await player.locator("#combat-popout [data-action=close]").click();
  const loot = await search(player, "Thug");
  await expect(loot.locator(".nb-thing")).toHaveText([/Rapier/]);
  await expect(control(loot, "take-all")).toHaveCount(0);
  await waitForCard(gm, () => control(loot, "take").click());
  await expectStored(gm, "Hero", { items: { Rapier: { hand: "main" } } });
  await expect(control(combatantRow(gm, "Hero"), "attack")).toHaveCount(0);
});

test("the GM gathers bodies and chests, leaves one out, and hands things round on one card", async ({ table }) => {
  const far = { ...chest({ locked: false }), name: "Far chest" };
  const { gm } = await setUpScene(table, [hero({}, [sword()]), friend(), corpse(), chest(), far]);
  await control(await openFromDirectory(gm, "party"), "spoils").click();
  const spoils = appWindow(gm, "spoils");
  await expect(spoils.locator(".nb-holder")).toHaveText([/Corpse\s+7 sp/, /Far chest\s+30 sp/]);
  await control(spoils.locator(".nb-hoard", { hasText: "Far chest" }), "gather").uncheck();
  await control(spoils, "hoard").selectOption({ label: "Chest" });
  await control(thing(spoils, "Cutlass"), "taker").selectOption({ label: "Friend" });
  await control(thing(spoils, "Cup"), "taker").selectOption({ label: "Hero" });
  await waitForCard(gm, () => control(spoils, "share-out").click());
  await expectStored(gm, "Hero", { xp: 5, coins: { silver: 18, copper: 5 }, items: { Cup: {} } });
  await expectStored(gm, "Friend", { items: { Cutlass: {} } });
  await expectStored(gm, "Far chest", { coins: { silver: 30 } });
  await closeWindows(gm);
  await gm.keyboard.press("Alt+z");
  await expectStored(gm, "Corpse", { xpPaid: false, coins: { silver: 7 }, items: { Cutlass: {} } });
  await expectStored(gm, "Hero", { xp: 0, coinsFound: 0 });
});
