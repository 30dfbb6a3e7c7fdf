import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../scripts/assets/plugin.ts";

const read = (path: string) => readFileSync(path, "utf8");
const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);

test("every link in the manual leads to a file", () => {
  const links = ["README.md", "CREDITS.md", ...filesIn("docs").filter((path) => path.endsWith(".md"))].flatMap((page) =>
    matches(read(page), /\]\((?!https?:|#)([^)#]+)/g).map((link) => join(dirname(page), link)),
  );
  expect(links.length).toBeGreaterThan(10);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

test("the API page names every command", () => {
  const commands = matches(read("src/rules/resolve.ts"), /case "(\w+)"/g);
  const documented = matches(read("docs/api.md"), /^\| (`[^|]+)\|/gm).join();
  expect(commands.length).toBeGreaterThan(40);
  expect(commands.filter((type) => !documented.includes(`\`${type}\``))).toEqual([]);
});
