import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { gatherEncounter } from "../../helpers/encounter.ts";
import { t } from "../../helpers/text.ts";
import type { CommandInput } from "../../rules/commands.ts";
import { SURPRISE_RULINGS, type SurpriseRuling } from "../../rules/state/combat.ts";
import { askForValues } from "../ui/form-dialog.ts";

/** Settles who is surprised in a fight, and begins it on the same card if it has yet to begin. */
export function beginWithSurprise(combat: Combat, side: SurpriseRuling): Promise<boolean> {
  const begin: CommandInput[] = combat.started ? [] : [{ type: "begin" }];
  return act([...begin, { type: "surprise", side }], { fight: combat.uuid });
}

/** For the encounter in view, or else for a new one. */
export async function askAboutSurprise(): Promise<void> {
  const answer = await askForValues({
    title: t("surprise.title"),
    submit: t(game.combat?.started ? "surprise.settle" : "button.begin"),
    template: "dialogs/surprise",
    context: { rulings: SURPRISE_RULINGS.map((value) => ({ value, label: t(`surprise.${value}`) })) },
    entries: { surprised: v.picklist(SURPRISE_RULINGS) },
    values: { surprised: "roll" },
  });
  const combat = answer && (game.combat ?? (await gatherEncounter()));
  if (combat) await beginWithSurprise(combat, answer.surprised);
}
