import { addLag } from "../browser/support/line.ts";
import { combatantRow, control, setDice, target } from "../browser/support/page.ts";
import { flesh, hero, startCombat } from "../browser/support/setup.ts";
import type { Table } from "../browser/support/table.ts";
import { equipment, median, mooks } from "./common.ts";

const TRIP_MS = 300;
const QUIET_MS = 6 * TRIP_MS;

/** Runs in the player's page. Each time is to the first frame that shows it, but the last, which is to a write's arrival. */
async function timeSlowAttack(quietMs: number) {
  const button = document.querySelector('#combat-popout [data-name="attack"]');
  const look = () => ["outline", "opacity", "background"].map((name) => getComputedStyle(button)[name]).join();
  const hits = () =>
    [...document.querySelectorAll(".chat-log .nb-card")].filter((card) => /hits/.test(card.textContent)).length;
  const [before, start] = [{ look: look(), hits: hits() }, performance.now()];
  const timeTo = async (isShown) => {
    do await new Promise(requestAnimationFrame);
    while (!isShown());
    return performance.now() - start;
  };
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, shiftKey: true }));
  const [feedback, result] = await Promise.all([
    timeTo(() => look() !== before.look),
    timeTo(() => hits() > before.hits),
  ]);
  await new Promise((resolve) => setTimeout(resolve, quietMs));
  return { feedback, result, settled: practiceTable.line.lastWriteAt - start };
}

/** The medians of five hits that notch the player's sword, with 20 combatants. The GM takes each back before the next. */
export async function slowBlow(table: Table) {
  const { gm, player } = await startCombat(table, [hero({ bonus: { attack: 10 } }, equipment()), mooks(19, flesh(20))]);
  await target(player, "Mook 1");
  await Promise.all([gm, player].map((page) => addLag(page, TRIP_MS)));
  const times = [];
  for (let hit = 0; hit < 5; hit++) {
    await setDice(gm, { attack: 3, damage: 4 });
    await control(combatantRow(player, "Hero"), "attack").waitFor();
    await player.waitForTimeout(QUIET_MS);
    times.push(await player.evaluate(timeSlowAttack, QUIET_MS));
    await gm.evaluate(() => game.system.api.undo());
  }
  const medianOf = (key: string) => median(times.map((each) => each[key]));
  return {
    feedbackMs: medianOf("feedback"),
    resultTrips: medianOf("result") / TRIP_MS,
    settledTrips: medianOf("settled") / TRIP_MS,
  };
}

/** Runs in a player's page: clicks each Declare attack at a set moment, and waits until the tracker shows six. */
async function timeDeclarations(start: number): Promise<number> {
  await new Promise((resolve) => setTimeout(resolve, start - Date.now()));
  for (const button of document.querySelectorAll<HTMLElement>('#combat-popout [data-name="declare-attack"]'))
    button.click();
  while (document.querySelectorAll("#combat-popout .nb-declaration").length < 6)
    await new Promise(requestAnimationFrame);
  return Date.now() - start;
}

/** Two players declare for three characters each. The slower of their pages counts, and the median of three rounds. */
export async function declareTrips(table: Table): Promise<number> {
  const party = [1, 2, 3, 4, 5, 6].map((n) => ({
    ...hero({}, equipment()),
    name: `Hero ${n}`,
    owners: [`Player ${1 + (n % 2)}`],
  }));
  const { gm, player } = await startCombat(table, [...party, mooks(14)], { declaring: true });
  const players = [player, await table.join("player2")];
  await Promise.all([gm, ...players].map((page) => addLag(page, TRIP_MS)));
  const times = [];
  for (let round = 1; round <= 3; round++) {
    const start = Date.now() + QUIET_MS;
    times.push(Math.max(...(await Promise.all(players.map((page) => page.evaluate(timeDeclarations, start))))));
    await gm.evaluate(() => game.combat.nextRound().then(() => undefined));
  }
  return median(times) / TRIP_MS;
}
