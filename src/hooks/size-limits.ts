// Limits that are far above what a table needs. What is stored past one is kept, and what would add to it is refused.

import { t, warn } from "../helpers/text.ts";
import { LONGEST_NAME } from "../rules/state/fields.ts";

function allowName(document: { _source: { name?: unknown } }, { name }: { name?: unknown }): boolean {
  const isTooLong = typeof name === "string" && name.length > LONGEST_NAME && name !== document._source.name;
  if (isTooLong) warn(t("invalid.longName", { amount: LONGEST_NAME }));
  return !isTooLong;
}

export function registerSizeLimits(): void {
  for (const hook of ["preUpdateActor", "preUpdateItem", "preUpdateToken", "preUpdateCombatant"] as const) {
    Hooks.on(hook, allowName);
  }
}
