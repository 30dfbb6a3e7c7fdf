import type { Plain } from "../rules/plain.ts";
import type { Repair } from "../rules/state/repair.ts";
import type { DataSchema } from "./fields.ts";
import { isWholeFormat1, UNSTAMPED } from "./format.ts";
import { SystemModel } from "./system-model.ts";

type Bookkeeping = {
  /** Whether the notes or the description are plain text or HTML: see format.ts. */
  format: foundry.data.fields.NumberField<{ required: true; nullable: false; initial: 0 }>;
};

/** The model of an actor or an item. It has notes or a description, and so a format. */
export abstract class EditableModel<Schema extends DataSchema> extends SystemModel<Schema & Bookkeeping> {
  static override defineSchema(): DataSchema {
    const format = new foundry.data.fields.NumberField({ required: true, nullable: false, initial: UNSTAMPED });
    return { ...super.defineSchema(), format };
  }

  /** Only here can a format 1 document be told from new data: afterwards both have every key. */
  static override migrateData(source: Plain): Plain {
    if (isWholeFormat1(source)) source["format"] = 1;
    return super.migrateData(source);
  }

  protected static override repair(source: Plain): Repair[] {
    const repairs = super.repair(source);
    // The stamp keeps new data that has `repairs` from passing for format 1, should Foundry migrate it twice.
    if (repairs.length > 0) source["format"] ??= UNSTAMPED;
    return repairs;
  }
}
