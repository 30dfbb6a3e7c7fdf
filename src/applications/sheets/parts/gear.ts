import { nameOf } from "../../../helpers/names.ts";
import { othersStores } from "../../../helpers/party.ts";
import { isMine } from "../../../helpers/privacy.ts";
import { actorStateOf } from "../../../helpers/snapshot.ts";
import { money, percent, signed, t, word } from "../../../helpers/text.ts";
import { exposureOf, TYPICAL_ATTACK_BONUS } from "../../../rules/combat/defense.ts";
import { depositOf } from "../../../rules/gear/deposits.ts";
import { isHeld } from "../../../rules/gear/hands.ts";
import { isLight, turnsLeft } from "../../../rules/gear/light.ts";
import {
  coinSlots,
  loadLimits,
  loadOf,
  loadPenalty,
  packSlots,
  slotsInPack,
  speedOf,
  type Load,
} from "../../../rules/gear/load.ts";
import { rummageChance } from "../../../rules/gear/pack.ts";
import { itemInSlot, packOf, widthOf, WORN_SLOTS } from "../../../rules/gear/slots.ts";
import { isBodyArmour, isNatural, isWorn } from "../../../rules/gear/traits.ts";
import { compact, upTo } from "../../../rules/plain.ts";
import type { ActorState } from "../../../rules/state/actor.ts";
import { isCreature, type GameState } from "../../../rules/state/game.ts";
import type { ItemState } from "../../../rules/state/item.ts";
import { armourText } from "../../shared/armour.ts";
import { coinsContext, type CoinContext } from "../../shared/coins.ts";
import { fillOf } from "../../shared/figures.ts";
import { damageTag, quantityTag } from "../../shared/loot.ts";
import { powerText } from "../../shared/power-text.ts";
import { excerptOf } from "../../shared/rich-text.ts";

/** How much longer the load's gauge is than the most that anyone can walk with. */
const GAUGE_HEADROOM = 1.25;

/** For `partials/item.hbs`. */
export interface ItemContext {
  id: string;
  name: string;
  img: string;
  tip: string;
  tags: string[];
}

interface WornSlot {
  slot: number;
  item?: ItemContext;
  /** The name of a long item that began in the slot before. */
  continues?: string;
  risk?: { fill: number; text: string; tip: string };
}

interface PackEntry {
  slot?: number;
  numbers: string;
  item: ItemContext;
  /** The chance of finding it in a fight. */
  chance?: string;
}

interface LoadContext {
  id: Load;
  text: string;
  slots: number;
  fill: number;
  zones: { label: string; width: number }[];
  tip: string;
}

/** Something that they have put in a container which this user cannot open. `item` is blank for coins. */
interface LeftContext {
  from: string;
  item: string;
  label: string;
}

export interface GearContext {
  /** Missing for a container. */
  worn?: WornSlot[];
  load?: LoadContext;
  pack: PackEntry[];
  coinSlots: number;
  armour: ItemContext[];
  tiny: ItemContext[];
  gone: ItemContext[];
  left: LeftContext[];
  coins: CoinContext[];
}

function tagsOf(world: GameState, item: ItemState): string[] {
  const { settings } = world;
  const { wear } = settings;
  return compact([
    quantityTag(item),
    item.treasure && t("sheet.treasure"),
    isHeld(item) && t(`short.${item.hand}`),
    (item.place === "lost" || item.place === "dropped") && word(item.place),
    item.type === "weapon" && damageTag(world, item),
    isBodyArmour(item) && armourText(settings, item),
    isBodyArmour(item) && wear && t("sheet.qualityAlone", { quality: item.quality }),
    isLight(item) &&
      (item.light.lit || item.light.turnsBurnt > 0) &&
      t(item.light.lit ? "sheet.burning" : "sheet.partBurnt", { amount: turnsLeft(item) }),
  ]);
}

