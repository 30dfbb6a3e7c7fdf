import {
  appWindow,
  control,
  countClicks,
  expectStored,
  fillField,
  lastCard,
  lastNotification,
  openFromDirectory,
  openHud,
  openSheet,
  powerRow,
  screenshot,
  select,
  setDice,
  waitForCard,
} from "./support/page.ts";
import { feature, flesh, hero, setUpScene } from "./support/setup.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, test } from "./support/table.ts";

const NAMES = ["Hero", "Anne", "Bart", "Cleo", "Dirk"];
const party = () => [
  hero(flesh(20)),
  ...NAMES.slice(1).map((name) => ({ name, type: "character", system: flesh(20) })),
];
const BLADES = { does: "harm", dice: "2d6", save: "device", onSave: "half" };
const expectFlesh = async (gm, values) => {
  for (const [index, value] of values.entries()) await expectStored(gm, NAMES[index], { flesh: { value } });
};

test(
  "a prepared trap is sprung on five in three clicks after the selection, with one undo",
  { tag: ["@table", "@v13"] },
  async ({ table }) => {
    const trap = { name: "Corridor", type: "container", hidden: true, items: [feature("Scythes", BLADES)] };
    const { gm, player } = await setUpScene(table, [...party(), trap]);
    await setDice(gm, { harm: [3, 4], save: [20, 1, 1, 13, 12] });
    await select(gm, ...NAMES);
    const clicks = await countClicks(gm);
    await control(await openHud(gm, "Anne"), "hazard").click();
    const row = powerRow(appWindow(gm, "hazard"), "Scythes, in Corridor");
    await expect(row).toContainText("Chance to save: Hero 40%, Anne 40%");
    await screenshot(gm, "trap-window");
    await waitForCard(gm, () => control(row, "spring").click());
    expect(await clicks()).toBe(3);
    await expectFlesh(gm, [17, 13, 13, 17, 13]);
    await expect(lastCard(gm)).toContainText("Scythes is sprung!");
    await expect(lastCard(player)).toContainText(/^\s*A trap is sprung!.*Dirk fails to save against Device/s);
    await screenshot(player, "trap-card");
    await control(lastCard(gm), "undo").click();
    await expectFlesh(gm, [20, 20, 20, 20, 20]);
  },
);

test(
  "one made up on the spot needs no item, and with nobody selected is applied later",
  { tag: "@v13" },
  async ({ table }) => {
    const { gm, player } = await setUpScene(table, party());
    const window = await openFromDirectory(gm, "hazard");
    await expect(control(window, "victims")).toContainText("No token is selected.");
    await control(window, "made-up").locator("summary").click();
    await fillField(control(window, "words"), "The <b>roof falls");
    await fillField(control(window, "power-dice"), "lots");
    await control(window, "spring-made-up").click();
    await expect(lastNotification(gm)).toContainText("“lots” is not dice");
    await fillField(control(window, "power-dice"), "1d8");
    await control(window, "power-condition").selectOption("blinded");
    await expect(control(window, "power-sentence")).toContainText("It deals 1d8 damage and leaves its target Blinded");
    await screenshot(gm, "trap-made-up");
    await setDice(gm, { harm: 5, save: [1, 20] });
    await waitForCard(gm, () => control(window, "spring-made-up").click());
    await expect(lastCard(player)).toContainText("“The <b>roof falls” It rolls 5 damage, at nobody yet.");
    await expect(control(lastCard(player), "apply-power")).toHaveCount(0);

    await showTab(gm, "chat");
    await select(gm, "Hero", "Anne");
    await waitForCard(gm, () => control(lastCard(gm), "apply-power").click());
    await expectFlesh(gm, [15, 20]);
    await expectStored(gm, "Hero", { conditions: [{ condition: "blinded", left: null }] });
  },
);

test("a chest's trap is sprung from its sheet, which does not show it to the players", async ({ table }) => {
  const chest = { name: "Chest", type: "container", owners: ["Player 1"], items: [feature("Needle", BLADES)] };
  const { gm, player } = await setUpScene(table, [hero(flesh(20)), chest]);
  await expect(await openSheet(player, "Chest")).not.toContainText(/Needle|Trap/);
  const row = powerRow(await openSheet(gm, "Chest"), "Needle");
  await select(gm, "Hero");
  await expect(row).toContainText("Chance to save: Hero 40%");
  await screenshot(gm, "trap-chest");
  await setDice(gm, { harm: [1, 1], save: 1 });
  await control(row, "use").click();
  await expectFlesh(gm, [18]);
});
