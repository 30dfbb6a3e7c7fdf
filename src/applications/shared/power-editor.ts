import * as v from "valibot";
import { hasBonus } from "../../rules/powers/traits.ts";
import { ConditionList, CONDITIONS, type Condition, type Power } from "../../rules/state/power.ts";
import { conditionName } from "./power-text.ts";

/** For `partials/condition-list.hbs`. */
export type ConditionListContext = { id: Condition; label: string; chosen: boolean }[];

export const conditionListContext = (chosen: readonly Condition[]): ConditionListContext =>
  CONDITIONS.map((id) => ({ id, label: conditionName(id), chosen: chosen.includes(id) }));

/** The conditions that are ticked in the same list as a checkbox. */
export function tickedBeside(checkbox: HTMLElement): Condition[] {
  const ticked = checkbox.closest("fieldset")?.querySelectorAll<HTMLElement>(":checked") ?? [];
  return v.parse(
    ConditionList,
    [...ticked].map(({ dataset }) => dataset["condition"]),
  );
}

/** For `partials/power-editor.hbs`, which leaves out any field that would make no difference. */
export interface PowerEditorContext {
  hasDice: boolean;
  hasSave: boolean;
  mayHalve: boolean;
  lasts: boolean;
  hasUses: boolean;
  cures: ConditionListContext;
}

export const powerEditorContext = (power: Power): PowerEditorContext => ({
  hasDice: power.does !== "nothing",
  hasSave: power.save !== "none",
  mayHalve: power.save !== "none" && power.does === "harm",
  lasts: hasBonus(power) || (power.condition !== "none" && power.condition !== "dead"),
  hasUses: Boolean(power.uses.max),
  cures: conditionListContext(power.cures),
});
