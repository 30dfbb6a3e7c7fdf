import { act, visibleName } from "../../foundry/commands/act.ts";
import { situation } from "../../foundry/foes.ts";
import { t } from "../../foundry/text.ts";
import { LONGEST_WORDS } from "../../rules/commands.ts";
import { choice, shortText } from "../../rules/state/fields.ts";
import { OTHER_ACTIONS } from "../../rules/state/fight.ts";
import { chooserFor } from "../kit/fields.ts";
import { openPanel } from "../kit/panel.ts";

/** Casting, moving, fleeing or anything typed, starting from what was declared. */
export function openOtherAction(who: string): Promise<unknown> {
  const declared = situation(who)?.person.combatant?.declaration;
  const action = OTHER_ACTIONS.find((each) => each === declared?.action);
  const state = { action: action ?? "other", words: (action && declared?.words) ?? "" };
  const choose = chooserFor(state);
  return openPanel({
    name: "other",
    title: t("other.title", { who: visibleName(who) }),
    view: ({ submit }) => ({
      lines: [t(`hint.${state.action}`)],
      fields: [choose("action", choice(OTHER_ACTIONS)), choose("words", shortText(LONGEST_WORDS))],
      buttons: [submit("act", t("button.act"), () => act({ type: "other", who, ...state }))],
    }),
  });
}
