import { FORECAST_FIGHTS, hasTwoSides, type ForecastJob, type Tally } from "../rules/forecast.ts";
import { worldAround } from "./snapshot.ts";
import { t } from "./text.ts";

export interface ForecastOptions {
  fights?: number;
  seed?: number;
  onProgress?: (tally: Tally) => void;
  /** Stops it early. It then resolves to the fights played so far, if there are any. */
  signal?: AbortSignal;
}

/** Plays a fight out in a worker, from a copy of the world as it stands. */
export function runForecast(combat: Combat, options: ForecastOptions = {}): Promise<Tally | undefined> {
  const { fights = FORECAST_FIGHTS, seed = Date.now(), onProgress, signal } = options;
  const job: ForecastJob = { world: worldAround([], combat), fights, seed };
  if (!Number.isInteger(fights) || fights < 1) return Promise.reject(new Error(t("forecast.badCount")));
  if (!hasTwoSides(job.world)) return Promise.reject(new Error(t("forecast.oneSided")));
  // Some hosts serve systems from another origin. A worker cannot start from there, but it can import from there.
  const starter = URL.createObjectURL(
    new Blob([`import ${JSON.stringify(import.meta.url)}`], { type: "text/javascript" }),
  );
  const worker = new Worker(starter, { type: "module" });
  return new Promise<Tally | undefined>((resolve, reject) => {
    let latest: Tally | undefined;
    signal?.addEventListener("abort", () => resolve(latest));
    worker.addEventListener("error", ({ message }) => reject(new Error(t("forecast.failed", { item: message }))));
    worker.addEventListener("message", ({ data }: MessageEvent<Tally>) => {
      if (!signal?.aborted) onProgress?.((latest = data));
      if (data.fights === fights) resolve(data);
    });
    worker.postMessage(job);
  }).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(starter);
  });
}
