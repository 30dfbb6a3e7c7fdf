import * as v from "valibot";
import { amendBlow } from "../../commands/corrections.ts";
import { store } from "../../commands/relay.ts";
import { findBlow } from "../../engine/amend.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { othersInFight, stateAround, targetsOf } from "../../helpers/targets.ts";
import { t, warn } from "../../helpers/text.ts";
import { situational } from "../../rules/commands/fields.ts";
import { totalOf } from "../../rules/context.ts";
import { idsOf } from "../../rules/plain.ts";
import { askForValues } from "../ui/form-dialog.ts";

/** Asks the GM for a blow's modifier and target, and has it played again with them. */
export async function askToAmend(card: string, who: string, nth: number): Promise<void> {
  const blow = findBlow(store, card, { who, nth })?.blow;
  if (!blow) return warn(t("refusal.nothingToAmend"));
  const terms = blow.sums?.find(({ purpose }) => purpose === "attack")?.terms ?? [];
  const now = stateAround(who);
  const others = now ? idsOf(othersInFight(now.world, now.person)) : [];
  const placed = others.length > 0 ? [] : (canvas.scene?.tokens.contents ?? []).flatMap(({ actor }) => actor ?? []);
  const nearby = placed.filter(({ type, uuid }) => type !== "container" && uuid !== who).map(({ uuid }) => uuid);
  const targets = blow.target ? [...new Set([blow.target, ...targetsOf(who), ...others, ...nearby])] : [];
  const answer = await askForValues({
    title: t("amend.title", { who: visibleName(who) }),
    submit: t("amend.submit"),
    template: "dialogs/amend",
    context: { targets: targets.map((value) => ({ value, label: visibleName(value) })) },
    entries: { situational, target: v.string() },
    values: { situational: totalOf(terms.filter(({ label }) => label === "situational")), target: blow.target },
  });
  if (answer) await amendBlow(card, { who, nth, ...answer });
}
