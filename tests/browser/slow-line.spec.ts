import { chanceFrom } from "../support/random-commands.ts";
import { addLag, freeze, holdMessages, loseMessages, recordMessages } from "./support/line.ts";
import {
  act,
  answerDialog,
  appWindow,
  banner,
  cards,
  combatantRow,
  control,
  expectStored,
  fillField,
  lastCard,
  lastNotification,
  openSheet,
  screenshot,
  setDice,
  SHIFT,
  stored,
  target,
  tracker,
  uuidOf,
  waitForFollowUps,
} from "./support/page.ts";
import { flesh, foe, hero, setUpScene, startCombat } from "./support/setup.ts";
import { expect, test as anywhere } from "./support/table.ts";

const test = (title: string, body) => anywhere(title, { tag: "@table" }, body);

const purse = { coins: { silver: 100 } };
const barber = { name: "Barber", type: "character", owners: ["Player 2"], system: purse };
const silverOf = async (page, name: string) => (await stored(page, name)).coins.silver;
const giftOf = async (page, silver = 30) => ({
  type: "giveCoins",
  who: await uuidOf(page, "Hero"),
  target: await uuidOf(page, "Barber"),
  coins: { silver },
});
const writerOf = (page) => page.evaluate(() => game.settings.get("notched-blades", "writer"));
const slowDownAll = (...pages) => Promise.all(pages.map((page) => addLag(page)));

/** Clicks where a button is, and on the same spot again a little later, whatever is there by then. */
async function clickImpatiently(button, pause = 700) {
  await button.hover();
  const page = button.page();
  const { x, y, width, height } = await button.boundingBox();
  for (const wait of [pause, 2500]) {
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.waitForTimeout(wait);
  }
}

test("End round and Undo act once, though they are clicked again", async ({ table }) => {
  const { gm } = await startCombat(table, [hero(), foe("Bandit")]);
  await slowDownAll(gm);
  const statuses = () =>
    gm.evaluate(() => game.messages.filter(({ type }) => type === "card").map(({ system }) => system.status));
  await clickImpatiently(control(tracker(gm), "endRound"));
  expect([await gm.evaluate("game.combat.round"), await statuses()]).toEqual([2, ["applied", "applied", "applied"]]);
  await clickImpatiently(control(tracker(gm), "undo"));
  expect([await gm.evaluate("game.combat.round"), await statuses()]).toEqual([1, ["applied", "applied", "undone"]]);
});

test("a button acts only on the round, or the blow, that it showed", async ({ table }) => {
  const claws = { name: "Claws", type: "weapon", system: { natural: true, routine: 2, damage: "d4" } };
  const { gm, player } = await startCombat(table, [foe("Beast", {}, [claws]), hero(flesh(20))]);
  const [who, victim] = [await uuidOf(gm, "Beast"), await uuidOf(gm, "Hero")];
  await setDice(gm, { attack: [13, 13], damage: [1, 1] });
  await act(gm, { type: "series", who, form: "routine", blows: [{ target: victim }, { target: victim }] });
  await control(combatantRow(player, "Hero"), "decline").waitFor();
  await addLag(player, 2000);
  await control(combatantRow(player, "Hero"), "decline").click();
  await control(combatantRow(gm, "Hero"), "decline").click();
  await expect(lastNotification(player)).toContainText("parry");
  await expect(banner(gm)).toHaveText("Waiting for Hero to parry or take the blow.");

  await control(combatantRow(gm, "Hero"), "decline").click();
  await target(player, "Beast");
  await control(combatantRow(player, "Hero"), "attack").click(SHIFT);
  await act(gm, [{ type: "endRound", round: 1 }, { type: "closeDeclarations" }]);
  await expect(lastNotification(player)).toContainText("has lapsed");
  await expectStored(gm, "Beast", flesh(8));
});

test("a click shows at once that it was taken, and a healthy card is never called unfinished", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero({ bonus: { attack: 20 } }), foe("Bandit", flesh(20))]);
  await target(player, "Bandit");
  await Promise.all([gm, player].map((page) => addLag(page, 1000)));
  await setDice(gm, { attack: 10, damage: 3 });
  const attack = control(combatantRow(player, "Hero"), "attack");
  await attack.click(SHIFT);
  expect(await attack.evaluate((button) => [button.ariaBusy, getComputedStyle(button).outlineStyle])).toEqual([
    "true",
    "dashed",
  ]);
  await screenshot(player, "slow-taken");
  await expect(player.locator(".nb-card.applying")).toContainText("Hero hits Bandit");
  expect(await lastCard(player).textContent()).not.toContain("Not finished");
  await expect(lastCard(player)).toHaveClass(/applied/);
  await expect(player.locator("[aria-busy], [aria-disabled]")).toHaveCount(0);

  const saving = act(player, { type: "save", who: await uuidOf(gm, "Hero"), save: "poison" });
  await expect(player.locator("#nb-sending")).toHaveText("Sending…");
  await screenshot(player, "slow-sending");
  await saving;
  await expect(player.locator("#nb-sending")).toHaveCount(0);
});

