// The character classes. Modules add to this table and change it, so a class is looked up each time that it is needed.

import type { ActorState } from "../state/actor.ts";
import type { Save, Skill } from "../state/names.ts";

/** What each save must equal or beat, from one level up to the next band's. */
export type SaveBand = { from: number } & Record<Save, number>;

export interface CharacterClass {
  /** Full i18n keys: the class's name, and its line in the character maker. */
  label: string;
  summary: string;
  hitDie: number;
  /** The die rolled at level 1, and the least that it counts as. */
  firstDie: number;
  leastFirstRoll: number;
  /** Stands in for the hit die from level 10. */
  lateGain: number;
  xpForSecond: number;
  /** The base attack bonus at each level from 1. The last holds for every later level. */
  attackBonus: number[];
  saves: SaveBand[];
  /** Skills that start above 1 in 6, with the levels at which each rises by 1 more. */
  skillGifts: Partial<Record<Skill, { rating: number; risesAt: number[] }>>;
  skillPoints: { first: number; perLevel: number };
  /** At each level from 1, the slots of each spell level. The last row holds for every later level. */
  spellSlots: number[][];
  /** Slugs from the spell compendium, which a new character knows. One of each is prepared, in order, while slots last. */
  startingSpells: string[];
  /** It keeps its Dexterity bonus in armour of any weight. */
  armourTrained: boolean;
  /** Slugs from the equipment compendium, which a new character has for nothing. */
  freeKit: string[];
  /** Slugs to buy in order while the silver lasts. Of an inner list, only the first that can be afforded is bought. */
  kit: (string | string[])[];
  /** How often the dice pick it for a rolled character, against the other classes' weights. */
  weight: number;
}

/** What a class has unless it says otherwise. */
export const DEFAULTS = {
  attackBonus: [1],
  skillGifts: {},
  skillPoints: { first: 0, perLevel: 0 },
  spellSlots: [],
  startingSpells: [],
  armourTrained: false,
  freeKit: [],
  kit: [],
  weight: 1,
} satisfies Partial<CharacterClass>;

// prettier-ignore
const ARCANE = [[1], [2], [2, 1], [2, 2], [3, 2, 1], [3, 2, 2], [3, 3, 2, 1], [4, 3, 2, 2], [4, 3, 3, 2, 1]];
// prettier-ignore
const HOLY = [[1], [2], [3], [3, 1], [3, 2, 1], [3, 3, 2], [4, 3, 3, 1], [4, 3, 3, 2], [4, 3, 3, 3, 1]];
const GIFTS_RISE_AT = [4, 7, 10];

/** A new character's class, the one whose saves NPCs use, and the stand-in for a class whose module is off. */
export const DEFAULT_CLASS = "fighter";

