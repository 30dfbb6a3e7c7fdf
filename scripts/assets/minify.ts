import MagicString from "magic-string";
import { minify } from "uglify-js";
import { parseSync, type Plugin, Visitor } from "vite";

/** Gives a name to each string that is repeated enough to repay it. The rules' keywords are most of them. */
const shareStrings = (): Plugin => ({
  name: "share-strings",
  renderChunk(code, { fileName }) {
    const uses = new Map<string, { start: number; end: number }[]>();
    const keys = new Set<number>();
    const noteKey = ({ key }: { key: { start: number } }): void => void keys.add(key.start);
    new Visitor({
      Property: noteKey,
      PropertyDefinition: noteKey,
      MethodDefinition: noteKey,
      Literal({ value, start, end }) {
        if (typeof value === "string" && !keys.has(start))
          uses.set(value, [...(uses.get(value) ?? []), { start, end }]);
      },
    }).visit(parseSync(fileName, code).program);

    const text = new MagicString(code);
    const repeated = [...uses].filter(([{ length }, places]) => length * (places.length - 1) > 6);
    for (const [index, [value, places]] of repeated.entries()) {
      text.prepend(`const $shared${index} = ${JSON.stringify(value)};`);
      for (const { start, end } of places) text.overwrite(start, end, `$shared${index}`);
    }
    return { code: text.toString(), map: text.generateMap({ hires: "boundary" }).toString() };
  },
});

/** UglifyJS is slower than Vite's own minifier, and leaves a script that is some 3% smaller. */
const uglify = (): Plugin => ({
  name: "uglify",
  renderChunk(code) {
    // Foundry names hooks and stored sheet choices after classes.
    const reserved = [...code.matchAll(/(\w+) = class\b/g)].map(([, name = ""]) => name);
    const result = minify(code, { module: true, compress: { passes: 2 }, mangle: { reserved }, sourceMap: true });
    if (result.error) throw result.error;
    return { code: result.code, map: result.map };
  },
});

export const smallScript = (): Plugin[] => [shareStrings(), uglify()];
