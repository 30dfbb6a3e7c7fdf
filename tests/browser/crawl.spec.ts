import { friend, memberRow, moveTo, openParty, pass, rations, search, tokensNamed } from "./support/crawl.ts";
import {
  act,
  answerDialog,
  cards,
  closeWindows,
  confirmDialog,
  control,
  dropDocument,
  expectStored,
  fillField,
  itemUuid,
  lastCard,
  lastNotification,
  mark,
  openSheet,
  screenshot,
  setDice,
  setSetting,
  stacksOf,
  tracker,
  uuidOf,
  waitForCard,
  waitForFollowUps,
} from "./support/page.ts";
import { flesh, foe, gear, hero, setUpScene, sword } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

test("rules that are off take no room in Party, and a player sees only their own purse", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [
    hero({ coins: { silver: 12 }, xp: 40 }),
    friend({ coins: { silver: 77 } }),
  ]);
  const party = await openParty(gm);
  await expect(control(memberRow(party, "Hero"), "saves")).toHaveText("14 12 15 13 16");
  await expect(party).not.toContainText(/Food|Wanderers|Turns out|Come home|until healed/);
  await screenshot(gm, "party-plain");
  await setSetting(gm, "rations", true);
  await setSetting(gm, "wandering", 2);
  await expect(party).toContainText(/Food.*Wanderers: 2 in 6 every 2 Turns/s);
  await control(party, "leader").selectOption({ label: "Friend (+0)" });
  await expect
    .poll(() => player.evaluate(() => game.settings.get("notched-blades", "leader")))
    .toBe(await uuidOf(gm, "Friend"));
  const theirs = await openParty(player);
  await expect(control(theirs, "money")).toHaveText(["12 sp"]);
  await expect(theirs).not.toContainText("Wanderers");
});

test("quiet Turns share one card, and each undo takes back one click", { tag: "@v13" }, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero()]);
  await setSetting(gm, "wandering", 1);
  await setDice(gm, { wandering: [6, 6, 6] });
  const party = await openParty(gm);
  await pass(party, "travel");
  await pass(party, "travel");
  await fillField(control(party, "count"), "three");
  await expect(lastNotification(gm)).toContainText("from 1 to 365");
  await control(party, "travel").click();
  await fillField(control(party, "count"), "3");
  await expect(control(party, "travel")).toHaveText("Travel 3 Turns");
  await pass(party, "travel");
  await expect(control(party, "travel")).toHaveText("Travel a Turn");
  await expect(cards(player)).toHaveText(["5 Turns of travel pass."]);
  await expect(cards(gm)).toHaveText([/5 Turns of travel pass. 2 wandering checks bring nothing./]);
  await expect(player.locator("#chat .chat-message:visible")).toHaveCount(1);
  await control(lastCard(gm), "undo").click();
  await expect(cards(player)).toHaveText(["2 Turns of travel pass.", /3 Turns.*Taken back/s]);
  await expect(control(party, "facts")).toContainText("2 Turns out.");
});

test("rest lasts until all are healed, or until the food runs out", async ({ table }) => {
  const { gm } = await setUpScene(table, [hero(flesh(5, 12), [rations(2)])]);
  await setSetting(gm, "rations", true);
  await setDice(gm, { flesh: Array(9).fill(1) });
  const party = await openParty(gm);
  await pass(party, "until-healed");
  await expect(lastCard(gm)).toContainText(/3 days of rest pass.*2 rations are eaten.*Hero goes hungry/s);
  await expectStored(gm, "Hero", { flesh: { value: 8 } });
  await expect(mark(party, "hungry")).toBeVisible();
  await screenshot(gm, "hungry");
  await setSetting(gm, "rations", false);
  await pass(party, "until-healed");
  await expect(lastCard(gm)).toContainText("2 days of rest pass.");
  await expect(control(party, "until-healed")).toHaveCount(0);
});

