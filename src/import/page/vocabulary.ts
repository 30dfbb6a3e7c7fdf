// What the fields of a stat block are called. A book's own labels are in its record in `styles.ts`.

export const FIELDS = [
  "ac",
  "hd",
  "hp",
  "level",
  "attacks",
  "missiles",
  "damage",
  "move",
  "saves",
  "morale",
  "xp",
] as const;
/** `special` and `type` are read for powers. Any `other` is known only so that it is not taken for part of its neighbour. */
export const ASIDES = ["special", "type", "other"] as const;
export type Field = (typeof FIELDS)[number] | (typeof ASIDES)[number];
export type Fields = Partial<Record<Field, string>>;

/** Labels in lower case, with commas between them. A full stop may be left out, and "armour" is also "armor". */
export type Spellings = Partial<Record<Field, string>>;

export const COMMON_LABELS: Spellings = {
  ac: "armour class, armour, ac, aac, a.c.",
  hd: "hit dice, hit die, hd, h.d.",
  hp: "hit points, hit point, hp",
  level: "level, lvl",
  attacks:
    "no. of attacks, number of attacks, # of attacks, # attacks, # at, # att, attacks, attack, att, atts, atk, atks",
  missiles: "missile attacks, missile attack, ranged attacks, ranged attack",
  damage: "damage, dam, dmg, dg, d",
  move: "movement rate, move rate, movement, move, mv, speed",
  saves: "saving throws, saving throw, save as, saves as, saves, save, sv",
  morale: "morale, ml",
  xp: "xp value, xp, x.p. value, x.p., experience, challenge level/xp, cl/xp, level/xp value, level/x.p. value",
  special: "special, special attacks, special defenses, special defences, special abilities, sa, sd",
  type: "type",
  other:
    "thac0, thaco, attack bonus, ab, alignment, al, no. appearing, number appearing, # appearing, no. app., # app., " +
    "no. enc., # enc., na, treasure type, treasure, tt, hoard class, frequency, rarity, size, intelligence, habitat, " +
    "climate, terrain, environment, organization, organisation, diet",
};

/** What varies between spellings of one label: "No. of". */
const DOTS_AND_SPACES = /[.\s]/g;
/** A figure, which may be negative or a fraction, or a word in place of one: "-2". */
const FIGURE = /^([-<]?[\d½¼?]|(none|nil|n\/a|varies)\b)/i;
/** A figure, or a way of moving: "fly 180'". */
const PACE = /^(\d|(none|nil|n\/a|varies|fly|swim|near|close|far|double|triple)\b)/i;
/** A figure, a class and level, or a normal human: "as F2". */
const SAVES = /^(as )?([a-z]{0,2} ?\d|n[mh]\b)/i;
/** Dice, a figure or a weapon: "by weapon". */
const DAMAGE = /^(\d|d\d|by )/i;
/** A count, a weapon with its damage, or the lack of any: "bite (1d6)". */
const ATTACKS = /^(\[?\d|(none|nil|by weapon)\b|[a-z ]{1,30}[(~])/i;
/** How the fields that are not imported begin: "Chaotic evil". */
const DESCRIPTION =
  /^([-+\d]|[a-z]\b|(none|nil|any|see|law\w*|neutral|chao\w*|very|\w*common|rare|unique|tiny|small|medium|large|huge|gigantic|non|animal|semi|low|average|high|hoard|cache)\b)/i;

/** How each field's value begins. A word that could be a label is surely one if this follows it. */
export const VALUES: Record<Field, RegExp> = {
  ac: FIGURE,
  hd: FIGURE,
  hp: FIGURE,
  level: FIGURE,
  attacks: ATTACKS,
  missiles: ATTACKS,
  damage: DAMAGE,
  move: PACE,
  saves: SAVES,
  morale: FIGURE,
  xp: FIGURE,
  special: DESCRIPTION,
  type: DESCRIPTION,
  other: DESCRIPTION,
};

/** A label as it is written, as a key: "No. of\nAttacks" is "noofattacks". */
export const keyOf = (label: string): string =>
  label.toLowerCase().replace(DOTS_AND_SPACES, "").replace("armour", "armor");

export const isAside = (field: string): boolean => ASIDES.some((aside) => aside === field);

export interface Vocabulary {
  /** Any label, as words of their own. */
  pattern: RegExp;
  fieldOf: (label: string) => Field | undefined;
}

const patternFor = (label: string): string =>
  label.replaceAll(".", "\\.?").replaceAll(" ", "\\s{0,2}").replace("armour", "armou?r");

export function vocabularyOf(lists: readonly Spellings[]): Vocabulary {
  const labels = [...FIELDS, ...ASIDES]
    .flatMap((field) => lists.flatMap((list) => list[field]?.split(", ") ?? []).map((label) => ({ label, field })))
    .sort((a, b) => b.label.length - a.label.length);
  const fields = new Map(labels.map(({ label, field }) => [keyOf(label), field]));
  const any = labels.map(({ label }) => patternFor(label)).join("|");
  return {
    pattern: new RegExp(`(?<![a-z])(?:${any})(?![a-z]|[-'][a-z])`, "gi"),
    fieldOf: (label) => fields.get(keyOf(label)),
  };
}
