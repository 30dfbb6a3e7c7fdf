import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { gatherEncounter } from "../../helpers/encounter.ts";
import { t } from "../../helpers/text.ts";
import type { CommandInput } from "../../rules/commands.ts";
import { SURPRISES } from "../../rules/state/combat.ts";
import { askForValues } from "../ui/form-dialog.ts";

const RULINGS = ["roll", ...SURPRISES] as const;
type Ruling = (typeof RULINGS)[number];

/** Settles who is surprised in a fight, and begins it on the same card if it has yet to begin. */
export function beginWithSurprise(combat: Combat, side: Ruling): Promise<boolean> {
  const begin: CommandInput[] = combat.started ? [] : [{ type: "begin" }];
  return act([...begin, { type: "surprise", side }], { fight: combat.uuid });
}

/** For the encounter in view, or else for a new one. */
export async function askAboutSurprise(): Promise<void> {
  const answer = await askForValues({
    title: t("surprise.title"),
    submit: t(game.combat?.started ? "surprise.settle" : "button.begin"),
    template: "dialogs/surprise",
    context: { rulings: RULINGS.map((value) => ({ value, label: t(`surprise.${value}`) })) },
    entries: { surprised: v.picklist(RULINGS) },
    values: { surprised: "roll" },
  });
  const combat = answer && (game.combat ?? (await gatherEncounter()));
  if (combat) await beginWithSurprise(combat, answer.surprised);
}
