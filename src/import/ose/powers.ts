// The powers of an export's weapons and abilities.

import type { Attack, Creature, CreaturePower, GuessAt } from "../creature.ts";
import { DICE } from "../fields/dice.ts";
import { clean } from "../page/clean.ts";
import {
  AS_HIT_POINTS,
  conditionIn,
  harmIn,
  onSaveIn,
  saveIn,
  saveModifierIn,
  saveNamed,
  usesIn,
} from "../powers/effect.ts";
import { afflictionIn, powerOf } from "../powers/kinds.ts";
import { passageOf } from "../powers/passages.ts";
import { readPowers } from "../powers/powers.ts";
import { collapseSpaces } from "../text.ts";
import type { Source } from "./json.ts";

/** A weapon's text that tells of more than its damage: "1d6 + poison". */
const RIDER = /poison|venom|paraly|breath|\bcone\b|\bcloud\b|per day/i;
/** An ability that follows something else, and that an NPC must not use whenever it likes: "if swallowed". */
const NOT_AT_WILL = /swallow|attack roll|disease|\b(hit|damaged|touched|if|when)\b/i;

const LONGEST_READ = 3000;

export const plainText = (item: Source): string =>
  collapseSpaces(clean(item.prose("description").slice(0, LONGEST_READ)).text);

/** An ability's roll may be its damage, its time or its chance. It is taken for damage if the text gives no other. */
function abilityText(item: Source): string {
  const text = plainText(item);
  const isHarm = item.word("save") === "breath" || text.includes("damage");
  return isHarm && DICE.test(item.word("roll")) && !DICE.test(text) && !AS_HIT_POINTS.test(text)
    ? `${text} (${item.word("roll")} damage)`.trim()
    : text;
}

const forcesSave = (item: Source): boolean => saveNamed(item.word("save")) !== undefined;

/** A ghoul's claw has no text, and only its save says that it carries the ghoul's paralysis. */
function riderOf(weapon: Source, abilities: readonly Source[]): string {
  const text = plainText(weapon);
  if (RIDER.test(text)) return text;
  return weapon.word("save") === "paralysis" && abilities.some(({ name }) => conditionIn(name) === "paralysed")
    ? "paralysis"
    : "";
}

/** An item that forces a save calls for it, and does whatever its text plainly says. */
function forcedSave(item: Source, level: number): CreaturePower {
  const isAbility = item.type === "ability";
  const text = isAbility ? abilityText(item) : plainText(item);
  const dice = isAbility ? harmIn(text, level) : undefined;
  const told = afflictionIn(text) ?? (dice ? { does: "harm" as const, dice, onSave: onSaveIn(text) } : {});
  const save = { save: saveIn(text) ?? saveNamed(item.word("save")), saveModifier: saveModifierIn(text) };
  const power = powerOf({ ...save, ...(isAbility && NOT_AT_WILL.test(text) ? {} : told), uses: usesIn(text) });
  return { kind: "other", name: item.name, power, text, attacks: [], isFeature: true };
}

/** A condition that comes with no damage would never follow a blow, so it is used in place of one. */
function onWeapon(read: CreaturePower, index: number, attack?: Attack): CreaturePower {
  const isFeature = attack?.damage === "0" && read.power.condition !== "none";
  return { ...read, name: isFeature ? read.name : "", attacks: [index], isFeature };
}

/** `weapons` are the items that the creature's attacks were read from, in the same order. */
export function powersOf(
  creature: Pick<Creature, "name" | "level" | "flesh" | "attacks">,
  weapons: readonly Source[],
  abilities: readonly Source[],
  guessAt: GuessAt,
): Pick<Creature, "powers" | "immune"> {
  const riders = weapons.map((weapon) => riderOf(weapon, abilities));
  const attacks = creature.attacks.map((attack, index) => ({ ...attack, rider: riders[index] }));
  const passages = abilities.map((item) => passageOf(item.name, abilityText(item)));

  const forcedSaves = (common: readonly CreaturePower[]): CreaturePower[] => {
    const isCarried = (index: number): boolean => common.some((power) => power.attacks.includes(index));
    const isRead = (index: number): boolean =>
      common.some(({ text }) => text.includes(passages[index]?.sentences[0] ?? ""));
    const others = [
      ...weapons.flatMap((item, index) =>
        forcesSave(item) && !isCarried(index) ? onWeapon(forcedSave(item, creature.level), index, attacks[index]) : [],
      ),
      ...abilities
        .filter((item, index) => forcesSave(item) && !isRead(index))
        .map((item) => forcedSave(item, creature.level)),
    ];
    for (const each of others)
      guessAt("powers")("forcedSave", { text: each.name || (weapons[each.attacks[0] ?? 0]?.name ?? "") });
    return others;
  };
  return readPowers({ ...creature, attacks, extras: [], special: "", type: "", passages }, guessAt, forcedSaves);
}
