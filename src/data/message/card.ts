import { CARD_LISTS, CardData, CardHead } from "../../engine/card.ts";
import type { Plain } from "../../rules/plain.ts";
import type { Repair } from "../../rules/state/repair.ts";
import { objectListField, type DataSchema } from "../fields.ts";
import type { ObjectListField, SchemaOf } from "../schema-types.ts";
import { SystemModel } from "../system-model.ts";

type CardSchema = SchemaOf<typeof CardHead> & Record<keyof typeof CARD_LISTS, ObjectListField>;

export class CardModel extends SystemModel<CardSchema> {
  static override readonly stored = CardHead;

  static override defineSchema(): DataSchema {
    const lists = Object.keys(CARD_LISTS).map((key) => [key, objectListField()]);
    return { ...super.defineSchema(), ...Object.fromEntries(lists) };
  }

  /** A card that has lost one of its changes could be only half finished or half taken back, so it is left as a story. */
  protected static override repair(source: Plain): Repair[] {
    const repairs = super.repair(source, CardData);
    const { status } = source;
    if (repairs.some(({ path }) => path.startsWith("patches")) && (status === "applied" || status === "applying")) {
      source["status"] = "told";
      repairs.push({ path: "status", was: status, now: "told" });
    }
    return repairs;
  }
}
