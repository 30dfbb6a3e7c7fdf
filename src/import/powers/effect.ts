// What some words say that a power does. Each reader gives nothing if the words are silent.

import { clamp } from "../../rules/plain.ts";
import type { Power } from "../../rules/state/power.ts";
import { diceIn, formatFormula, withDigits } from "../fields/dice.ts";

/** Dice, a range or a figure: "2d4+1". */
const AMOUNT = String.raw`(\d*d\d+(?: ?[-+] ?\d+)?|\d+ ?- ?\d+|\d+)`;
/** A save and what it is against: "saving throw vs. Dragon Breath". */
const SAVE_AGAINST = /\bsav(?:es?|ing throws?)\b[^.]{0,24}?\b(?:vs|v|versus|against)\b\.? ?(?:dragon )?([a-z]+)/i;
/** A save that is named first: "a Poison save". */
const NAMED_SAVE = /\b(poison|death|paraly[a-z]+|breath|spells?|magic) sav/i;
/** Shadowdark's check in place of a save: "DC 12 CON". */
const CHECK = /\bDC (\d+) (str|dex|con|int|wis|cha)\b/i;
/** A modifier to a save, after it: "save vs. Poison at +2". */
const MODIFIER_AFTER =
  /\bsav(?:es?|ing throws?)\b(?:[^.;]|(?<=\bvs?)\.){0,50}?(?<!\d ?)([-+]) ?(\d{1,2})\b(?!d| ?(?:to hit|to attack|penalty (?:to|on) (?!the sav|sav)))/i;
/** A modifier to a save, before it: "+2 on the saving throw". */
const MODIFIER_BEFORE = /(?<!\d)([-+]) ?(\d{1,2})(?: bonus| penalty)? (?:(?:to|on) (?:the |their |its )?)?sav/i;
/** A save that halves the harm: "for half". */
const HALF = /\bhal(f|ves?|ved)\b|½/i;
/** A length of time: "2d4 x 10 minutes". */
const TIME = new RegExp(
  String.raw`(?:\b${AMOUNT}|\ban?)( ?x ?10)?(?: full| combat| melee)? (round|turn|minute|hour|day)s?\b`,
  "gi",
);
/** What comes before a time that is no duration: "once every ". */
const HOW_OFTEN = /\b(every|times|once|twice|thrice|damage|hp|points?) $/i;
/** Damage in a sentence: "takes 3d6 fire damage". */
const HARM = new RegExp(
  String.raw`\b${AMOUNT}(?: [a-z]+){0,4}? (?:damage|dmg)\b|\b(?:takes?|suffers?|inflicts?|does|deals?|for) (\d*d\d+(?: ?[-+] ?\d+)?)(?!\d| ?x|[-+]| (?:round|turn|minute|hour|day))`,
  "i",
);
/** What comes after damage that grows with the user: "damage per Hit Die". */
const PER_LEVEL = /^[a-z ]{0,24}(?:per|for each|\/) ?(?:hd|hit di|(?:caster )?level)/i;
/** Damage that is as much as the user has left: "equal to its current hit points". */
export const AS_HIT_POINTS = /\b(equal to|as much|same as|as its|current)\b[^.]{0,50}\b(hit points|hp)\b/i;
/** How often a power can be used: "three times per day". */
const USES =
  /\b(?:(\d+) ?(?:times|x)?|(once|twice|thrice))(?: ?\/ ?| (?:per|an?|each|every|in a) )(day|fight|encounter|combat|battle|turn)\b|\b(?:(\d+) times|(once|twice|thrice)) daily/i;

/** The start of a word for what a save is against, or of a score, and this game's save for it. */
const SAVES: readonly (readonly [RegExp, Power["save"]])[] = [
  [/^(poison|venom|death|con)/i, "poison"],
  [/^(paraly|petri|stone|turn|str)/i, "paralyze"],
  [/^(breath|dex)/i, "breath"],
  [/^(wand|device|rod|sta[fv])/i, "device"],
  [/^(spell|magic|int|wis|cha)/i, "magic"],
];

