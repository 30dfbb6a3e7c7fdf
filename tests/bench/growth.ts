import type { Page } from "@playwright/test";
import { fillLog } from "../browser/support/long-log.ts";
import { act, combatantRow, control, setDice, target, tracker, uuidOf } from "../browser/support/page.ts";
import { flesh, hero, startCombat } from "../browser/support/setup.ts";
import type { Table } from "../browser/support/table.ts";
import { equipment, median, mooks, waitUntilQuiet } from "./common.ts";
import { scriptTimes } from "./profile.ts";

const undo = (gm: Page) => gm.evaluate(() => game.system.api.undo());

/** Clicks, and waits until every page has the finished card and is quiet. It adds next to no script of its own. */
async function playOut(pages: Page[], click: () => Promise<unknown>): Promise<void> {
  await Promise.all(
    pages.map((page) =>
      page.evaluate(
        () => void (globalThis.acted = new Promise((resolve) => Hooks.once("notched-blades.acted", resolve))),
      ),
    ),
  );
  await click();
  for (const page of pages) await page.evaluate(() => globalThis.acted.then(() => undefined));
  for (const page of pages) await waitUntilQuiet(page);
}

/** Script time for one card on which every mook attacks one character: the median of three, after one to warm up. */
export async function mobCost(table: Table, combatants: number): Promise<{ gm: number; player: number }> {
  const sturdy = hero({ ...flesh(9999), policy: { parry: "never" } }, equipment());
  const { gm, player } = await startCombat(table, [sturdy, mooks(combatants - 1)]);
  await act(gm, { type: "endTurn", round: 1, turn: 0 });
  const times = [];
  for (let turn = 0; turn < 4; turn++) {
    const button = await control(tracker(gm), "mob").elementHandle();
    await waitUntilQuiet(player);
    const click = () => button.evaluate(() => document.querySelector('#combat-popout [data-name="mob"]').click());
    times.push(await scriptTimes([gm, player], () => playOut([gm, player], click)));
    const acted = await gm.evaluate(() => game.combat.combatants.filter(({ system }) => system.acted).length);
    if (acted !== combatants - 1) throw new Error(`${acted} of ${combatants - 1} mooks acted`);
    await undo(gm);
  }
  const [forGm, forPlayer] = [0, 1].map((page) => median(times.slice(1).map((each) => each[page].all)));
  return { gm: forGm, player: forPlayer };
}

/** Opens a world with so many cards in its log. Gives a function that measures our script on both pages for one hit. */
async function blowMeter(table: Table, cards: number): Promise<() => Promise<number>> {
  const first = await startCombat(table, [hero({}, equipment()), mooks(19, flesh(20))]);
  await setDice(first.gm, { attack: 15, damage: 4 });
  await act(first.gm, {
    type: "attack",
    who: await uuidOf(first.gm, "Mook 2"),
    target: await uuidOf(first.gm, "Mook 3"),
  });
  await fillLog([first.gm, first.player], cards);
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await target(player, "Mook 1");
  return async () => {
    await setDice(gm, { attack: 15, damage: 4 });
    await control(combatantRow(player, "Hero"), "attack").waitFor();
    await waitUntilQuiet(player);
    const click = () =>
      player.evaluate(() => {
        const button = document.querySelector('#combat-popout [data-name="attack"]');
        button.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
      });
    const [onGm, onPlayer] = await scriptTimes([gm, player], () => playOut([gm, player], click));
    await undo(gm);
    return onGm.ours + onPlayer.ours;
  };
}

/** The two worlds take turns, so that a change in the machine's speed falls on both. The medians of 15 hits, after 3. */
export async function logGrowth(short: Table, long: Table): Promise<number> {
  const meters = [await blowMeter(short, 100), await blowMeter(long, 10_000)];
  const times = [[], []];
  for (let hit = 0; hit < 18; hit++) for (const [index, meter] of meters.entries()) times[index].push(await meter());
  const [few, many] = times.map((each) => median(each.slice(3)));
  return many / few;
}

/** What 1,000 actions add to the heap, on the page where that is more. 300 come first, and the chat is cleared each 100. */
export async function heapGrowthKb(table: Table): Promise<number> {
  const { gm, player } = await startCombat(table, [
    hero({ policy: { parry: "never" } }, equipment()),
    mooks(3, flesh(20)),
  ]);
  const blow = { type: "attack", who: await uuidOf(gm, "Hero"), target: await uuidOf(gm, "Mook 1") };
  const heapsAfter = async (actions: number): Promise<number[]> => {
    for (let action = 2; action <= actions; action += 2) {
      if (!(await act(player, blow)) || !(await undo(gm))) throw new Error("An action was refused");
      if (action % 100 > 0) continue;
      await gm.evaluate(async () => {
        await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
        practiceTable.roundTrips.length = 0;
      });
    }
    // Long enough for every timer of ours to have run out.
    await gm.waitForTimeout(6000);
    return Promise.all(
      [gm, player].map(async (page) => {
        const session = await page.context().newCDPSession(page);
        await session.send("HeapProfiler.collectGarbage");
        return (await session.send("Runtime.getHeapUsage")).usedSize / 1024;
      }),
    );
  };
  const [before, after] = [await heapsAfter(300), await heapsAfter(1000)];
  return Math.max(...after.map((size, page) => size - before[page]));
}
