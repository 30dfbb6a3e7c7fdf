import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: here("page"),
  build: {
    outDir: here("../build/table"),
    emptyOutDir: true,
    license: { fileName: "THIRD-PARTY.md" },
    // Render hooks and stored rolls are named after their classes.
    minify: false,
    target: "es2023",
  },
});
