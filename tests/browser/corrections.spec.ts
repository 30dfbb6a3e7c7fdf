// The GM corrects something, and the fight plays on.
import {
  act,
  answerDialog,
  appWindow,
  banner,
  cards,
  clickGmControl,
  combatantRow,
  control,
  expectStored,
  itemDialog,
  lastCard,
  mark,
  openSheet,
  screenshot,
  setDice,
  SHIFT,
  submitItemDialog,
  target,
  tracker,
  uuidOf,
  waitForCard,
} from "./support/page.ts";
import { createActors, flesh, foe, hero, startCombat, sword } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const tough = (name, system = {}) => foe(name, { ...flesh(30), ...system }, [sword()]);
const strike = async (page, who, target, more = {}) =>
  act(page, { type: "attack", who: await uuidOf(page, who), target: await uuidOf(page, target), ...more });
const fightOf = (page) => page.evaluate(() => game.combat?.toObject());

test("a blow's modifier and target are changed on its card, with the dice kept", { tag: "@v13" }, async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), tough("Thug"), tough("Sot")]);
  await setDice(gm, { attack: 8, damage: 5 });
  await strike(player, "Hero", "Thug");
  await expect(lastCard(player)).toContainText("Hero misses Thug");
  await expect(control(lastCard(player), "amend")).toHaveCount(0);
  await control(lastCard(gm), "amend").click();
  await control(itemDialog(gm), "situational").fill("+2");
  await screenshot(gm, "amend");
  await gm.keyboard.press("Enter");
  await expect(lastCard(player)).toContainText("Hero hits Thug with Sword for 5.");

  await control(lastCard(gm), "amend").click();
  await expect(control(itemDialog(gm), "situational")).toHaveValue("2");
  await control(itemDialog(gm), "target").selectOption({ label: "Sot" });
  await submitItemDialog(gm);
  await expect(lastCard(player)).toContainText(/Hero hits Sot with Sword for 5.\s+Changed by the GM/);
  await expectStored(player, "Sot", { flesh: { value: 25 } });
  await expectStored(player, "Thug", { flesh: { value: 30 } });
  await expect(banner(player)).toHaveText("Thug to act");
  await expect(mark(combatantRow(gm, "Hero"), "acted")).toBeVisible();
  await screenshot(gm, "amended");
});

test(
  "a fight that is ended lands the waiting blow, and comes back whole on Alt+Z",
  { tag: "@v13" },
  async ({ table }) => {
    const { gm, player } = await startCombat(table, [tough("Thug"), hero(flesh(20))]);
    await setDice(gm, { attack: 13, damage: 4, parry: 8 });
    await strike(gm, "Thug", "Hero");
    const { _stats, ...before } = await fightOf(gm);
    for (let time = 0; time < 2; time++) {
      await setDice(gm, { damage: 4, parry: 8 });
      await control(tracker(gm), "endFight").click();
      await waitForCard(gm, () => answerDialog(gm, "yes"));
      await expect(lastCard(player)).toContainText(/Thug hits Hero with Sword for 4.*The fight is over/s);
      await gm.keyboard.press("Alt+z");
      await expect.poll(() => fightOf(player)).toMatchObject(before);
      await expectStored(player, "Hero", flesh(20));
    }
    await control(combatantRow(player, "Hero"), "parry").click();
    await expect(lastCard(gm)).toContainText("Hero parried it.");
  },
);

test("the turn stays with someone who can act, whoever is removed, killed or added", async ({ table }) => {
  const { gm, player } = await startCombat(table, [tough("Thug"), hero(), tough("Sot"), tough("Cur")]);
  await control(tracker(gm), "nextTurn").click();
  await expect(banner(player)).toHaveText("Hero to act");
  await setDice(gm, { attack: 15 });
  await strike(player, "Hero", "Sot");
  await control(combatantRow(gm, "Thug"), "edit-row").click();
  await control(appWindow(gm, "row"), "remove").click();
  await expect(combatantRow(gm, "Thug")).toHaveCount(0);
  await control(tracker(gm), "undo").click();
  await expect(banner(player)).toHaveText("Hero to act");

  await control(combatantRow(player, "Hero"), "endTurn").click();
  await expect(banner(gm)).toHaveText("Sot to act");
  await combatantRow(gm, "Sot").hover();
  await control(combatantRow(gm, "Sot"), "defeat").click();
  await expect(banner(player)).toHaveText("Cur to act");
  await strike(gm, "Cur", "Sot", { target: "" });
  await expect(banner(player)).toHaveText("Everyone has acted");
  await setDice(gm, { initiative: 6 });
  await createActors(gm, [tough("Latecomer")], { encounter: false });
  await gm.evaluate(async () => {
    const { id, actorId } = canvas.scene.tokens.getName("Latecomer");
    await game.combat.createEmbeddedDocuments("Combatant", [{ tokenId: id, sceneId: canvas.scene.id, actorId }]);
  });
  await expect(banner(player)).toHaveText("Latecomer to act");
});

