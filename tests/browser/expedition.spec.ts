// One trip to the dungeon and back, by a GM and two players. Nobody types a figure but a count of Turns.
import {
  friend,
  memberRow,
  moveTo,
  openParty,
  pass,
  rations,
  search,
  thing,
  tokensNamed,
  torches,
} from "./support/crawl.ts";
import {
  answerDialog,
  appWindow,
  clickGmControl,
  closeWindows,
  combatantRow,
  confirmDialog,
  control,
  countClicks,
  expectStored,
  itemDialog,
  lastCard,
  mark,
  openSheet,
  screenshot,
  setDice,
  setSetting,
  SHIFT,
  stacksOf,
  stored,
  submitItemDialog,
  target,
  tracker,
  useItemMenu,
  waitForCard,
} from "./support/page.ts";
import { createActors, flesh, gear, hero, sword } from "./support/setup.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, test } from "./support/table.ts";

const CAST = [
  {
    ...hero({ coins: { silver: 10 }, abilities: { cha: 13, dex: 12 } }, [
      sword({ notches: 3 }),
      torches(3),
      rations(2),
    ]),
    at: [3, 3],
  },
  {
    ...friend({ xp: 1500, abilities: { dex: 11 } }, [sword(), rations(3), gear("Rope", { place: "pack", price: 3 })]),
    at: [3, 4],
  },
  { name: "Porter", system: { side: "party", wage: 2, morale: 7, ...flesh(5) }, at: [2, 4] },
  {
    name: "Coffer",
    type: "container",
    system: { coins: { silver: 250 } },
    items: [gear("Ruby", { price: 1000, treasure: true, tiny: true })],
    at: [6, 6],
  },
];

