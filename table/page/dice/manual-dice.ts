import { dataOf } from "../../shared/objects.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { game } from "../core/game.ts";
import { h } from "../ui/dom.ts";
import type { Die } from "./roll.ts";

/** Asks for the faces of the dice that this user rolls by hand. Any left blank are then rolled digitally. */
export async function askForFaces(dice: Die[]): Promise<void> {
  const methods = dataOf(game.settings.get("core", "diceConfiguration"));
  const manual = dice.filter(({ faces }) => (methods[`d${faces}`] || methods.default) === "manual");
  if (manual.length === 0 || !game.user.hasPermission("MANUAL_ROLLS")) return;
  const entries = manual.flatMap((die) =>
    Array.from({ length: die.number }, () => ({ die, input: h("input", { type: "number", min: 1, max: die.faces }) })),
  );
  const content = h(
    "div",
    {},
    ...entries.map(({ die, input }) => h("label", { class: "form-group" }, `d${die.faces}`, input)),
  );
  if (!(await DialogV2.prompt({ window: { title: "Enter your dice" }, classes: ["roll-resolver"], content }))) return;
  for (const { die, input } of entries)
    if (input.value) die.results.push({ result: input.valueAsNumber, active: true });
}