test("stepped back to someone who has acted, the tracker says so and marks the way on", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), tough("Thug")]);
  const nextTurn = control(tracker(gm), "nextTurn");
  await setDice(gm, { attack: 15 });
  await strike(player, "Hero", "Thug");
  await expect(banner(gm)).toHaveText("Thug to act");
  await expect(nextTurn).not.toHaveClass(/primary/);
  await control(tracker(gm), "previousTurn").click();
  for (const page of [gm, player]) await expect(banner(page)).toHaveText("Hero has no action left");
  await expect(nextTurn).toHaveClass(/primary/);
  await nextTurn.click();
  await expect(banner(player)).toHaveText("Thug to act");
});

test("rounds stepped from another tracker stay whole, a plea lapses, and a riposte outlasts the last turn", async ({
  table,
}) => {
  const { gm, player } = await startCombat(table, [
    tough("Thug"),
    { name: "Mate", type: "character", owners: ["Player 2"], items: [sword()] },
    hero(),
  ]);
  await setDice(gm, { attack: [5, 15] });
  await strike(gm, "Thug", "Mate");
  await clickGmControl(gm, "endRound");
  await gm.evaluate(() => void game.combat.update({ round: 1, turn: 2 }));
  await expect(lastCard(player)).toContainText("The fight is back in round 1.");
  await expect(banner(player)).toHaveText("Mate to act");
  await strike(gm, "Mate", "Thug");
  await control(combatantRow(player, "Hero"), "endTurn").click();
  await expect(banner(player)).toHaveText("Everyone has acted");
  await expect(control(combatantRow(gm, "Mate"), "riposte")).toBeVisible();
  await expect(control(player, "endTurn")).toHaveCount(0);

  await clickGmControl(gm, "endRound");
  await expect(mark(tracker(player), "acted")).toHaveCount(0);
  await target(player, "Thug");
  await control(await openSheet(player, "Hero"), "attack")
    .first()
    .click(SHIFT);
  await answerDialog(player, "yes");
  await expect(control(gm, "grant")).toBeVisible();
  await act(gm, { type: "endRound", round: 2 });
  for (const page of [gm, player]) await expect(cards(page).filter({ hasText: "it has lapsed" })).toHaveCount(1);
  await expect(control(gm, "grant")).toHaveCount(0);
});

test("the mob waits for morale, the routed flee and are gone, and the GM can bring one back", async ({ table }) => {
  const { gm, player } = await startCombat(table, [
    { ...foe("Mook", { ...flesh(1), morale: 6 }, [sword()]), count: 3 },
    hero({ ...flesh(30), policy: { riposte: "auto", parry: "never" } }),
  ]);
  await setDice(gm, { attack: [5, 19], morale: [6, 6] });
  await clickGmControl(gm, "mob");
  await expect(tracker(gm)).toContainText("first death");
  await expect(banner(gm)).toHaveText("Mook 2 to act");
  await clickGmControl(gm, "side-morale");
  await expect(lastCard(player)).toContainText(/Mook 2 flees the fight.*Mook 3 flees the fight/s);
  await clickGmControl(gm, "endRound");
  await clickGmControl(gm, "fill");
  await expect(lastCard(gm)).not.toContainText("Mook");
  await expect(mark(combatantRow(player, "Mook 2"), "fled")).toBeVisible();
  await expect(control(tracker(player), "decided")).toHaveText("The foes have nobody left standing.");
  await screenshot(gm, "fled");
  await control(combatantRow(gm, "Mook 2"), "bringBack").click();
  await expect(control(tracker(player), "decided")).toHaveCount(0);

  await act(gm, { type: "endRound", round: 2 });
  await setDice(gm, { morale: [6, 6] });
  await act(gm, { type: "morale", who: await uuidOf(gm, "Mook 2") });
  await clickGmControl(gm, "fill");
  await expect(lastCard(gm)).toContainText(/Hero declares: Attack\.\s+Mook 2 declares: Flee\./);
});
