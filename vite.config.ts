import { basename } from "node:path";
import { defineConfig } from "vitest/config";
import { smallScript } from "./scripts/assets/minify.ts";
import { filesIn, systemAssets } from "./scripts/assets/plugin.ts";

export default defineConfig(({ mode }) => ({
  base: "./",
  publicDir: false,
  plugins: [systemAssets(), mode === "production" && smallScript()],
  define: { PARTIALS: JSON.stringify(filesIn("templates/partials").map((file) => basename(file, ".hbs"))) },
  build: {
    target: "es2023",
    sourcemap: true,
    minify: false,
    modulePreload: false,
    rolldownOptions: {
      checks: { pluginTimings: false },
      input: { "notched-blades": "src/main.ts" },
      output: {
        entryFileNames: "[name].js",
        minify: false,
      },
    },
  },
  test: { include: ["{src,table,scripts,tests}/**/*.test.ts"], testTimeout: 120_000 },
}));
