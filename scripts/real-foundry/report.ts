import type { Survey } from "./survey.ts";

/** How the comparison in an assumption's check is labelled, to tell it from a check that broke down on the way. */
export const CONTRADICTED = "Foundry does otherwise";

/** How the comparison of the pages' consoles with silence is labelled. */
export const LOGGED = "errors and warnings in the pages";

const MOST_ERROR_LINES = 25;

export interface Outcome {
  title: string;
  isAssumption: boolean;
  status: "passed" | "failed" | "not run";
  error?: string;
  /** What the pages logged, which is often the cause of that error. */
  logged?: string;
}

export interface Run {
  survey: Survey;
  /** The version of the system to which these tests belong. */
  testsVersion: string;
  outcomes: Outcome[];
  /** Errors outside any test. */
  errors: string[];
}

export function verdictOf({ isAssumption, status, error }: Outcome): string {
  if (status === "not run") return status;
  if (!isAssumption) return status === "passed" ? status : "FAILED";
  if (status === "passed") return "holds";
  return error?.includes(CONTRADICTED) ? "DOES NOT HOLD" : "CHECK BROKE";
}

const quoted = (error: string): string =>
  ["````", ...error.trim().split("\n").slice(0, MOST_ERROR_LINES), "````"].join("\n");

function section(heading: string, column: string, outcomes: Outcome[]): string[] {
  if (outcomes.length === 0) return [];
  const passed = outcomes.filter(({ status }) => status === "passed");
  const rows = outcomes.map((outcome) => `| ${verdictOf(outcome)} | ${outcome.title.replaceAll("|", "\\|")} |`);
  return [
    `## ${heading}: ${passed.length} of ${outcomes.length}`,
    [`| Result | ${column} |`, "| --- | --- |", ...rows].join("\n"),
    ...outcomes.flatMap(({ title, error, logged }) =>
      error ? [`### ${title}`, quoted(error), ...(logged ? [quoted(logged)] : [])] : [],
    ),
  ];
}

export function reportOn({ survey, testsVersion, outcomes, errors }: Run): string {
  const facts = [
    `- Server: ${survey.server}`,
    `- System: ${survey.system.id} ${survey.system.version}, with the tests of ${testsVersion}`,
    `- Active modules: ${survey.modules.join(", ") || "none"}`,
  ];
  const assumptions = outcomes.filter(({ isAssumption }) => isAssumption);
  const journeys = outcomes.filter(({ isAssumption }) => !isAssumption);
  const parts = [
    "# Notched Blades test report",
    facts.join("\n"),
    ...section("Assumptions that hold", "Assumption", assumptions),
    ...section("Journeys that pass", "Journey", journeys),
    ...(errors.length > 0 ? ["## Errors in setting up or clearing the world", ...errors.map(quoted)] : []),
  ];
  return `${parts.join("\n\n")}\n`;
}
