/** What each npm script builds from. */
const SOURCES = {
  build:
    /^(assets|lang|packs|src|styles|templates|scripts\/(assets|packs))\/|^(system\.json|vite\.config\.ts|docs\/rules\.md)$/,
  "build:table": /^table\/(page\/|shared\/|vite\.config\.ts$)/,
};

/** Tests, and the swap files and backups that editors leave beside a file. */
const NOT_BUILT = /\.test\.ts$|~$|\/\.[^/]*$/;

export const scriptsFor = (path: string): string[] =>
  NOT_BUILT.test(path) ? [] : Object.entries(SOURCES).flatMap(([script, from]) => (from.test(path) ? [script] : []));

/** Runs builds one at a time. Changes that come during a build share one more, and only then is the outcome told. */
export class Rebuilds {
  readonly #due = new Set<string>();
  readonly #failures = new Map<string, unknown>();
  #running: Promise<void> | undefined;

  constructor(
    readonly run: (script: string) => Promise<void>,
    readonly report: (failures: unknown[]) => void,
  ) {}

  request(scripts: string[]): void {
    for (const script of scripts) this.#due.add(script);
    if (this.#due.size > 0) this.#running ??= this.#drain();
  }

  async settled(): Promise<void> {
    await this.#running;
  }

  async #drain(): Promise<void> {
    // A Set's loop also visits what is added to it on the way.
    for (const script of this.#due) {
      this.#due.delete(script);
      this.#failures.delete(script);
      await this.run(script).catch((error: unknown) => this.#failures.set(script, error));
    }
    this.#running = undefined;
    this.report([...this.#failures.values()]);
  }
}
