import type { Collection } from "../core/collection.ts";
import { ArrayField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { field, type Fields, listed } from "./schema.ts";

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare description: string;
  declare range: number[];

  static override defineSchema(): Fields {
    return {
      type: field.name(),
      name: field.text(),
      img: field.optionalText(),
      description: field.text(),
      weight: field.number(1),
      range: new ArrayField(field.number()),
      drawn: field.flag(),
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
      ...listed(),
      img: field.optionalText(),
      description: field.text(),
      formula: field.text(),
      replacement: field.flag(true),
      displayRoll: field.flag(true),
    };
  }
}
