import type { Page } from "@playwright/test";
import { openParty, pass, search } from "./crawl.ts";
import {
  activeTab,
  answerDialog,
  appWindow,
  clickGmControl,
  closeTracker,
  closeWindows,
  combatantRow,
  control,
  dropFolder,
  itemDialog,
  lastCard,
  openFromDirectory,
  openItemMenu,
  openSheet,
  promptBar,
  setDice,
  setSetting,
  SHIFT,
  target,
  token,
  tracker,
  useItemMenu,
  uuidOf,
  waitForCard,
} from "./page.ts";
import { armour, feature, flesh, foe, gear, startCombat, sword, weapon } from "./setup.ts";
import { showTab } from "./sidebar.ts";
import { expect, type Table } from "./table.ts";

/** Turns the short name of an actor or item into the name that the test gives it. */
export type Rename = (name: string) => string;

/** A power with every field in use. */
const EVERYTHING = {
  does: "harm",
  dice: "(@level)d4+1",
  save: "magic",
  saveModifier: -2,
  onSave: "half",
  condition: "marked",
  bonus: { attack: -1 },
  lasts: { dice: "1d4", unit: "days" },
  cures: ["asleep"],
  levels: "2d8",
  mostLevel: 4,
  mostTargets: 3,
  uses: { max: 3, per: "day" },
};

function actorsFor(rename: Rename) {
  const manyItems = Array.from({ length: 11 }, (_, index) =>
    gear(rename(`Thing ${index}`), { place: index < 5 ? "worn" : "pack", quantity: index < 5 ? 1 : 3, bundle: 3 }),
  );
  const fullCharacter = {
    name: rename("Hero"),
    type: "character",
    owners: ["Player 1"],
    at: [4, 4],
    system: {
      class: "elf",
      level: 3,
      xp: 12500,
      abilities: { str: 15, dex: 17, con: 7 },
      ...flesh(5, 9),
      grit: { value: 2, max: 7 },
      coins: { gold: 12, silver: 1480, copper: 7 },
      wounds: [
        { place: "eye", note: rename("Cut") },
        { place: "foot", treated: true, lasting: true, by: "Actor.gone", byName: rename("Rival") },
      ],
      packOn: false,
      immune: ["frightened"],
      conditions: [
        { condition: "poisoned", left: 150, unit: "turns" },
        { condition: "marked", name: rename("Curse") },
        { condition: "bonus", name: rename("Luck"), bonus: { saves: 1 }, left: 9 },
      ],
    },
    items: [
      { ...sword({ notches: 4, damageBonus: 1, power: EVERYTHING }), name: rename("Sword") },
      weapon(rename("Dagger"), { damage: "d4", hand: "off", range: { short: 10, medium: 20, long: 30 } }),
      weapon(rename("Musket"), {
        kind: "firearm",
        damage: "d10",
        long: true,
        loaded: false,
        reloadRounds: 5,
        ammunition: rename("shot"),
      }),
      weapon(rename("Axe"), { broken: true }),
      armour(rename("Mail"), { kind: "medium", notches: 1 }),
      gear(rename("Torch"), { light: { radius: 30, lit: true } }),
      gear(rename("Ring"), { tiny: true }),
      gear(rename("Hat"), { place: "lost" }),
      { name: rename("Charm"), type: "spell", system: { prepared: 2, cast: 1, power: EVERYTHING } },
      feature(rename("Knack"), { does: "heal", dice: "1d6" }),
      ...manyItems,
    ],
  };
  return [
    foe(rename("Captain"), { level: 3, morale: 9, ...flesh(14) }, [{ ...sword(), name: rename("Sabre") }]),
    fullCharacter,
    { name: rename("Friend"), type: "character", system: { flesh: { value: -2, max: 6 } } },
    { name: rename("Blank"), type: "character" },
    { ...foe(rename("Mook"), { morale: 6, style: "reckless" }), count: 2 },
    {
      name: rename("Chest"),
      type: "container",
      owners: ["Player 1"],
      items: [gear(rename("Plate")), feature(rename("Needle"), EVERYTHING)],
    },
  ];
}

