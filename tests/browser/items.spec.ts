// What a GM expects of any system's items: effects, folders and showing one in chat.

import {
  appWindow,
  cards,
  closeWindows,
  control,
  dropFolder,
  expectStored,
  lastNotification,
  openSheet,
  screenshot,
  stored,
  useItemMenu,
} from "./support/page.ts";
import { foe, hero, setUpScene, sword } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const AT_THE_TABLE = { tag: ["@table", "@v13"] };

const itemSheet = (page) => page.locator(".nb-window.sheet", { has: page.locator(".nb-head.item") });

const openDocument = (page, uuid: string) =>
  page.evaluate(async (id) => void (await (await fromUuid(id)).sheet.render({ force: true })), uuid);

const letObserve = (gm) =>
  gm.evaluate(() =>
    game.actors
      .getName("Hero")
      .update({ ownership: { [game.users.getName("Player 2").id]: 2 } })
      .then(Boolean),
  );

test("an item's effects are kept on its sheet, and others can only read them", AT_THE_TABLE, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero({}, [sword(), { name: "Bless", type: "spell" }])]);
  const attackBonus = () => gm.evaluate(() => game.actors.getName("Hero").system.bonus.attack);
  const uuidOfItem = (name) => gm.evaluate((item) => game.actors.getName("Hero").items.getName(item).uuid, name);
  async function addEffect(item: string, name: string) {
    await closeWindows(player);
    await openDocument(player, await uuidOfItem(item));
    await control(itemSheet(player), "add-effect").click();
    await player.locator(".active-effect-config [name=name]").fill(name);
    await player.locator(".active-effect-config").getByRole("button", { name: "Save" }).click();
    await expect(control(itemSheet(player), "effect")).toHaveText(name);
  }
  await addEffect("Bless", "Blessed");
  expect(await attackBonus()).toBe(0);
  await addEffect("Sword", "Keen");
  await expect.poll(attackBonus).toBe(1);
  await screenshot(player, "item-effects");
  await control(itemSheet(player), "effect-active").uncheck();
  await expect.poll(attackBonus).toBe(0);

  // The actor's sheet lists an item's effect that is switched off, or it could not be switched on there.
  const sheet = await openSheet(player, "Hero", "details");
  await expect(sheet.locator(".nb-effects li")).toHaveText([/Keen\s*Sword/, /Blessed\s*Bless/]);
  await control(sheet, "effect-active").last().check();
  await expect.poll(attackBonus).toBe(1);
  await screenshot(player, "actor-effects");

  await letObserve(gm);
  const observer = await table.join("player2");
  await openDocument(observer, await uuidOfItem("Sword"));
  await expect(control(observer, "effect-active")).toBeDisabled();
  await expect(itemSheet(observer).locator("[data-name$=-effect], [data-name=show]")).toHaveCount(0);
  await control(observer, "effect").click();
  await expect(observer.locator(".active-effect-config [name=name]")).toBeDisabled();

  await openDocument(player, await uuidOfItem("Sword"));
  await control(itemSheet(player), "remove-effect").click();
  await expect(control(observer, "effect")).toHaveCount(0);
});

test("a dropped folder brings its items as each would come alone", AT_THE_TABLE, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero({ coins: { silver: 10 } }, []), { ...foe("Thug"), count: 2 }]);
  const folders = await gm.evaluate(async () => {
    const folder = (name, type, parent = null) => Folder.create({ name, type, folder: parent?.id ?? null });
    const kit = await folder("Kit", "Item");
    const inner = await folder("Inner", "Item", kit);
    const item = (name, type, { id }, system, level = 2) => ({
      name,
      type,
      folder: id,
      system,
      ownership: { default: level },
    });
    await Item.implementation.create([
      item("Rope", "gear", kit, { price: 3 }),
      item("Spikes", "gear", inner, { price: 0.5, quantity: 4 }),
      item("Sleep", "spell", inner, { prepared: 2 }),
      item("Cursed ring", "gear", kit, {}, 0),
    ]);
    const [empty, foes] = [await folder("Bare", "Item"), await folder("<b>Foes</b>", "Actor")];
    const pack = game.packs.get("notched-blades.equipment");
    await pack.getDocuments();
    return { kit: kit.uuid, empty: empty.uuid, foes: foes.uuid, shot: pack.folders.getName("Ammunition").uuid };
  });
  const sheet = await openSheet(player, "Hero", "gear");
  await dropFolder(sheet, folders.foes);
  await expect(lastNotification(player)).toContainText("“<b>Foes</b>” is not a folder of items.");
  await dropFolder(sheet, folders.empty);
  await expect(lastNotification(player)).toContainText("“Bare” holds no items.");

  // A character pays for the lot at once, and a player is not offered what they may not see.
  await dropFolder(sheet, folders.kit);
  const dialog = appWindow(player, "purchase");
  await expect(dialog.locator("li")).toHaveText([/Rope\s*3 sp/, /Spikes\s*×4\s*2 sp/]);
  await screenshot(player, "folder-purchase");
  await control(dialog, "buy").filter({ hasText: "5 sp" }).click();
  const items = { Rope: { quantity: 1 }, Spikes: { quantity: 4 }, Sleep: { prepared: 0 } };
  await expectStored(gm, "Hero", { coins: { silver: 5 }, items });
  await expect(cards(player)).toHaveCount(1);

  // An NPC is stocked, on its sheet or on its token.
  const thug = await openSheet(gm, "Thug 2", "gear");
  await expect(thug.locator(".window-title")).toHaveText("[Token] Thug 2");
  await expect(sheet.locator(".window-title")).toHaveText("Hero");
  await dropFolder(thug, folders.shot);
  await expectStored(gm, "Thug 2", { items: { Arrows: {} } });
  await dropFolder(gm.locator("#map .token", { hasText: "Thug 1" }), folders.kit);
  await expectStored(gm, "Thug 1", { items: { ...items, "Cursed ring": {} } });
  expect(Object.keys((await stored(gm, "Thug 1")).items)).toHaveLength(4);

  await closeWindows(gm);
  const locked = await gm.evaluate(async () => (await game.packs.get("notched-blades.foes").getDocuments())[0].uuid);
  await openDocument(gm, locked);
  await dropFolder(gm.locator(".nb-window.sheet"), folders.kit);
  await expect(lastNotification(gm)).toContainText("a compendium that you cannot edit");
});