test(
  "the GM's own table is drawn on, and its result put on the map and into a fight",
  { tag: "@v13" },
  async ({ table }) => {
    const { gm, player } = await setUpScene(table, [{ ...hero(), at: [2, 3] }]);
    await setSetting(gm, "wandering", 1);
    await gm.evaluate(async () => {
      const imp = await Actor.implementation.create({ name: "Imp", type: "npc" });
      const result = {
        type: "document",
        name: "Imp",
        documentUuid: imp.uuid,
        description: "<p>1d4, giggling</p>",
        range: [1, 1],
      };
      await RollTable.create({ name: "Cellars", formula: "1d1", results: [result] });
    });
    const party = await openParty(gm);
    await control(party, "wandering-table").selectOption({ label: "Cellars" });
    await gm.waitForFunction(() => game.settings.get("notched-blades", "wanderingTable"));
    await setDice(gm, { number: 3, distance: [1, 1, 2], partySurprise: 3, foesSurprise: 1 });
    await waitForCard(gm, () => control(party, "wander").click());
    await closeWindows(gm);
    await control(lastCard(gm), "place").dblclick();
    await expect
      .poll(() => tokensNamed(gm, "Imp"))
      .toEqual([
        { name: "Imp (1)", at: [10, 2], hidden: true },
        { name: "Imp (2)", at: [10, 3], hidden: true },
        { name: "Imp (3)", at: [11, 2], hidden: true },
      ]);
    await expect(control(lastCard(gm), "place")).toHaveCount(0);
    await expect(cards(player)).toHaveCount(0);
    await screenshot(gm, "placed");
    await waitForCard(gm, () => control(lastCard(gm), "fight").click());
    await expect(tracker(player).locator(".combatant")).toHaveCount(4);
    await expect(mark(tracker(player), "surprised")).toHaveCount(3);
    await expect(control(gm, "fight")).toHaveCount(0);
  },
);

test(
  "a dropped pack stays shut, and undo brings a left one back with its token",
  { tag: "@v13" },
  async ({ table }) => {
    const kit = [sword(), gear("Rope", { place: "pack" })];
    const { gm, player } = await setUpScene(table, [
      { ...hero({ coins: { silver: 230 } }, kit), at: [2, 3] },
      foe("Thug"),
    ]);
    const [who, sheet] = [await uuidOf(gm, "Hero"), await openSheet(player, "Hero", "gear")];
    await waitForCard(gm, () => control(sheet, "dropPack").click());
    await dropDocument(sheet.locator(".nb-pack"), "Item", await itemUuid(gm, "Hero", "Sword"));
    await expect(confirmDialog(player)).toContainText("Hero is not wearing the pack.");
    await answerDialog(player, "no");
    await moveTo(gm, "Hero", 5, 5);

    const byMacro = act(gm, { type: "passTime", people: [who], span: "travel" });
    await expect(confirmDialog(gm)).toContainText("Hero has dropped a pack, which would be left behind.");
    await answerDialog(gm, "yes");
    expect(await byMacro).toBe(true);
    const pack = [{ name: "Pack of Hero", at: [2, 3], hidden: false }];
    await expect.poll(() => tokensNamed(player, "Pack")).toEqual(pack);
    await expectStored(gm, "Hero", { packOn: true, coins: { silver: 30 } });
    await waitForCard(gm, async () => control(await search(player, "Pack of Hero"), "take-all").click());
    await expect.poll(() => tokensNamed(player, "Pack")).toEqual([]);
    await expect(lastCard(player)).toContainText("Hero takes 200 sp from Pack of Hero.");

    expect(await gm.evaluate(() => game.system.api.undo())).toBe(true);
    await expect.poll(() => tokensNamed(player, "Pack")).toEqual(pack);
    expect(await gm.evaluate(() => game.system.api.undo())).toBe(true);
    await expectStored(gm, "Hero", { packOn: false, coins: { silver: 230 } });
    await waitForFollowUps(gm);
    expect((await stacksOf(gm, "Hero")).sort()).toEqual(["Rope pack 1", "Sword worn 1"]);
    expect(await gm.evaluate(() => [game.actors.size, canvas.scene.tokens.size])).toEqual([2, 2]);
  },
);

test("with no token to mark it, a left pack is found in the Actors tab, and its things keep their effects", async ({
  table,
}) => {
  const charm = { ...gear("Charm", { place: "pack" }), effects: [{ name: "Luck" }] };
  const { gm, player } = await setUpScene(table, [hero({ packOn: false }, [charm])]);
  await gm.evaluate(() => canvas.scene.tokens.getName("Hero").delete().then(Boolean));
  await control(await openParty(gm), "travel").click();
  await waitForCard(gm, () => answerDialog(gm, "yes"));
  await player.waitForFunction(() => game.actors.getName("Pack of Hero")?.visible);
  await player.evaluate(() => void game.actors.getName("Pack of Hero").sheet.render({ force: true }));
  await control(player, "search").click();
  await screenshot(player, "limited-pack");
  await waitForCard(gm, () => control(player, "take-all").click());
  await expect(player.locator(".nb-window")).toHaveCount(0);
  const effects = await gm.evaluate(() =>
    game.actors.contents.flatMap(({ items }) => items.map((item) => item.effects.size)),
  );
  expect(effects).toEqual([1]);
});
