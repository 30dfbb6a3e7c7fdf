import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { FullConfig, Reporter, Suite, TestCase, TestError } from "@playwright/test/reporter";
import { manifest } from "../packs/source.ts";
import { chosenHost } from "./host.ts";
import { LOGGED, type Outcome, reportOn, verdictOf } from "./report.ts";
import type { Survey } from "./survey.ts";

/** Shows progress on stderr, then prints and saves the report. A run that was refused gets only the reason. */
export default class FoundryReporter implements Reporter {
  readonly #host = chosenHost();
  readonly #errors: TestError[] = [];
  #config: FullConfig | undefined;
  #tests: TestCase[] = [];

  printsToStdio(): boolean {
    return true;
  }

  onBegin(config: FullConfig, suite: Suite): void {
    this.#config = config;
    this.#tests = suite.allTests();
  }

  onError(error: TestError): void {
    this.#errors.push(error);
  }

  onTestEnd(test: TestCase): void {
    const done = this.#tests.filter(({ results }) => results.length > 0).length;
    console.error(`[${done}/${this.#tests.length}] ${verdictOf(this.#outcomeOf(test))}: ${test.title}`);
  }

  onEnd(): void {
    const survey: Survey | undefined = this.#config?.metadata["survey"];
    if (!survey || !this.#host || this.#tests.length === 0) {
      const reason = stripVTControlCharacters(this.#errors[0]?.message ?? "Stopped before any test had run.");
      console.error(reason.replace(/^Error: /, "").split("\n")[0]);
      return;
    }
    const report = reportOn({
      survey,
      testsVersion: manifest.version,
      outcomes: this.#tests.map((test) => this.#outcomeOf(test)),
      errors: this.#errors.map((error) => this.#textOf(error)),
    });
    const { reportFile } = this.#host;
    console.log(`\n${report}`);
    mkdirSync(dirname(reportFile), { recursive: true });
    writeFileSync(reportFile, report);
    console.error(`Saved as ${reportFile}. Please send it to us, whatever it says.`);
  }

  #outcomeOf({ title, location, results: [result] }: TestCase): Outcome {
    const isAssumption = basename(location.file) === "assumptions.spec.ts";
    if (!result || ["skipped", "interrupted"].includes(result.status))
      return { title, isAssumption, status: "not run" };
    if (result.status === "passed") return { title, isAssumption, status: "passed" };
    const [error = "No reason was given.", ...later] = result.errors.map((each) => this.#textOf(each));
    return { title, isAssumption, status: "failed", error, logged: later.find((text) => text.includes(LOGGED)) };
  }

  /** The report is for sending, so it leaves out the server's address and the passwords. */
  #textOf({ message, value, location }: TestError): string {
    const where = location ? `${basename(location.file)}:${location.line}: ` : "";
    let text = where + stripVTControlCharacters(message ?? value ?? "No reason was given.");
    if (!this.#host) return text;
    const { url, password, guestPassword } = this.#host;
    for (const secret of [new URL(url).host, password, guestPassword])
      if (secret) text = text.replaceAll(secret, "***");
    return text;
  }
}
