import type * as v from "valibot";
import { FORMULA } from "../dice.ts";
import {
  choiceField,
  numberField,
  booleanField,
  schemaField,
  MILLION,
  patternField,
  stringField,
  integerField,
  htmlField,
  nullableIntegerField,
} from "./fields.ts";
import { Power } from "./power.ts";
import type { DeepReadonly, Shallow } from "./readonly.ts";

export const ITEM_TYPES = ["weapon", "armour", "gear", "spell", "feature"] as const;
export const PLACES = ["worn", "pack", "dropped", "lost"] as const;
const HANDS = ["none", "main", "off"] as const;
export const WEAPON_KINDS = ["melee", "bow", "missile", "firearm"] as const;
export const ARMOUR_KINDS = ["light", "medium", "heavy", "piece", "shield"] as const;
export type Hand = (typeof HANDS)[number];

const placement = {
  place: choiceField(PLACES),
  /** The hand that holds it, or that it fell from. */
  hand: choiceField(HANDS),
  /** Its first worn slot or its first number in the pack; 0 for neither. */
  slot: integerField(0, 0, MILLION * MILLION),
  quantity: integerField(1, 0, MILLION),
  /** In a container, the UUID of whoever put it there. */
  leftBy: stringField(),
};

/**
 * An item of a module's own type is carried as gear. Its `system` is the module's, so where it lies is kept in its
 * flags, at this path.
 */
export const PLACEMENT_PATH = "flags.notched-blades.placement";
export const Placement = schemaField(placement);

/** Foundry names a module's types after the module: `reliquary.relic`. */
export const isModuleType = (type: string): boolean => type.includes(".");

/** Spells and features are known, and never lie anywhere. */
export const isCarriedType = (type: string): boolean => type !== "spell" && type !== "feature";

const carried = {
  description: htmlField(),
  ...placement,
  /** How many go in one slot. */
  bundle: integerField(1, 1, MILLION),
  long: booleanField(),
  tiny: booleanField(),
  /** A net, rope or the like: one more die when wrestling. */
  net: booleanField(),
  /** A hook or a peg leg: what it makes good for someone who has lost one. */
  replaces: choiceField(["nothing", "hand", "leg"]),
  /** Silver for one, at Quality 3. */
  price: numberField(0, 0, MILLION),
  /** It sells for its whole price, and is worth XP when it is brought home. */
  treasure: booleanField(),
  /** It has given that XP, or was bought and never will. */
  xpPaid: booleanField(),
};

const wearing = {
  quality: integerField(3, 1, 5),
  /** On armour, the points of bonus lost. */
  notches: integerField(0, 0, 999),
};

export const WeaponData = schemaField({
  ...carried,
  ...wearing,
  kind: choiceField(WEAPON_KINDS),
  damage: patternField(FORMULA, "d6"),
  style: choiceField(["auto", "hard", "fast"]),
  blunt: booleanField(),
  twoHanded: booleanField(),
  /** Claws and teeth: no slot, no hand and no wear. */
  natural: booleanField(),
  /** How many times it strikes when its owner makes all their attacks in one action. */
  routine: integerField(0, 0, 12),
  broken: booleanField(),
  exploded: booleanField(),
  /** In feet. A melee weapon with a range can be thrown. */
  range: schemaField({ short: integerField(0), medium: integerField(0), long: integerField(0) }),
  /** The `supply` of the gear that it shoots; blank if shots are not counted. */
  ammunition: stringField(),
  reloadRounds: integerField(0, 0, 99),
  loaded: booleanField(true),
  roundsSpentLoading: integerField(0, 0, 99),
  clubDamage: patternField(FORMULA, "d4"),
  attackBonus: integerField(0, -99, 99),
  damageBonus: integerField(0, -99, 99),
  neverWears: booleanField(),
  /** It follows each blow that deals damage. */
  power: Power,
});

export const ArmourData = schemaField({
  ...carried,
  ...wearing,
  kind: choiceField(ARMOUR_KINDS),
  /** A number here replaces its kind's. */
  bonus: nullableIntegerField(0, 30),
});

export const GearData = schemaField({
  ...carried,
  /** What it counts as for weapons and lamps that use something up, such as "arrows" or "oil". */
  supply: stringField(),
  light: schemaField({
    /** In feet; 0 for anything that gives no light. */
    radius: integerField(0, 0, 999),
    turns: integerField(6, 1),
    turnsBurnt: integerField(0),
    lit: booleanField(),
    /** The `supply` that refills it; blank if it burns itself up. */
    fuel: stringField(),
  }),
  power: Power,
});

export const SpellData = schemaField({
  description: htmlField(),
  level: integerField(1, 1, 9),
  /** How many slots hold it, and how many of those have been spent. */
  prepared: integerField(0, 0, 99),
  cast: integerField(0, 0, 99),
  /** How many of the castings prepared the GM has allowed without a slot. */
  extra: integerField(0, 0, 99),
  power: Power,
});

/** A breath, a gaze, a knack, or the works of a trap. It is not carried, and takes no slot. */
export const FeatureData = schemaField({ description: htmlField(), power: Power });

interface Identity<Type extends string> {
  id: string;
  type: Type;
  name: string;
  img: string;
  /** The document that a new item is a copy of, so that its effects and flags go with it. */
  copyOf?: string;
  /** Its stored type, if that is a module's. */
  moduleType?: string;
}

export type Weapon = Identity<"weapon"> & Shallow<v.InferOutput<typeof WeaponData>>;
export type Armour = Identity<"armour"> & Shallow<v.InferOutput<typeof ArmourData>>;
export type Gear = Identity<"gear"> & Shallow<v.InferOutput<typeof GearData>>;
export type Spell = DeepReadonly<Identity<"spell"> & v.InferOutput<typeof SpellData>>;
export type Feature = DeepReadonly<Identity<"feature"> & v.InferOutput<typeof FeatureData>>;
/** Anything that is carried. */
export type ItemState = Weapon | Armour | Gear;

export const ITEM_DATA = {
  weapon: WeaponData,
  armour: ArmourData,
  gear: GearData,
  spell: SpellData,
  feature: FeatureData,
};
