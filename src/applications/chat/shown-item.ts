// An item shown in chat. It is a plain message and not a card: it changes nothing, and reads the same to everyone.

import { audienceFor } from "../../commands/post-cards.ts";
import { SpellModel } from "../../data/item/spell.ts";
import { tokenOf } from "../../helpers/lookup.ts";
import { nameOf } from "../../helpers/names.ts";
import { isHidden } from "../../helpers/privacy.ts";
import { ruleSettings } from "../../helpers/settings.ts";
import { powerOf, storedItem } from "../../helpers/snapshot.ts";
import { money, signed, t, word } from "../../helpers/text.ts";
import { chosenMode } from "../../helpers/versions.ts";
import { isLight } from "../../rules/gear/light.ts";
import { LIST_PRICES, priceOf } from "../../rules/gear/prices.ts";
import { isBodyArmour, wearsOut } from "../../rules/gear/traits.ts";
import { isBroken } from "../../rules/gear/wear.ts";
import { compact } from "../../rules/plain.ts";
import { buildItem } from "../../rules/state/build.ts";
import type { ItemState, Weapon } from "../../rules/state/item.ts";
import { armourText } from "../shared/armour.ts";
import { powerText } from "../shared/power-text.ts";
import { renderElement } from "../ui/templates.ts";

interface Figure {
  label: string;
  value: string | number;
}

const figure = (field: string, value: Figure["value"]): Figure => ({ label: t(`Item.FIELDS.${field}.label`), value });

function weaponFigures(weapon: Weapon): Figure[] {
  const ranges = compact([weapon.range.short, weapon.range.medium, weapon.range.long]);
  return compact([
    figure("damage", isBroken(weapon) ? `${weapon.damage} (${word("broken")})` : weapon.damage),
    ranges.length > 0 && {
      label: t("shown.range"),
      value: ranges.map((amount) => t("unit.feet", { amount })).join(" / "),
    },
  ]);
}

function carriedFigures(item: ItemState): Figure[] {
  const wears = ruleSettings().wear && wearsOut(item);
  return compact([
    item.type !== "gear" && figure("kind", word(item.kind)),
    ...(item.type === "weapon" ? weaponFigures(item) : []),
    isBodyArmour(item) && { label: t("sheet.armour"), value: armourText(ruleSettings(), item) },
    isLight(item) && { label: t("section.light"), value: t("unit.feet", { amount: item.light.radius }) },
    item.type === "weapon" && item.attackBonus !== 0 && figure("attackBonus", signed(item.attackBonus)),
    item.type === "weapon" && item.damageBonus !== 0 && figure("damageBonus", signed(item.damageBonus)),
    wears && figure("quality", item.quality),
    wears && item.notches > 0 && figure("notches", item.notches),
    item.quantity !== 1 && figure("quantity", item.quantity),
    item.price > 0 && { label: t("shown.worth"), value: money(priceOf(LIST_PRICES, item)) },
  ]);
}

function figuresOf(document: Item): Figure[] {
  const { system } = document;
  if (system instanceof SpellModel) return [{ label: t("Spell.FIELDS.level.label"), value: system.level }];
  const item = buildItem(storedItem(document));
  return item ? carriedFigures(item) : [];
}

/** A secret that has been revealed becomes ordinary text, or core would give it a button to hide it again. */
function withoutSecretBlocks(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const hidden of body.querySelectorAll("section.secret:not(.revealed)")) hidden.remove();
  for (const block of body.querySelectorAll("secret-block, section.secret")) block.replaceWith(...block.childNodes);
  return body.innerHTML;
}

async function descriptionOf(item: Item): Promise<string> {
  const html = foundry.utils.getProperty(item.system, "description");
  // A module's own type of item may keep anything there.
  if (typeof html !== "string") return "";
  const options = { secrets: false, rollData: item.getRollData(), relativeTo: item };
  return withoutSecretBlocks(await foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options));
}

/** Whoever has the item, as the players know them. An item that nobody has is shown by the user. */
function speakerFor({ actor, pack }: Item): ChatMessage.CreateData["speaker"] {
  if (!actor || pack) return { alias: game.user.name };
  if (isHidden(actor.uuid)) return { alias: t("someone") };
  const token = tokenOf(actor);
  return { alias: nameOf(actor), actor: actor.id, token: token?.id, scene: token?.parent?.id };
}

/** Nobody speaks for an actor that is not theirs. */
export const mayShow = (item: Item): boolean => !item.actor || item.isOwner;

export async function showInChat(item: Item): Promise<void> {
  const power = powerOf(item);
  const sentence = power && powerText(power, { onWeapon: item.type === "weapon" });
  const context = {
    name: item.name,
    img: item.img,
    figures: figuresOf(item),
    sentence,
    description: await descriptionOf(item),
  };
  const { outerHTML: content } = await renderElement("chat/shown-item", context, "nb-shown-item");
  await ChatMessage.implementation.create({
    content,
    speaker: speakerFor(item),
    ...audienceFor(chosenMode(), game.user.id),
  });
}
