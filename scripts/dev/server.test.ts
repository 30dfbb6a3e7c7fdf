import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { BUILT } from "../../table/server/folders.ts";
import { serve } from "../../table/server/serve.ts";
import { serveInFront } from "./server.ts";

const next = async (socket: WebSocket) => JSON.parse(String((await once(socket, "message"))[0])).type;

test("it serves our build and reloads pages, and passes all else, sockets too, to the host", async () => {
  // This host has none of our files.
  const table = await serve({ ...BUILT, systemDir: BUILT.packDir, port: 0 });
  onTestFinished(table.close);
  const dev = await serveInFront({ ...BUILT, port: 0, host: new URL(table.url), settled: async () => {} });
  onTestFinished(dev.close);
  const { origin, host } = new URL(dev.url);
  const text = async (path: string) => (await fetch(origin + path)).text();

  expect(await text("/")).toContain("Practice table");
  expect(await text("/systems/notched-blades/lang/en.json")).toBe(readFileSync("lang/en.json", "utf8"));
  expect(await text("/systems/notched-blades/notched-blades.js?v=1")).toContain('import("/@vite/client")');
  expect(await text("/@vite/client")).toContain("/@reload");
  expect(await next(new WebSocket(`ws://${host}/?world=duel&user=gm`, { origin }))).toBe("welcome");

  const page = new WebSocket(`ws://${host}/@reload`, "vite-hmr");
  expect(await next(page)).toBe("connected");
  dev.reload();
  expect(await next(page)).toBe("full-reload");
}, 20_000);