/** Words for a condition, such as "or be paralysed". The first that the text has is taken. */
const CONDITIONS: readonly (readonly [RegExp, Power["condition"]])[] = [
  [
    /(?<!hit |per |the |each )\bdies?\b|(?<!(vs|versus|against)\.? )\bdeath\b(?! ray| sav)|\bkills?\b|\bfatal|\bdeadly|\blethal|\bto 0 (hp|hit)/i,
    "dead",
  ],
  [
    /paraly[sz](ed|es?|ing)\b|(?<!(vs|versus|against)\.? )paraly[sz](is|ation)(?! sav)|\bhelpless|unable to (act|move)/i,
    "paralysed",
  ],
  [/\b(a?sleep|slumber|unconscious)/i, "asleep"],
  [/\bblind(ed|ness|s)?\b/i, "blinded"],
  [/\bstun(ned|s)?\b/i, "stunned"],
  [/\bflees?\b|\bfrightened/i, "frightened"],
];

/** Each unit of time in this game's: a round is six seconds, and a Turn ten minutes. */
const UNITS: Record<string, readonly [Power["lasts"]["unit"], number]> = {
  round: ["rounds", 1],
  minute: ["rounds", 10],
  turn: ["turns", 1],
  hour: ["turns", 6],
  day: ["days", 1],
};

/** Shadowdark's usual difficulty, and how much harder each point of modifier makes it. */
const [USUAL_DIFFICULTY, POINTS_TO_A_MODIFIER] = [12, 1.5];

export const saveNamed = (word: string): Power["save"] | undefined => SAVES.find(([start]) => start.test(word))?.[1];

export const saveIn = (text: string): Power["save"] | undefined =>
  saveNamed(SAVE_AGAINST.exec(text)?.[1] ?? "") ?? saveNamed(NAMED_SAVE.exec(text)?.[1] ?? CHECK.exec(text)?.[2] ?? "");

export function saveModifierIn(text: string): number {
  const difficulty = CHECK.exec(text)?.[1];
  if (difficulty) return clamp(Math.round((USUAL_DIFFICULTY - Number(difficulty)) / POINTS_TO_A_MODIFIER), -99, 99);
  const [, sign = "", figure = 0] = MODIFIER_BEFORE.exec(text) ?? MODIFIER_AFTER.exec(text) ?? [];
  return Number(`${sign}${figure}`) || 0;
}

export const onSaveIn = (text: string): Power["onSave"] => (HALF.test(text) ? "half" : "nothing");

export function conditionIn(text: string): Power["condition"] | undefined {
  const found = CONDITIONS.map(([words, condition]) => ({ at: text.search(words), condition }));
  return found.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.condition;
}

/** An amount as a formula, so many times over. A power's dice cannot be multiplied, so there are more of them. */
export function formulaFor(amount: string, times = 1): string {
  const { count, sides, plus } = diceIn(amount, () => undefined) ?? { count: 0, sides: 0, plus: Number(amount) };
  return formatFormula({ count: count * times, sides, plus: plus * times });
}

export function timeIn(printed: string): Power["lasts"] | undefined {
  const text = withDigits(printed);
  const found = [...text.matchAll(TIME)].find(
    ({ index }) => !HOW_OFTEN.test(text.slice(Math.max(0, index - 10), index)),
  );
  if (!found) return undefined;
  const [, amount = "1", tens, word = ""] = found;
  const isMinutes = word.toLowerCase() === "minute";
  if (isMinutes && Number(amount) % 10 === 0) return { dice: formulaFor(`${Number(amount) / 10}`), unit: "turns" };
  const [unit = "rounds", times = 1] = UNITS[isMinutes && tens ? "turn" : word.toLowerCase()] ?? [];
  return { dice: formulaFor(amount, times * (tens && !isMinutes ? 10 : 1)), unit };
}

/** `level` stands in for the user's, in "1d6 per level". */
export function harmIn(text: string, level: number | "@level"): string | undefined {
  const match = HARM.exec(text);
  const amount = match?.[1] ?? match?.[2];
  if (!match || !amount) return undefined;
  if (!PER_LEVEL.test(text.slice(match.index + match[0].length))) return formulaFor(amount);
  const sides = diceIn(amount, () => undefined)?.sides;
  return level !== "@level" ? formulaFor(amount, Math.max(1, level)) : sides ? `(@level)d${sides}` : "@level";
}

export function usesIn(text: string): Power["uses"] | undefined {
  const [found, figure, word, per = "day", dailyFigure, dailyWord] = USES.exec(withDigits(text)) ?? [];
  if (!found) return undefined;
  const max =
    Number(figure ?? dailyFigure) || ["once", "twice", "thrice"].indexOf(`${word ?? dailyWord}`.toLowerCase()) + 1;
  return { max: clamp(max, 1, 999), spent: 0, per: per.toLowerCase() === "day" ? "day" : "fight" };
}
