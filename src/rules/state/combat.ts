import type * as v from "valibot";
import { AttackIntent, MANOEUVRES, RolledAttack } from "./attack.ts";
import {
  arrayField,
  BILLION,
  booleanField,
  choiceField,
  integerField,
  LEAST_FLESH,
  nullableIntegerField,
  numberField,
  recordField,
  schemaField,
  stringField,
} from "./fields.ts";
import { SIDES } from "./names.ts";
import { Lasting } from "./power.ts";
import type { DeepReadonly, Shallow } from "./readonly.ts";
import { LARGEST_STANCE } from "./settings.ts";

export const SERIES = ["multiple", "split", "routine"] as const;
export const INVERSIONS = ["improveInitiative", "improveDefense"] as const;
export const OTHER_ACTIONS = ["cast", "move", "flee", "other"] as const;
export const ATTACK_ACTIONS = [...MANOEUVRES, "gambit", ...SERIES] as const;
export const ACTIONS = [...ATTACK_ACTIONS, "wrestle", "reload", ...INVERSIONS, ...OTHER_ACTIONS] as const;
export const OFF_HAND_USES = ["guard", "press", "split"] as const;
export const FIGHT_TERMS = ["death", "firstBlood", "disarm", "quarter"] as const;
export type FightTerms = (typeof FIGHT_TERMS)[number];
/** Who can be surprised as a fight begins. */
export const SURPRISES = ["none", ...SIDES, "both"] as const;
export type Surprise = (typeof SURPRISES)[number];
/** The GM names them, or leaves it to the dice. */
export const SURPRISE_RULINGS = ["roll", ...SURPRISES] as const;
export type SurpriseRuling = (typeof SURPRISE_RULINGS)[number];
/** The ways of being out of a fight by its terms, or by giving it up. */
export const DEFEATS = ["yielded", "bled", "halfFlesh", "disarmed", "subdued", "fell"] as const;
export type Defeat = (typeof DEFEATS)[number];
export type Action = (typeof ACTIONS)[number];

/** Why a style chose as it did. Each has its few words under `why` in lang/en.json. */
// prettier-ignore
export const REASONS = [
  "power", "unarmed", "poorDie",
  "steady", "hurt", "outnumbered", "badlyHurt",
  "headlong",
  "clout", "shaken", "inAHold", "pin",
  "trade", "press", "split", "multiple", "disarm", "stun", "charge", "opening", "allOut", "wary", "shot",
] as const;

export const Declaration = schemaField({
  action: choiceField(["none", ...ACTIONS]),
  target: stringField(),
  /** Above 0 is aggressive, below 0 defensive. */
  stance: integerField(0, -LARGEST_STANCE, LARGEST_STANCE),
  offHand: choiceField(OFF_HAND_USES),
  words: stringField(),
  /** Whether it was a melee action when it was made, and so engages its target. */
  engages: booleanField(),
  /** It was made in a private roll mode. */
  secret: booleanField(),
  /** If a style made it: the reason, and for a master the chance in 100 that the first blow hits. */
  why: choiceField(["none", ...REASONS]),
  chance: nullableIntegerField(0, 100),
});
export type Declaration = v.InferOutput<typeof Declaration>;

/** What a round's end clears or counts down. */
const thisRound = {
  declaration: Declaration,
  acted: booleanField(),
  charged: booleanField(),
  riposted: booleanField(),
  wrestled: booleanField(),
  /** Those they have attacked in melee this round. */
  attacked: arrayField(stringField()),
  /** How many more round ends the condition lasts. */
  stunned: integerField(0),
  down: integerField(0),
  surprised: booleanField(),
};

export const CombatantRound = schemaField(thisRound);

/** Something that the closing card may recall: a blow struck on `other`, a wound taken from them, or a weapon broken. */
const Moment = schemaField({
  kind: choiceField(["blow", "wound", "break"]),
  round: integerField(0, 0, 99999),
  other: stringField(),
  /** The kind of blow, or the place of the wound. */
  how: stringField(),
  item: stringField(),
  weight: integerField(0, 0, BILLION),
});
export type Moment = DeepReadonly<v.InferOutput<typeof Moment>>;

