import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { playText } from "./file.ts";

for (const file of readdirSync("tests/scenarios")) {
  const results = await playText(readFileSync(`tests/scenarios/${file}`, "utf8"));
  describe(file, () => test.each(results)("$name", ({ problems }) => expect(problems).toEqual([])));
}

const problemsOf = async (steps: string, cast = "{a: {class: fighter}, b: {}}") =>
  (await playText(`name: trial\ncast: ${cast}\nsteps: [${steps}]`)).flatMap(({ problems }) => problems);

test.each([
  ["{expect: {a.flesh: 7}}", "step 1, a.flesh: expected 7, got 8"],
  ["{expect: {a.mood: 7}}", "step 1, a.mood: there is no such path"],
  ["{hurt: a, amount: 1, colour: red}", "step 1, colour: unknown key"],
  ["{hurt: a, heal: a, amount: 1}", "step 1, heal: unknown key"],
  ["{hurt: c, amount: 1}", "step 1, c is not in the cast"],
  ["{hurt: a, amount: 1, refused: true}", "step 1, refused: expected true, got false"],
  ["{endRound: 1}", "step 1, refused: expected false, got true (noFight)"],
  ["{begin: {a: [1, 1], b: [1]}}", "step 1, dice.b: the rules roll 1d6 (defense), which the step does not give"],
  ["{begin: {a: [1, 9], b: [1, 1]}}", "step 1, dice.a: 9 is not a face of a d8"],
  ["{attack: a, target: b, dice: {attack: 2, defense: 1, damage: 1}}", "step 1, dice.damage: 1 given and not rolled"],
  ["{use: a, item: wand}", "step 1, a has no item called wand"],
  ["{maim: a}", "step 1, a has no such wound"],
  ["{hurt: a, amount: 1, dice: {woundPlace: 3}}", "step 1, dice.woundPlace: 3 given and not rolled"],
  ["{hazard: pit, power: {does: harm, die: d6}}", "step 1, power.die: unknown key"],
  ["{expect: {a.timeLeft.paralyzed: null}}", "step 1, a.timeLeft.paralyzed: there is no such path"],
])("%s fails with its cause", async (steps, problem) => {
  expect(await problemsOf(steps)).toEqual([problem]);
});

test("two things cannot be written into one slot", async () => {
  expect(await problemsOf("", "{a: {items: {x: {slot: 3}, y: {slot: 3}}}}")).toEqual([
    expect.stringContaining("a.y does not fit"),
  ]);
});

test.each([
  ["{a: {items: {x: {}}, features: {x: {}}}}", "cast, a has two things called x"],
  ["{a: {lasting: [hand], items: {x: {weapon: d4, held: off}}}}", "cast, a.x cannot be held in that hand"],
  ["{a: {trap: true, class: elf}}", "cast, a cannot be both a trap and a character"],
  ["{a: {items: {x: {armour: light, power: {does: heal}}}}}", "cast, a.x is armour, which has no power"],
])("the cast %s fails with its cause", async (cast, problem) => {
  expect(await problemsOf("", cast)).toEqual([problem]);
});

test("a document that is not YAML fails alone", async () => {
  const results = await playText("name: [\n---\nname: fine\ncast: {}\nsteps: []");
  expect(results.map(({ problems }) => problems.length > 0)).toEqual([true, false]);
});

test("the command counts, and exits 1 on a failure", () => {
  const args = ["--import", "tsx", "scripts/scenario/main.ts", "tests/scenarios/duel.yaml", "missing.yaml"];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stdout).toBe("FAIL missing.yaml: the file: there is no such file\n11 passed, 1 failed\n");
  expect(status).toBe(1);
}, 30_000);
