import type { Dice, DiceRequest } from "../rules/dice.ts";
import { upTo } from "../rules/plain.ts";
import type { Rolled, Store } from "./store.ts";

class DieNeeded extends Error {
  constructor(readonly request: DiceRequest) {
    super(request.purpose);
  }
}

const answers = (rolled: Rolled | undefined, { who, purpose, count, sides }: DiceRequest): rolled is Rolled =>
  rolled?.who === who && rolled.purpose === purpose && rolled.count === count && rolled.sides === sides;

/** Gives faces that need no waiting for, if it has any. */
type AtHand = (request: DiceRequest) => number[] | undefined;

/**
 * The rules ask for dice and expect faces at once; Foundry's arrive later. So the rules run on the dice rolled so far,
 * then on those at hand, and stop at the first that is missing. `diceSoFar` is left holding those that were used.
 */
function replay<T>(
  diceSoFar: Rolled[],
  run: (dice: Dice) => T,
  atHand: AtHand,
): { result: T } | { wanted: DiceRequest } {
  let used = 0;
  const dice: Dice = (request) => {
    const rolled = diceSoFar[used];
    if (answers(rolled, request)) {
      used += 1;
      return rolled.faces;
    }
    diceSoFar.length = used;
    const faces = atHand(request);
    if (!faces) throw new DieNeeded(request);
    const { who, purpose, count, sides } = request;
    used = diceSoFar.push({ who, purpose, count, sides, faces });
    return faces;
  };
  try {
    return { result: run(dice) };
  } catch (error) {
    if (error instanceof DieNeeded) return { wanted: error.request };
    throw error;
  } finally {
    diceSoFar.length = used;
  }
}

/** After so many rolls of one kind, each further wait rolls as many again, so a mob costs few runs of the rules. */
const ROLLED_SINGLY = 32;

interface Exceptions {
  /** Faces that are to be used in place of a roll. */
  kept?: AtHand;
  /** A die that is not rolled here. The rules stop at it. */
  isByHand?: (request: DiceRequest) => boolean;
}

/** Runs rules, rolling each die that they want and adding it to `diceSoFar`. */
export async function rollThrough<T>(
  diceSoFar: Rolled[],
  run: (dice: Dice) => T,
  store: Pick<Store, "roll" | "mayRollAhead">,
  { kept, isByHand }: Exceptions = {},
): Promise<{ result: T } | { wanted: DiceRequest }> {
  const kinds = new Map<string, { rolled: number; spare: number[][] }>();
  const kindOf = ({ purpose, count, sides }: DiceRequest): string => [purpose, count, sides].join();
  const atHand: AtHand = (request) =>
    isByHand?.(request) ? undefined : (kept?.(request) ?? kinds.get(kindOf(request))?.spare.shift());
  for (;;) {
    const step = replay(diceSoFar, run, atHand);
    if ("result" in step || isByHand?.(step.wanted)) return step;
    const rolled = kinds.get(kindOf(step.wanted))?.rolled ?? 0;
    const more = store.mayRollAhead && rolled >= ROLLED_SINGLY ? rolled : 1;
    const spare = await Promise.all(upTo(more).map(() => store.roll(step.wanted)));
    kinds.set(kindOf(step.wanted), { rolled: rolled + more, spare });
  }
}
