import { Command } from "../rules/commands.ts";
import { choice, flag, group, list, text, whole } from "../rules/state/fields.ts";
import { array, BOOLEAN, object, optional, STRING, type ValueOf } from "../rules/state/shapes.ts";
import { Event } from "../rules/story.ts";
import { Patch } from "./patches.ts";
import { Refused } from "./request.ts";

const SERIAL = whole(0, 0, Number.MAX_SAFE_INTEGER);

/** A card is written as `applying` before anything else changes, so that whoever writes next can finish it. */
const CARD_HEAD = {
  request: text(),
  /** Its place in the order of undo. */
  serial: SERIAL,
  /** The serial of the card on which its blow began: a blow and its parry are undone together. */
  began: SERIAL,
  /** It leaves a blow waiting on a parry. */
  waits: flag(),
  /** `told` is for a card that changes nothing, and `failed` for one whose writes were refused and taken back. */
  status: choice(["told", "applying", "applied", "undoing", "undone", "failed"]),
};
export const CardHead = group(CARD_HEAD);
export type CardHead = ValueOf<typeof CardHead> & { id: string };

/** Lists of plain objects, which Foundry stores without looking inside. */
export const CARD_LISTS = {
  events: list(Event),
  /** How everyone on the card was known when it was written. */
  cast: list(object({ id: STRING, name: STRING, hidden: BOOLEAN, party: BOOLEAN })),
  patches: list(Patch),
  /** The writes of an undo that is under way. */
  reversal: list(Patch),
  /** A refused request that a player has put to the GM. */
  pleas: list(object({ commands: array(Command), fight: optional(STRING), refused: Refused })),
};

export const CardData = group({ ...CARD_HEAD, ...CARD_LISTS });
export type CardData = ValueOf<typeof CardData>;
