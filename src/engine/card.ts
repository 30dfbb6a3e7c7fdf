import * as v from "valibot";
import { Amendment } from "../rules/combat/amendments.ts";
import { Command } from "../rules/commands.ts";
import { PURPOSES } from "../rules/dice.ts";
import { StoredEvent } from "../rules/events.ts";
import {
  arrayField,
  booleanField,
  choiceField,
  FINITE,
  integerField,
  schemaField,
  stringField,
} from "../rules/state/fields.ts";
import { Patch } from "./patches.ts";
import { MODES, Refused } from "./request.ts";

const SERIAL = integerField(0, 0, Number.MAX_SAFE_INTEGER);

/** A card is written as `applying` before anything else changes, so that whoever writes next can finish it. */
const CARD_HEAD = {
  request: stringField(),
  /** Its place in the order of undo. */
  serial: SERIAL,
  /** The serial of the card on which its attack began: an attack and its parry are undone together. */
  began: SERIAL,
  /** It leaves an attack waiting on a parry. */
  waits: booleanField(),
  /** It puts right something that was edited by hand. Taking it back would only bring the fault back, so it ends as `told`. */
  upkeep: booleanField(),
  /** `told` is for a card that changes nothing, and `failed` for one whose writes were refused and taken back. */
  status: choiceField(["told", "applying", "applied", "undoing", "undone", "failed"]),
};
export const CardHead = schemaField(CARD_HEAD);
export type CardHead = v.InferOutput<typeof CardHead> & { id: string };

const Rolled = v.object({
  who: v.string(),
  purpose: v.picklist(PURPOSES),
  count: FINITE,
  sides: FINITE,
  faces: v.array(FINITE),
});

/** All that it takes to play a card's commands again. */
const Play = v.object({
  commands: v.array(Command),
  fight: v.optional(v.string()),
  mode: v.picklist(MODES),
  anyway: v.boolean(),
  sender: v.string(),
  amendments: v.array(Amendment),
  dice: v.array(Rolled),
});
export type Play = v.InferOutput<typeof Play>;

/** Lists of plain objects, which Foundry stores without looking inside. */
export const CARD_LISTS = {
  events: arrayField(StoredEvent),
  /** How everyone on the card was known when it was written. */
  cast: arrayField(
    v.object({
      id: v.string(),
      name: v.string(),
      hidden: v.boolean(),
      party: v.boolean(),
      guardIsSecret: v.optional(v.boolean()),
    }),
  ),
  patches: arrayField(Patch),
  /** The writes of an undo that is under way. */
  reversal: arrayField(Patch),
  /** A refused request that a player has put to the GM. */
  pleas: arrayField(
    v.object({
      commands: v.array(Command),
      fight: v.optional(v.string()),
      round: v.optional(FINITE),
      refused: Refused,
    }),
  ),
  /** On a card that tells of a blow, of a draw from a table, or of a hazard that has yet to be applied, how it was played. */
  plays: arrayField(Play),
  /** On a card that changes a fight, whose turn it was. The Combat has only an index, which shifts as people come and go. */
  turns: arrayField(v.object({ fight: v.string(), holder: v.string(), passed: v.array(v.string()) })),
};

export const CardData = schemaField({ ...CARD_HEAD, ...CARD_LISTS });
export type CardData = v.InferOutput<typeof CardData>;
