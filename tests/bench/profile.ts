import { writeFileSync } from "node:fs";
import type { Page } from "@playwright/test";

export interface ScriptTime {
  /** All the page's script, the practice table's too. */
  all: number;
  /** The system's script, with whatever it calls. */
  ours: number;
}

function timeIn({ nodes, samples, timeDeltas }): ScriptTime {
  const parents = new Map(nodes.flatMap((node) => (node.children ?? []).map((child) => [child, node])));
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const isUnder = (node, part: string) =>
    !!node && (node.callFrame.url.includes(part) || isUnder(parents.get(node.id), part));
  const total = (part: string) =>
    samples.reduce((sum, id, index) => sum + (isUnder(byId.get(id), part) ? timeDeltas[index] : 0), 0) / 1000;
  return { all: total("http"), ours: total("/systems/notched-blades/") };
}

/** The milliseconds of script on each page during an action, by the browser's sampling profiler. */
export async function scriptTimes(pages: Page[], action: () => Promise<unknown>): Promise<ScriptTime[]> {
  const sessions = await Promise.all(pages.map((page) => page.context().newCDPSession(page)));
  for (const session of sessions) {
    await session.send("Profiler.enable");
    await session.send("Profiler.setSamplingInterval", { interval: 500 });
    await session.send("Profiler.start");
  }
  await action();
  const times = [];
  for (const [index, session] of sessions.entries()) {
    const { profile } = await session.send("Profiler.stop");
    await session.detach();
    const folder = process.env["PROFILES"];
    if (folder) writeFileSync(`${folder}/${Date.now()}-${index}.cpuprofile`, JSON.stringify(profile));
    times.push(timeIn(profile));
  }
  return times;
}
