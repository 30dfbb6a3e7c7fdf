import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

/** Imports point one way, down this list. */
const LAYERS = ["apps", "foundry", "data", "engine", "rules"];

const layering = LAYERS.slice(1).map((layer, index) => ({
  files: [`src/${layer}/**`],
  ignores: ["**/*.test.ts"],
  rules: {
    "no-restricted-imports": ["error", { patterns: LAYERS.slice(0, index + 1).map((above) => `**/${above}/**`) }],
  },
}));

export default ts.config(
  { ignores: ["dist/", "build/", "test-results/"] },
  js.configs.recommended,
  ts.configs.strict,
  {
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["{src,table,scripts}/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: { "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }] },
  },
  ...layering,
  {
    files: ["src/{rules,engine}/**"],
    rules: {
      "no-restricted-globals": ["error", "Date"],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
