import type { Collection } from "../core/collection.ts";
import { invalid } from "../data/data-field.ts";
import { ArrayField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { field, type Fields, directoryFields } from "./schema.ts";

class RangeField extends ArrayField {
  protected override cast(value: unknown, path: string, writing: boolean): unknown[] {
    const range = super.cast(value, path, writing);
    const isValid = range.length === 2 && range.every(Number.isInteger) && Number(range[0]) <= Number(range[1]);
    return isValid ? range : invalid(path, "must be two whole numbers, the lower first");
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare description: string;
  declare range: number[];

  static override defineSchema(): Fields {
    return {
      type: field.name(),
      name: field.string(),
      img: field.nullableString(),
      description: field.string(),
      documentUuid: field.nullableString(),
      weight: field.number(1),
      range: new RangeField(field.number()),
      drawn: field.boolean(),
    };
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare description: string;
  declare formula: string;
  declare results: Collection<TableResult>;

  static override defineSchema(): Fields {
    return {
      ...directoryFields(),
      img: field.nullableString(),
      description: field.string(),
      formula: field.string(),
      replacement: field.boolean(true),
      displayRoll: field.boolean(true),
    };
  }
}
