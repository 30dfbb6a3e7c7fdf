import { expect, test } from "vitest";
import { readArguments } from "./arguments.ts";

test.each([
  ["http://localhost:30000", "http://localhost:30000/"],
  ["http://localhost:30000/game", "http://localhost:30000/"],
  ["http://localhost:30000/prefix/join", "http://localhost:30000/prefix"],
])("--foundry %s means %s", (given, meant) => {
  expect(readArguments(["--foundry", given]).foundry?.href).toBe(meant);
});

test("it refuses an address with no scheme, and a data folder with no Foundry", () => {
  expect(() => readArguments(["--foundry", "localhost:30000"])).toThrow("takes an address");
  expect(() => readArguments(["--data", "folder"])).toThrow("needs --foundry");
});
