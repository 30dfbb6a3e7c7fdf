import { readTextFile } from "../text-file.ts";
import { playText, type Result } from "./file.ts";

async function playFile(file: string): Promise<Result[]> {
  const read = readTextFile(file);
  return "text" in read ? playText(read.text) : [{ name: "the file", problems: [read.problem] }];
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("Usage: npm run -s scenario -- FILE...");
  process.exit(2);
}

const counts = { passed: 0, failed: 0 };
for (const file of files) {
  for (const { name, problems } of await playFile(file)) {
    counts[problems.length > 0 ? "failed" : "passed"] += 1;
    for (const problem of problems) console.log(`FAIL ${file}: ${name}: ${problem}`);
  }
}
console.log(`${counts.passed} passed, ${counts.failed} failed`);
process.exitCode = counts.failed > 0 ? 1 : 0;
