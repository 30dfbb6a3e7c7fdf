// One creature in the importer's preview, and the fields in which it is corrected.

import * as v from "valibot";
import { describeNote, importWord } from "../../helpers/imports.ts";
import { listed, signed, t, type Option } from "../../helpers/text.ts";
import type { Row } from "../../import/draft.ts";
import { nameOfPower, type Attack, type Creature, type CreaturePower, type Figure } from "../../import/index.ts";
import { FORMULA } from "../../rules/dice.ts";
import { compact } from "../../rules/plain.ts";
import {
  integerField,
  LONGEST_NAME,
  nullableIntegerField,
  patternField,
  shortStringField,
} from "../../rules/state/fields.ts";
import { conditionListContext, type ConditionListContext } from "../shared/power-editor.ts";
import { conditionName, powerText } from "../shared/power-text.ts";

/** Lines with nothing on them, which would push a stat block out of its small box: "Ghoul\n\nAC 6". */
const EMPTY_LINES = /\n\s*\n/g;

/** The figures that are typed. */
export const TypedFigures = v.object({
  name: shortStringField(LONGEST_NAME),
  level: integerField(0, 0, 99),
  flesh: nullableIntegerField(1, 9999),
  armourBonus: integerField(0, -20, 30),
  morale: nullableIntegerField(2, 12),
  speed: integerField(120, 0, 999),
});

export const TypedAttack = v.object({
  name: shortStringField(LONGEST_NAME),
  count: integerField(1, 1, 12),
  damage: patternField(FORMULA, "1d6"),
});

interface Shown {
  text: string;
  isDoubtful: boolean;
}

interface EditorContext {
  name: string;
  fields: { key: string; value: number | null; placeholder: string }[];
  attacks: (Attack & { index: number; carried: string })[];
  /** What an attack may carry. */
  carriable: Option[];
  immune: ConditionListContext;
}

export interface CreatureContext {
  index: number;
  name: Shown;
  figures: Shown[];
  attacks?: Shown;
  powers: Shown[];
  immune?: Shown;
  scale: Creature["scale"];
  guesses: Shown[];
  source: string;
  isChosen: boolean;
  isSkipped: boolean;
  isCorrected: boolean;
  editor?: EditorContext;
}

const attackName = ({ name }: Attack): string => name || t("import.unnamed.attack");

/** The attacks that will be weapons, which leaves out one such as a breath that a power stands in for. */
const blowsOf = ({ attacks, powers }: Creature): (Attack & { index: number })[] =>
  attacks
    .map((attack, index) => ({ ...attack, index }))
    .filter(({ index }) => !powers.some((power) => power.isFeature && power.attacks.includes(index)));

function powerLine(each: CreaturePower, { attacks, level }: Creature): string {
  const carriers = attacks.filter((_, index) => each.attacks.includes(index)).map(attackName);
  const name = nameOfPower(each, importWord);
  const effect = powerText(each.power, { level: Math.max(1, level) });
  return each.isFeature
    ? t("import.feature", { name, effect })
    : t("import.rider", { name, attacks: listed(carriers), effect });
}

function editorContext(creature: Creature): EditorContext {
  const { name, type, powers, immune } = creature;
  const keys = compact([
    "level",
    "flesh",
    "armourBonus",
    type === "npc" && "morale",
    type === "npc" && "speed",
  ] as const);
  return {
    name,
    fields: keys.map((key) => ({ key, value: creature[key], placeholder: key === "flesh" ? t("import.rolled") : "" })),
    attacks: blowsOf(creature).map((attack) => ({
      ...attack,
      carried: String(powers.findIndex((power) => power.attacks.includes(attack.index))),
    })),
    carriable: powers.map((power, index) => ({ value: String(index), label: nameOfPower(power, importWord) })),
    immune: conditionListContext(immune),
  };
}

export function creatureContext(
  { index, creature, changes }: Row,
  isSkipped: boolean,
  isOpen: boolean,
): CreatureContext {
  const { name, level, flesh, group, armourBonus, morale, speed, powers, immune, scale, guesses, source } = creature;
  const shown = (figure: Figure, text: string): Shown => ({
    text,
    isDoubtful: guesses.some((guess) => guess.isDoubt && guess.figure === figure),
  });
  const attacks = blowsOf(creature).map((attack) =>
    t("import.attack", { amount: attack.count, name: attackName(attack), damage: attack.damage }),
  );
  const { isLeftOut, ...corrections } = changes;
  return {
    index,
    name: shown("name", name || t("import.unnamed.creature")),
    figures: [
      shown("level", t("import.figure.level", { level })),
      shown("flesh", t("import.figure.flesh", { flesh: group.join(", ") || (flesh ?? t("import.rolled")) })),
      shown("armourBonus", t("import.figure.armourBonus", { armour: signed(armourBonus) })),
      shown("morale", t("import.figure.morale", { morale: morale ?? "–" })),
      shown("speed", t("import.figure.speed", { speed })),
    ],
    attacks: attacks.length > 0 ? shown("attacks", attacks.join(", ")) : undefined,
    powers: powers.map((power) => shown("powers", powerLine(power, creature))),
    immune:
      immune.length > 0
        ? shown("immune", t("import.immune", { conditions: listed(immune.map(conditionName)) }))
        : undefined,
    scale,
    guesses: guesses.map((guess) => ({ text: describeNote(guess), isDoubtful: guess.isDoubt === true })),
    source: source.replace(EMPTY_LINES, "\n"),
    isChosen: !isLeftOut && !isSkipped,
    isSkipped,
    isCorrected: Object.keys(corrections).length > 0,
    editor: isOpen ? editorContext(creature) : undefined,
  };
}
