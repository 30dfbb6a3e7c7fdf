import type { Collection } from "../core/collection.ts";
import { SchemaField } from "../data/fields.ts";
import { Document } from "./document.ts";
import { field, type Fields, listed } from "./schema.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare sort: number;
  declare text: { content: string };

  static override defineSchema(): Fields {
    return {
      name: field.name(),
      type: field.name(),
      sort: field.number(),
      title: new SchemaField({ show: field.flag(true), level: field.number(1) }),
      text: new SchemaField({ format: field.number(1), content: field.text() }),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Fields {
    return listed();
  }
}
