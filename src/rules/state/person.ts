import { FORMULA_OR_BLANK } from "../dice.ts";
import { BILLION, choice, each, flag, group, list, patterned, text, whole, wholeOrNone } from "./fields.ts";
import type { Combatant } from "./fight.ts";
import type { Item, Spell } from "./item.ts";
import type { ValueOf } from "./shapes.ts";
import { Blow } from "./strike.ts";

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export const CLASSES = ["fighter", "cleric", "magic-user", "specialist", "dwarf", "elf", "halfling"] as const;
export const SAVES = ["paralyze", "poison", "breath", "device", "magic"] as const;
export const SKILLS = [
  "architecture",
  "bushcraft",
  "climb",
  "languages",
  "openDoors",
  "search",
  "sleightOfHand",
  "sneakAttack",
  "stealth",
  "surgery",
  "tinker",
] as const;
export const BONUSES = ["attack", "defense", "damage", "saves"] as const;
export const POLICIES = ["ask", "auto", "never"] as const;
export const COINS = ["gold", "silver", "copper"] as const;
export const SIDES = ["party", "foes"] as const;
export const SHARES = ["full", "half", "none"] as const;
export const SPELL_LEVELS = [
  "level1",
  "level2",
  "level3",
  "level4",
  "level5",
  "level6",
  "level7",
  "level8",
  "level9",
] as const;
/** In the order of a d12. */
export const BODY_PARTS = [
  "leftLeg",
  "rightLeg",
  "foot",
  "leftArm",
  "rightArm",
  "hand",
  "shoulder",
  "belly",
  "chest",
  "face",
  "eye",
  "head",
] as const;
const OVERRIDES = [...ABILITIES, ...SAVES, ...SKILLS, "hitDie", "baseAttack", "hard", "fast", "speed"] as const;

export type Ability = (typeof ABILITIES)[number];
export type ClassName = (typeof CLASSES)[number];
export type Save = (typeof SAVES)[number];
export type Skill = (typeof SKILLS)[number];
export type Bonus = (typeof BONUSES)[number];
export type Override = (typeof OVERRIDES)[number];

export const Coins = each(COINS, whole(0, 0, BILLION));
export type Coins = ValueOf<typeof Coins>;

const holder = { coins: Coins, notes: text() };

const creature = {
  ...holder,
  bank: Coins,
  packOn: flag(true),
  /** On the party's side, but not travelling with it. */
  away: flag(),
  abilities: each(ABILITIES, whole(10, 1, 30)),
  /** Points spent on each skill. */
  skills: each(SKILLS, whole(0, 0, 99)),
  flesh: group({ value: whole(8, -99999, 9999), max: whole(8, 1) }),
  grit: group({ value: whole(0), max: whole(0) }),
  wounds: list(group({ place: choice(BODY_PARTS), note: text(), treated: flag() })),
  /** Rounds left before passing out; none above 0 Flesh. */
  countdown: wholeOrNone(0, 999),
  fellThisRound: flag(),
  exerted: flag(),
  /** Dead or unconscious whatever their Flesh says. */
  slain: flag(),
  knockedOut: flag(),
  turnsTravelled: whole(0),
  naturalArmour: whole(0, -20, 30),
  /** What Active Effects change. */
  bonus: each(BONUSES, whole(0, -99, 99)),
  /** A number here replaces the one that the rules would work out. */
  override: each(OVERRIDES, wholeOrNone(-99, 999)),
  swings: list(Blow),
  /** A character's experience; what an NPC is worth, or as a hireling has earned. */
  xp: whole(0, 0, BILLION),
  /** By spell level. A number here replaces the class's. */
  spellSlots: each(SPELL_LEVELS, wholeOrNone(0, 99)),
};

const character = {
  class: choice(CLASSES),
  /** What each level has added: its hit die, or from level 10 a flat figure. Flesh and Grit come from their sum. */
  hitDieRolls: list(whole(1, 1, 999)),
  nextLevelXp: wholeOrNone(0, BILLION),
  languages: text(),
};
const npc = {
  /** Goes through the dying countdown like a character. */
  lingers: flag(),
  morale: wholeOrNone(2, 12),
  /** Each token rolls its own Flesh when it is placed: on `fleshDice`, or if that is blank, a hit die for each level. */
  rollsFlesh: flag(),
  fleshDice: patterned(FORMULA_OR_BLANK, ""),
};

export const CharacterData = group({
  ...creature,
  ...character,
  level: whole(1, 0, 99),
  side: choice(SIDES, "party"),
  share: choice(SHARES, "full"),
  policy: group({ riposte: choice(POLICIES, "ask"), parry: choice(POLICIES, "ask") }),
});

const npcEntries = {
  ...creature,
  ...npc,
  level: whole(0, 0, 99),
  side: choice(SIDES, "foes"),
  share: choice(SHARES, "half"),
  policy: group({ riposte: choice(POLICIES, "auto"), parry: choice(POLICIES, "never") }),
};
export const NpcData = group(npcEntries);
const ContainerData = group(holder);

/** The rules see everyone alike: what an actor's type does not store takes its default. */
export const PersonData = group({ ...npcEntries, ...character });

export const ACTOR_DATA = { character: CharacterData, npc: NpcData, container: ContainerData };

/** The part of a bonus that comes from a named Active Effect. */
export interface Effect {
  name: string;
  bonus: Bonus;
  value: number;
}

export type Person = ValueOf<typeof PersonData> & {
  id: string;
  /** A placeholder is a row in the tracker with nobody behind it. */
  type: keyof typeof ACTOR_DATA | "placeholder";
  items: Item[];
  spells: Spell[];
  effects: readonly Effect[];
  /** Their row in the fight at hand, whether or not it has begun. */
  combatant: Combatant | null;
};
