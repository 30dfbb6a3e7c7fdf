// The books whose stat blocks are known. To teach the reader another, add a record here.

import { groupBy } from "../rules/plain.ts";
import { armourIn, type ArmourScale } from "./fields/armour.ts";
import type { Entry } from "./page/entries.ts";
import { COMMON_LABELS, keyOf, vocabularyOf, type Field, type Spellings } from "./page/vocabulary.ts";

/** A speed in Shadowdark's words: "double near". */
const NEAR = /^((double|triple) )?(near|close|far)\b/i;
/** A speed in inches, with their mark or too odd a figure for feet: `12"`. */
const INCHES = /^\d+ ?"|^([1-9]|[12][1-9]|3[1-6])(?![\d']| ?f)/;
/** A speed for a Turn, and then its third for a round: "120' (40')". */
const TURN_AND_ROUND = /^(60|90|\d{3}) ?(['f]\S*)? ?\((?:[2-9]0|1[1-9]0)\b/;
/** A speed that few creatures make in a round: "120'". */
const FAST = /^(90|\d{3})/;
/** A speed with no unit that is too great for inches: "60". */
const BARE_FEET = /^([4-9]\d|\d{3})$/;
/** One figure for every save: "16". */
const ONE_SAVE = /^\d+$/;
/** Saves given as one figure or five: "D12 W13". */
const SAVES_AS_FIGURES = /^\d+$|^d ?\d+\W*w/i;
/** Saves given as a class: "Fighter 2". */
const SAVES_AS_CLASS = /^(?!d ?\d+\W*w)[a-z]/i;

type Sign = (entry: Entry) => boolean;

export interface Style {
  scale: ArmourScale;
  /** The lowest and highest Armour Class that it prints. */
  armour: readonly [number, number];
  /** What a figure for movement counts: feet a Turn, feet a round, or tens of feet a Turn. */
  pace: "turn" | "round" | "inches";
  /** Its figure for movement is kept as it is printed, though the book means it for a round. */
  mayBePerRound?: boolean;
  /** Labels of its own. */
  labels?: Spellings;
  /** Any one of these shows that a stat block is in this style, unless an earlier style's sign does too. */
  signs: readonly Sign[];
}

const labelled =
  (...labels: string[]): Sign =>
  (entry) =>
    labels.some((label) => entry.labels.includes(keyOf(label)));
const reads =
  (field: Field, pattern: RegExp): Sign =>
  ({ fields }) =>
    pattern.test(fields[field] ?? "");
const both =
  (a: Sign, b: Sign): Sign =>
  (entry) =>
    a(entry) && b(entry);

const DESCENDING = [-Infinity, 9] as const;
const FROM_TEN_DOWN = [-Infinity, 10] as const;
const ASCENDING = [10, Infinity] as const;
const ANY = [-Infinity, Infinity] as const;

/** The most particular come first. */
const STYLES = {
  shadowdark: {
    scale: "ascending",
    armour: ANY,
    pace: "turn",
    labels: { level: "lv" },
    signs: [reads("move", NEAR), both(labelled("lv"), labelled("atk"))],
  },
  osric: {
    scale: "adnd",
    armour: FROM_TEN_DOWN,
    pace: "turn",
    labels: {
      attacks: "melee attacks, melee attack",
      other: "no. encountered, senses, lair chance, lair probability, loot",
    },
    signs: [labelled("melee attacks", "no. encountered", "lair chance")],
  },
  darkDungeons: {
    scale: "descending",
    armour: FROM_TEN_DOWN,
    pace: "turn",
    mayBePerRound: true,
    labels: { other: "wandering group, lair group, power reserve" },
    signs: [labelled("wandering group", "lair group")],
  },
  swordsAndWizardry: {
    scale: "descending",
    armour: DESCENDING,
    pace: "inches",
    signs: [both(reads("saves", ONE_SAVE), reads("move", INCHES))],
  },
  ascendingOse: {
    scale: "ascending",
    armour: ASCENDING,
    pace: "turn",
    signs: [labelled("aac"), reads("saves", SAVES_AS_FIGURES)],
  },
  adnd: {
    scale: "adnd",
    armour: FROM_TEN_DOWN,
    pace: "inches",
    labels: {
      damage: "damage/attack, damage/attacks",
      other: "% in lair, magic resistance, psionic ability, attack/defense modes, climate/terrain, activity cycle",
    },
    signs: [reads("move", INCHES), labelled("damage/attack", "% in lair")],
  },
  basicExpert: {
    scale: "descending",
    armour: DESCENDING,
    pace: "turn",
    signs: [reads("move", TURN_AND_ROUND), reads("move", BARE_FEET), reads("saves", SAVES_AS_FIGURES)],
  },
  basicFantasy: {
    scale: "basicFantasy",
    armour: ASCENDING,
    pace: "round",
    signs: [
      both(labelled("save as", "# at", "no. of attacks"), reads("saves", SAVES_AS_CLASS)),
      ({ fields: { move = "", saves = "", damage }, labels }) =>
        (SAVES_AS_CLASS.test(saves) || (damage !== undefined && !labels.includes("armor"))) &&
        !FAST.test(move) &&
        !TURN_AND_ROUND.test(move),
    ],
  },
  lamentations: {
    scale: "lotfp",
    armour: ASCENDING,
    pace: "turn",
    signs: [labelled("armour"), reads("move", TURN_AND_ROUND)],
  },
} as const satisfies Record<string, Style>;

const ALL: readonly Style[] = Object.values(STYLES);
/** For a stat block with no sign of any style, on a page with none: the first that prints such an Armour Class. */
const USUAL: readonly Style[] = [STYLES.basicExpert, STYLES.adnd, STYLES.lamentations];

export const VOCABULARY = vocabularyOf([COMMON_LABELS, ...ALL.map(({ labels = {} }) => labels)]);

function fits({ armour: [lowest, highest] }: Style, { fields }: Entry): boolean {
  const { first } = armourIn(fields.ac ?? "") ?? {};
  return first === undefined || (first >= lowest && first <= highest);
}

export interface Recognised {
  style: Style;
  /** The stat block or its page shows a sign of the style. */
  isShown: boolean;
}

/** A GM who chooses Basic Fantasy's scale means its movement too, unless that is plainly a Turn's. */
export function onScale(recognised: Recognised, { fields: { move = "" } }: Entry, scale?: ArmourScale): Recognised {
  const isPerRound = scale === "basicFantasy" && !FAST.test(move) && !TURN_AND_ROUND.test(move);
  return isPerRound ? { style: STYLES.basicFantasy, isShown: true } : recognised;
}

/** Gives each entry the style that it shows, or else the one that most of its page shows. */
export function recogniser(page: readonly Entry[]): (entry: Entry) => Recognised {
  const shownBy = (entry: Entry): Style | undefined =>
    ALL.find((style) => fits(style, entry) && style.signs.some((sign) => sign(entry)));
  const shown = groupBy(page, shownBy);
  const count = (style: Style): number => shown.get(style)?.length ?? 0;
  const commonest = ALL.filter((style) => count(style) * 2 > page.length - (shown.get(undefined)?.length ?? 0));
  return (entry) => {
    const style = shownBy(entry) ?? commonest.find((each) => fits(each, entry));
    return { style: style ?? USUAL.find((each) => fits(each, entry)) ?? STYLES.basicExpert, isShown: Boolean(style) };
  };
}