test("a folder that is dropped on the pack is packed, whether bought or stocked", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero({ coins: { silver: 10 } }, []), foe("Thug")]);
  const kit = await gm.evaluate(async () => {
    const { id, uuid } = await Folder.create({ name: "Kit", type: "Item" });
    const item = (name) => ({ name, type: "gear", folder: id, system: { price: 1 }, ownership: { default: 2 } });
    await Item.implementation.create([item("Rope"), item("Pole")]);
    return uuid;
  });
  const items = { Rope: { place: "pack" }, Pole: { place: "pack" } };
  const packOf = (sheet) => sheet.locator("[data-to=pack]").first();

  await dropFolder(packOf(await openSheet(player, "Hero", "gear")), kit);
  await control(appWindow(player, "purchase"), "buy").filter({ hasText: "2 sp" }).click();
  await expectStored(gm, "Hero", { coins: { silver: 8 }, items });
  await screenshot(player, "folder-packed");

  await dropFolder(packOf(await openSheet(gm, "Thug", "gear")), kit);
  await expectStored(gm, "Thug", { items });
});

test("an item is shown in chat by its owner's name, and never with a secret", AT_THE_TABLE, async ({ table }) => {
  const description = '<p>Parry: [[/r d20 + @hard]]</p><section class="secret" id="secret-1"><p>Poisoned</p></section>';
  const { gm, player } = await setUpScene(table, [
    hero({}, [
      { ...sword({ description }), name: "<i>Sword</i>" },
      { name: "Sleep", type: "spell" },
    ]),
    { ...foe("Assassin", {}, [sword()]), hidden: true },
  ]);
  const last = (page) => page.locator(".chat-log .message", { has: page.locator(".nb-shown-item") }).last();
  const sheet = await openSheet(player, "Hero", "gear");
  await useItemMenu(sheet, "Sword", "show");
  await expect(last(gm)).toContainText(/Hero.*<i>Sword<\/i>.*Damage\s*d8.*Worth\s*20 sp.*Parry:/s);
  await expect(last(gm).locator(".inline-roll")).toContainText(/d20 \+ \d/);
  await expect(last(gm).locator(".nb-shown-item img")).toHaveAttribute("src", /\.svg$/);
  expect(await gm.evaluate(() => JSON.stringify(game.messages.contents))).not.toContain("Poisoned");
  await screenshot(gm, "shown-item");

  await useItemMenu(await openSheet(gm, "Assassin", "gear"), "Sword", "show");
  await expect(last(gm).locator(".message-sender")).toHaveText("Someone");

  // A locked compendium's item cannot be changed, but can be shown.
  await closeWindows(gm);
  await openDocument(gm, "Compendium.notched-blades.equipment.Item.dagger0000000000");
  await expect(control(gm, "add-effect")).toHaveCount(0);
  await control(itemSheet(gm), "show").click();
  await expect(last(player)).toContainText("Dagger");

  await player.evaluate(() =>
    game.settings.set("core", ...(game.release.generation < 14 ? ["rollMode", "selfroll"] : ["messageMode", "self"])),
  );
  await control(sheet, "page-talents").click();
  await control(sheet, "spell").click({ button: "right" });
  await control(player.locator("#context-menu"), "show").click();
  await expect(last(player)).toContainText(/Sleep.*Level\s*1/s);
  const readers = () => gm.evaluate(() => game.messages.contents.at(-1).whisper.map((id) => game.users.get(id).name));
  await expect.poll(readers).toEqual(["Player 1"]);
});
