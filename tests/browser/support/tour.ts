import type { Page } from "@playwright/test";
import {
  closeWindows,
  control,
  openFromDirectory,
  openSheet,
  panel,
  played,
  press,
  rig,
  row,
  SHIFT,
  target,
  token,
  tracker,
  uuidOf,
} from "./play.ts";
import { showTab } from "./sidebar.ts";
import { armour, arms, fight, flesh, foe, gear, sword } from "./stage.ts";
import { expect, type Table } from "./table.ts";

/** Gives each thing on the tour its name, from a short one. */
export type Namer = (name: string) => string;

function cast(named: Namer) {
  const luggage = Array.from({ length: 11 }, (_, index) =>
    gear(named(`Thing ${index}`), { place: index < 5 ? "worn" : "pack", quantity: index < 5 ? 1 : 3, bundle: 3 }),
  );
  const laden = {
    name: named("Hero"),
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
        { place: "eye", note: named("Cut") },
        { place: "hand", treated: true },
      ],
      packOn: false,
    },
    items: [
      { ...sword({ notches: 4 }), name: named("Sword") },
      arms(named("Dagger"), { damage: "d4", hand: "off", range: { short: 10, medium: 20, long: 30 } }),
      arms(named("Musket"), {
        kind: "firearm",
        damage: "d10",
        long: true,
        loaded: false,
        reloadRounds: 5,
        ammunition: named("shot"),
      }),
      arms(named("Axe"), { broken: true }),
      armour(named("Mail"), { kind: "medium", notches: 1 }),
      gear(named("Torch"), { light: { radius: 30, lit: true } }),
      gear(named("Ring"), { tiny: true }),
      gear(named("Hat"), { place: "lost" }),
      { name: named("Charm"), type: "spell", system: { prepared: 2, cast: 1 } },
      ...luggage,
    ],
  };
  return [
    foe(named("Captain"), { level: 3, morale: 9, ...flesh(14) }, [{ ...sword(), name: named("Sabre") }]),
    laden,
    { name: named("Friend"), type: "character", system: { flesh: { value: -2, max: 6 } } },
    { name: named("Blank"), type: "character" },
    { ...foe(named("Mook"), { morale: 6 }), count: 2 },
    { name: named("Chest"), type: "container", owners: ["Player 1"], items: [gear(named("Plate"))] },
  ];
}

/** Brings up every screen that we draw, empty and full, and stops at each for `visit`. */
export async function tour(table: Table, named: Namer, visit: (stop: string, page: Page) => Promise<void>) {
  const { gm, player } = await fight(table, cast(named), { declaring: true });
  const [hero, captain] = [named("Hero"), named("Captain")];
  const stop = async (name: string, page: Page, window?: string) => {
    if (window) await expect(panel(page, window).locator(".nb-page")).toBeVisible();
    await page.mouse.move(0, 0);
    await visit(name, page);
    if (window) await closeWindows(page);
  };
  const pages = async (page: Page, name: string, label: string, tabs: string[]) => {
    const sheet = await openSheet(page, name);
    for (const tab of tabs) {
      await control(sheet, `page-${tab}`).click();
      await expect(sheet.locator(`.nb-page[id$=${tab}]`)).toBeVisible();
      await sheet.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
      await stop(`${label}-${tab}`, page);
    }
    return sheet;
  };

  await target(player, captain);
  await control(row(player, hero), "declare").click();
  await control(panel(player, "declare"), "action").selectOption("improveDefense");
  await stop("declare", player, "declare");
  await press(gm, "fill");
  await target(gm, hero);
  await rig(gm, { attack: [12, 20], parry: 6, damage: 3 });
  await played(gm, () => control(row(gm, captain), "attack").click(SHIFT));
  await control(row(player, hero), "parry").waitFor();
  await stop("parry", player);
  await control(row(gm, hero), "edit-row").click();
  await stop("row", gm, "row");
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
  await control(row(player, hero), "attack").click();
  await player
    .locator(".nb-card details")
    .last()
    .evaluate((details) => (details.open = true));
  await stop("attack", player, "attack");

  const sheet = await pages(player, hero, "full", ["talents", "details", "gear", "fight"]);
  for (const [button, window] of [
    ["wrestle", "wrestle"],
    ["other", "other"],
    ["item", "item-menu"],
  ]) {
    await control(await openSheet(player, hero, "fight"), button)
      .first()
      .click();
    await stop(window, player, window);
  }
  await control(await openSheet(player, hero, "gear"), "coins").click();
  await stop("coins", player, "coins");
  for (const item of ["Musket", "Mail", "Torch", "Charm"]) {
    await player.evaluate(
      ([owner, name]) => void game.actors.getName(owner).items.getName(name).sheet.render({ force: true }),
      [hero, named(item)],
    );
    await expect(sheet).toBeVisible();
    await stop(`item-${item.toLowerCase()}`, player);
    await closeWindows(player);
  }
  await token(player, hero).click({ button: "right" });
  await player.locator(".nb-hud button").first().waitFor();
  await stop("hud", player);

  await pages(gm, named("Blank"), "blank", ["fight", "gear"]);
  await pages(gm, captain, "npc", ["fight", "details"]);
  await openSheet(gm, named("Chest"));
  await stop("chest", gm);
  await closeWindows(gm);
  await control(tracker(gm), "forecast").click();
  await control(gm, "again").waitFor();
  await stop("forecast", gm, "forecast");
  await control(await openFromDirectory(gm, "party"), "spoils").waitFor();
  await stop("party", gm);
  await control(gm, "spoils").click();
  await stop("spoils", gm, "spoils");
  await openFromDirectory(gm, "make-character");
  await stop("recruit", gm, "recruit");
  await control(await openFromDirectory(gm, "import"), "pasted").fill(`${named("Imp")}: AC 15, HD 2, MV 40', Dam 1-6`);
  await gm.locator(".nb-creature").waitFor();
  await stop("import", gm, "import");
  await showTab(gm, "combat");
}
