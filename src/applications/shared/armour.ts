import { t, word } from "../../helpers/text.ts";
import { armourBonus, fullBonus } from "../../rules/gear/armour.ts";
import type { Armour } from "../../rules/state/item.ts";
import type { Settings } from "../../rules/state/settings.ts";

/** What a piece of armour does under the rules in force, and how much of it is left. */
export function armourText({ defense }: Settings, armour: Armour): string {
  const fills = { amount: armourBonus(armour), limit: fullBonus(armour) };
  if (fills.amount === 0) return word("ruined");
  return t(defense === "die" ? "sheet.armourUnderDie" : "sheet.armourBonus", fills);
}
