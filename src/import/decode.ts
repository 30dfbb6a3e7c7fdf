// Node 20's own TextDecoder reads Windows-1252 as Latin-1, which has no curly quotation marks or dashes.
import { TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { analyse } from "chardet";

const UNICODE = ["UTF-8", "UTF-16LE", "UTF-16BE"];

/** Text as editors save it. A stat line is too short to tell code pages apart, so the only one read is the Western. */
export const decodeText = (bytes: Uint8Array): string =>
  new TextDecoder(analyse(bytes).find(({ name }) => UNICODE.includes(name))?.name ?? "windows-1252").decode(bytes);
