import * as v from "valibot";
import { FINITE, type Field } from "../state/fields.ts";
import { Sum } from "../sums.ts";

/** The fields that cards and hooks give. What each means depends on the event's type. */
export const FLAT_FIELDS = {
  who: v.optional(v.string()),
  target: v.optional(v.string()),
  /** A keyword that picks the sentence or fills it in. */
  how: v.optional(v.string()),
  /** Users' text: an item's name, and a player's own words. */
  item: v.optional(v.string()),
  words: v.optional(v.string()),
  amount: v.optional(FINITE),
  against: v.optional(FINITE),
  swing: v.optional(v.string()),
  /** What a time in `amount` is counted in. */
  unit: v.optional(v.string()),
};
type FlatKey = keyof typeof FLAT_FIELDS;
type Flat<Key extends FlatKey> = Field<v.InferOutput<(typeof FLAT_FIELDS)[Key]>>;

/** An event's field, and the flat field in which it is stored. */
export const storedAs = <Key extends FlatKey, Schema extends Flat<Key>>(
  key: Key,
  schema: Schema,
): Schema & { storedAs: FlatKey } => ({ ...schema, storedAs: key });

type EventFields = Record<string, v.ObjectEntries[string] & { storedAs: FlatKey }>;

export interface Look {
  /** `grave` catches the eye, an `aside` is set small, and `closing` sets its line apart to be read aloud. */
  tone?: "grave" | "aside" | "closing";
  /** Its `float` text in lang/en.json rises from the token of `who`. */
  floats?: boolean;
  /** The number stored as `amount` rises from that token, as a loss or a gain. */
  sign?: -1 | 1;
  /** It opens no line if the one before is about the same person. */
  joins?: boolean;
}

export interface EventRecord<Fields> extends Look {
  opensLine: boolean;
  schema: Field<Fields>;
  /** Each field's name, with the flat field in which it is stored. */
  names: [named: string, flat: FlatKey][];
}

const sums = v.optional(v.array(Sum));

type WithSums<Entries extends EventFields> = v.InferOutput<v.ObjectSchema<Entries & { sums: typeof sums }, undefined>>;

const recordMaker =
  (opensLine: boolean) =>
  <Entries extends EventFields>(fields: Entries, look: Look = {}): EventRecord<WithSums<Entries>> => ({
    ...look,
    opensLine,
    schema: v.object({ ...fields, sums }),
    names: Object.entries(fields).map(([named, field]) => [named, field.storedAs]),
  });

/** An event that opens a line on a card. */
export const opens = recordMaker(true);
/** An event that continues the line before it. */
export const continues = recordMaker(false);
