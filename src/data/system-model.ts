import type { Plain } from "../rules/plain.ts";
import type { Field } from "../rules/state/fields.ts";
import { repaired, type Repair } from "../rules/state/repair.ts";
import { objectListField, schemaOf, type DataSchema } from "./fields.ts";
import type { ObjectListField } from "./schema-types.ts";

type Bookkeeping = {
  /** The values that were repaired on loading, until the GM has been told of them. */
  repairs: ObjectListField;
};

/**
 * A data model whose fields are built from a schema in the rules. A subclass names that schema twice: as `stored` for
 * Foundry, and inside `Schema` for the compiler. The parent is left untyped: naming it makes the typings circular.
 */
export abstract class SystemModel<Schema extends DataSchema> extends foundry.abstract.TypeDataModel<
  Schema & Bookkeeping,
  foundry.abstract.Document.Any
> {
  declare static readonly stored: Field;

  static override defineSchema(): DataSchema {
    return { ...schemaOf(this.stored), repairs: objectListField() };
  }

  /** Foundry hides a document that it cannot validate, so bad values are repaired first. Updates come here too. */
  static override migrateData(source: Plain): Plain {
    this.repair(source);
    return super.migrateData(source);
  }

  /** Replaces each bad value in `source`, and records there what it replaced. */
  protected static repair(source: Plain, schema = this.stored): Repair[] {
    const repairs: Repair[] = [];
    const valid = repaired(schema, source, repairs);
    if (repairs.length > 0) Object.assign(source, valid, { repairs });
    return repairs;
  }
}