/** Opens every screen of the system, empty and full, and calls `visit` on each. */
export async function visitEveryScreen(
  table: Table,
  rename: Rename,
  visit: (screen: string, page: Page) => Promise<void>,
) {
  const { gm, player } = await startCombat(table, actorsFor(rename), { declaring: true });
  const [hero, captain] = [rename("Hero"), rename("Captain")];
  const show = async (name: string, page: Page, window?: string) => {
    if (window) await expect(appWindow(page, window).locator(".nb-page")).toBeVisible();
    await page.mouse.move(0, 0);
    await visit(name, page);
    if (window) await closeWindows(page);
  };
  const showTabs = async (page: Page, name: string, label: string, tabs: string[]) => {
    const sheet = await openSheet(page, name);
    for (const tab of tabs) {
      await control(sheet, `page-${tab}`).click();
      await expect(activeTab(sheet)).toHaveAttribute("data-tab", tab);
      await sheet.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
      await show(`${label}-${tab}`, page);
    }
    return sheet;
  };

  await target(player, captain);
  await control(combatantRow(player, hero), "declare").click();
  await control(appWindow(player, "declare"), "action").selectOption("improveDefense");
  await show("declare", player, "declare");
  await clickGmControl(gm, "fill");
  await target(gm, hero);
  await setDice(gm, { attack: [12, 20], parry: 6, damage: 3 });
  await waitForCard(gm, () => control(combatantRow(gm, captain), "attack").click(SHIFT));
  await control(combatantRow(player, hero), "parry").waitFor();
  await show("parry", player);
  await closeTracker(player);
  await control(promptBar(player), "parry").waitFor();
  await show("prompt-bar", player);
  await control(combatantRow(gm, hero), "edit-row").click();
  await show("row", gm, "row");
  const [who, foeId] = [await uuidOf(gm, hero), await uuidOf(gm, captain)];
  await gm.evaluate(
    async ([attacker, defender]) => {
      const { act } = game.system.api;
      await act({ type: "parry", who: attacker, accept: true });
      await act([{ type: "endRound", round: 1 }, { type: "closeDeclarations" }]);
      await act({ type: "attack", who: defender, target: attacker });
    },
    [who, foeId],
  );
  await control(combatantRow(player, hero), "attack").click();
  await player
    .locator(".nb-card details")
    .last()
    .evaluate((details) => (details.open = true));
  await show("attack", player, "attack");

  await control(gm, "amend").last().click();
  await control(gm, "situational").waitFor();
  await show("amend", gm);
  await gm.keyboard.press("Escape");

  const sheet = await showTabs(player, hero, "full", ["talents", "details", "gear", "fight"]);
  for (const [button, window] of [
    ["wrestle", "wrestle"],
    ["other", "other"],
  ]) {
    await control(await openSheet(player, hero, "fight"), button)
      .first()
      .click();
    await show(window, player, window);
  }
  await openItemMenu(await openSheet(player, hero, "fight"), rename("Sword"));
  await show("item-menu", player);
  await control(player, "give").click();
  await control(player, "recipient").waitFor();
  await show("give", player);
  await player.keyboard.press("Escape");
  await useItemMenu(await openSheet(player, hero, "fight"), rename("Sword"), "show");
  await player.locator(".chat-log .nb-shown-item").first().waitFor();
  await show("shown-item", player);
  const kit = await gm.evaluate(async ([name, ...items]) => {
    const folder = await Folder.create({ name, type: "Item" });
    const shared = { type: "gear", folder: folder.id, system: { price: 3, quantity: 2 }, ownership: { default: 2 } };
    await Item.implementation.create(items.map((item) => ({ name: item, ...shared })));
    return folder.uuid;
  }, ["Kit", "Rope", "Spikes"].map(rename));
  await dropFolder(await openSheet(player, hero, "gear"), kit);
  await show("lot", player, "purchase");
  await control(await openSheet(player, hero, "gear"), "coins").click();
  await show("coins", player, "coins");
  for (const item of ["Musket", "Mail", "Torch", "Charm", "Knack"]) {
    await player.evaluate(
      ([owner, name]) => void game.actors.getName(owner).items.getName(name).sheet.render({ force: true }),
      [hero, rename(item)],
    );
    await expect(sheet).toBeVisible();
    await show(`item-${item.toLowerCase()}`, player);
    await closeWindows(player);
  }
  await token(player, hero).click({ button: "right" });
  await player.locator(".nb-hud button").first().waitFor();
  await show("hud", player);

  await showTabs(gm, rename("Blank"), "blank", ["fight", "gear"]);
  await showTabs(gm, captain, "npc", ["fight", "details"]);
  await openSheet(gm, rename("Chest"));
  await show("chest", gm);
  await closeWindows(gm);
  await control(combatantRow(gm, hero), "edit-condition").nth(1).click();
  await show("condition", gm, "condition");
  await control(await openFromDirectory(gm, "hazard"), "made-up")
    .locator("summary")
    .click();
  await show("hazard", gm, "hazard");
  await control(tracker(gm), "forecast").click();
  await control(gm, "again").waitFor();
  await show("forecast", gm, "forecast");
  await control(await openFromDirectory(gm, "party"), "spoils").waitFor();
  await show("party", gm);
  await control(gm, "spoils").click();
  await show("spoils", gm, "spoils");
  await openFromDirectory(gm, "make-character");
  await show("recruit", gm, "recruit");
  await control(await openFromDirectory(gm, "import"), "pasted").fill(`${rename("Imp")}: AC 15, HD 2, MV 40', Dam 1-6`);
  await gm.locator(".nb-creature").waitFor();
  await show("import", gm);
  await control(gm, "correct").click();
  await control(gm, "add-power").waitFor();
  await show("import-editor", gm);
  await control(gm, "add-power").click();
  await show("import-power", gm, "creature-power");

  await showTab(gm, "chat");
  const play = (commands: object[]) => gm.evaluate((all) => game.system.api.act(all, { anyway: true }), commands);
  for (const slug of ["gambitprices", "seriouswounds", "wandering"]) {
    const description = slug === "wandering" ? `1d4 @UUID[${who}]` : rename("Ouch");
    const results = [{ type: "text", name: rename("Price"), description, range: [1, 12] }];
    const data = { name: rename("Table"), formula: "1d12", flags: { "notched-blades": { table: slug } }, results };
    await gm.evaluate((given) => RollTable.create(given).then(Boolean), data);
  }
  await setDice(gm, { attack: [20, 1], damage: 8, woundPlace: 11 });
  await play([
    { type: "setTerms", terms: "quarter" },
    { type: "gambit", who, target: foeId, words: rename("Trick") },
  ]);
  await control(lastCard(gm), "gambit-made-up").click();
  await show("gambit", gm, "gambit-power");
  await waitForCard(gm, () => control(lastCard(gm), "gambit-damage").dispatchEvent("click"));
  await show("gambit-result", gm);
  const mooks = await Promise.all([1, 2].map((n) => uuidOf(gm, `${rename("Mook")} ${n}`)));
  await play(mooks.map((mook) => ({ type: "yield", who: mook })));
  await lastCard(gm).locator(".closing").waitFor();
  await show("closing", gm);

  for (const [key, value] of Object.entries({ wandering: 6, rations: true })) await setSetting(gm, key, value);
  await control(tracker(gm), "endFight").click();
  await waitForCard(gm, () => answerDialog(gm, "yes"));
  await play([{ type: "setStatus", who: foeId, status: "dead", active: true }]);
  await search(player, captain);
  await show("loot", player, "loot");
  await useItemMenu(await openSheet(gm, hero, "fight"), rename("Sword"), "sell");
  await show("sale", gm, "sale");
  const party = await openParty(gm);
  await pass(party, "rest", 2);
  await show("crawl", gm);
  for (const button of ["home", "surprise"]) {
    await control(party, button).click();
    await itemDialog(gm).locator("[name]").first().waitFor();
    await show(button, gm);
    await gm.keyboard.press("Escape");
  }
  await control(party, "spoils").click();
  await show("gathered", gm, "spoils");
}
