import { listed, t, word } from "../../../helpers/text.ts";
import type { ActorState } from "../../../rules/state/actor.ts";
import { conditionListContext, type ConditionListContext } from "../../shared/power-editor.ts";
import { conditionName } from "../../shared/power-text.ts";

/** For `partials/immunities.hbs`. */
export interface ImmunitiesContext {
  summary: string;
  options: ConditionListContext;
}

export const immunitiesContext = ({ immune }: ActorState): ImmunitiesContext => ({
  summary: t("sheet.immunities", { conditions: listed(immune.map(conditionName)) || word("none") }),
  options: conditionListContext(immune),
});
