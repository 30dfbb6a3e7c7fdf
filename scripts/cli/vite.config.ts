import { defineConfig } from "vite";

/** The installed command: one file that needs nothing but Node. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  // Without these, ws takes the bundler's empty stand-ins for its optional native helpers, and calls them.
  define: { "process.env.WS_NO_BUFFER_UTIL": "true", "process.env.WS_NO_UTF_8_VALIDATE": "true" },
  build: {
    ssr: "scripts/cli/main.ts",
    outDir: "build/cli",
    target: "node20.19",
    license: { fileName: "THIRD-PARTY.md" },
    rolldownOptions: { output: { entryFileNames: "notched-blades.js" } },
  },
});
