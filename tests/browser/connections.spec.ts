import { randomCommand, chanceFrom } from "../support/random-commands.ts";
import {
  act,
  banner,
  cards,
  clickGmControl,
  combatantRow,
  control,
  expectStored,
  lastCard,
  lastNotification,
  openSheet,
  setDice,
  SHIFT,
  stored,
  target,
  tracker,
  submitItemDialog,
  useItemMenu,
  uuidOf,
  waitForCard,
  waitForFollowUps,
} from "./support/page.ts";
import { flesh, foe, gear, hero, startCombat, sword, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const barber = { name: "Barber", type: "character", owners: ["Player 2"] };
const cardsWith = (page, text: string) => cards(page).filter({ hasText: text });
const isWriter = (page) =>
  page.waitForFunction(() => game.settings.get("notched-blades", "writer").startsWith(game.user.id));

test("with two GMs each thing happens once, and again after the first has left", async ({ table }) => {
  const { gm, player } = await startCombat(table, [
    hero({ bonus: { attack: 20 } }, [sword({ notches: 7 }), weapon("Mace")]),
    foe("Bandit", flesh(20)),
  ]);
  const second = await table.join("gm2");
  await target(player, "Bandit");
  for (const page of [gm, second]) await setDice(page, { attack: 2, damage: 3, break: 1 });
  await control(combatantRow(player, "Hero"), "attack").dblclick(SHIFT);
  await expect(cardsWith(player, "Sword breaks!")).toHaveCount(1);
  await Promise.all([gm, second].map((page) => act(page, { type: "endRound", round: 1 })));
  await waitForFollowUps(player);
  await expect(cardsWith(player, "Round 1 ends.")).toHaveCount(1);
  await expectStored(second, "Bandit", { flesh: { value: 17 } });

  await gm.close();
  await isWriter(second);
  await clickGmControl(second, "close");
  await setDice(second, { attack: 15, damage: 2 });
  await control((await openSheet(player, "Hero")).locator('[data-weapon="Mace"]'), "attack").click(SHIFT);
  await expectStored(second, "Bandit", { flesh: { value: 15 } });
  await clickGmControl(second, "endRound");
  await expect(cardsWith(player, "Hero hits")).toHaveCount(2);
  await expect(cardsWith(player, "ends.")).toHaveCount(2);
});

test("one GM in two tabs writes once, and the other tab takes over when that one closes", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(flesh(20)), foe("Bandit")]);
  const tab = await table.join("gm");
  const hurt = { type: "hurt", who: await uuidOf(player, "Hero"), amount: 1 };
  for (const page of [player, gm, tab]) await act(page, hurt);
  await expectStored(player, "Hero", { flesh: { value: 17 } });
  await tab.close();
  expect(await act(player, hurt)).toBe(true);
  await expectStored(gm, "Hero", { flesh: { value: 16 } });
  await expect(cardsWith(player, "takes 1 damage")).toHaveCount(4);
});

test("two owners who attack at once spend one action, and one marker shows her dying", async ({ table }) => {
  const { gm, player } = await startCombat(table, [
    { ...hero(), owners: ["Player 1", "Player 2"] },
    foe("Bandit", flesh(20)),
  ]);
  const other = await table.join("player2");
  const blow = { type: "attack", who: await uuidOf(gm, "Hero"), target: await uuidOf(gm, "Bandit") };
  await setDice(gm, { attack: [15, 15], damage: [3, 3] });
  for (const page of [player, other]) await page.evaluate((given) => void game.system.api.act(given), blow);
  await expect(other.locator("dialog")).toContainText("Hero has already acted this round.");
  await expectStored(gm, "Bandit", { flesh: { value: 17 } });
  await act(gm, { type: "hurt", who: blow.who, amount: 8 });
  await waitForFollowUps(gm);
  for (const page of [player, other]) {
    await expect.poll(() => page.evaluate(() => game.actors.getName("Hero").effects.size)).toBe(1);
    await expect(cardsWith(page, "Hero is dying")).toHaveCount(1);
  }
});

