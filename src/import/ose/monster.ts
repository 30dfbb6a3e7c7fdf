// A monster's own fields.

import { dice, type Formula } from "../../rules/dice.ts";
import type { Plain } from "../../rules/plain.ts";
import type { Guess } from "../creature.ts";
import { averageOf, diceIn, flat, formatFormula } from "../fields/dice.ts";
import { levelOf } from "../fields/hit-dice.ts";
import type { Source } from "./json.ts";

/** Half a Hit Die, as a formula: "1d8 / 2". */
const HALVED = /^1?d8 ?\/ ?2$/i;

/** A bare figure counts Hit Dice if the monster has more hit points than that. Otherwise it is its hit points. */
function hitDiceOf({ word, number }: Source, points: number, guess: Guess): Formula {
  const text = word("hp.hd");
  const given = HALVED.test(text) ? dice(1, 4) : diceIn(text, guess);
  if (given) return given;
  const figure = Math.round(number("hp.hd") ?? 0);
  if (figure > 0 && points > figure) return dice(figure, 8);
  const formula = flat(figure || points);
  guess("oddHitDice", { text, level: levelOf(formula) });
  return formula;
}

export function monsterOf(actor: Source, guess: Guess): { level: number; flesh: number | null; system: Plain } {
  const { number } = actor;
  const points = Math.round(number("hp.max") ?? 0);
  const formula = hitDiceOf(actor, points, guess);
  const level = levelOf(formula);
  const fixed = points > 0 ? points : formula.count ? 0 : formula.plus;
  const flesh = fixed > 0 ? Math.min(fixed, 9999) : null;
  const rolls = formula.count ? formula : dice(1, 6);
  const max = flesh ?? Math.max(1, averageOf(rolls));
  const thac0 = number("thac0.value");
  const [poison, device, paralyze, breath, magic] = ["death", "wand", "paralysis", "breath", "spell"].map(
    (save) => number(`saves.${save}.value`) || null,
  );
  const baseAttack = number("thac0.bba") ?? (thac0 ? 19 - thac0 : level);
  const hitDie = level && formula.sides > 3 && formula.sides !== 8 ? formula.sides : null;
  const system = {
    flesh: { value: Math.min(max, number("hp.value") || max), max },
    rollsFlesh: !flesh,
    fleshDice: formula.count || !flesh ? formatFormula(rolls) : "",
    xp: number("details.xp"),
    override: { poison, device, paralyze, breath, magic, hitDie, baseAttack: baseAttack === level ? null : baseAttack },
  };
  return { level, flesh, system };
}
