import { fileURLToPath } from "node:url";

const inRepository = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** Where the build leaves what the table serves. */
export const BUILT = {
  systemDir: inRepository("dist"),
  pageDir: inRepository("build/table"),
  packDir: inRepository("build/packs"),
};

export const SAVE_DIR = inRepository(".practice-table");
