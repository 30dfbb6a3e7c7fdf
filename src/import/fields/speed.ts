import type { Guess } from "../creature.ts";
import type { Recognised } from "../styles.ts";

/** A speed with any unit: "120'". */
const SPEED = /(\d{1,9}) ?(['"]|f|mile)?/i;
/** A speed in Shadowdark's words: "double near". */
const IN_WORDS = /^(?:(double|triple) )?(near|close|far)\b/i;
/** The lack of any movement: "Can't move". */
const STILL = /^(none|nil|immobile|can(no|')t move|-$)/i;
/** A speed for a Turn, and then its third for a round: "120' (40')". */
const TURN_AND_ROUND = /^(\d{2,3})' ?\((\d+)/;

/** What a person makes in a Turn. */
const USUAL_SPEED = 120;
const FASTEST = 999;
export const ROUNDS_OF_MOVEMENT = 3;
const TIMES: Record<string, number> = { close: 0.25, near: 1, double: 2, triple: 3, far: 3 };

/** No creature moves 12 feet a Turn, or 40 inches. Between the two, only the book can say what a bare figure is. */
function isInches(figure: number, { style, isShown }: Recognised): boolean {
  if (style.pace === "round") return figure < 19 && figure % 5 !== 0;
  return figure <= 36 && (style.pace === "inches" || figure % 10 !== 0 || (!isShown && figure < 30));
}

/** Feet a Turn, from the first way of moving. */
export function readSpeed(printed: string, recognised: Recognised, guess: Guess): number {
  const { style, isShown } = recognised;
  const [words, multiple, distance = ""] = IN_WORDS.exec(printed) ?? [];
  if (words) {
    const speed = USUAL_SPEED * (TIMES[(multiple ?? distance).toLowerCase()] ?? 1);
    guess("speed", { text: words, speed }, true);
    return speed;
  }
  if (STILL.test(printed)) return 0;
  const [text = "", digits, unit] = SPEED.exec(printed) ?? [];
  if (!digits || unit?.toLowerCase() === "mile") {
    guess("noSpeed");
    return USUAL_SPEED;
  }
  const figure = Number(digits);
  const [, turn, round] = TURN_AND_ROUND.exec(printed) ?? [];
  // Basic Fantasy's bracket is a turning distance, which is never a third of so great a speed.
  const isPerRound = style.pace === "round" && !(figure >= 90 && Number(turn) === Number(round) * ROUNDS_OF_MOVEMENT);
  const times = unit === '"' || (!unit && isInches(figure, recognised)) ? 10 : isPerRound ? ROUNDS_OF_MOVEMENT : 1;
  const speed = Math.min(FASTEST, figure * times);
  const isUnclear = !unit && !isShown && figure > 0 && figure <= 30;
  if (speed !== figure || isUnclear) guess("speed", { text: text.trim(), speed }, !isUnclear && speed < FASTEST);
  if (style.mayBePerRound && speed > 0) guess("perRound", { speed, perTurn: speed * ROUNDS_OF_MOVEMENT });
  return speed;
}
