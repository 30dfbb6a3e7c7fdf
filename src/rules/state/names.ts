// The keys and choices in an actor's stored data.

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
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
export const STYLES = ["plain", "cautious", "reckless", "brawler", "master"] as const;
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
export const OVERRIDES = [...ABILITIES, ...SAVES, ...SKILLS, "hitDie", "baseAttack", "hard", "fast", "speed"] as const;

export type Ability = (typeof ABILITIES)[number];
export type Save = (typeof SAVES)[number];
export type Skill = (typeof SKILLS)[number];
export type Style = (typeof STYLES)[number];
export type BodyPart = (typeof BODY_PARTS)[number];
export type Bonus = (typeof BONUSES)[number];
export type Override = (typeof OVERRIDES)[number];
