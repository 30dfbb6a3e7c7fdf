import { expect, test } from "vitest";
import stored from "../template.json" with { type: "json" };
import { template } from "./template.ts";

test("template.json is in step with the data models (npm run template rewrites it)", () => {
  expect(stored).toEqual(template());
});
