import { describe } from "../rules/state/describe.ts";
import { withDefaults, type Field } from "../rules/state/fields.ts";
import type { ObjectListField } from "./schema-types.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

type DataField = foundry.data.fields.DataField.Any;
type NumberOptions = foundry.data.fields.NumberField.Options;
export type DataSchema = Record<string, DataField>;

/** Drawn as a text box. A number box would drop what it cannot read, and the sheets explain such a mistake instead. */
class FigureField extends NumberField<NumberOptions> {
  protected override _toInput(config: object): HTMLElement {
    const { createTextInput } = foundry.applications.fields;
    // The typings give `_toInput` a union of configurations, and core has filled in `name` by now.
    return createTextInput(config as Parameters<typeof createTextInput>[0]);
  }
}

/** Fields whose options are worded under `NB.choice`, since the same keywords mean other things under `NB.word`. */
const WORDED_APART = ["does", "onSave", "per"];

/** Foundry's field for one of the rules' schemas, with the same limits and default. */
function dataField(field: Field, key = ""): DataField {
  const { kind, entries, item, options, open, min, max, integer, nullable, html } = describe(field);
  if (entries) return new SchemaField(schemaOf(field));
  if (item) return new ArrayField(dataField(item));

  const initial = withDefaults(field);
  if (kind === "flag") return new BooleanField({ initial: initial === true });
  if (kind === "number") {
    const start = initial === null ? null : Number(initial);
    return new FigureField({ required: true, nullable, initial: start, min, max, integer });
  }
  const text = { required: true, trim: false, initial: String(initial) };
  if (html) return new HTMLField(text);
  if (!options) return new StringField({ ...text, blank: true });
  if (open) return new StringField({ ...text, blank: false });
  const labelOf = (option: string): string =>
    WORDED_APART.includes(key) ? `NB.choice.${key}.${option}` : `NB.word.${option}`;
  const choices = Object.fromEntries(options.map((option) => [option, labelOf(option)]));
  return new StringField({ ...text, blank: false, choices });
}

export const schemaOf = (stored: Field): DataSchema =>
  Object.fromEntries(
    Object.entries(describe(stored).entries ?? {}).map(([key, field]) => [key, dataField(field, key)]),
  );

export const objectListField = (): ObjectListField => new ArrayField(new ObjectField());
