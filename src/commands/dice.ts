import { rollThrough } from "../engine/replay.ts";
import type { Rolled } from "../engine/store.ts";
import { t } from "../helpers/text.ts";
import type { Dice, DiceRequest } from "../rules/dice.ts";
import { isPlain, sumOf } from "../rules/plain.ts";

type WantedRoll = Pick<DiceRequest, "purpose" | "count" | "sides"> & { who?: string };

const optionsFor = ({ who, purpose }: WantedRoll): Roll.Options =>
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- The typings list no options, though a Roll keeps any.
  ({ flavor: t(`purpose.${purpose}`), purpose, who }) as Roll.Options;

/** An `interactive` roll may wait for the user to roll by hand, so use it only for that user's own dice. */
export async function rollDice(wanted: WantedRoll, interactive: boolean): Promise<{ roll: Roll; faces: number[] }> {
  const roll = await new Roll(`${wanted.count}d${wanted.sides}`, {}, optionsFor(wanted)).evaluate({
    allowInteractive: interactive,
  });
  return { roll, faces: roll.dice.flatMap(({ results }) => results.map(({ result }) => result)) };
}

/** A Roll for faces that are already known: rolled by hand on another page, or kept for a blow that is played again. */
export function rollShowing(rolled: Rolled): Roll.Any {
  const { count: number, sides, faces } = rolled;
  const results = faces.map((result) => ({ result, active: true }));
  const die = { class: "Die", number, faces: sides, results, modifiers: [], options: {}, evaluated: true };
  const total = sumOf(faces, (face) => face);
  const data = { formula: `${number}d${sides}`, terms: [die], options: optionsFor(rolled), total, evaluated: true };
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- The typings ask for `results`, which a stored Roll lacks.
  return Roll.fromData(data as typeof data & Roll.Data);
}

/** Whether this user has set any die to be rolled some other way than by the computer. */
export function rollsOwnDice(): boolean {
  const methods: unknown = game.settings.get("core", "diceConfiguration");
  return isPlain(methods) && Object.values(methods).some((method) => method && method !== "mersenne");
}

/** Runs rules that change nothing in the world, such as the making of a character, on Foundry's dice. */
export async function withDice<T>(run: (dice: Dice) => T): Promise<T> {
  const roll = async (wanted: DiceRequest): Promise<number[]> => (await rollDice(wanted, false)).faces;
  const step = await rollThrough([], run, { roll, mayRollAhead: false });
  if ("wanted" in step) throw new Error(`No die was rolled for ${step.wanted.purpose}`);
  return step.result;
}
