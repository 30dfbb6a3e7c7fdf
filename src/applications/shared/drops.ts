import { act } from "../../commands/act.ts";
import { itemCreateData } from "../../commands/writes.ts";
import { itemsInFolder } from "../../helpers/folders.ts";
import { visibleName } from "../../helpers/privacy.ts";
import { storedItem } from "../../helpers/snapshot.ts";
import { t, warn } from "../../helpers/text.ts";
import type { Destination } from "../../rules/gear/moving.ts";
import { isPlain } from "../../rules/plain.ts";
import { buildItem } from "../../rules/state/build.ts";
import { isCarriedType } from "../../rules/state/item.ts";
import { buyLot, LotDialog, type Wares } from "../apps/lot-dialog.ts";
import { PurchaseDialog } from "../apps/purchase-dialog.ts";

/** A container takes no spells, and only the GM makes a trap of it. */
const canLearn = ({ isOwner, type }: Actor, item: Item): boolean =>
  isOwner && (type !== "container" || (item.type === "feature" && game.user.isGM));

/** Copies spells and features, with nothing prepared or spent. */
async function learn(actor: Actor, items: Item[]): Promise<void> {
  if (!items.every((item) => canLearn(actor, item))) return warn(t("notice.cannotLearn"));
  const copies = items.map((item) => {
    const system = { power: { uses: { spent: 0 } }, ...(item.type === "spell" && { prepared: 0, cast: 0, extra: 0 }) };
    return itemCreateData({ ...foundry.utils.mergeObject(item.toObject(), { system }), folder: null });
  });
  await actor.createEmbeddedDocuments("Item", copies);
}

/** The GM's foes and chests are simply stocked. Whatever goes to the party, its hirelings or its mules is paid for. */
const isStocked = (actor: Actor): boolean =>
  actor.type !== "character" && actor.system.side !== "party" && !actor.hasPlayerOwner;

async function buy(actor: Actor, documents: Item[], lotName: string, where: Destination): Promise<void> {
  const lot = documents.flatMap((document): Wares[] => {
    const item = buildItem(storedItem(document));
    return item ? [{ uuid: document.uuid, item }] : [];
  });
  const [first] = lot;
  if (!first) return;
  if (!actor.isOwner) warn(t("notice.cannotBuy", { who: visibleName(actor.uuid) }));
  else if (isStocked(actor)) await buyLot(actor.uuid, lot, { free: true, ...where });
  else if (lot.length > 1) await new LotDialog(actor.uuid, lotName, lot, where).render({ force: true });
  else await new PurchaseDialog(actor.uuid, first, where).render({ force: true });
}

/** An item dropped on an actor is given, taken back or bought, according to where it came from. A spell or a feature is copied. */
export async function dropItemOn(actor: Actor, item: Item, where: Destination = {}): Promise<void> {
  const owner = item.pack ? null : item.actor;
  const named = { item: item.id ?? "", ...where };
  if (owner?.uuid === actor.uuid) return;
  if (!isCarriedType(item.type)) await learn(actor, [item]);
  else if (!owner) await buy(actor, [item], item.name, where);
  else if (owner.system.locked && !owner.isOwner)
    await act({ type: "takeBack", who: actor.uuid, from: owner.uuid, ...named });
  else await act({ type: "give", who: owner.uuid, target: actor.uuid, ...named });
}

/** The items that a dropped folder brings. If there are none, the user is told why. */
export async function itemsDroppedIn(folder: Folder): Promise<Item.Implementation[]> {
  const isOfItems = folder.type === "Item";
  const items = isOfItems ? await itemsInFolder(folder) : [];
  if (items.length === 0) warn(t(isOfItems ? "notice.emptyFolder" : "notice.notItemFolder", { name: folder.name }));
  return items;
}

/** Each of a folder's items comes as it would alone, but a character is asked only once to pay. */
export async function dropFolderOn(actor: Actor, folder: Folder, where: Destination = {}): Promise<void> {
  const items = await itemsDroppedIn(folder);
  const known = items.filter(({ type }) => !isCarriedType(type));
  if (known.length > 0) await learn(actor, known);
  await buy(actor, items, folder.name, where);
}

/** The same for drag data, which is ignored unless it is an item's or a folder's. */
export async function dropDataOn(actor: Actor, data: unknown): Promise<void> {
  if (!isPlain(data) || (data["type"] !== "Item" && data["type"] !== "Folder")) return;
  const dropped = await fromUuid(String(data["uuid"]));
  if (dropped instanceof Item) await dropItemOn(actor, dropped);
  else if (dropped instanceof Folder) await dropFolderOn(actor, dropped);
}
