import { getProperty, reasonOf } from "../table/shared/objects.ts";
import { typedPath } from "./text-file.ts";

export function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new Error("--port takes a number from 0 to 65535.");
  return Number(text);
}

/** An empty path, as an unset shell variable leaves, must not come to mean the current folder. */
export function folderPath(text: string): string {
  if (!text) throw new Error("The folder's path is empty.");
  return typedPath(text);
}

export function complaint(error: unknown): string {
  const code = String(getProperty(error, "code"));
  if (code === "EADDRINUSE") return `Port ${String(getProperty(error, "port"))} is busy: choose another with --port.`;
  if (code === "EEXIST") return `${String(getProperty(error, "path"))} is not a folder.`;
  // Node follows its first sentence with lines of advice about quoting.
  if (code.startsWith("ERR_PARSE_ARGS")) return `${reasonOf(error).split(/\.\s/)[0]}. Try --help.`;
  return reasonOf(error);
}

/** Runs a command on this process's arguments. It fails with one line and no stack. */
export async function runCommand(command: (args: string[]) => void | Promise<void>): Promise<void> {
  try {
    await command(process.argv.slice(2));
  } catch (error) {
    console.error(complaint(error));
    process.exitCode = 1;
  }
}
