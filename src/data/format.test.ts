import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { upTo } from "../rules/plain.ts";
import { WeaponData } from "../rules/state/item.ts";
import { FORMAT, upgraded } from "./format.ts";

const renameNicks = (system, stored) => {
  if (stored !== WeaponData || !("nicks" in system)) return;
  system.notches = system.nicks;
  delete system.nicks;
};

test("a step converts old keys once, and leaves an update without them alone", () => {
  const once = upgraded(WeaponData, { nicks: 2, quality: 4 }, [renameNicks]);
  expect(once).toEqual({ notches: 2, quality: 4 });
  expect(upgraded(WeaponData, { ...once }, [renameNicks])).toEqual(once);
  expect(upgraded(WeaponData, { quality: 1 }, [renameNicks])).toEqual({ quality: 1 });
});

test("every format has a saved world for the browser tests to open", () => {
  expect(readdirSync("tests/fixtures/worlds").sort()).toEqual(
    upTo(FORMAT)
      .map((n) => `format-${n}.json`)
      .sort(),
  );
});
