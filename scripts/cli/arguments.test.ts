import { resolve } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { SAVE_DIR } from "../../table/server/folders.ts";
import { complaint } from "../command-line.ts";
import { readArguments } from "./arguments.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  [[], { command: "serve", port: 30013, saveDir: SAVE_DIR }],
  [["--port", "0", "--worlds", "mine"], { command: "serve", port: 0, saveDir: resolve("/typed/mine") }],
  [["install"], { command: "install" }],
  [["install", "Foundry Data"], { command: "install", dataDir: resolve("/typed/Foundry Data") }],
  [["install", "-h"], { command: "help" }],
  [["--version"], { command: "version" }],
])("it reads %j, with paths taken from where they were typed", (args, request) => {
  vi.stubEnv("INIT_CWD", "/typed");
  expect(readArguments(args)).toEqual(request);
});

test.each([
  [["--port", "65536"], "--port takes a number from 0 to 65535."],
  [["--port", "80.5"], "--port takes a number from 0 to 65535."],
  [["--port", "-1"], "Option '--port' argument is ambiguous. Try --help."],
  [["--prot", "80"], "Unknown option '--prot'. Try --help."],
  [["instal"], 'There is no command "instal". Try --help.'],
  [["install", "--port", "80"], "--port is for the practice table, not for install."],
  [["install", "Foundry", "Data"], "install takes one folder. Put quotes around a path that has spaces."],
  [["install", ""], "The folder's path is empty."],
])("it refuses %j in one line", async (args, line) => {
  expect(await Promise.resolve(args).then(readArguments).catch(complaint)).toBe(line);
});
