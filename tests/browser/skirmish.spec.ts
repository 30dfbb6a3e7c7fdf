import { answerDialog, clickGmControl, control, screenshot, SHIFT, tracker, waitForCard } from "./support/page.ts";
import { armour, flesh, setUpScene, sword, weapon } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

const veteran = (name: string, owner: string, items: object[] = []) => ({
  name,
  type: "character" as const,
  owners: [owner],
  system: { level: 4, abilities: { dex: 16, str: 16 }, ...flesh(12), grit: { value: 18, max: 18 } },
  items: [sword({ quality: 1 }), weapon("Spare", { damage: "d8" }), ...items],
});

test("three characters fight a captain and six mooks to the end", async ({ table }) => {
  test.setTimeout(240_000);
  const { gm, player } = await setUpScene(
    table,
    [
      veteran("Pikeman", "Player 1", [armour("Mail", { kind: "medium" })]),
      veteran("Fencer", "Player 1"),
      veteran("Sailor", "Player 2"),
      { name: "Captain", system: { level: 3, ...flesh(10) }, items: [sword()] },
      {
        name: "Guard",
        count: 6,
        system: flesh(2),
        items: [weapon("Club", { damage: "d4", hand: "main", quality: 1 })],
      },
    ],
    true,
  );
  const seats = { Pikeman: player, Fencer: player, Sailor: await table.join("player2") };
  await clickGmControl(gm, "begin");
  await gm.locator("#combat-popout").waitFor();

  /** What the fight is waiting for, and on whom. */
  const next = () =>
    gm.evaluate(() => {
      const { combat } = game;
      const standing = (type) =>
        combat.combatants.filter(({ actor, isDefeated }) => actor.type === type && !isDefeated).length;
      const offer = document.querySelector(
        "#combat-popout :is([data-name=decline], [data-name=riposte]), #combat-popout:not(:has(.nb-prompt)) [data-name=attack]",
      );
      const name = offer?.closest(".combatant").querySelector(".name").textContent;
      const foe = combat.turns.find(
        ({ actor, isDefeated }) => !isDefeated && actor.type !== combat.combatant?.actor.type,
      );
      return {
        foes: standing("npc"),
        party: standing("character"),
        phase: combat.system.phase,
        what: offer?.dataset.name,
        name,
        aim: foe?.tokenId,
      };
    });

  for (let clicks = 0; clicks < 300; clicks++) {
    await gm.evaluate(() => ui.combat.popout.render().then(() => undefined));
    const { foes, party, phase, what, name, aim } = await next();
    if (foes === 0 || party === 0) break;
    if (phase === "declare") await clickGmControl(gm, "fill");
    else if (!what) await clickGmControl(gm, "endRound");
    else {
      const page = seats[name] ?? gm;
      await page.evaluate((id) => canvas.tokens.setTargets([id]), aim);
      const button = tracker(page)
        .locator(".combatant", { hasText: new RegExp(`^\\s*${name}\\b`) })
        .locator(`[data-name=${what}]`)
        .first();
      await waitForCard(gm, () => button.click(SHIFT));
    }
    if (clicks === 8) await screenshot(gm, "skirmish");
  }
  expect(await next()).toMatchObject({ foes: 0 });
  await expect(tracker(player).locator(".combatant.defeated")).toHaveCount(7);
  expect(await gm.evaluate(() => game.actors.getName("Guard").system.flesh.value)).toBe(2);
  await control(tracker(gm), "endFight").click();
  await waitForCard(gm, () => answerDialog(gm, "yes"));
  await expect(tracker(player).locator(".combatant")).toHaveCount(0);
});
