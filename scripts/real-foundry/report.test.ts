import { expect, test } from "vitest";
import { CONTRADICTED, reportOn } from "./report.ts";

test("a report tells a false assumption from a broken check, and quotes each first error", () => {
  const report = reportOn({
    survey: { server: "Foundry 14.370", system: { id: "notched-blades", version: "0.2.0" }, modules: ["dice"] },
    testsVersion: "0.3.0",
    outcomes: [
      { title: "True", isAssumption: true, status: "passed" },
      { title: "False", isAssumption: true, status: "failed", error: `${CONTRADICTED}: expected 4` },
      { title: "Slow", isAssumption: true, status: "failed", error: "Timeout" },
      { title: "Hit | miss", isAssumption: false, status: "failed", error: "No such button", logged: "TypeError" },
      { title: "Later", isAssumption: false, status: "not run" },
    ],
    errors: ["Could not clear"],
  });
  expect(report).toContain("Foundry 14.370\n- System: notched-blades 0.2.0, with the tests of 0.3.0\n");
  expect(report).toContain("## Assumptions that hold: 1 of 3");
  expect(report).toContain("| holds | True |\n| DOES NOT HOLD | False |\n| CHECK BROKE | Slow |");
  expect(report).toContain("| FAILED | Hit \\| miss |\n| not run | Later |");
  expect(report).toMatch(/### Hit \| miss\n\n`+\nNo such button\n[`\n]+TypeError\n/);
  expect(report).toContain("Could not clear");
});
