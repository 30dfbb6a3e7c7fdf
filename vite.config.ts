import { basename } from "node:path";
import { defineConfig } from "vitest/config";
import { filesIn, systemAssets } from "./scripts/assets/plugin.ts";

/** Foundry names hooks and stored sheet choices after classes. */
const keepNames = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [systemAssets()],
  define: { PARTIALS: JSON.stringify(filesIn("templates/partials").map((file) => basename(file, ".hbs"))) },
  build: {
    target: "es2023",
    sourcemap: true,
    license: { fileName: "THIRD-PARTY.md" },
    modulePreload: false,
    rolldownOptions: {
      input: { "notched-blades": "src/main.ts" },
      output: {
        entryFileNames: "[name].js",
        minify: { mangle: { keepNames }, compress: { keepNames } },
      },
    },
  },
  test: { include: ["{src,table,scripts,tests}/**/*.test.ts"] },
});
