import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import about from "../../package.json" with { type: "json" };

// The built command, among only the files that npm would pack, and far from any node_modules.
const root = mkdtempSync(join(tmpdir(), "command-"));
const home = join(root, "home");
const command = join(root, "package", about.bin["notched-blades"]);
const options = { cwd: root, env: { HOME: home, USERPROFILE: home } };
const run = (...args: string[]) => spawnSync(process.execPath, [command, ...args], { ...options, encoding: "utf8" });

beforeAll(() => {
  for (const path of [...about.files, "package.json"]) cpSync(path, join(root, "package", path), { recursive: true });
});
afterAll(() => rmSync(root, { recursive: true }));

test("it tells its version", () => {
  expect(run("--version")).toMatchObject({ status: 0, stdout: `${about.version}\n`, stderr: "" });
});

test("it serves the table, keeps worlds in the user's home, and says when its port is busy", async () => {
  const table = spawn(process.execPath, [command, "--port", "0"], options);
  onTestFinished(() => void table.kill());
  const said = String(await once(table.stdout, "data"));
  const { origin, host, port } = new URL(/http\S+/.exec(said)?.[0] ?? "");
  for (const path of ["/", "/systems/notched-blades/notched-blades.js", "/packs/foes.json"]) {
    expect((await fetch(origin + path)).status, path).toBe(200);
  }

  const page = new WebSocket(`ws://${host}/?world=duel&user=gm`, { origin });
  expect(JSON.parse(String((await once(page, "message"))[0])).world.actors).not.toEqual([]);
  page.send(JSON.stringify({ type: "write", id: "1", write: { kind: "setting", key: "a.b", value: "kept" } }));
  const saveDir = /kept in (.+)/.exec(said)?.[1] ?? "";
  expect(saveDir).toContain(home);
  await expect.poll(() => readFileSync(join(saveDir, "duel.json"), "utf8")).toContain('"a.b":"kept"');
  page.close();

  expect(run("--port", port)).toMatchObject({
    status: 1,
    stderr: `Port ${port} is busy: choose another with --port.\n`,
  });
}, 20_000);

test("it will not serve worlds that it cannot keep", () => {
  const { status, stderr } = run("--port", "0", "--worlds", "package/package.json");
  expect(status).toBe(1);
  expect(stderr).toMatch(/^.+package\.json is not a folder\.\n$/);
});

test("it installs the whole system", () => {
  mkdirSync(join(root, "foundry"));
  expect(run("install", "foundry")).toMatchObject({ status: 0, stderr: "" });
  const listing = (folder: string) => readdirSync(folder, { recursive: true }).sort();
  expect(listing(join(root, "foundry/Data/systems/notched-blades"))).toEqual(listing("dist"));
});
