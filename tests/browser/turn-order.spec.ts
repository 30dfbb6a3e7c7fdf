import {
  act,
  appWindow,
  banner,
  clickGmControl,
  closeWindows,
  combatantRow,
  control,
  expectStored,
  figure,
  fillField,
  lastCard,
  openSheet,
  setDice,
  SHIFT,
  stored,
  target,
  tracker,
  uuidOf,
  waitForCard,
  waitForFollowUps,
  weaponRow,
} from "./support/page.ts";
import { flesh, foe, hero, setUpScene, startCombat, sword } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const bandits = () => ({ ...foe("Bandit", {}, [sword()]), count: 3 });
const rows = (page) =>
  page.evaluate(() =>
    Object.fromEntries(
      game.combat.combatants.map(({ name, initiative, system }) => [
        name,
        [initiative, system.initiativeFace, system.defenseFace],
      ]),
    ),
  );
const order = (page) =>
  tracker(page)
    .locator("li.combatant")
    .evaluateAll((all) => all.map((each) => each.dataset.combatantId));
const step = (gm, method: string) => gm.evaluate((name) => game.combat[name]().then(() => undefined), method);

test("stepping forward and back rolls nothing again, and bleeds each round once", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero({ flesh: { value: -2, max: 8 }, countdown: 6 }), bandits()]);
  const before = await rows(gm);
  await waitForCard(gm, () => control(combatantRow(player, "Hero"), "attack").click(SHIFT));
  await clickGmControl(gm, "endRound");
  await clickGmControl(gm, "previousRound");
  await expect.poll(() => player.evaluate(() => game.combat.round)).toBe(1);
  await step(gm, "nextRound");
  await expectStored(player, "Hero", { flesh: { value: -3 }, countdown: 5 });
  for (const method of ["nextTurn", "nextTurn", "previousTurn", "nextRound", "previousRound", "nextRound", "nextRound"])
    await step(gm, method);
  await expect.poll(() => player.evaluate(() => game.combat.round)).toBe(4);
  await expectStored(player, "Hero", { flesh: { value: -3 }, countdown: 3 });
  expect(await rows(player)).toEqual(before);
});

test("the sheet, the row and Roll All roll the same dice into the rows that are there", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero({ abilities: { dex: 16 } }), bandits()], true);
  await setDice(gm, { initiative: [1, 2, 3, 3], defense: [8, 6, 5, 5] });
  await expect(control(tracker(player), "declare")).toHaveCount(0);
  await waitForCard(gm, async () => control(await openSheet(player, "Hero"), "rollIn").click());
  await waitForCard(gm, () => control(combatantRow(gm, "Bandit 1"), "rollIn").click());
  await step(gm, "rollAll");
  await clickGmControl(gm, "begin");
  expect(await rows(gm)).toEqual({
    Hero: [3, 1, 8],
    "Bandit 1": [2, 2, 6],
    "Bandit 2": [3, 3, 5],
    "Bandit 3": [3, 3, 5],
  });
});

test("an improved initiative leaves this round's order alone, and opens the next", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero(), foe("Thug"), foe("Sot")], true);
  await setDice(gm, { initiative: 1 });
  await waitForCard(gm, () => control(combatantRow(player, "Hero"), "rollIn").click());
  await setDice(gm, { initiative: [4, 4] });
  await clickGmControl(gm, "begin");
  await expect(banner(gm)).toContainText("Hero is next");
  const [first, second, last] = await order(gm);
  await waitForCard(gm, () => control(combatantRow(player, "Hero"), "improveInitiative").click());
  await clickGmControl(gm, "close");
  await expect(banner(gm)).toContainText("to act");
  expect(await order(gm)).toEqual([first, second, last]);
  await clickGmControl(gm, "endRound");
  await clickGmControl(gm, "close");
  await expect(figure(combatantRow(player, "Hero"), "initiative")).toHaveText("6");
  for (const id of [last, first, second]) {
    await expect(tracker(player).locator(".combatant.active")).toHaveAttribute("data-combatant-id", id);
    await step(gm, "nextTurn");
  }
  await expect(lastCard(player)).toContainText("Round 2 ends.");
});

