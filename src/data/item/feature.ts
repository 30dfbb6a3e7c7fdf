import { FeatureData } from "../../rules/state/item.ts";
import type { SchemaOf } from "../schema-types.ts";
import { BaseItemModel } from "./base-item.ts";

export class FeatureModel extends BaseItemModel<SchemaOf<typeof FeatureData>> {
  static override readonly stored = FeatureData;
}