test("with the GM frozen, her own save works, and a gift that was not made is made once by a retry", async ({
  table,
}) => {
  anywhere.slow();
  const { gm, player } = await setUpScene(table, [hero(purse), barber]);
  await slowDownAll(gm, player);
  const sheet = await openSheet(player, "Hero");
  const wake = await freeze(gm);
  await control(sheet, "save-poison").click();
  await control(sheet, "page-gear").click();
  await control(sheet, "coins").click();
  const dialog = appWindow(player, "coins");
  await fillField(control(dialog, "silver"), "30");
  await control(dialog, "recipient").selectOption({ label: "Barber" });
  await control(dialog, "give").click();
  await expect(lastCard(player)).toContainText("against Poison");
  await expect(lastNotification(player)).toContainText("Nothing was done, and it is safe to try again", {
    timeout: 20_000,
  });
  await screenshot(player, "slow-not-done");
  await control(dialog, "give").click();
  await player.waitForTimeout(1000);
  await wake();
  await expect(dialog).toHaveCount(0);
  await waitForFollowUps(player);
  expect([await silverOf(gm, "Hero"), await silverOf(gm, "Barber")]).toEqual([70, 130]);
  await expect(cards(gm)).toHaveText([/against Poison/, /30 sp/]);
  await expect(gm.locator("#chat")).toContainText("Something that Player 1 asked for was not done");
});

test("a command that is sent again after the chat was cleared and the writer changed happens once", async ({
  table,
}) => {
  const { gm, player } = await setUpScene(table, [hero(flesh(20))]);
  const sent = await recordMessages(player);
  await act(player, { type: "hurt", who: await uuidOf(gm, "Hero"), amount: 3 });
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => undefined));
  await gm.close();
  const second = await table.join("gm2");
  await expect.poll(() => writerOf(player)).toContain(await second.evaluate("game.user.id"));
  const { data } = (await sent()).find(({ type }) => type === "socket");
  const reply = await player.evaluate((packet) => {
    const now = game.time.serverTime;
    game.socket.emit("system.notched-blades", { ...packet, sentAt: now, until: now + 10_000 });
    return new Promise((resolve) => game.socket.on("system.notched-blades", ({ reply }) => reply && resolve(reply)));
  }, data);
  expect([reply.kind, (await stored(second, "Hero")).flesh.value]).toEqual(["done", 17]);
});

test("a write that is never answered is made again, and if that fails the GM is told to reload", async ({ table }) => {
  anywhere.slow();
  const { gm, player } = await setUpScene(table, [hero(purse), barber]);
  const gift = await giftOf(gm);
  await gm.evaluate(() => {
    const { on, off } = Hooks;
    globalThis.listening = new Set();
    Hooks.on = (hook, listener, options) => listening.add(listener) && on(hook, listener, options);
    Hooks.off = (hook, listener) => [listening.delete(listener), off(hook, listener)];
  });
  await loseMessages(gm, '"documentName":"Actor"');
  expect([await act(player, gift), await act(player, gift)]).toEqual([true, true]);
  expect([await silverOf(player, "Hero"), await silverOf(player, "Barber")]).toEqual([40, 160]);
  await expect.poll(() => gm.evaluate("listening.size"), "the lost write's hooks are off").toBe(0);

  await loseMessages(gm, '"documentName":"Actor"', 99);
  const third = act(player, gift);
  await expect(gm.locator(".notification.error")).toContainText("reload the page");
  await expect(lastCard(player)).toContainText("Not finished yet");
  await screenshot(gm, "slow-stalled");
  await gm.reload();
  expect(await third).toBe(true);
  await expectStored(player, "Barber", { coins: { silver: 190 } });
  await expect(lastCard(player)).toHaveClass(/applied/);
});