test(
  "a party sets out, is surprised, flees, comes back for a pack, loots, and goes home to spend it",
  { tag: "@table" },
  async ({ table }) => {
    test.setTimeout(180_000);
    const gm = await table.join("gm");
    await createActors(gm, CAST, { encounter: false });
    await setSetting(gm, "wandering", 1);
    await setSetting(gm, "rations", true);
    const [first, second] = [await table.join("player1"), await table.join("player2")];
    const lightATorch = async () =>
      waitForCard(gm, async () => useItemMenu(await openSheet(first, "Hero", "gear"), "Torch", "light"));
    const endFight = async () => {
      await control(tracker(gm), "endFight").click();
      await waitForCard(gm, () => answerDialog(gm, "yes"));
    };

    await test.step("they set out, and a torch burns down", async () => {
      await lightATorch();
      await setDice(gm, { wandering: [6, 6, 6] });
      const party = await openParty(gm);
      await expect(control(party, "facts")).toContainText("Light for 18 Turns. Food for 1 day.");
      await pass(party, "travel", 10);
      await expect(lastCard(first)).toHaveText(/6 Turns of travel pass.\s*Torch, carried by Hero, burns out./);
      await expect(control(party, "facts")).toContainText("6 Turns out. Light for 12 Turns.");
      await lightATorch();
    });

    await test.step("footpads take them by surprise", async () => {
      await setDice(gm, {
        wandering: 1,
        table: 2,
        number: 1,
        distance: [1, 1, 1],
        reaction: [1, 1],
        partySurprise: 2,
        foesSurprise: 3,
      });
      await pass(await openParty(gm), "travel", 10);
      await expect(lastCard(gm)).toContainText(
        /2 Turns of travel pass.*30′ away: Rival diggers.*2 × Footpad.*The party is surprised/s,
      );
      await expect(lastCard(second)).toHaveText("2 Turns of travel pass.");
      await screenshot(gm, "wandering");
      await closeWindows(gm);
      await setDice(gm, { initiative: Array(5).fill(3), attack: Array(9).fill(6) });
      await waitForCard(gm, () => control(lastCard(gm), "fight").click());
      await expect(mark(combatantRow(first, "Hero"), "surprised")).toBeVisible();
      await expect(control(combatantRow(first, "Hero"), "declare")).toHaveCount(0);
      await closeWindows(first);
      await screenshot(first, "surprised");
      await clickGmControl(gm, "fill");
      await clickGmControl(gm, "mob");
      await clickGmControl(gm, "endRound");
      await expect(mark(tracker(first), "surprised")).toHaveCount(0);
    });

    await test.step("one drops her pack and runs, and it stays where it fell", async () => {
      await waitForCard(gm, async () => control(await openSheet(second, "Friend", "gear"), "dropPack").click());
      await clickGmControl(gm, "close");
      await control(await openSheet(second, "Friend", "fight"), "other")
        .first()
        .click();
      await control(appWindow(second, "other"), "action").selectOption("flee");
      await waitForCard(gm, () => appWindow(second, "other").locator("[type=submit]").click());
      await moveTo(second, "Friend", 1, 1);
      await endFight();
      await setDice(gm, { wandering: Array(9).fill(6) });
      const party = await openParty(gm);
      await control(party, "travel").click();
      await expect(confirmDialog(gm)).toContainText("Friend has dropped a pack. It will stay where it fell.");
      await waitForCard(gm, () => answerDialog(gm, "yes"));
      await expect
        .poll(() => tokensNamed(second, "Pack"))
        .toEqual([{ name: "Pack of Friend", at: [3, 4], hidden: false }]);
      expect(await stacksOf(gm, "Friend")).toEqual(["Sword worn 1"]);
    });

    await test.step("they come back for it, and win", async () => {
      await pass(await openParty(gm), "travel");
      const pack = await search(second, "Pack of Friend");
      await expect(pack.locator(".nb-things li")).toHaveCount(2);
      await screenshot(second, "left-pack");
      await waitForCard(gm, () => control(pack, "take-all").click());
      await expect.poll(() => tokensNamed(second, "Pack")).toEqual([]);
      expect((await stacksOf(gm, "Friend")).sort()).toEqual(["Rations pack 3", "Rope pack 1", "Sword worn 1"]);

      await control(await openParty(gm), "surprise").click();
      await control(itemDialog(gm), "surprised").selectOption("foes");
      await screenshot(gm, "surprise-dialog");
      await setDice(gm, { initiative: Array(5).fill(3) });
      await waitForCard(gm, () => submitItemDialog(gm));
      await closeWindows(gm);
      await clickGmControl(gm, "close");
      for (const [page, name, foe] of [
        [first, "Hero", "Footpad (1)"],
        [second, "Friend", "Footpad (2)"],
      ]) {
        await closeWindows(page);
        await target(page, foe);
        await setDice(gm, { attack: 20, damage: 7 });
        await waitForCard(gm, () => control(combatantRow(page, name), "attack").click(SHIFT));
        await expectStored(gm, foe, { statuses: ["dead"] });
      }
    });

    await test.step("the spoils take the GM four clicks, and a player empties the coffer", async () => {
      const clicks = await countClicks(gm);
      await endFight();
      await control(lastCard(gm), "spoils").click();
      await expect(thing(appWindow(gm, "spoils"), "Knife")).toHaveCount(2);
      await screenshot(gm, "spoils");
      await waitForCard(gm, () => control(appWindow(gm, "spoils"), "share-out").click());
      expect(await clicks()).toBe(4);
      await expect(lastCard(first)).toContainText("Hero gains 4 XP and 1 sp 6 cp.");

      await waitForCard(gm, async () => control(thing(await search(first, "Footpad (1)"), "Knife"), "take").click());
      await screenshot(first, "body");
      await control(await openSheet(gm, "Coffer"), "locked").uncheck();
      await screenshot(gm, "coffer");
      await expectStored(second, "Coffer", { locked: false });
      await waitForCard(gm, async () => control(await search(second, "Coffer"), "take-all").click());
    });

    await test.step("at home the treasure gives a level, and pays for the rest", async () => {
      const party = await openParty(gm);
      await expect(control(party, "home")).toContainText("1254 XP");
      await control(party, "home").click();
      await screenshot(gm, "home");
      await waitForCard(gm, () => submitItemDialog(gm));
      await expect(lastCard(second)).toContainText(/after 10 Turns.*Friend gains 50[12] XP.*new level/s);
      await expect(mark(memberRow(party, "Friend"), "mayLevel")).toBeVisible();
      await waitForCard(gm, async () => control(await openSheet(second, "Friend", "fight"), "levelUp").click());
      await expectStored(gm, "Friend", { level: 2 });

      await useItemMenu(await openSheet(second, "Friend", "gear"), "Ruby", "sell");
      await control(thing(appWindow(second, "sale"), "Rope"), "for-sale").check();
      await expect(control(appWindow(second, "sale"), "sell")).toContainText("1001 sp 5 cp");
      await screenshot(second, "sale");
      await waitForCard(gm, () => control(appWindow(second, "sale"), "sell").click());
      await waitForCard(gm, async () => useItemMenu(await openSheet(first, "Hero", "gear"), "Sword", "repair"));
      await expect(lastCard(first)).toContainText("Hero has Sword mended for 6 sp.");

      await pass(party, "day");
      await expect(lastCard(first)).toContainText(/3 rations are eaten.*Hero pays Porter 2 sp in wages/s);
      await expect(control(memberRow(party, "Hero"), "money")).toHaveText("3 sp 6 cp");
      await expect(control(party, "home")).toHaveCount(0);
      expect((await stored(gm, "Porter")).coins).toMatchObject({ silver: 2, copper: 8 });
      await screenshot(gm, "party-gm");
      await openParty(first);
      await showTab(first, "chat");
      await screenshot(first, "party-player");
    });
  },
);