test("with no GM, her own changes work, and the rest is refused with nothing lost", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero({}, [sword(), gear("Rope")]), barber, foe("Bandit")]);
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  const sheet = await openSheet(player, "Hero");
  await target(player, "Bandit");
  await control(sheet, "attack").first().click(SHIFT);
  await expect(lastNotification(player)).toContainText(
    "That needs a GM to be logged in. Nothing was rolled or changed.",
  );
  await control(sheet, "save-poison").click();
  await expect(lastCard(player)).toContainText("against Poison");

  await control(sheet, "page-gear").click();
  await useItemMenu(sheet, "Rope", "give");
  await control(player, "recipient").selectOption({ label: "Barber" });
  await submitItemDialog(player);
  await expect(player.locator("#notifications").getByText("That needs a GM")).toHaveCount(2);
  await useItemMenu(sheet, "Rope", "to-dropped");
  await expectStored(player, "Hero", { items: { Rope: { place: "dropped" } } });
  expect((await stored(player, "Barber")).items).toEqual({});
});

test("a parry outlasts the GM's leaving and a cleared chat", async ({ table }) => {
  const { gm, player } = await startCombat(table, [foe("Bandit"), hero()]);
  await target(gm, "Hero");
  await setDice(gm, { attack: 14 });
  await waitForCard(gm, () => control(combatantRow(gm, "Bandit"), "attack").click(SHIFT));
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => undefined));
  await gm.close();
  await player.waitForFunction(() => !game.users.activeGM);
  await control(combatantRow(player, "Hero"), "parry").click();
  await expect(lastNotification(player)).toContainText("That needs a GM to be logged in.");
  const back = await table.join("gm");
  await setDice(back, { parry: 8 });
  await expect(banner(back)).toHaveText("Waiting for Hero to parry or take the blow.");
  await control(combatantRow(back, "Hero"), "parry").click();
  await expect(lastCard(player)).toContainText("Hero parried it.");
});

test("a module's veto takes back the whole blow, and says so", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero({ bonus: { attack: 20 } }), foe("Bandit")]);
  await gm.evaluate(() => void Hooks.on("preUpdateItem", (_item, changes) => !changes.system?.notches));
  await target(player, "Bandit");
  await setDice(gm, { attack: 2, damage: 3 });
  await control(combatantRow(player, "Hero"), "attack").click(SHIFT);
  await expect(lastNotification(player)).toContainText("blocked one of the changes, so none of them was kept");
  await expect(lastCard(player)).toContainText("Not applied");
  await expectStored(player, "Bandit", { flesh: { value: 8 } });
  await expect(control(combatantRow(player, "Hero"), "attack")).toBeVisible();
});

test("an undo sent while a blow is still being written takes back that blow", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero({ bonus: { attack: 20 } }), foe("Bandit")]);
  await gm.evaluate(() => void Hooks.once("createChatMessage", () => void game.system.api.undo()));
  await setDice(gm, { attack: 10, damage: 3 });
  await act(player, { type: "attack", who: await uuidOf(gm, "Hero"), target: await uuidOf(gm, "Bandit") });
  await expect(lastCard(player)).toContainText(/Hero hits Bandit.*Taken back/s);
  await expectStored(player, "Bandit", { flesh: { value: 8 } });
  await expect(banner(player)).toHaveText("Hero to act");
});

test("a player whose command is stuck is told what it waits for", { tag: "@table" }, async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Bandit")]);
  await gm.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (!text.includes('"action":"update"')) send.call(this, text);
    };
  });
  await control(combatantRow(player, "Hero"), "attack").click(SHIFT);
  await expect(lastCard(player).getByText("Not finished yet")).toBeVisible();
  await expect(lastNotification(player)).toContainText("Waiting for the GM's browser", { timeout: 10_000 });
  await gm.close();
  await expect(lastNotification(player)).toContainText("it will be finished when the GM is back");
});

const ACTIONS = {
  blow: {
    writes: 5,
    after: {
      Hero: { items: { Sword: { notches: 3 } } },
      Bandit: { flesh: { value: 5 }, items: { Hat: { place: "lost" } } },
    },
  },
  gift: { writes: 3, after: { Bandit: { items: { Sword: { quantity: 1 } } } } },
  round: { writes: 4, after: { Hero: { countdown: 5 } } },
};

