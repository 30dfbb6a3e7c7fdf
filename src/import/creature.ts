import type { Plain } from "../rules/plain.ts";
import type { ITEM_TYPES } from "../rules/state/item.ts";
import type { Condition, Power } from "../rules/state/power.ts";
import type { ArmourScale } from "./fields/armour.ts";

/** What the preview shows of a creature, and lets the GM correct. */
export type Figure = "name" | "level" | "flesh" | "armourBonus" | "morale" | "speed" | "attacks" | "powers" | "immune";

/** A sentence to be localised: its text is at `NB.import.note.<key>`. */
export interface Note {
  key: string;
  fills: Record<string, string | number>;
  /** The figure that it is about, and whether that may be wrong. */
  figure?: Figure;
  isDoubt?: boolean;
}

export const note = (key: string, fills: Note["fills"] = {}): Note => ({ key, fills });

/** Records a guess about the creature being read. One that `isSure` is only a conversion, and casts no doubt. */
export type Guess = (key: string, fills?: Note["fills"], isSure?: boolean) => void;

/** Gives the way to guess at one figure, or with none, at the creature as a whole. */
export type GuessAt = (figure?: Figure) => Guess;

export interface Attack {
  /** Blank if the source gives none. */
  name: string;
  count: number;
  damage: string;
  /** Attacks with the same `choice` are made together; the others are alternatives to them. */
  choice: string | number;
  /** What the source says that it does besides its damage: "poison". */
  rider?: string;
  /** What the source says of the weapon. It overrides what the weapon's name suggests. */
  system?: Plain;
}

/** A power that was read from a creature's text. */
export interface CreaturePower {
  kind: "breath" | "poison" | "paralysis" | "other";
  /** Blank if it goes by its kind. */
  name: string;
  power: Power;
  /** The indexes of the attacks that it follows, or that it takes the place of if it `isFeature`. */
  attacks: number[];
  isFeature: boolean;
  /** The words that it was read from. */
  text: string;
}

export interface ItemDraft {
  name: string;
  type: (typeof ITEM_TYPES)[number];
  system: Plain;
}

export interface Creature {
  /** Blank if the source gives none. */
  name: string;
  type: "npc" | "character";
  level: number;
  /** None when it is to be rolled. */
  flesh: number | null;
  /** The Flesh of each member of a group; empty for a single creature. */
  group: number[];
  armourBonus: number;
  scale?: ArmourScale;
  morale: number | null;
  /** Feet a Turn. */
  speed: number;
  attacks: Attack[];
  powers: CreaturePower[];
  immune: Condition[];
  guesses: Note[];
  /** Its text as it was pasted. For an export, the fields that were read. */
  source: string;
  /** The rest of the actor's data, and its items other than weapons. */
  system: Plain;
  items: ItemDraft[];
}

/** Makes a creature, on the GM's scale if they chose one, or says why there is none. */
export type Candidate = ((scale: ArmourScale | undefined, guessAt: GuessAt) => Omit<Creature, "guesses">) | Note;
