import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browser.ts";
import type { TableOptions } from "./tests/browser/support/table.ts";

export default defineConfig<TableOptions>({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  workers: 2,
  fullyParallel: true,
  reporter: "list",
  use: {
    viewport: { width: 1366, height: 768 },
    launchOptions: {
      executablePath: findBrowser(),
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-quic",
        "--no-first-run",
      ],
    },
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});
