// A delve with what the compendia ship. Every step is a click: nobody types a figure.
import {
  appWindow,
  answerDialog,
  clickGmControl,
  closeWindows,
  combatantRow,
  control,
  dropDocument,
  expectStored,
  lastCard,
  mark,
  openFromDirectory,
  openHud,
  openSheet,
  powerRow,
  screenshot,
  select,
  setDice,
  stored,
  target,
  tracker,
  waitForCard,
} from "./support/page.ts";
import { showTab } from "./support/sidebar.ts";
import { expect, test } from "./support/table.ts";

const PARTY = ["Duellist", "Chaplain", "Barber", "Alchemist"];

/** Places actors from a compendium in a row, under those names. Characters go to the first player. */
const place = (gm, pack, row, named) =>
  gm.evaluate(
    async ([name, y, entries]) => {
      const { size } = canvas.scene.grid;
      for (const [index, [slug, label]] of entries.entries()) {
        const source = await game.packs.get(`notched-blades.${name}`).getDocument(slug.padEnd(16, "0"));
        const ownership = source.type === "character" ? { [game.users.getName("Player 1").id]: 3 } : {};
        const actor = await Actor.implementation.create({ ...game.actors.fromCompendium(source), ownership });
        const token = { ...actor.toObject().prototypeToken, name: label, actorId: actor.id };
        await canvas.scene.createEmbeddedDocuments("Token", [{ ...token, x: (2 + index) * size, y: y * size }]);
      }
    },
    [pack, row, named],
  );

test(
  "a party meets darts, a spider, ghouls and a dragon, and answers with Sleep, a potion and an antidote",
  { tag: "@table" },
  async ({ table }) => {
    test.setTimeout(180_000);
    const gm = await table.join("gm");
    await place(
      gm,
      "characters",
      2,
      ["duellist", "chaplain", "barbersurgeon", "alchemist"].map((slug, index) => [slug, PARTY[index]]),
    );
    const player = await table.join("player1");
    const use = (within, name) => waitForCard(gm, () => control(within, "use").filter({ hasText: name }).click());
    const lines = () => lastCard(player).locator(".nb-line");

    /** The foes win the initiative, and play their turns on these dice. */
    async function fight(foes, faces) {
      await place(gm, "foes", 3, foes);
      await select(gm, ...PARTY, ...foes.map(([, name]) => name));
      await setDice(gm, { initiative: Array(9).fill(1), defense: Array(9).fill(1) });
      await showTab(gm, "combat");
      await clickGmControl(gm, "start-fight");
      await gm.evaluate(() =>
        game.combat
          .updateEmbeddedDocuments(
            "Combatant",
            game.combat.combatants.map(({ id, name, actor }) => ({
              _id: id,
              initiative: actor.type === "npc" ? 9 : name === "Alchemist" ? 8 : 1,
            })),
          )
          .then(Boolean),
      );
      await clickGmControl(gm, "fill");
      await setDice(gm, faces);
      await clickGmControl(gm, "mob");
    }
    async function endFight() {
      await control(tracker(gm), "endFight").click();
      await waitForCard(gm, () => answerDialog(gm, "yes"));
    }

    await dropDocument(
      await openSheet(gm, "Barber"),
      "Item",
      "Compendium.notched-blades.equipment.Item.antidote00000000",
    );
    await waitForCard(gm, () => control(appWindow(gm, "purchase"), "take").click());
    await closeWindows(gm);

    await select(gm, ...PARTY);
    await setDice(gm, { harm: 1, save: [20, 20, 1, 20] });
    await control(await openHud(gm, "Duellist"), "hazard").click();
    await powerRow(appWindow(gm, "hazard"), "Dart trap").waitFor();
    await screenshot(gm, "dungeon-traps");
    await waitForCard(gm, () => control(powerRow(appWindow(gm, "hazard"), "Dart trap"), "spring").click());
    await expect(lines().nth(3)).toContainText(/Barber fails to save against Breath.*takes 1 damage/s);

    await fight([["giantspider", "Spider"]], { attack: 20, damage: 3, save: 1, onset: 2 });
    await expect(mark(combatantRow(player, "Duellist"), "poisoned")).toHaveText("Poisoned, 2 Turns");
    await target(player, "Spider");
    await setDice(gm, { levels: [2, 2], duration: [4, 4] });
    await use(combatantRow(player, "Alchemist"), "Sleep");
    await expect(lastCard(player)).toContainText("Spider is Asleep for 8 Turns.");
    await screenshot(player, "dungeon-spider");
    await endFight();
    await target(player, "Duellist");
    await use(powerRow(await openSheet(player, "Barber"), "Antidote"), "Use");
    await expect(lastCard(player)).toContainText("Duellist is no longer Poisoned.");
    await closeWindows(player);

    const ghouls = [
      ["ghoul", "Ghoul 1"],
      ["ghoul", "Ghoul 2"],
    ];
    // Left to themselves, the two would spread over the party.
    await target(gm, "Duellist");
    await fight(ghouls, {
      attack: [20, 20, 20, 20, 20, 20],
      damage: [2, 1, 1, 1, 1, 1],
      save: [1, 20, 20, 20, 20, 20],
      duration: [1, 1],
    });
    await expect(mark(combatantRow(player, "Duellist"), "paralysed")).toHaveText("Paralysed, 2 Turns");
    await screenshot(gm, "dungeon-ghouls");
    await target(gm);
    await endFight();
    const party = await openFromDirectory(gm, "party");
    await setDice(gm);
    for (let turn = 0; turn < 2; turn++) await waitForCard(gm, () => control(party, "rest").click());
    await expectStored(gm, "Duellist", { conditions: [] });
    await expectStored(gm, "Spider", { conditions: [{ condition: "asleep", left: 6 }] });
    await closeWindows(gm);

    await fight([["dragon", "Dragon"]], { harm: [2, 2, 2, 2], save: [20, 20, 20] });
    await expect(lines().first()).toHaveText("Dragon uses Breath.");
    await expect(lines().filter({ hasText: /saves against Breath.*takes 4 damage/s })).toHaveCount(3);
    await screenshot(player, "dungeon-dragon");
    await expect(control(combatantRow(player, "Alchemist"), "use").first()).toHaveText("Magic Missile On Duellist");
    const before = (await stored(gm, "Duellist")).flesh.value;
    await setDice(gm, { healing: 1 });
    await use(combatantRow(player, "Alchemist"), "Potion of healing");
    await expectStored(gm, "Duellist", { flesh: { value: before + 2 } });
  },
);