test("ties fall in one order for everyone, and declarations in its reverse", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero(), bandits(), foe("Bandit 1")], true);
  const other = await table.join("player2");
  await setDice(gm, { initiative: Array(5).fill(3) });
  await clickGmControl(gm, "begin");
  await expect(banner(gm)).toContainText("Declarations");
  const listed = await order(gm);
  await player.reload();
  for (const page of [player, other]) await expect.poll(() => order(page)).toEqual(listed);
  expect(await other.evaluate(() => game.combat.turns.map(({ id }) => id))).toEqual(listed);
  for (const id of listed.toReversed()) {
    await control(tracker(gm).locator(`.active[data-combatant-id="${id}"]`), "declare-attack").click();
  }
  await expect(banner(player)).toHaveText("Everyone has declared");
});

test("a placeholder, a deleted actor and a token deleted in mid-round stop nothing", async ({ table }) => {
  const { gm, player } = await startCombat(table, [
    foe("Thug"),
    hero(),
    { name: "Ghost", type: "character" },
    foe("Sot"),
  ]);
  await target(gm, "Hero");
  await setDice(gm, { attack: 14 });
  await control(combatantRow(gm, "Thug"), "attack").click(SHIFT);
  await expect(control(combatantRow(player, "Hero"), "parry")).toBeVisible();
  await gm.evaluate(async () => {
    await game.combat.createEmbeddedDocuments("Combatant", [{ name: "Rockfall" }]);
    await game.actors.getName("Ghost").delete();
    await canvas.scene.tokens.getName("Thug").delete();
  });
  await expect(combatantRow(player, "Thug")).toHaveCount(0);
  await expect(control(player, "parry")).toHaveCount(0);
  await expect(figure(combatantRow(player, "Rockfall"), "initiative")).toHaveText(/^\d$/);
  await clickGmControl(gm, "endRound");
  await clickGmControl(gm, "fill");
  await clickGmControl(gm, "endRound");
  await expect(lastCard(player)).toContainText("Round 2 ends.");
});

test("each unlinked token keeps its own wounds, notches and bonuses", { tag: "@v13" }, async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero({ policy: { parry: "never" } }), bandits()]);
  await target(player, "Bandit 2");
  await setDice(gm, { attack: [15, 2, 10], damage: [4, 1] });
  await waitForCard(gm, () => control(combatantRow(player, "Hero"), "attack").click(SHIFT));
  await target(gm, "Hero");
  const strike = async (sheet) => waitForCard(gm, () => control(weaponRow(sheet, "Sword"), "attack").click(SHIFT));
  await strike(await openSheet(gm, "Bandit 2"));
  await expectStored(gm, "Bandit 2", { flesh: { value: 4 }, wounds: [{}], items: { Sword: { notches: 3 } } });
  const whole = { flesh: { value: 8 }, wounds: [], items: { Sword: { notches: 0 } } };
  for (const name of ["Bandit 1", "Bandit 3"]) expect(await stored(gm, name)).toMatchObject(whole);
  expect(await gm.evaluate(() => game.actors.getName("Bandit").toObject())).toMatchObject({
    system: { flesh: { value: 8 } },
    items: [{ system: { notches: 0 } }],
  });

  const sheet = await openSheet(gm, "Bandit 1", "details");
  await fillField(control(sheet, "bonus-attack"), "5");
  await expectStored(gm, "Bandit 1", { bonus: { attack: 5 } });
  await gm.evaluate(() => void canvas.scene.tokens.getName("Bandit 2").object.control());
  await control(sheet, "page-fight").click();
  await strike(sheet);
  await expect(lastCard(player)).toContainText(/Bandit 1 hits Hero with Sword.*bonus \+5/s);
  await closeWindows(gm);
});

