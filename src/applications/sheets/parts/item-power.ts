import { powerOf } from "../../../helpers/snapshot.ts";
import { listed, t, word } from "../../../helpers/text.ts";
import { compact } from "../../../rules/plain.ts";
import type { ItemState, Weapon } from "../../../rules/state/item.ts";
import { powerEditorContext, type PowerEditorContext } from "../../shared/power-editor.ts";
import { bonusesText, powerText } from "../../shared/power-text.ts";

/** For `partials/item-power.hbs`. */
export interface ItemPowerContext {
  heading: string;
  sentence: string;
  isOpen: boolean;
  editor: PowerEditorContext;
}

function weaponBonusText({ attackBonus: attack, damageBonus: damage, neverWears }: Weapon): string {
  const bonuses = bonusesText({ attack, damage, defense: 0, saves: 0 });
  const clauses = listed(compact([bonuses && t("power.gives", { bonuses }), neverWears && t("power.neverWears")]));
  return clauses && t("power.sentence", { clauses });
}

/** `carried` is the rules' view of the same item, unless it is a spell or a feature. */
export function itemPowerContext(item: Item, carried: ItemState | undefined): ItemPowerContext | undefined {
  const power = powerOf(item);
  if (!power) return undefined;
  const onWeapon = carried?.type === "weapon";
  return {
    heading: t(onWeapon ? "section.weaponPower" : "section.power"),
    sentence: compact([onWeapon && weaponBonusText(carried), powerText(power, { onWeapon })]).join(" ") || word("none"),
    isOpen: !carried,
    editor: powerEditorContext(power),
  };
}
