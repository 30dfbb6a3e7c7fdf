// The powers of an export's weapons, abilities and spells.

import { hasEffect } from "../../rules/powers/traits.ts";
import { withDefaults } from "../../rules/state/fields.ts";
import { Power } from "../../rules/state/power.ts";
import type { Creature, CreaturePower, Guess, GuessAt } from "../creature.ts";
import { diceIn, formatFormula } from "../fields/dice.ts";
import { clean } from "../page/clean.ts";
import { conditionIn, harmIn, onSaveIn, saveIn, saveModifierIn, saveNamed, timeIn, usesIn } from "../powers/effect.ts";
import { afflictionIn } from "../powers/kinds.ts";
import { passageOf } from "../powers/passages.ts";
import { readPowers } from "../powers/powers.ts";
import type { Source } from "./json.ts";

/** The name of a spell that heals: "Cure Light Wounds". */
const HEALS = /\b(cure|heal)/i;
/** The name of a spell whose condition is beyond doubt: "Hold Person". */
const AFFLICTS = /\b(sleep|hold (person|monster)|blind|fear|paraly|finger of death)/i;
/** How many levels a spell takes in all: "2d8 Hit Dice of creatures". */
const LEVELS = /(\d+d\d+) (?:hit dice|hd|levels)/i;
/** The highest level that it affects: "4 HD or lower". */
const MOST_LEVEL = /(\d\d?) ?(?:hit dice|hd) or (?:lower|less|fewer)/i;
/** A duration that grows with the caster: "1 turn per level". */
const PER_LEVEL = /^1 \w+ (per|\/) ?level/i;
/** An ability that follows something else, and that an NPC must not use whenever it likes: "if swallowed". */
const NOT_AT_WILL = /swallow|attack roll|\b(hit|damaged|touched|if|when)\b/i;
/** The part of a description about a spell's opposite: "Reversed: Cause Light Wounds". */
const REVERSED = /\breversed\b.*/is;

const LONGEST_READ = 3000;

const plainText = (item: Source): string => clean(item.prose("description").slice(0, LONGEST_READ)).text;

function saveOf(item: Source, text: string): Partial<Power> {
  const save = saveIn(text) ?? saveNamed(item.word("save")) ?? "none";
  return { save, saveModifier: save === "none" || text.length > 300 ? 0 : saveModifierIn(text) };
}

/** A spell's save, and its harm, healing or condition where that is plain. */
export function spellPower(item: Source, guess: Guess): Power {
  const text = plainText(item).replace(REVERSED, "");
  const rolled = diceIn(item.word("roll"), () => undefined);
  const harm = harmIn(text, "@level");
  const duration = item.word("duration");
  const time = timeIn(duration);
  const lasts = time && PER_LEVEL.test(duration) ? { ...time, dice: "@level" } : time;
  const condition = AFFLICTS.test(item.name) ? (conditionIn(item.name) ?? conditionIn(text)) : undefined;
  const mostLevel = Number(MOST_LEVEL.exec(text)?.[1]) || null;
  const effect: Partial<Power> =
    HEALS.test(item.name) && rolled
      ? { does: "heal", dice: formatFormula(rolled), save: "none" }
      : condition
        ? { condition, lasts, mostLevel, levels: formulaIn(LEVELS.exec(text)?.[1]) }
        : harm && harm.includes("d")
          ? { does: "harm", dice: harm, onSave: onSaveIn(text) }
          : { save: saveNamed(item.word("save")) ?? "none" };
  const power = withDefaults(Power, { ...saveOf(item, text), ...effect });
  if (hasEffect(power)) guess("spell", { text: item.name });
  return power;
}

function formulaIn(text = ""): string {
  const formula = diceIn(text, () => undefined);
  return formula ? formatFormula(formula) : "";
}

/** An item that forces a save calls for it, and does whatever its text plainly says. */
function forcedSave(item: Source, level: number): Pick<CreaturePower, "kind" | "name" | "power" | "text"> {
  const text = plainText(item);
  const dice = item.type === "ability" ? harmIn(text, level) : undefined;
  const told = afflictionIn(text) ?? (dice ? { does: "harm", dice, onSave: onSaveIn(text) } : {});
  const effect = item.type === "ability" && NOT_AT_WILL.test(text) ? {} : told;
  const power = withDefaults(Power, { ...saveOf(item, text), ...effect, uses: usesIn(text) });
  return { kind: "other", name: item.name, power, text };
}

/** A condition that comes with no damage would never follow a blow, so it is used in place of one. */
const onWeapon = (read: ReturnType<typeof forcedSave>, index: number, damage?: string): CreaturePower => ({
  ...read,
  attacks: [index],
  isFeature: damage === "0" && read.power.condition !== "none",
});

/** `weapons` are the items that the creature's attacks were read from, in the same order. */
export function powersOf(
  creature: Pick<Creature, "name" | "level" | "flesh" | "attacks">,
  weapons: readonly Source[],
  abilities: readonly Source[],
  guessAt: GuessAt,
): Pick<Creature, "powers" | "immune"> {
  const passages = abilities.map((item) => passageOf(item.name, plainText(item)));
  const attacks = creature.attacks.map((attack, index) => {
    const weapon = weapons[index];
    const text = weapon ? plainText(weapon) : "";
    // A ghoul's claw has no text, and only its save says that it paralyses.
    const isParalysing =
      !text && weapon?.word("save") === "paralysis" && passages.some(({ title }) => conditionIn(title) === "paralysed");
    return { ...attack, rider: isParalysing ? "paralysis" : RIDER.test(text) ? text : "" };
  });
  const { powers, immune } = readPowers({ ...creature, attacks, extras: [], special: "", type: "", passages }, guessAt);

  const forcesSave = (item: Source): boolean => saveNamed(item.word("save")) !== undefined;
  const others = [
    ...weapons.flatMap((item, index) =>
      forcesSave(item) && !powers.some((power) => power.attacks.includes(index))
        ? onWeapon(forcedSave(item, creature.level), index, attacks[index]?.damage)
        : [],
    ),
    ...abilities
      .filter(
        (item) =>
          forcesSave(item) &&
          !powers.some(({ text }) => text.includes(passageOf("", plainText(item)).sentences[0] ?? "")),
      )
      .map((item) => ({ ...forcedSave(item, creature.level), attacks: [], isFeature: true })),
  ];
  const guess = guessAt("powers");
  for (const { name } of others) guess("forcedSave", { text: name });
  return { powers: [...powers, ...others], immune };
}
/** A weapon's text that tells of more than its damage: "1d6 + poison". */
const RIDER = /poison|venom|paraly|breath|\bcone\b|\bcloud\b|per day/i;
