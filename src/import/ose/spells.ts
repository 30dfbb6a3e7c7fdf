// The power of an exported spell: its save, and its harm, healing or condition where that is plain.

import { hasEffect } from "../../rules/powers/traits.ts";
import type { Power } from "../../rules/state/power.ts";
import type { Guess } from "../creature.ts";
import { DICE } from "../fields/dice.ts";
import { conditionIn, formulaFor, harmIn, onSaveIn, saveIn, saveNamed, timeIn } from "../powers/effect.ts";
import { powerOf } from "../powers/kinds.ts";
import type { Source } from "./json.ts";
import { plainText } from "./powers.ts";

/** The name of a spell that heals: "Cure Light Wounds". */
const HEALS = /\b(cure|heal)/i;
/** The name of a spell that deals damage at once: "Magic Missile". */
const STRIKES = /missile|bolt|ball\b|blast|wounds|\bcone\b|burning/i;
/** The name of a spell whose condition is beyond doubt: "Hold Person". */
const AFFLICTS = /\b(sleep|hold (person|monster)|blind|fear|paraly|finger of death)/i;
/** How many levels a spell takes in all: "2d8 Hit Dice of creatures". */
const LEVELS = /(\d+d\d+) (?:hit dice|hd|levels)/i;
/** The highest level that it affects: "4 HD or lower". */
const MOST_LEVEL = /(\d\d?) ?(?:hit dice|hd) or (?:lower|less|fewer)/i;
/** A duration that grows with the caster: "1 turn per level". */
const PER_LEVEL = /^1 \w+ (per|\/) ?level/i;
/** The part of a description about a spell's opposite: "Reversed: Cause Light Wounds". */
const REVERSED = /\breversed\b.*/is;

function afflictionOf({ name, word }: Source, text: string): Partial<Power> | undefined {
  const condition = AFFLICTS.test(name) ? (conditionIn(name) ?? conditionIn(text)) : undefined;
  const time = timeIn(word("duration"));
  const levels = LEVELS.exec(text)?.[1];
  return (
    condition && {
      condition,
      lasts: time && PER_LEVEL.test(word("duration")) ? { ...time, dice: "@level" } : time,
      levels: levels ? formulaFor(levels) : "",
      mostLevel: Number(MOST_LEVEL.exec(text)?.[1]) || null,
    }
  );
}

function effectOf(spell: Source): Partial<Power> {
  const text = plainText(spell).replace(REVERSED, "");
  const [roll, stored] = [spell.word("roll"), saveNamed(spell.word("save"))];
  if (HEALS.test(spell.name)) return DICE.test(roll) ? { does: "heal", dice: formulaFor(roll) } : {};
  // A spell that lasts, such as a wall of fire or an enchanted blade, deals its damage only if something else happens.
  const strikes = STRIKES.test(spell.name);
  const told = strikes || !timeIn(spell.word("duration")) ? harmIn(text, "@level") : undefined;
  const dice = told ?? (strikes && DICE.test(roll) ? formulaFor(roll) : undefined);
  const harm = dice?.includes("d") ? { does: "harm" as const, dice, onSave: onSaveIn(text) } : undefined;
  const effect = afflictionOf(spell, text) ?? harm;
  return effect ? { ...effect, save: stored ?? saveIn(text) } : { save: stored };
}

export function spellPower(spell: Source, guess: Guess): Power {
  const power = powerOf(effectOf(spell));
  if (hasEffect(power)) guess("spell", { text: spell.name });
  return power;
}