for (const [who, seat] of [
  ["the same GM's other tab", "gm"],
  ["a second GM", "gm2"],
]) {
  test(`${who} takes over from a frozen writer, which changes nothing when it wakes`, async ({ table }) => {
    const { gm, player } = await startCombat(table, [hero(), foe("Bandit")]);
    const first = await writerOf(player);
    const joined = await table.join(seat);
    if (seat === "gm") await expect.poll(() => writerOf(player)).not.toBe(first);
    const [writer, other] = seat === "gm" ? [joined, gm] : [gm, joined];
    await slowDownAll(writer, other, player);
    const sent = await recordMessages(writer);
    const wake = await freeze(writer);
    await control(combatantRow(player, "Hero"), "endTurn").click();
    await expect(banner(player)).toHaveText("Bandit to act");
    expect(await act(player, { type: "save", who: await uuidOf(player, "Hero"), save: "poison" })).toBe(true);
    await act(other, [{ type: "endRound", round: 1 }, { type: "closeDeclarations" }]);
    await wake();
    await writer.waitForFunction("game.combat.round === 2", undefined, { polling: 50 });
    await player.waitForTimeout(2000);
    expect((await sent()).filter(({ type }) => type === "write")).toEqual([]);
    await expect(banner(player)).toHaveText("Hero to act");
  });
}

test("a fight that a second GM ends while the writer is frozen gets its card, once", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Bandit")]);
  const second = await table.join("gm2");
  const wake = await freeze(gm);
  await control(tracker(second), "endFight").click();
  await answerDialog(second, "yes");
  const ends = cards(player).filter({ hasText: "The fight is over" });
  await expect(ends).toHaveCount(1).finally(wake);
  await waitForFollowUps(gm);
  await expect(ends).toHaveCount(1);
  expect(await second.evaluate(() => game.system.api.undo())).toBe(true);
  await expect(banner(player)).toHaveText("Hero to act");
});

test("writes that leave a replaced writer late are undone", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero(purse), barber]);
  await table.join("gm2");
  const gift = await giftOf(gm);
  const letThrough = await holdMessages(gm, '"documentName":"Actor"');
  expect([await act(player, gift), await act(player, gift)]).toEqual([true, true]);
  await player.evaluate(() => {
    globalThis.seen = [];
    Hooks.on("updateActor", ({ name, system }) => name === "Barber" && seen.push(system.coins.silver));
  });
  await letThrough();
  await expect.poll(() => player.evaluate("[seen[0], seen.at(-1)]")).toEqual([130, 160]);
  await expectStored(player, "Hero", { coins: { silver: 40 } });
});

test("500 silver that is typed just as 30 arrives is not lost", async ({ table }) => {
  const { gm, player } = await setUpScene(table, [hero(purse), barber]);
  const other = await table.join("player2");
  const field = control(await openSheet(other, "Barber", "gear"), "coins-silver");
  await slowDownAll(gm, player, other);
  const gift = await giftOf(gm, 30);
  // The first lands before the writer has sent its figure, and the second while that is on its way.
  for (const [typed, pause] of [
    [500, 150],
    [700, 450],
  ]) {
    await field.fill(String(typed));
    await Promise.all([
      act(player, gift),
      field.evaluate((input, wait) => void setTimeout(() => input.blur(), wait), pause),
    ]);
    await player.waitForTimeout(1000);
    expect([typed, typed + 30]).toContain(await silverOf(player, "Barber"));
  }
});

test("two players' payments at random, through lag, freezes and retries, each arrive once", async ({ table }) => {
  anywhere.slow();
  const rich = { coins: { silver: 1000 } };
  const { gm, player } = await setUpScene(table, [hero(rich), { ...barber, system: rich }]);
  const [second, other] = [await table.join("gm2"), await table.join("player2")];
  await slowDownAll(gm, second, player, other);
  const chance = chanceFrom(3);
  const gift = await giftOf(gm);
  const payments = [];
  let owed = 0;
  for (const frozen of [[gm], [second], [gm, second], [], [second]]) {
    for (let n = 1; n <= 4; n++) {
      // No two are the same, or the second would be taken for a double click.
      const [silver, isBack] = [payments.length + 1, chance.die(2) === 1];
      const command = { ...gift, ...(isBack && { who: gift.target, target: gift.who }), coins: { silver } };
      owed += isBack ? -silver : silver;
      payments.push(
        (isBack ? other : player).evaluate(async (given) => {
          while (!(await game.system.api.act(given)));
        }, command),
      );
      await player.waitForTimeout(chance.die(400));
    }
    const wakes = await Promise.all(frozen.map(freeze));
    await player.waitForTimeout(frozen.length === 2 ? 14_000 : 4000);
    await Promise.all(wakes.map((wake) => wake()));
  }
  await Promise.all(payments);
  for (const page of [gm, second, player]) {
    await expectStored(page, "Barber", { coins: { silver: 1000 + owed } });
    await expectStored(page, "Hero", { coins: { silver: 1000 - owed } });
  }
  await expect(cards(second)).toHaveCount(payments.length);
});
