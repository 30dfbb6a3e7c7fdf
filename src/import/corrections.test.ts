import { expect, test } from "vitest";
import { followCorrections } from "./corrections.ts";
import { importText } from "./index.ts";

const ORC = "Orc: AC 14, HD 1, Dam 1d6";
const IMP = "Imp: AC 12, HD 2, Dam 1d4";
const read = (...lines: string[]) => importText(lines.join("\n\n")).creatures;
const corrected = () => [{ creature: read(ORC, IMP)[1], index: 1, scale: "ascending" as const }];

test.each([
  ["another's name is changed", [ORC.replace("Orc", "Ork"), IMP], 1],
  ["its own name is changed", [ORC, IMP.replace("Imp", "Sprite")], 1],
  ["its own figures are changed", [ORC, IMP.replace("HD 2", "HD 3")], 1],
  ["a creature is added above", ["Rat: AC 13, HD 1, Dam 1d2", ORC, IMP], 2],
  ["the one above is removed", [IMP], 0],
  ["it is removed", [ORC], -1],
])("a correction follows its creature when %s", (_what, lines, index) => {
  expect(followCorrections(corrected(), read(...lines))).toMatchObject([{ index, scale: "ascending" }]);
});

test("it finds a creature again that was unreadable for a moment", () => {
  expect(followCorrections(followCorrections(corrected(), read(ORC)), read(ORC, IMP))).toMatchObject([{ index: 1 }]);
});
