import { upTo, type Plain } from "../../rules/plain.ts";
import type { Guess } from "../creature.ts";
import { numberIn } from "./dice.ts";

/** The five saves of B/X: "D12 W13 P14 B15 S16". */
const FIVE_SAVES = /D ?(\d+)\W*W ?(\d+)\W*P ?(\d+)\W*B ?(\d+)\W*S ?(\d+)/i;
/** One figure for every save: "16; AL C". */
const SINGLE_SAVE = /^\d+(?=$|[,;+ ](?! ?\d))/;

/** The saves that replace this game's. A class to save as replaces none. */
export function readSaves(text: string, guess: Guess): Plain {
  const five = FIVE_SAVES.exec(text)?.slice(1);
  const single = SINGLE_SAVE.exec(text)?.[0];
  if (text && !five && !single) guess("saves", { text });
  const [poison, device, paralyze, breath, magic] = upTo(5).map((n) => numberIn(five?.[n - 1] ?? single) ?? null);
  return { poison, device, paralyze, breath, magic };
}
