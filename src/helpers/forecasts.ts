import { FORECAST_FIGHTS, hasTwoSides, type ForecastJob, type Tally } from "../rules/forecast.ts";
import { TABLES } from "../rules/tables.ts";
import { combatAt } from "./lookup.ts";
import { gameStateFor } from "./snapshot.ts";
import { t } from "./text.ts";

export interface ForecastOptions {
  fights?: number;
  seed?: number;
  onProgress?: (tally: Tally) => void;
  /** Stops it early. It then resolves to the fights played so far, if there are any. */
  signal?: AbortSignal;
}

/** The build puts the worker's script beside the system's. */
const WORKER_URL = new URL(/* @vite-ignore */ "forecast-worker.js", import.meta.url).href;

/** A worker that has finished is kept: once the browser has compiled the rules, they run much faster. */
let idle: Worker | undefined;

/** Some hosts serve systems from another origin. A worker cannot start from there, but it can import from there. */
function startWorker(): Worker {
  const starter = new Blob([`import ${JSON.stringify(WORKER_URL)}`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(starter), { type: "module" });
}

/** Plays a fight out in a worker, from a copy of the world as it stands. */
export function runForecast(combat: Combat, options: ForecastOptions = {}): Promise<Tally | undefined> {
  const { fights = FORECAST_FIGHTS, seed = Date.now(), onProgress, signal } = options;
  const job: ForecastJob = { world: gameStateFor([], combat), tables: TABLES, fights, seed };
  if (!Number.isInteger(fights) || fights < 1) return Promise.reject(new Error(t("forecast.badCount")));
  if (!combatAt(combat.uuid)) return Promise.reject(new Error(t("forecast.over")));
  if (!hasTwoSides(job.world)) return Promise.reject(new Error(t("forecast.oneSided")));
  const worker = idle ?? startWorker();
  idle = undefined;
  let latest: Tally | undefined;
  return new Promise<Tally | undefined>((resolve, reject) => {
    signal?.addEventListener("abort", () => resolve(latest));
    worker.onerror = ({ message }) => reject(new Error(t("forecast.failed", { item: message })));
    worker.onmessage = ({ data }: MessageEvent<Tally>) => {
      if (!signal?.aborted) {
        latest = data;
        onProgress?.(data);
      }
      if (data.fights === fights) resolve(data);
    };
    worker.postMessage(job);
  }).finally(() => {
    if (latest?.fights === fights && !idle) idle = worker;
    else worker.terminate();
  });
}
