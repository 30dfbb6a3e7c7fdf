import { expect, test, vi } from "vitest";
import { Rebuilds, scriptsFor } from "./rebuilds.ts";

test.each([
  ["src/main.ts", ["build"]],
  ["lang/fr.json", ["build"]],
  ["docs/rules.md", ["build"]],
  ["table/page/index.html", ["build:table"]],
  ["src/rules/blow.test.ts", []],
  ["styles/.card.css.swp", []],
  ["dist/system.json", []],
  [".practice-table/duel.json", []],
])("a change to %s runs %j", (path, scripts) => {
  expect(scriptsFor(path)).toEqual(scripts);
});

test("changes during a build share one more build and one report", async () => {
  const [run, report] = [vi.fn(async () => {}), vi.fn()];
  const rebuilds = new Rebuilds(run, report);
  for (let save = 0; save < 5; save++) rebuilds.request(["build"]);
  await rebuilds.settled();
  expect(run).toHaveBeenCalledTimes(2);
  expect(report.mock.calls).toEqual([[[]]]);
});

test("a failure is reported until that build passes", async () => {
  const report = vi.fn();
  const rebuilds = new Rebuilds(vi.fn(async () => {}).mockRejectedValueOnce("broken"), report);
  for (const script of ["build", "build:table", "build"]) {
    rebuilds.request([script]);
    await rebuilds.settled();
  }
  expect(report.mock.calls).toEqual([[["broken"]], [["broken"]], [[]]]);
});
