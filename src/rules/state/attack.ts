import * as v from "valibot";
import { MANOEUVRES } from "../combat/manoeuvres.ts";
import {
  choiceField,
  booleanField,
  schemaField,
  arrayField,
  stringField,
  integerField,
  nullableIntegerField,
} from "./fields.ts";
import type { DeepReadonly } from "./readonly.ts";

export { MANOEUVRES };

export const GRIPS = ["plain", "club", "thrown"] as const;
export const RANGES = ["short", "medium", "long", "beyond"] as const;
export type Grip = (typeof GRIPS)[number];
export type RangeBand = (typeof RANGES)[number];

const intent = {
  who: stringField(),
  target: stringField(),
  manoeuvre: v.optional(v.picklist(MANOEUVRES), "attack"),
  /** An item's id; blank for fists. */
  weapon: stringField(),
  grip: choiceField(GRIPS),
  range: choiceField(RANGES),
  situational: integerField(0, -99, 99),
  sneak: booleanField(),
  /** In a series: the figure that replaces the base attack bonus, and the penalty for using two weapons. */
  base: nullableIntegerField(-99, 99),
  splitPenalty: integerField(0),
  riposte: booleanField(),
  riposteBonus: integerField(0),
};

/** An attack that is about to be rolled. */
export const AttackIntent = schemaField(intent);
export type AttackIntent = DeepReadonly<v.InferOutput<typeof AttackIntent>>;

/** An attack whose d20 has been rolled. */
export const RolledAttack = schemaField({
  ...intent,
  natural: integerField(1, 1, 20),
  total: integerField(0, -9999),
  /** The defence that it met. */
  against: integerField(0, -9999),
  /** The d20 of the defence roll, where there was one. */
  defenseFace: nullableIntegerField(1, 20),
  /** The id of an attack rolled with no target, which waits to be applied. Its damage has been rolled already. */
  swing: stringField(),
  damageFaces: arrayField(integerField(1, 1, 1000)),
  /** It was rolled in a private roll mode. */
  secret: booleanField(),
});
export type RolledAttack = DeepReadonly<v.InferOutput<typeof RolledAttack>>;

/** A gambit that has been rolled. */
export const Gambit = schemaField({
  id: stringField(),
  outcome: choiceField(["success", "partial", "fumble"]),
  target: stringField(),
  weapon: stringField(),
  grip: choiceField(GRIPS),
  /** 0 outside a fight. */
  round: integerField(0, 0, 99999),
  /** It was rolled in a private roll mode. */
  secret: booleanField(),
});
export type Gambit = DeepReadonly<v.InferOutput<typeof Gambit>>;
