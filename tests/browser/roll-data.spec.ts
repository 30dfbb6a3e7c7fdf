import { setSetting } from "./support/page.ts";
import { createActors, foe, gear, hero, startCombat, sword } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const DUELLIST = { level: 2, abilities: { str: 13, dex: 16, con: 8, int: 10, wis: 18, cha: 3 } };

test("an actor's figures come from the rules, follow settings and effects, and are not stored", async ({ table }) => {
  const gm = await table.join("gm");
  await createActors(gm, [hero(DUELLIST, [sword(), gear("Rope", { place: "pack" })])], { encounter: false });
  const read = () =>
    gm.evaluate(() => {
      const actor = game.actors.getName("Hero");
      const { hard, fast, defense, speed, mod, saves } = actor.system;
      const item = actor.items.getName("Sword").getRollData();
      return { system: { hard, fast, defense, speed, mod, saves }, actor: actor.getRollData(), item };
    });
  const figures = {
    hard: 4,
    fast: 5,
    defense: 12,
    speed: 90,
    mod: { str: 1, dex: 2, con: -1, int: 0, wis: 3, cha: -3 },
    // The rope in the pack costs 2 against Breath.
    saves: { paralyze: 11, poison: 9, breath: 14, device: 10, magic: 16 },
  };
  expect(await read()).toMatchObject({
    system: figures,
    actor: { ...figures, level: 2, flesh: { max: 8 } },
    item: { ...figures, item: { damage: "d8" } },
  });

  await setSetting(gm, "defense", "contested");
  await setSetting(gm, "load", false);
  await gm.evaluate(async () => {
    const key = "system.abilities.dex";
    const change =
      game.release.generation < 14
        ? { changes: [{ key, mode: 2, value: "2" }] }
        : { system: { changes: [{ key, type: "add", value: "2" }] } };
    await game.actors.getName("Hero").createEmbeddedDocuments("ActiveEffect", [{ name: "Haste", ...change }]);
  });
  const changed = { fast: 6, defense: 3, speed: 120, mod: { dex: 3 } };
  expect(await read()).toMatchObject({ system: changed, actor: changed });

  const storedKeys = await gm.evaluate(() => Object.keys(game.actors.getName("Hero").toObject().system));
  expect(storedKeys.filter((key) => key in figures)).toEqual([]);
  const formula = await gm.evaluate(() => new Roll("d20 + @fast", game.actors.getName("Hero").getRollData()).formula);
  expect(formula).toMatch(/d20 \+ 6$/);
});

test("`/r d20 + @fast` in chat rolls for the player's character", { tag: "@table" }, async ({ table }) => {
  table.seed = "duel";
  const player = await table.join("player1");
  await player.locator("#chat-message").fill("/r d20 + @fast");
  await player.keyboard.press("Enter");
  await expect(player.locator(".dice-roll").last()).toContainText("d20 + 5");
});

test("in a fight Defense has its die, but preparing an actor never looks at the fight", async ({ table }) => {
  const { gm, player } = await startCombat(table, [hero(DUELLIST), foe("Bandit")]);
  const defenseOf = (name: string) =>
    player.evaluate((who) => canvas.scene.tokens.getName(who).actor.getRollData().defense, name);
  expect([await defenseOf("Hero"), await defenseOf("Bandit")]).toEqual([14, 12]);

  // Version 14 reads roll data while it applies effects, as it prepares the actor. Version 13 has no references.
  if (await gm.evaluate(() => game.release.generation < 14)) return;
  await gm.evaluate(async () => {
    const { actor } = canvas.scene.tokens.getName("Bandit");
    const changes = [
      { key: "system.bonus.damage", type: "add", value: "@defense" },
      { key: "system.bonus.saves", type: "add", value: "@saves.poison" },
      { key: "system.xp", type: "override", value: "@speed" },
    ];
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Echo", system: { changes } }]);
  });
  // A page that is loading prepares the actor before it has any combats.
  for (const page of [gm, await table.join("player2")]) {
    const figures = await page.evaluate(() => {
      const { bonus, xp, defense } = canvas.scene.tokens.getName("Bandit").actor.system;
      return { bonus, xp, defense };
    });
    expect(figures).toMatchObject({ bonus: { damage: 10, saves: 16 }, xp: 120, defense: 12 });
  }
});
