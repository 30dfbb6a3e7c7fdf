// Level and Flesh, from Hit Dice, hit points or a class level.

import { dice, sizeOf, type Formula } from "../../rules/dice.ts";
import { clamp } from "../../rules/plain.ts";
import type { Guess } from "../creature.ts";
import type { Entry } from "../page/entries.ts";
import { maskBrackets } from "../text.ts";
import { averageOf, diceForRange, diceIn, flat } from "./dice.ts";

/** Hit Dice with any bonus, fraction or range, or hit points in their place: "2+1". */
const HIT_DICE = /^(\d{1,4})(?: ?([-+/]) ?(\d{1,4})(?:d(\d{1,3}))?)? ?(hp|hit p)?/i;
/** Hit Dice that are written as dice: "2d6". */
const STARTS_WITH_DICE = /^\d* ?d\d/i;
/** Less than one Hit Die: "half". */
const HALF_A_DIE = /^(½|half|<|less)/i;
/** A quarter of a Hit Die: "¼". */
const QUARTER_OF_A_DIE = /^¼/;
/** A fraction of a Hit Die, and not the start of a list: "1/2". */
const FRACTION = /^(1 ?\/ ?[2-8]|3\/4)(?! ?\/|\d)(?! ?\(\d+ ?\/)/;
/** A list or range of Hit Dice: "6 / 10 / 14". */
const SEVERAL = /^\d+(\+\d+)? ?(\/|to|or|, ?\d+ ?,? ?or) ?\d/i;
/** A range of Hit Dice, and not one die less one: "3-7". */
const RANGE = /^(1-[2-9]|[2-9]-[3-9]|\d+-\d\d)/;
/** The hit points for such a range: "(13-31hp)". */
const RANGE_IN_BRACKETS = /\((\d+) ?- ?\d+ ?(?:hp|hit p)/i;
/** A class level that stands in for Hit Dice: "3rd-level", "Ftr3". */
const CLASS_LEVEL =
  /\b(\d\d?)(?:st|nd|rd|th)?[ -]level|\b(?:level|lvl|fighter|cleric|magic.user|thief|specialist|dwarf|elf|halfling|ranger|paladin|druid|monk|assassin|bard|wizard|mage|illusionist|ftr|f[gt]|clr|cle?|thf|th[i]?|m-?u|mag|wiz|rgr|rng|pal|dr[du]|mnk|as[ns]|brd|ill|dwf|rog|bbn|sor|[fct](?=\d))[ :]*(\d\d?)\b/i;
/** The saves and all that follows them, whose class is not the creature's: "Save F2". */
const FROM_SAVES = /\b(sv|save).*/i;
/** The comma in a long number, and not in a list such as "98,105": "1,200". */
const THOUSANDS = /(?<=(?<![\d,])\d)[,.](?=\d{3}(?!\d))|(?<=(?<![\d,])\d\d),(?=\d[05]0(?!\d))/g;
/** One figure for each member of a group, or for each size of a kind: "11, 9, 14". */
const LIST = String.raw`((?:\d+ ?(?:,? ?or|[,/]|to) ?){0,40}\d+)`;
/** The value of the field for hit points, unless it is dice or a range: "11, 9, 14". */
const LABELLED = new RegExp(String.raw`^${LIST}(?![\d-]|d\d| (?!each|hp|hit p)[a-z])|^(\d+)(?![\dd-])`, "i");
/** Hit points in brackets after Hit Dice, with their label first or last: "2 (9, 7 hp)". */
const BRACKETED = new RegExp(String.raw`\((?:hp:? ?${LIST}|(?:[a-z]+: )?${LIST} ?(?:hp|hit points?)\b)`, "i");
/** Hit points with no label of their own, unless they are damage: "9 hp". */
const LOOSE = /(?<![\w/+-])(\d+) ?(?:hp|hit points)\b(?! dam| per)/i;
/** Hit points that are given for each die: "8hp per HD". */
const PER_DIE = /(\d+) ?(?:hp|hit points?)? ?(?:per|\/|an?|each|for each) ?(?:hd|hit di|die|head)/i;
/** The bracket that opens a whole stat line: "Orc (AC 6". */
const STAT_LINE_BRACKET = /\((?=\s*(a[cr]|hd))/i;
/** What stands between sizes of one kind: "27 / 45". */
const BETWEEN_SIZES = /\/|to|or/;

const AVERAGE_D8 = 4.5;

/** Under one full d8 is a mook. Hit points without dice are worth a level for each average d8. */
export function levelOf(formula: Formula): number {
  if (sizeOf(formula) + formula.plus < 8) return 0;
  return Math.min(99, formula.count || Math.round(formula.plus / AVERAGE_D8));
}

/** Hit Dice as books print them, as the dice to roll for Flesh. Of a list or a range, the first. */
export function hitDiceIn(printed: string, guess: Guess): Formula | undefined {
  const text = printed.replace(THOUSANDS, "");
  const [, first, sign, second = 0, sides, points] = HIT_DICE.exec(text) ?? [];
  const count = Number(first);
  const other = sides ? averageOf(dice(Number(second), Number(sides))) : Number(second);
  if (STARTS_WITH_DICE.test(text)) return diceIn(text, guess);
  if (HALF_A_DIE.test(text)) return dice(1, 4);
  if (QUARTER_OF_A_DIE.test(text)) return dice(1, 2);
  if (!first) return undefined;
  if (FRACTION.test(text)) return dice(1, Math.ceil((8 * count) / other));
  const isRange = sign === "-" && other > count;
  if (isRange && (points || (count === 1 && !text.includes("(") && !text.endsWith("HD")))) {
    if (!points) guess("pointsRange", { text });
    return diceForRange(count, other);
  }
  if (points && !sign) return flat(count);
  if (isRange || SEVERAL.test(text)) guess("lowest", { text: printed });
  const plus = sign === "+" ? other : sign === "-" && !isRange ? -other : 0;
  return count ? { count, sides: 8, plus } : dice(1, 6);
}

/** The hit points that are printed: one figure, or one for each member of a group. */
export function hitPointsOf({ fields, body }: Entry, guess: Guess): number[] {
  const withoutBlows = [fields.attacks, fields.damage, fields.special].reduce<string>(
    (rest, value = "") => rest.replace(value, ""),
    body,
  );
  const [hp = "", hd = "", whole = ""] = [fields.hp, fields.hd, withoutBlows].map((text = "") =>
    text.replace(THOUSANDS, ""),
  );
  const perDie = PER_DIE.exec(`${hd} ${hp}`)?.[1];
  if (perDie) return [clamp(Number(perDie) * (Number.parseInt(hd) || 1), 1, 9999)];
  const isBySize = SEVERAL.test(hd) || RANGE.test(hd);
  const found =
    (isBySize ? RANGE_IN_BRACKETS.exec(hd) : null) ??
    LABELLED.exec(hp) ??
    BRACKETED.exec(hd) ??
    LOOSE.exec(maskBrackets(whole.replace(STAT_LINE_BRACKET, " ")));
  const list = found?.[1] ?? found?.[2];
  if (!list) return [];
  const isChoice = BETWEEN_SIZES.test(list);
  if (isChoice && !isBySize) guess("first", { text: list });
  return list.split(",", isBySize || isChoice ? 1 : undefined).map((each) => clamp(Number.parseInt(each), 1, 9999));
}

/** The dice for Flesh, from which the level follows. `points` are any hit points that are printed. */
export function fleshDiceOf({ fields, body }: Entry, points: number | undefined, guess: Guess): Formula {
  const given = hitDiceIn(fields.hd ?? "", guess) ?? hitDiceIn(fields.level ?? "", guess);
  if (given) return given;
  const [, before, after] = CLASS_LEVEL.exec(body.replace(FROM_SAVES, "")) ?? [];
  const level = Number(before ?? after);
  if (level >= 0) return level ? dice(level, 8) : dice(1, 6);
  const formula = points ? flat(points) : (hitDiceIn(`${fields.hp} hp`, guess) ?? dice(1, 8));
  guess("noHitDice", { level: levelOf(formula) });
  return formula;
}
