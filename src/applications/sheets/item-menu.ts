import { act } from "../../commands/act.ts";
import { thisRoundOf } from "../../commands/this-round.ts";
import { recipientsFor } from "../../helpers/party.ts";
import { stateAround } from "../../helpers/targets.ts";
import { money, percent, t } from "../../helpers/text.ts";
import { canRenumber, canRepair, itemOptions, type ItemVerb } from "../../rules/gear/item-options.ts";
import { rummageChance } from "../../rules/gear/pack.ts";
import { repairCost, saleValue } from "../../rules/gear/prices.ts";
import { canChangeHands } from "../../rules/gear/traits.ts";
import { compact } from "../../rules/plain.ts";
import { usablesOf } from "../../rules/powers/uses.ts";
import { fighting } from "../../rules/state/game.ts";
import { openSheet } from "../api/document-sheet-mixin.ts";
import { askToGive, askToRenumber, askToRepair } from "../apps/item-dialogs.ts";
import { SaleDialog } from "../apps/sale-dialog.ts";
import { mayShow, showInChat } from "../chat/shown-item.ts";
import { usePower } from "../shared/powers.ts";
import type { MenuEntry } from "../ui/context-menu.ts";

/** Each verb's `data-name` and icon. Its label is `NB.menu.VERB`. */
const VERBS: Record<ItemVerb, Pick<MenuEntry, "name" | "icon">> = {
  main: { name: "to-main", icon: "hand-fist" },
  off: { name: "to-off", icon: "hand" },
  wear: { name: "to-worn", icon: "shirt" },
  sheathe: { name: "to-worn", icon: "shirt" },
  pack: { name: "to-pack", icon: "suitcase" },
  drop: { name: "to-dropped", icon: "arrow-down" },
  pickUp: { name: "pickUp", icon: "arrow-up" },
  rummage: { name: "rummage", icon: "magnifying-glass" },
  recover: { name: "recover", icon: "rotate-left" },
  askBack: { name: "to-worn", icon: "question" },
  light: { name: "light", icon: "fire" },
  douse: { name: "light", icon: "droplet" },
};

/** Everything that dragging can do to a carried item, and the rest. */
export function itemMenuEntries(actor: Actor, id: string): MenuEntry[] {
  const who = actor.uuid;
  const now = stateAround(who);
  const item = now?.person.items.find((each) => each.id === id);
  const document = actor.items.get(id);
  if (!document) return [];
  const edit = { name: "edit", label: t("menu.edit"), icon: "pen-to-square", onClick: () => openSheet(document) };
  const show = { name: "show", label: t("menu.show"), icon: "comment", onClick: () => showInChat(document) };
  if (!now || !actor.isOwner) return mayShow(document) ? [show, edit] : [edit];
  const remove = (): Promise<boolean> => act({ type: "forget", who, item: id });
  if (!item)
    return compact([
      show,
      edit,
      document.type === "feature" && { name: "remove", label: t("button.remove"), icon: "trash", onClick: remove },
    ]);

  const { world, person } = now;
  const fills = {
    chance: percent(rummageChance(item)),
    price: money(repairCost(world.settings, item) ?? 0),
    sum: money(saleValue(world.settings, item)),
  };
  const entry = (name: string, icon: string, onClick: () => unknown): MenuEntry => ({
    name,
    icon,
    onClick,
    label: t(`menu.${name}`, fills),
  });
  return compact([
    usablesOf(person).some((each) => each.id === id) &&
      entry("use", "wand-sparkles", () => usePower(who, id, thisRoundOf([who]))),
    ...itemOptions(world, person, item, game.user.isGM).map(({ verb, command }) => ({
      ...VERBS[verb],
      label: t(`menu.${verb}`, fills),
      onClick: () => act(command, thisRoundOf([who])),
    })),
    canRenumber(item) && entry("renumber", "list-ol", () => askToRenumber(who, item)),
    canChangeHands(item) && recipientsFor(who).length > 0 && entry("give", "hand-holding", () => askToGive(who, item)),
    canRepair(world, person, item) && entry("repair", "hammer", () => askToRepair(who, item)),
    canChangeHands(item) &&
      !fighting(world, person) &&
      entry("sell", "coins", () => new SaleDialog(who, id).render({ force: true })),
    show,
    edit,
    entry("discard", "trash", () => act({ type: "discard", who, item: id })),
  ]);
}
