// The GM's ways of correcting a card.
import type { Conflict } from "../engine/request.ts";
import { documentAt } from "../helpers/lookup.ts";
import { nameAt } from "../helpers/names.ts";
import { brief, confirm, t, warn } from "../helpers/text.ts";
import type { Amendment } from "../rules/combat/amendments.ts";
import { explain, once, wasDone } from "./act.ts";
import { gmCards } from "./card-log.ts";
import { deliver } from "./relay.ts";

function describeConflict({ doc, path, now, back }: Conflict): string {
  const found = documentAt(doc);
  if (!found) return t("undo.gone");
  const name = found instanceof Item ? found.name : (nameAt(doc) ?? t("undo.theFight"));
  const fills = { name, field: path.replace("system.", ""), now: brief(now), back: brief(back) };
  // A list or a group, written out, would be of no use to read.
  const isShort = [now, back].every((value) => typeof value !== "object" || value === null);
  return t(!isShort ? "undo.changed" : back === null ? "undo.lost" : "undo.conflict", fills);
}

/** Asks first if it would take later cards back too, or overwrite an edit. Resolves to whether it was done. */
async function correct(
  request: { undo: string } | { amend: string; blow: Amendment } | { redraw: string },
  yes: string,
  force = false,
): Promise<boolean> {
  const reply = await deliver({ id: foundry.utils.randomID(), ...request, force });
  if (reply.kind === "refused") warn(explain(reply));
  if (reply.kind !== "needsConfirmation") return wasDone(reply);
  const later = reply.later > 0 ? [t("undo.later", { amount: reply.later })] : [];
  const lines = [...later, ...new Set(reply.conflicts.map(describeConflict))].slice(0, 12);
  return (await confirm(t("button.undo"), lines, yes)) && correct(request, yes, true);
}

export const newestCard = (): string | undefined => gmCards().newestAction?.id;

export const undo = (card = newestCard()): Promise<boolean> =>
  once(["undo", card], () => correct({ undo: card ?? "none" }, t("undo.anyway")));

/** Plays a card again with one of its blows changed. */
export const amendBlow = (card: string, blow: Amendment): Promise<boolean> =>
  once(["amend", card, blow], () => correct({ amend: card, blow }, t("amend.submit")));

/** Plays a gambit's result again, with another draw from its table. */
export const drawAgain = (card: string): Promise<boolean> =>
  once(["redraw", card], () => correct({ redraw: card }, t("gambit.drawAgain")));
