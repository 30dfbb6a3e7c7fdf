import { minify } from "uglify-js";
import type { Plugin } from "vite";

/** UglifyJS is slower than Vite's own minifier, and leaves a script that is some 3% smaller. */
export const smallScript = (): Plugin => ({
  name: "small-script",
  renderChunk(code) {
    // Foundry names hooks and stored sheet choices after classes.
    const reserved = [...code.matchAll(/(\w+) = class\b/g)].map(([, name = ""]) => name);
    const result = minify(code, { module: true, compress: { passes: 2 }, mangle: { reserved }, sourceMap: true });
    if (result.error) throw result.error;
    return { code: result.code, map: result.map };
  },
});
