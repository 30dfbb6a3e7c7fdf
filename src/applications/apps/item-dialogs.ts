// The things to do with an item that need a figure or a name first.

import * as v from "valibot";
import { act } from "../../commands/act.ts";
import { recipientsFor } from "../../helpers/party.ts";
import { ruleSettings } from "../../helpers/settings.ts";
import { t, word } from "../../helpers/text.ts";
import { repairCost } from "../../rules/gear/prices.ts";
import { WORN_SLOTS } from "../../rules/gear/slots.ts";
import { integerField, MILLION, numberField } from "../../rules/state/fields.ts";
import type { ItemState } from "../../rules/state/item.ts";
import { TABLES } from "../../rules/tables.ts";
import { silverToCopper } from "../shared/coins.ts";
import { askForValues } from "../ui/form-dialog.ts";

export async function askToRenumber(who: string, item: ItemState): Promise<void> {
  const to = item.place === "pack" ? "pack" : "worn";
  const name = `slot-${to}`;
  const answer = await askForValues({
    title: item.name,
    submit: t("button.move"),
    template: "dialogs/renumber",
    context: { name },
    entries: { [name]: integerField(1, 1, to === "worn" ? WORN_SLOTS : MILLION * MILLION) },
    values: { [name]: item.slot },
  });
  if (answer) await act({ type: "move", who, item: item.id, to, slot: answer[name] });
}

export async function askToGive(who: string, item: ItemState): Promise<void> {
  const recipients = recipientsFor(who);
  const stacked = item.quantity > 1;
  const answer = await askForValues({
    title: item.name,
    submit: t("button.give"),
    template: "dialogs/give",
    context: { recipients, stacked },
    entries: { recipient: v.string(), howMany: integerField(1, 1, Math.max(1, item.quantity)) },
    values: { recipient: recipients[0]?.value, howMany: Math.max(1, item.quantity) },
  });
  if (!answer) return;
  await act({
    type: "give",
    who,
    item: item.id,
    target: answer.recipient,
    quantity: stacked ? answer.howMany : undefined,
  });
}

/** A GM may name another price than the rules'. A player just pays. */
export async function askToRepair(who: string, item: ItemState): Promise<void> {
  const repair = { type: "repair", who, item: item.id } as const;
  if (!game.user.isGM) return void (await act(repair));
  const silver = TABLES.coins.silver.worth;
  const answer = await askForValues({
    title: item.name,
    submit: word("repair"),
    template: "dialogs/repair",
    entries: { repairPrice: numberField(0, 0, MILLION) },
    values: { repairPrice: (repairCost(ruleSettings(), item) ?? 0) / silver },
  });
  if (answer) await act({ ...repair, price: silverToCopper(answer.repairPrice) });
}
