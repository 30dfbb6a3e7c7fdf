import { FORMULA } from "../dice.ts";
import { choice, decimal, flag, group, MILLION, patterned, text, whole } from "./fields.ts";
import type { ValueOf } from "./shapes.ts";

export const ITEM_TYPES = ["weapon", "armour", "gear", "spell"] as const;
export const PLACES = ["worn", "pack", "dropped", "lost"] as const;
const HANDS = ["none", "main", "off"] as const;
export const WEAPON_KINDS = ["melee", "bow", "missile", "firearm"] as const;
export const ARMOUR_KINDS = ["light", "medium", "heavy", "piece", "shield"] as const;
export type Hand = (typeof HANDS)[number];

const carried = {
  description: text(),
  place: choice(PLACES),
  /** The hand that holds it, or that it fell from. */
  hand: choice(HANDS),
  /** Its first worn slot or its first number in the pack; 0 for neither. */
  slot: whole(0, 0, MILLION * MILLION),
  quantity: whole(1, 0, MILLION),
  /** How many go in one slot. */
  bundle: whole(1, 1, MILLION),
  long: flag(),
  tiny: flag(),
  /** A net, rope or the like: one more die when wrestling. */
  net: flag(),
  /** Silver for one, at Quality 3. */
  price: decimal(0, 0, MILLION),
};

const wearing = {
  quality: whole(3, 1, 5),
  /** On armour, the points of bonus lost. */
  notches: whole(0, 0, 999),
};

export const WeaponData = group({
  ...carried,
  ...wearing,
  kind: choice(WEAPON_KINDS),
  damage: patterned(FORMULA, "d6"),
  style: choice(["auto", "hard", "fast"]),
  blunt: flag(),
  twoHanded: flag(),
  /** Claws and teeth: no slot, no hand and no wear. */
  natural: flag(),
  /** How many times it strikes when its owner makes all their attacks in one action. */
  routine: whole(0, 0, 12),
  broken: flag(),
  exploded: flag(),
  /** In feet. A melee weapon with a range can be thrown. */
  range: group({ short: whole(0), medium: whole(0), long: whole(0) }),
  /** The `supply` of the gear that it shoots; blank if shots are not counted. */
  ammunition: text(),
  reloadRounds: whole(0, 0, 99),
  loaded: flag(true),
  roundsSpentLoading: whole(0, 0, 99),
  clubDamage: patterned(FORMULA, "d4"),
});

export const ArmourData = group({ ...carried, ...wearing, kind: choice(ARMOUR_KINDS) });

export const GearData = group({
  ...carried,
  /** What it counts as for weapons and lamps that use something up, such as "arrows" or "oil". */
  supply: text(),
  light: group({
    /** In feet; 0 for anything that gives no light. */
    radius: whole(0, 0, 999),
    turns: whole(6, 1),
    turnsBurnt: whole(0),
    lit: flag(),
    /** The `supply` that refills it; blank if it burns itself up. */
    fuel: text(),
  }),
});

export const SpellData = group({
  description: text(),
  level: whole(1, 1, 9),
  /** How many slots hold it, and how many of those have been spent. */
  prepared: whole(0, 0, 99),
  cast: whole(0, 0, 99),
});

interface Identity<Type extends string> {
  id: string;
  type: Type;
  name: string;
  img: string;
  /** The document that a new item is a copy of, so that its effects and flags go with it. */
  copyOf?: string;
}

export type Weapon = Identity<"weapon"> & ValueOf<typeof WeaponData>;
export type Armour = Identity<"armour"> & ValueOf<typeof ArmourData>;
export type Gear = Identity<"gear"> & ValueOf<typeof GearData>;
export type Spell = Identity<"spell"> & ValueOf<typeof SpellData>;
/** Anything that is carried. */
export type Item = Weapon | Armour | Gear;

export const ITEM_DATA = { weapon: WeaponData, armour: ArmourData, gear: GearData, spell: SpellData };
