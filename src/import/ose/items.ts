import { WORTH } from "../../rules/gear/money.ts";
import { clamp, valueAt, type Plain } from "../../rules/plain.ts";
import type { Attack, Guess, ItemDraft } from "../creature.ts";
import { diceIn, flat, formatFormula } from "../fields/dice.ts";
import { listAt, type Source } from "./json.ts";
import { spellPower } from "./spells.ts";
import { weaponNamed } from "../weapons.ts";

/** The name of a coin: "Gold pieces". */
const COIN = /^(?:([gscep])p|(gold|silver|copper|electrum|platinum)(?: (?:pieces?|coins?))?)(?: \(\w+\))?$/i;
/** The prefix by which coins are sorted: "[01.00] Gold". */
const SORTING_PREFIX = /^\[[^\]]*\]\s*/;
/** What a weapon or a lamp uses up: "Arrows (20)". */
const SUPPLY = /\b(arrows|bolts|oil)\b/i;
/** Gear that is carried in twenties: "Crossbow bolts". */
const TWENTY_TO_A_SLOT = /arrow|bolt|quarrel/i;
/** Gear that is carried in tens: "Iron spikes". */
const TEN_TO_A_SLOT = /spike|stones|bullet/i;
/** Gear that is carried in threes: "Oil flask". */
const THREE_TO_A_SLOT = /torch|flask|bottle/i;
/** A light that burns itself up: "Torches (6)". */
const TORCH = /torch/i;
/** A light that burns oil: "Hooded lantern". */
const LANTERN = /lantern/i;
/** A blunt weapon's tag: "Melee,Blunt". */
const BLUNT_TAG = /blunt/i;
/** A two-handed weapon's tag: "Slow,Two-handed". */
const TWO_HANDED_TAG = /two.?handed/i;

export const bareName = ({ name }: Source): string => name.replace(SORTING_PREFIX, "");

const quantityOf = (item: Source): number => item.number("quantity.value") ?? 1;

/** Adds an item to a purse if it is coin. Electrum and platinum are changed for gold. */
export function addCoins(item: Source, coins: { gold: number; silver: number; copper: number }): boolean {
  const [, letter, word] = COIN.exec(bareName(item)) ?? [];
  const metal = (letter ?? word)?.charAt(0).toLowerCase();
  if (metal === "s") coins.silver += quantityOf(item);
  else if (metal === "c") coins.copper += quantityOf(item);
  else if (metal)
    coins.gold += quantityOf(item) * (item.number("cost") || (metal === "p" ? 5 : metal === "e" ? 0.5 : 1));
  return Boolean(metal);
}

/** What all physical items have. A bundle is priced whole, but treasure by the piece. */
export function carried(item: Source, isPacked: boolean): Plain {
  const pieces = item.at("treasure") ? 1 : item.number("quantity.max") || quantityOf(item) || 1;
  return {
    description: item.prose("description"),
    place: isPacked ? "pack" : "worn",
    quantity: item.type === "item" ? quantityOf(item) : quantityOf(item) || 1,
    price: Math.round(((item.number("cost") ?? 0) * (WORTH.gold / WORTH.silver) * 100) / pieces) / 100,
  };
}

export function gearOf(item: Source, isPacked: boolean): ItemDraft {
  const name = bareName(item);
  const supply = SUPPLY.exec(name)?.[0].toLowerCase() ?? "";
  const bundle = TWENTY_TO_A_SLOT.test(name) ? 20 : TEN_TO_A_SLOT.test(name) ? 10 : THREE_TO_A_SLOT.test(name) ? 3 : 1;
  const light = TORCH.test(name) ? { radius: 30 } : LANTERN.test(name) ? { radius: 30, turns: 24, fuel: "oil" } : {};
  const isTooMany = quantityOf(item) > (bundle < 10 ? 1 : bundle);
  return { name, type: "gear", system: { ...carried(item, isPacked || isTooMany), supply, bundle, light } };
}

/** OSE's `cast` counts the casts that are left. */
export function spellOf(item: Source, guess: Guess): ItemDraft {
  const left = item.number("cast") ?? 0;
  const prepared = Math.max(left, item.number("memorized") ?? 0);
  const description = [item.word("range"), item.word("duration"), item.prose("description")].filter(Boolean).join("\n");
  return {
    name: item.name,
    type: "spell",
    system: { description, level: item.number("lvl"), prepared, cast: prepared - left, power: spellPower(item, guess) },
  };
}

export function attackOf(item: Source, owner: Source, isPacked: boolean, guess: Guess): Attack {
  const { name, at, word, number } = item;
  const formula = diceIn(word("damage"), guess) ?? flat(Math.round(number("damage") ?? 0));
  const bonus = Math.round(number("bonus") ?? 0);
  const isHarmless = !formula.count && formula.plus < 1;
  if (isHarmless) guess("harmless", { text: name });
  const damageBonus = isHarmless || owner.at("config.ignoreBonusDamage") ? 0 : bonus;
  if (bonus) guess("weaponBonus", { text: name, bonus, damageBonus }, true);

  const tags = ["tags", "autoTags", "manualTags"]
    .flatMap((path) => listAt(item, path))
    .flatMap((tag) => [tag, valueAt(tag, "value"), valueAt(tag, "title"), valueAt(tag, "label")])
    .filter((tag) => typeof tag === "string")
    .join();
  const isCharacter = owner.type === "character";
  const system: Plain = { ...carried(item, isPacked), attackBonus: bonus, damageBonus };
  if (BLUNT_TAG.test(tags)) system["blunt"] = true;
  if (TWO_HANDED_TAG.test(tags)) system["twoHanded"] = true;
  if (isCharacter) Object.assign(system, { natural: false, hand: at("equipped") ? "main" : "none" });
  if (at("missile") && number("range.long")) {
    system["range"] = at("range");
    if (!at("melee") && (weaponNamed(name)?.kind ?? "melee") === "melee") system["kind"] = "missile";
  }
  const count = isCharacter ? 1 : clamp(Math.round(number("counter.max") ?? 1), 1, 12);
  return { name, count, damage: formatFormula(formula), choice: word("pattern"), system };
}
