import type { Page } from "@playwright/test";
import {
  clickGmControl,
  combatantRow,
  control,
  expectStored,
  setDice,
  SHIFT,
  target,
  waitForCard,
} from "../browser/support/page.ts";
import { type ActorSpec, flesh, foe, gear, hero, startCombat } from "../browser/support/setup.ts";
import type { Table } from "../browser/support/table.ts";
import { equipment, master, median, mooks, veteran, waitUntilQuiet } from "./common.ts";

const party = (): ActorSpec[] =>
  ["fighter", "fighter", "specialist", "cleric"].map((characterClass, n) => veteran(`Hero ${n}`, characterClass));

/** The median of five forecasts in the shipped script's worker, each timed from the call. */
export async function fightsPerSecond(table: Table, foes = [mooks(8)]): Promise<number> {
  const { gm } = await startCombat(table, [...party(), ...foes], { declaring: true });
  await waitUntilQuiet(gm);
  const rates: number[] = [];
  for (let seed = 1; seed <= 5; seed++) {
    const rate = await gm.evaluate(async (seed) => {
      const start = performance.now();
      const { fights } = await game.system.api.forecast({ seed });
      return (1000 * fights) / (performance.now() - start);
    }, seed);
    rates.push(rate);
  }
  return median(rates);
}

/** How much longer a master's declaration takes than a plain NPC's, from the call until it is done: medians of 21. */
export async function masterDeclareMs(table: Table): Promise<number> {
  const { gm } = await startCombat(table, [...party(), master(), mooks(7)], { declaring: true });
  await waitUntilQuiet(gm);
  const times = { Master: [], Mook: [] };
  for (let count = 0; count < 21; count++) {
    for (const name of Object.keys(times)) {
      const time = await gm.evaluate(async (name) => {
        const who = game.combat.combatants.find(({ actor }) => actor.name === name).actor.uuid;
        const start = performance.now();
        if (!(await game.system.api.act({ type: "declareByStyle", who }))) throw new Error("It was refused");
        return performance.now() - start;
      }, name);
      times[name].push(time);
      await gm.waitForTimeout(100);
    }
  }
  return median(times.Master) - median(times.Mook);
}

/** The longest run of a page's writes in which each began after the one before had been answered. */
async function sequentialWrites(gm: Page, action: () => Promise<unknown>): Promise<number> {
  await waitUntilQuiet(gm);
  await gm.evaluate(() => void practiceTable.roundTrips.splice(0));
  await action();
  await waitUntilQuiet(gm);
  let [count, lastAnswered] = [0, 0];
  // Round trips are listed in the order of their answers.
  for (const { sent, answered } of await gm.evaluate(() => practiceTable.roundTrips)) {
    if (sent >= lastAnswered) [count, lastAnswered] = [count + 1, answered];
  }
  return count;
}

/** The player's request to the writer counts as one more. */
export async function blowWrites(table: Table): Promise<number> {
  const guard = foe("Guard", flesh(20), [gear("Hat", { slot: 3 })]);
  const { gm, player } = await startCombat(table, [hero({ bonus: { attack: 10 } }), guard]);
  await target(player, "Guard");
  await setDice(gm, { attack: 3, damage: 4 });
  const attack = (): Promise<void> => control(combatantRow(player, "Hero"), "attack").click(SHIFT);
  const writes = await sequentialWrites(gm, () => waitForCard(gm, attack));
  await expectStored(gm, "Hero", { items: { Sword: { notches: 3 } } });
  await expectStored(gm, "Guard", { flesh: { value: 16 }, items: { Hat: { place: "lost" } } });
  return writes + 1;
}

/** Everyone has declared, so all 60 combatants change. Renders are those of the GM's page or the player's, whichever are more. */
export async function roundEnd(table: Table): Promise<{ roundWrites: number; trackerRenders: number }> {
  const { gm, player } = await startCombat(table, [hero(), mooks(59)], { declaring: true });
  await clickGmControl(gm, "fill");
  await waitUntilQuiet(gm);
  for (const page of [gm, player]) {
    await page.evaluate(() => {
      globalThis.renders = 0;
      Hooks.on("renderCombatTracker", () => void globalThis.renders++);
    });
  }
  const roundWrites = await sequentialWrites(gm, () => clickGmControl(gm, "endRound"));
  const renders = await Promise.all([gm, player].map((page) => page.evaluate(() => globalThis.renders)));
  return { roundWrites, trackerRenders: Math.max(...renders) };
}

/** Runs in the player's page: from a Shift-click on Attack until their chat log holds the card, carried out. */
function timeOneAttack(): Promise<number> {
  const applied = (): number => document.querySelectorAll(".chat-log .nb-card.applied").length;
  const [before, start] = [applied(), performance.now()];
  document
    .querySelector('#combat-popout [data-name="attack"]')
    .dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
  return new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (applied() === before) return;
      watcher.disconnect();
      resolve(performance.now() - start);
    });
    watcher.observe(document.querySelector(".chat-log"), { childList: true, subtree: true });
  });
}

/** The median of 15 hits by a player, each of which the GM takes back before the next. */
export async function clickToCardMs(table: Table, combatants: number): Promise<number> {
  const { gm, player } = await startCombat(table, [hero({}, equipment()), mooks(combatants - 1, flesh(20))]);
  await target(player, "Mook 1");
  const times: number[] = [];
  for (let hit = 0; hit < 15; hit++) {
    await setDice(gm, { attack: 15, damage: 4 });
    await control(combatantRow(player, "Hero"), "attack").waitFor();
    await waitUntilQuiet(player);
    times.push(await player.evaluate(timeOneAttack));
    await gm.evaluate(() => game.system.api.undo());
  }
  return median(times);
}
