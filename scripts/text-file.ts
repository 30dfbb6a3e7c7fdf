import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { decodeText } from "../src/import/decode.ts";

const PROBLEMS: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder, not a file",
  EACCES: "permission to read it was denied",
};

/** npm runs a script in the project's folder, but a path on its command line is relative to where it was typed. */
export const typedPath = (path: string): string => resolve(process.env["INIT_CWD"] ?? ".", path);

/** A file named on the command line, in whatever encoding it was saved, or why it cannot be read. */
export function readTextFile(path: string): { text: string } | { problem: string } {
  try {
    return { text: decodeText(readFileSync(typedPath(path))) };
  } catch (error) {
    const code = error instanceof Error && "code" in error ? String(error.code) : "";
    return { problem: PROBLEMS[code] ?? String(error) };
  }
}
