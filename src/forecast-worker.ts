// A forecast's worker loads the system's one script, so that the rules are shipped once.

import { emptyTally, forecast, type ForecastJob } from "./rules/forecast.ts";
import { seededDice } from "./rules/seeded.ts";

const FIGHTS_BETWEEN_REPORTS = 100;

function playOut({ data: { world, fights, seed } }: MessageEvent<ForecastJob>): void {
  const dice = seededDice(seed);
  const tally = emptyTally(world);
  while (tally.fights < fights) {
    postMessage(forecast(world, Math.min(FIGHTS_BETWEEN_REPORTS, fights - tally.fights), dice, tally));
  }
}

if (!("document" in globalThis)) {
  addEventListener("message", playOut);
  // The rest of the bundle needs Foundry. It waits here for ever.
  await new Promise(() => undefined);
}
