import { choice, flag, group, list, text, whole, wholeOrNone } from "./fields.ts";
import { LARGEST_STANCE } from "./settings.ts";
import type { ValueOf } from "./shapes.ts";
import { Blow, MANOEUVRES, Strike } from "./strike.ts";

export const SERIES = ["multiple", "split", "routine"] as const;
export const INVERSIONS = ["improveInitiative", "improveDefense"] as const;
export const OTHER_ACTIONS = ["cast", "move", "flee", "other"] as const;
export const ATTACK_ACTIONS = [...MANOEUVRES, "gambit", ...SERIES] as const;
export const ACTIONS = [...ATTACK_ACTIONS, "wrestle", "reload", ...INVERSIONS, ...OTHER_ACTIONS] as const;
export const OFF_HAND_USES = ["guard", "press", "split"] as const;
export type Action = (typeof ACTIONS)[number];

export const Declaration = group({
  action: choice(["none", ...ACTIONS]),
  target: text(),
  /** Above 0 is aggressive, below 0 defensive. */
  stance: whole(0, -LARGEST_STANCE, LARGEST_STANCE),
  offHand: choice(OFF_HAND_USES),
  words: text(),
  /** Whether it was a melee action when it was made, and so engages its target. */
  engages: flag(),
});
export type Declaration = ValueOf<typeof Declaration>;

export const CombatantData = group({
  initiativeFace: wholeOrNone(1, 6),
  defenseFace: wholeOrNone(1, 999),
  declaration: Declaration,
  acted: flag(),
  charged: flag(),
  riposted: flag(),
  wrestled: flag(),
  /** Those they have attacked in melee this round. */
  attacked: list(text()),
  parriesUsed: whole(0),
  /** How many more round ends the condition lasts. */
  stunned: whole(0),
  down: whole(0),
  wrestlingDiceLost: whole(0),
  /** Their morale has broken. */
  routed: flag(),
  group: text(),
  /** The GM's figure for the outnumbered penalty. */
  outnumbered: wholeOrNone(0, 99),
});

export type Combatant = ValueOf<typeof CombatantData> & { id: string; initiative: number | null };

const Offer = group({ to: text(), against: text(), bonus: whole(0) });
export type Offer = ValueOf<typeof Offer>;

const Hold = group({ members: list(text()), sides: list(list(text())), winners: list(text()) });
export type Hold = ValueOf<typeof Hold>;

export const FightData = group({
  phase: choice(["declare", "act"]),
  lastRoundEnded: whole(0, 0, 99999),
  /** Ripostes on offer. */
  offers: list(Offer),
  /** The blow, if any, that waits for its target to parry or decline, and the strikes queued behind it. */
  waiting: list(Blow),
  queued: list(Strike),
  holds: list(Hold),
  /** NPC turns still to be played unasked: the rest of a run that a parry has held up, or all of this round's. */
  mob: choice(["idle", "run", "round"]),
  /** How many of the two calls for morale the foes have had. */
  shocksMet: whole(0, 0, 2),
});

export type Fight = ValueOf<typeof FightData> & {
  id: string;
  /** 0 until it begins. */
  round: number;
  /** An index into `order`. */
  turn: number | null;
  /** Everyone in it, highest initiative first. */
  order: string[];
};
