import { ArrayField, BooleanField, type DataField, NumberField, ObjectField, StringField } from "../data/fields.ts";

export type Fields = Record<string, DataField>;

/** Shorthand for the fields of core documents. */
export const field = {
  name: (): DataField => new StringField({ required: true, blank: false }),
  text: (initial = ""): DataField => new StringField({ required: true, initial }),
  optionalText: (): DataField => new StringField({ required: true, nullable: true }),
  number: (initial = 0): DataField => new NumberField({ required: true, nullable: false, initial }),
  optionalNumber: (): DataField => new NumberField({ required: true }),
  flag: (initial = false): DataField => new BooleanField({ initial }),
  object: (initial = {}): DataField => new ObjectField({ initial }),
  texts: (): DataField => new ArrayField(new StringField({ required: true })),
};

/** What actors, items and scenes have because they are listed in a directory. */
export const listed = (): Fields => ({
  name: field.name(),
  folder: field.optionalText(),
  sort: field.number(),
  ownership: field.object({ default: 0 }),
});