export const CLASSES: Record<string, CharacterClass> & Record<typeof DEFAULT_CLASS, CharacterClass> = {
  fighter: {
    ...DEFAULTS,
    label: "NB.word.fighter",
    summary: "NB.recruit.gift.fighter",
    hitDie: 8,
    firstDie: 8,
    leastFirstRoll: 8,
    lateGain: 3,
    xpForSecond: 2000,
    saves: [
      { from: 1, paralyze: 14, poison: 12, breath: 15, device: 13, magic: 16 },
      { from: 4, paralyze: 12, poison: 10, breath: 13, device: 11, magic: 14 },
      { from: 7, paralyze: 10, poison: 8, breath: 9, device: 9, magic: 12 },
      { from: 10, paralyze: 8, poison: 6, breath: 7, device: 7, magic: 10 },
      { from: 13, paralyze: 6, poison: 4, breath: 5, device: 5, magic: 8 },
    ],
    attackBonus: [2, 3, 4, 5, 6, 7, 8, 9, 10],
    armourTrained: true,
    weight: 3,
    kit: ["rapier", "parryingdagger", ["leather", "buffcoat"], ["pistol", "pistolmatch"], "morion"],
  },
  cleric: {
    ...DEFAULTS,
    label: "NB.word.cleric",
    summary: "NB.recruit.gift.cleric",
    hitDie: 6,
    firstDie: 6,
    leastFirstRoll: 4,
    lateGain: 2,
    xpForSecond: 1750,
    saves: [
      { from: 1, paralyze: 14, poison: 11, breath: 16, device: 12, magic: 15 },
      { from: 5, paralyze: 12, poison: 9, breath: 14, device: 10, magic: 12 },
      { from: 9, paralyze: 10, poison: 7, breath: 12, device: 8, magic: 9 },
      { from: 13, paralyze: 8, poison: 3, breath: 8, device: 4, magic: 6 },
      { from: 17, paralyze: 6, poison: 2, breath: 6, device: 4, magic: 5 },
    ],
    spellSlots: HOLY,
    startingSpells: ["curelightwounds", "bless", "command", "protectionevil", "removefear", "turnundead"],
    freeKit: ["holysymbol"],
    kit: ["mace", "shield", ["leather", "buffcoat"], "bandages"],
  },
  "magic-user": {
    ...DEFAULTS,
    label: "NB.word.magic-user",
    summary: "NB.recruit.gift.magic-user",
    hitDie: 4,
    firstDie: 6,
    leastFirstRoll: 3,
    lateGain: 1,
    xpForSecond: 2250,
    saves: [
      { from: 1, paralyze: 13, poison: 13, breath: 16, device: 13, magic: 14 },
      { from: 6, paralyze: 11, poison: 11, breath: 14, device: 11, magic: 12 },
      { from: 11, paralyze: 9, poison: 9, breath: 12, device: 9, magic: 8 },
      { from: 16, paralyze: 6, poison: 7, breath: 8, device: 5, magic: 6 },
      { from: 19, paralyze: 5, poison: 6, breath: 7, device: 4, magic: 4 },
    ],
    spellSlots: ARCANE,
    startingSpells: ["sleep", "magicmissile", "shield"],
    freeKit: ["spellbook"],
    kit: ["staff", "dagger", "writingkit", "pistolmatch", "chalk"],
  },
  specialist: {
    ...DEFAULTS,
    label: "NB.word.specialist",
    summary: "NB.recruit.gift.specialist",
    hitDie: 6,
    firstDie: 6,
    leastFirstRoll: 4,
    lateGain: 2,
    xpForSecond: 1500,
    saves: [
      { from: 1, paralyze: 14, poison: 16, breath: 15, device: 14, magic: 14 },
      { from: 5, paralyze: 11, poison: 12, breath: 14, device: 13, magic: 12 },
      { from: 9, paralyze: 9, poison: 10, breath: 12, device: 11, magic: 10 },
      { from: 13, paralyze: 7, poison: 8, breath: 10, device: 9, magic: 8 },
      { from: 17, paralyze: 5, poison: 6, breath: 8, device: 7, magic: 6 },
    ],
    skillPoints: { first: 4, perLevel: 2 },
    weight: 2,
    kit: ["shortsword", "specialisttools", "dagger", "buffcoat", "rope", "grapnel"],
  },
  dwarf: {
    ...DEFAULTS,
    label: "NB.word.dwarf",
    summary: "NB.recruit.gift.dwarf",
    hitDie: 10,
    firstDie: 10,
    leastFirstRoll: 6,
    lateGain: 3,
    xpForSecond: 2200,
    saves: [
      { from: 1, paralyze: 10, poison: 8, breath: 13, device: 9, magic: 12 },
      { from: 4, paralyze: 8, poison: 6, breath: 10, device: 7, magic: 10 },
      { from: 7, paralyze: 6, poison: 4, breath: 7, device: 5, magic: 8 },
      { from: 10, paralyze: 4, poison: 2, breath: 4, device: 3, magic: 6 },
      { from: 12, paralyze: 2, poison: 2, breath: 2, device: 2, magic: 4 },
    ],
    skillGifts: { architecture: { rating: 3, risesAt: GIFTS_RISE_AT } },
    kit: ["axe", "shield", ["mail", "leather"], "morion", "crowbar"],
  },
  elf: {
    ...DEFAULTS,
    label: "NB.word.elf",
    summary: "NB.recruit.gift.elf",
    hitDie: 6,
    firstDie: 6,
    leastFirstRoll: 4,
    lateGain: 2,
    xpForSecond: 3000,
    saves: [
      { from: 1, paralyze: 13, poison: 12, breath: 15, device: 13, magic: 15 },
      { from: 4, paralyze: 11, poison: 10, breath: 13, device: 11, magic: 13 },
      { from: 7, paralyze: 9, poison: 8, breath: 9, device: 9, magic: 11 },
      { from: 10, paralyze: 7, poison: 6, breath: 7, device: 7, magic: 9 },
      { from: 13, paralyze: 5, poison: 4, breath: 5, device: 5, magic: 7 },
      { from: 17, paralyze: 3, poison: 3, breath: 3, device: 3, magic: 5 },
    ],
    skillGifts: { search: { rating: 2, risesAt: GIFTS_RISE_AT } },
    spellSlots: ARCANE,
    startingSpells: ["magicmissile", "charmperson"],
    freeKit: ["spellbook"],
    kit: ["rapier", "dagger", "shortbow", "buffcoat"],
  },
  halfling: {
    ...DEFAULTS,
    label: "NB.word.halfling",
    summary: "NB.recruit.gift.halfling",
    hitDie: 6,
    firstDie: 6,
    leastFirstRoll: 4,
    lateGain: 2,
    xpForSecond: 2000,
    saves: [
      { from: 1, paralyze: 10, poison: 8, breath: 13, device: 9, magic: 12 },
      { from: 2, paralyze: 8, poison: 6, breath: 10, device: 7, magic: 10 },
      { from: 4, paralyze: 6, poison: 4, breath: 7, device: 5, magic: 8 },
      { from: 6, paralyze: 4, poison: 2, breath: 4, device: 3, magic: 6 },
      { from: 8, paralyze: 2, poison: 2, breath: 2, device: 2, magic: 4 },
    ],
    skillGifts: { bushcraft: { rating: 3, risesAt: GIFTS_RISE_AT }, stealth: { rating: 5, risesAt: [] } },
    kit: ["shortsword", "sling", ["leather", "buffcoat"], "pipe", "rope"],
  },
};

export const classNames = (): string[] => Object.keys(CLASSES);

export const isClass = (name: string): boolean => Object.hasOwn(CLASSES, name);

export const classNamed = (name: string): CharacterClass =>
  (isClass(name) ? CLASSES[name] : undefined) ?? CLASSES[DEFAULT_CLASS];

/** Only a character has one. */
export const classOf = (person: ActorState): CharacterClass | undefined =>
  person.type === "character" ? classNamed(person.class) : undefined;

/** The entry for a level in a list that starts at level 1, whose last entry holds for every later level. */
export const atLevel = <T>(byLevel: readonly T[], level: number): T | undefined =>
  level > 0 && byLevel.length > 0 ? byLevel[Math.min(level, byLevel.length) - 1] : undefined;

export const LAST_ROLLED_LEVEL = 9;

/** The XP needed doubles up to level 9. Each later level adds the figure for level 8. */
export function xpForLevel(name: string, level: number): number {
  if (level < 2) return 0;
  if (level <= LAST_ROLLED_LEVEL) return classNamed(name).xpForSecond * 2 ** (level - 2);
  return xpForLevel(name, LAST_ROLLED_LEVEL) + (level - LAST_ROLLED_LEVEL) * xpForLevel(name, 8);
}