test("a player sees controls for her own row alone, and each of them works", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), bandits()], { declaring: true });
  const ours = (page) =>
    tracker(page)
      .locator(".nb button:not([data-name=ping], [data-name=yield])")
      .evaluateAll((all) => all.map((each) => each.dataset.name));
  await expect.poll(() => ours(player)).toEqual(["declare-attack", "declare", "improveInitiative", "improveDefense"]);
  await expect(control(tracker(player), "yield")).toHaveCount(1);
  const onlooker = await table.join("player2");
  expect(await ours(onlooker)).toEqual([]);
  await expect(control(onlooker, "yield")).toHaveCount(0);
  const declaration = () => gm.evaluate(() => game.combat.combatants.getName("Hero").system.declaration.action);
  for (const [button, action] of [
    ["improveInitiative", "improveInitiative"],
    ["improveDefense", "improveDefense"],
    ["declare-attack", "attack"],
  ]) {
    await waitForCard(gm, () => control(tracker(player), button).click());
    expect(await declaration()).toBe(action);
    expect(await gm.evaluate(() => game.system.api.undo())).toBe(true);
  }
  await expect.poll(() => ours(player)).toHaveLength(4);
  await control(tracker(player), "declare").click();
  await control(appWindow(player, "declare"), "action").selectOption("charge");
  await waitForCard(gm, () => control(appWindow(player, "declare"), "declare").click());
  expect(await declaration()).toBe("charge");

  await clickGmControl(gm, "close");
  await expect.poll(() => ours(player)).toEqual(["attack", "endTurn"]);
  await control(tracker(player), "attack").click();
  await expect(control(appWindow(player, "attack"), "form-charge")).toHaveAttribute("aria-current", "true");
  await closeWindows(player);
  await control(tracker(player), "endTurn").click();
  await expect(banner(player)).toHaveText("Bandit 1 to act");
  expect(await ours(player)).toEqual([]);
});

test("two fights at once keep apart, even on a scene that the GM has left", { tag: "@table" }, async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Thug", flesh(20)), foe("Sot"), foe("Cur")]);
  const [who, thug] = [await uuidOf(gm, "Hero"), await uuidOf(gm, "Thug")];
  const ids = await gm.evaluate(async () => {
    const first = game.combat;
    const moved = first.combatants.filter(({ name }) => ["Sot", "Cur"].includes(name));
    await first.deleteEmbeddedDocuments(
      "Combatant",
      moved.map(({ id }) => id),
    );
    const second = await Combat.implementation.create({ scene: canvas.scene.id });
    await second.createEmbeddedDocuments(
      "Combatant",
      moved.map(({ tokenId, sceneId, actorId }) => ({ tokenId, sceneId, actorId })),
    );
    await second.startCombat();
    await (await Scene.implementation.create({ name: "Elsewhere", padding: 0, tokenVision: false })).activate();
    await second.nextRound();
    return [first.id, second.id];
  });
  await setDice(gm, { attack: 15, damage: 3 });
  await player.evaluate((blow) => game.system.api.act(blow), { type: "attack", who, target: thug });
  await expect(lastCard(player)).toContainText("Hero hits Thug with Sword for 3.");
  const states = await gm.evaluate(
    (all) =>
      all
        .map((id) => game.combats.get(id))
        .map(({ round, combatants }) => [round, combatants.filter(({ system }) => system.acted).length]),
    ids,
  );
  expect(states).toEqual([
    [1, 1],
    [2, 0],
  ]);
});

test("an effect's −1 stays −1 through other edits, and leaves nothing behind", { tag: "@table" }, async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero()]);
  const sheet = await openSheet(player, "Hero", "details");
  await control(sheet, "add-effect").click();
  await player.locator(".active-effect-config [name=value]").fill("-1");
  await player.locator(".active-effect-config").getByRole("button", { name: "Save" }).click();
  await control(sheet, "page-fight").click();
  const bonus = weaponRow(sheet, "Sword").locator("> b");
  await expect(bonus).toHaveText("+1");
  await fillField(control(sheet, "abilities-cha"), "11");
  await fillField(control(sheet, "grit-max"), "12");
  await act(player, { type: "hurt", who: await uuidOf(gm, "Hero"), amount: 1 });
  await control(sheet, "page-details").click();
  // The field holds her own bonus. If it showed the effect's as well, her next edit would save both.
  await expect(control(sheet, "bonus-attack")).toHaveValue("0");
  await fillField(control(sheet, "bonus-saves"), "2");
  await expectStored(gm, "Hero", {
    abilities: { cha: 11 },
    grit: { max: 12 },
    flesh: { value: 7 },
    bonus: { saves: 2 },
  });
  await waitForFollowUps(gm);
  expect((await stored(gm, "Hero")).bonus).toEqual({ attack: 0, defense: 0, damage: 0, saves: 2 });
  await control(sheet, "page-fight").click();
  await expect(bonus).toHaveText("+1");
  await control(sheet, "page-details").click();
  await control(sheet, "remove-effect").click();
  await control(sheet, "page-fight").click();
  await expect(bonus).toHaveText("+2");
});
