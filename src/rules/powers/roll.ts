import { addTerm, roll, type RuleContext } from "../context.ts";
import type { DiceRequest, Purpose } from "../dice.ts";
import { sumOf } from "../plain.ts";
import type { Power, RolledPower } from "../state/power.ts";
import type { Term } from "../sums.ts";
import { diceAtLevel, isBlank } from "./formula.ts";

/** Rolls a power's formula, and records a sum for each group of dice. The total is never below 0. */
export function rollFormula(
  context: RuleContext,
  who: string,
  purpose: Purpose,
  text: string,
  level: number,
  alike?: DiceRequest["alike"],
): number {
  const groups = diceAtLevel(text, level);
  const total = sumOf(groups, (group) => {
    if (group.count === 0) return group.plus;
    const terms: Term[] = [];
    addTerm(terms, "plus", group.plus);
    return roll(context, { id: who }, purpose, group, terms, alike).total;
  });
  return Math.max(0, total);
}

/** Rolls the dice that all of a power's targets share. `who` is blank for a hazard. */
export function rollPower(
  context: RuleContext,
  who: string,
  level: number,
  { name, power }: { name: string; power: Power },
): RolledPower {
  const { does, dice, levels } = power;
  return {
    id: "",
    name,
    secret: who !== "" && context.isHidden?.(who) === true,
    level,
    power,
    amount: does === "nothing" ? 0 : rollFormula(context, who, does === "harm" ? "harm" : "healing", dice, level),
    levels: isBlank(levels) ? null : rollFormula(context, who, "levels", levels, level),
  };
}
