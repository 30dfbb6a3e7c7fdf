import { describe, expect, test } from "vitest";
import { decodeText } from "./decode.ts";

const ENCODERS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
};

describe.each(Object.entries(ENCODERS))("%s", (_name, encode) => {
  test.each(["Rat: AC 9, HD 1", "Señor Muñoz: AC 9, MV 60’", "Гоблин: AC 9, HD 1", "鬼: AC 9, HD 1"])("%s", (text) => {
    expect([decodeText(encode(text)), decodeText(encode(`\ufeff${text}`))]).toEqual([text, text]);
  });
});

test.each([
  ["Se\xf1or Mu\xf1oz,5,2", "Señor Muñoz,5,2"],
  ["Rat: HD 1\x961, MV 60\x92", "Rat: HD 1–1, MV 60’"],
])("Windows-1252: %s", (bytes, text) => {
  expect(decodeText(Buffer.from(bytes, "latin1"))).toBe(text);
});