export function itemContext(world: GameState, item: ItemState): ItemContext {
  const { id, name, img, description } = item;
  const power = item.type !== "armour" && powerText(item.power, { onWeapon: item.type === "weapon" });
  const tip = compact([description && excerptOf(description), power, t("hint.item", { item: name })]).join(" ");
  return { id, name, img, tip, tags: tagsOf(world, item) };
}

function wornSlots(world: GameState, person: ActorState): WornSlot[] {
  const exposure = exposureOf(world, person);
  return upTo(WORN_SLOTS).map((slot) => {
    const item = itemInSlot(person, slot);
    const chance = percent(exposure(slot));
    const tip = t("hint.exposure", { slot, chance, bonus: signed(TYPICAL_ATTACK_BONUS) });
    return {
      slot,
      ...(item?.slot === slot ? { item: itemContext(world, item) } : { continues: item?.name }),
      risk: world.settings.itemLoss ? { fill: fillOf(exposure(slot)), text: chance, tip } : undefined,
    };
  });
}

function packEntry(world: GameState, person: ActorState, item: ItemState): PackEntry {
  const last = item.slot + slotsInPack(item) - 1;
  return {
    slot: item.slot || undefined,
    numbers: last > item.slot ? `${item.slot}–${last}` : String(item.slot || "–"),
    item: itemContext(world, item),
    chance: isCreature(person) && item.slot > 0 ? percent(rummageChance(item)) : undefined,
  };
}

function loadContext(world: GameState, person: ActorState): LoadContext {
  const { deadWeight, overweight } = loadLimits(person);
  const along = (slots: number): number => fillOf(slots, overweight * GAUGE_HEADROOM);
  const upToLimit = (load: Load, amount: number): string => t("sheet.upTo", { load: word(load), amount });
  const [id, slots, penalty] = [loadOf(world, person), packSlots(person), loadPenalty(world, person)];
  return {
    id,
    slots,
    text: compact([
      word(id),
      t("unit.feet", { amount: speedOf(world, person) }),
      penalty && t("sheet.loadPenalty", { value: signed(penalty) }),
    ]).join(" · "),
    fill: along(slots),
    zones: [
      { label: upToLimit("deadWeight", deadWeight), width: along(deadWeight) },
      { label: upToLimit("overweight", overweight), width: along(overweight) - along(deadWeight) },
      { label: word("morbid"), width: 100 - along(overweight) },
    ],
    tip: t("hint.load", { deadWeight, overweight }),
  };
}

function leftBy({ id: who }: ActorState): LeftContext[] {
  return othersStores().flatMap((actor) => {
    const store = actorStateOf(actor);
    const entry = (item: string, name: string): LeftContext => ({
      from: store.id,
      item,
      label: t("sheet.leftIn", { name, where: nameOf(actor) }),
    });
    const copper = depositOf(store, who);
    const items = store.items.filter((item) => item.leftBy === who);
    return compact([...items.map(({ id, name }) => entry(id, name)), copper > 0 && entry("", money(copper))]);
  });
}

export function gearContext(world: GameState, person: ActorState): GearContext {
  const listOf = (wanted: (item: ItemState) => boolean): ItemContext[] =>
    person.items.filter(wanted).map((item) => itemContext(world, item));
  const isCarried = ({ place, quantity }: ItemState): boolean => quantity > 0 && (place === "worn" || place === "pack");
  return {
    worn: isCreature(person) ? wornSlots(world, person) : undefined,
    load: isCreature(person) && world.settings.load ? loadContext(world, person) : undefined,
    pack: packOf(person)
      .filter(({ tiny, quantity }) => !tiny && (quantity > 0 || !isCreature(person)))
      .map((item) => packEntry(world, person, item)),
    coinSlots: coinSlots(person),
    armour: listOf((item) => isWorn(item) && widthOf(item) === 0 && !item.tiny && !isNatural(item)),
    tiny: listOf((item) => isCarried(item) && item.tiny),
    gone: listOf((item) => !isCarried(item)),
    left: isMine(person.id) ? leftBy(person) : [],
    coins: coinsContext(person.coins),
  };
}
