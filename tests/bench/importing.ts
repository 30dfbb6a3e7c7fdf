import { importText } from "../../src/import/index.ts";
import { control, openFromDirectory, pasteInto } from "../browser/support/page.ts";
import type { Table } from "../browser/support/table.ts";
import { bestiaryOf, nameAt } from "../support/bestiary.ts";
import { median } from "./common.ts";

const WHOLE_BESTIARY = 300;

function readingMs(size: number): number {
  const page = bestiaryOf(size);
  const times = [0, 1, 2, 3].map(() => {
    const start = performance.now();
    const { length } = importText(page).creatures;
    if (length !== size) throw new Error(`${length} of ${size} creatures were read`);
    return performance.now() - start;
  });
  return median(times.slice(1));
}

/** How many times as long it takes to read ten times a whole bestiary. */
export function importGrowth(): number {
  const many = readingMs(10 * WHOLE_BESTIARY);
  return many / readingMs(WHOLE_BESTIARY);
}

/** From pasting a whole bestiary to its preview, and from a typed correction to its showing there. */
export async function previewTimes(table: Table): Promise<{ previewMs: number; correctionMs: number }> {
  const gm = await table.join("gm");
  const form = await openFromDirectory(gm, "import");
  const timeUntil = async (event: string, text: string, action: () => Promise<void>) => {
    await form.evaluate(
      (element, [type, wanted]) => {
        globalThis.took = new Promise((resolve) => {
          const wait = (start: number) =>
            requestAnimationFrame(() =>
              element.querySelector(".nb-creature")?.textContent.includes(wanted)
                ? resolve(performance.now() - start)
                : wait(start),
            );
          element.addEventListener(type, () => wait(performance.now()), { once: true, capture: true });
        });
      },
      [event, text],
    );
    await action();
    return gm.evaluate(() => globalThis.took);
  };
  const previewMs = await timeUntil("paste", nameAt(0), () =>
    pasteInto(control(form, "pasted"), bestiaryOf(WHOLE_BESTIARY)),
  );
  await control(form, "correct").first().click();
  const times = [];
  for (const level of [41, 42, 43]) {
    await control(form, "level").fill(String(level));
    times.push(await timeUntil("change", `Level ${level}`, () => control(form, "level").press("Tab")));
  }
  return { previewMs, correctionMs: median(times) };
}
