import { visibleName } from "../../foundry/commands/act.ts";
import { worldAround } from "../../foundry/snapshot.ts";
import { t } from "../../foundry/text.ts";
import { holdOf } from "../../rules/combat/wrestling.ts";
import { decimal, flag } from "../../rules/state/fields.ts";
import { CombatantData } from "../../rules/state/fight.ts";
import { orderButton, present } from "../kit/controls.ts";
import { editorFor, input } from "../kit/fields.ts";
import { openPanel } from "../kit/panel.ts";

/** Every number that the fight keeps for someone, for the GM to put right. */
export function openRow(row: Combatant, who: string): Promise<unknown> {
  const edit = editorFor(row, CombatantData);
  return openPanel({
    name: "row",
    title: visibleName(who),
    view({ submit }) {
      const combat = row.parent;
      if (!combat?.combatants.has(row.id ?? "")) return undefined;
      const world = worldAround([], combat);
      const { defense, parries, ripostes } = world.settings;
      const paths = present([
        "initiativeFace",
        defense === "die" && "defenseFace",
        "group",
        "outnumbered",
        parries && "parriesUsed",
        "stunned",
        "down",
        "wrestlingDiceLost",
        "acted",
        "routed",
        ripostes && "riposted",
      ]);
      return {
        fields: [
          input("initiative", decimal(0, -999, 999), row.initiative ?? 0, (initiative) => row.update({ initiative })),
          ...paths.map((path) => edit(path)),
          input("hidden", flag(), row.hidden, (hidden) => row.update({ hidden })),
        ],
        buttons: present([
          holdOf(world, who) && orderButton("endHold", t("button.endHold"), { type: "endHold", who }),
          submit("remove", t("button.leaveFight"), async () => Boolean(await row.delete()), { tone: "warning" }),
        ]),
      };
    },
  });
}
