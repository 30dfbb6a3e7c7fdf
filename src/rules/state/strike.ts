import { choice, flag, group, list, text, whole, wholeOrNone } from "./fields.ts";
import type { ValueOf } from "./shapes.ts";

export const MANOEUVRES = ["attack", "charge", "disarm", "stun"] as const;
export const GRIPS = ["plain", "club", "thrown"] as const;
export const RANGES = ["short", "medium", "long", "beyond"] as const;
export type Grip = (typeof GRIPS)[number];
export type RangeBand = (typeof RANGES)[number];

const intent = {
  who: text(),
  target: text(),
  manoeuvre: choice(MANOEUVRES),
  /** An item's id; blank for fists. */
  weapon: text(),
  grip: choice(GRIPS),
  range: choice(RANGES),
  situational: whole(0, -99, 99),
  sneak: flag(),
  /** Where it is one of several: what stands in for the base attack bonus, and the price of two weapons. */
  base: wholeOrNone(-99, 99),
  splitPenalty: whole(0),
  riposte: flag(),
  riposteBonus: whole(0),
};

/** An attack that is about to be rolled. */
export const Strike = group(intent);
export type Strike = ValueOf<typeof Strike>;

/** A strike whose d20 has fallen. */
export const Blow = group({
  ...intent,
  natural: whole(1, 1, 20),
  total: whole(0, -9999),
  against: whole(0, -9999),
  /** The d20 of the defence roll, where there was one. */
  defenseFace: wholeOrNone(1, 20),
  /** Set on a blow rolled with no target, which waits to be applied. Its damage has been rolled already. */
  swing: text(),
  damageFaces: list(whole(1, 1, 1000)),
});
export type Blow = ValueOf<typeof Blow>;