export const CombatantData = schemaField({
  initiativeFace: nullableIntegerField(1, 6),
  defenseFace: nullableIntegerField(1, 999),
  ...thisRound,
  parriesUsed: integerField(0),
  wrestlingDiceLost: integerField(0),
  /** Their morale has broken. */
  routed: booleanField(),
  /** They have run from the fight, and are out of it until the GM brings them back. */
  fled: booleanField(),
  /** They are out of the fight in this way, until the GM brings them back. */
  beaten: choiceField(["none", ...DEFEATS]),
  /** Their Flesh, and the ids of the weapons in their hands, when the terms were last applied to them. */
  judged: schemaField({ flesh: nullableIntegerField(LEAST_FLESH), weapons: arrayField(stringField()) }),
  moments: arrayField(Moment),
  group: stringField(),
  /** The GM's figure for the outnumbered penalty. */
  outnumbered: nullableIntegerField(0, 99),
});

/** A total that a GM may type. A fraction breaks a tie. */
export const INITIATIVE = numberField(0, -999, 999);

export type CombatantState = Shallow<v.InferOutput<typeof CombatantData>> & {
  id: string;
  initiative: number | null;
  /** The GM has marked them as out of the fight, whatever their Flesh. No rule changes this. */
  readonly defeated: boolean;
};

const Offer = schemaField({ to: stringField(), against: stringField(), bonus: integerField(0) });
export type Offer = DeepReadonly<v.InferOutput<typeof Offer>>;

const Hold = schemaField({
  members: arrayField(stringField()),
  sides: arrayField(arrayField(stringField())),
  winners: arrayField(stringField()),
});
export type Hold = DeepReadonly<v.InferOutput<typeof Hold>>;

const roundSoFar = {
  phase: choiceField(["declare", "act"]),
  /** Those whose turn has been ended this round, whether or not they used it. */
  passed: arrayField(stringField()),
  /** Those who have spent this round's action. It outlasts their Combatant, should they be removed and added again. */
  spent: arrayField(stringField()),
  /** Ripostes on offer. */
  offers: arrayField(Offer),
};

const Vitals = schemaField({ flesh: integerField(0, LEAST_FLESH), countdown: nullableIntegerField(0, 999) });

/** A round as it was left, so that the fight can be stepped back, or forward again, into it. */
const SavedRound = schemaField({
  /** 0 in a slot that is not in use. */
  round: integerField(0, 0, 99999),
  ...roundSoFar,
  /** Whose turn it was. */
  holder: stringField(),
  people: arrayField(
    schemaField({ who: stringField(), ...thisRound, exerted: booleanField(), fellThisRound: booleanField() }),
  ),
  /** What its end did to the dying. */
  bled: arrayField(schemaField({ who: stringField(), before: Vitals, after: Vitals })),
  /** The conditions and bonuses that ran out at its end. */
  ranOut: arrayField(schemaField({ who: stringField(), conditions: arrayField(Lasting) })),
});
export type SavedRound = DeepReadonly<v.InferOutput<typeof SavedRound>>;

/** Rounds are saved in these in rotation. With a list, each round's card would hold every saved round twice. */
export const SAVE_SLOTS = ["a", "b", "c", "d", "e", "f"] as const;

export const CombatData = schemaField({
  terms: choiceField(FIGHT_TERMS),
  /** Who has been named the winner. */
  victor: choiceField(["undecided", ...SIDES, "nobody"]),
  ...roundSoFar,
  lastRoundEnded: integerField(0, 0, 99999),
  saved: recordField(SAVE_SLOTS, SavedRound),
  /** The attack, if any, that waits for its target to parry or decline, and the attacks queued behind it. */
  waiting: arrayField(RolledAttack),
  queued: arrayField(AttackIntent),
  holds: arrayField(Hold),
  /** NPC turns still to be played automatically: those that a parry or a morale check has interrupted, or all of this round's. */
  mob: choiceField(["idle", "run", "round"]),
  /** How many of their two morale checks (first death, half strength) the foes have made. */
  shocksMet: integerField(0, 0, 2),
});

export type CombatState = Shallow<v.InferOutput<typeof CombatData>> & {
  id: string;
  /** 0 until it begins. */
  round: number;
  /** An index into `order`. It is nobody's turn while they declare. */
  turn: number | null;
  /** The tracker's Skip Defeated. */
  readonly skipsDefeated: boolean;
  /** Everyone in it, highest initiative first. */
  order: readonly string[];
};