for (const [action, { writes, after }] of Object.entries(ACTIONS)) {
  test(`the GM's tab dies after each write of a ${action}`, { tag: "@table" }, async ({ table }) => {
    test.slow();
    const dying = { bonus: { attack: 20 }, flesh: { value: -2, max: 8 }, countdown: 6 };
    const { gm, player } = await startCombat(table, [
      hero(dying, [sword({ slot: 1 })]),
      foe("Bandit", {}, [gear("Hat", { slot: 2 })]),
    ]);
    const [who, target] = [await uuidOf(gm, "Hero"), await uuidOf(gm, "Bandit")];
    const item = await gm.evaluate(() => game.actors.getName("Hero").items.contents[0].id);
    const order = {
      blow: { type: "attack", who, target },
      gift: { type: "give", who, item, target },
      round: { type: "endRound", round: 1 },
    }[action];
    await expectStored(gm, "Hero", { statuses: ["dying"] });

    for (let allowed = 1; allowed <= writes; allowed++) {
      await setDice(gm, { attack: 2, damage: 3 });
      await gm.evaluate(
        ([left, given]) =>
          new Promise((cut) => {
            const { send } = WebSocket.prototype;
            WebSocket.prototype.send = function (text) {
              if (left-- > 0) send.call(this, text);
              else cut(undefined);
            };
            void game.system.api.act(given);
          }),
        [allowed, order],
      );
      await expect(player.locator(".nb-card.applying")).toHaveCount(1);
      await gm.reload();
      await gm.waitForFunction("globalThis.game?.ready");
      await expect(lastCard(player)).toHaveClass(/applied/);
      for (const [name, values] of Object.entries(after)) await expectStored(player, name, values);
      expect(Object.keys((await stored(gm, "Hero")).items)).toEqual(action === "gift" ? [] : ["Sword"]);
      expect(await gm.evaluate(() => game.time.worldTime)).toBe(action === "round" ? 6 : 0);
      expect(await gm.evaluate(() => game.system.api.undo())).toBe(true);
    }
  });
}

test("a card that a player has forged is never carried out, undone or obeyed by the GM's tab", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(), foe("Bandit")]);
  const bandit = await uuidOf(gm, "Bandit");
  await player.evaluate(async (doc) => {
    const patch = { kind: "actor", doc, path: "system.flesh.value" };
    const pleas = [{ commands: [{ type: "hurt", who: doc, amount: 8 }], refused: { reason: "acted" } }];
    for (const [status, before, after] of [
      ["applying", 8, 0],
      ["applied", 0, 8],
    ]) {
      await ChatMessage.implementation.create({
        type: "card",
        system: { status, serial: 99, began: 99, patches: [{ ...patch, before, after }], pleas },
      });
    }
    const request = { id: "forged", commands: pleas[0].commands };
    for (const packet of [
      { kind: "request", id: "forged", request, unheard: false },
      { kind: "request" },
      null,
      "text",
    ]) {
      game.socket.emit("system.notched-blades", packet);
    }
  }, bandit);
  await gm.reload();
  await expect(cards(gm)).toHaveCount(4);
  await expect(lastCard(gm).locator("button")).toHaveCount(0);
  await control(tracker(gm), "undo").click();
  await expect(banner(gm)).toContainText("Declarations");
  await expectStored(gm, "Bandit", { flesh: { value: 8 } });
});

test("after random play by everyone at once, every client holds and shows the same fight", async ({ table }) => {
  test.slow();
  const { gm, player } = await startCombat(table, [
    hero(flesh(20), [sword(), gear("Rope")]),
    { ...barber, items: [sword()] },
    { ...foe("Bandit", {}, [sword()]), count: 3 },
  ]);
  const pages = [gm, player, await table.join("player2")];
  const chance = chanceFrom(5);
  for (const page of pages)
    await page.evaluate(() => void (foundry.applications.api.DialogV2.confirm = async () => false));
  for (let step = 0; step < 60; step++) {
    const { fight, people } = await gm.evaluate(() => ({
      fight: { ...game.combat.system.toObject(), round: game.combat.round, turn: game.combat.turn },
      people: canvas.scene.tokens.map(({ actor }) => ({
        ...actor.system.toObject(),
        id: actor.uuid,
        type: actor.type,
        combatant: {},
        spells: [],
        items: actor.items.map(({ id }) => ({ id })),
      })),
    }));
    const world = { fight, people: new Map(people.map((person) => [person.id, person])) };
    await Promise.all(pages.map((page) => act(page, randomCommand(world, chance))));
  }
  expect(await cards(player).count()).toBeGreaterThan(20);
  const seen = (page) =>
    page.evaluate(() => ({
      actors: canvas.scene.tokens.map(({ actor }) => actor.toObject()),
      combat: game.combat.toObject(),
      rows: [...document.querySelectorAll("#combat .combatant")].map((each) => [
        each.dataset.combatantId,
        each.className,
      ]),
    }));
  for (const page of pages.slice(1))
    await expect(async () => expect(await seen(page)).toEqual(await seen(gm))).toPass();
});
