// A creature's attacks, from their own field and the field for damage, or from among its other figures.

import { clamp } from "../../rules/plain.ts";
import type { Attack, Guess } from "../creature.ts";
import { isAside, type Fields } from "../page/vocabulary.ts";
import { maskBrackets } from "../text.ts";
import { weaponNamed } from "../weapons.ts";
import { MOST_BLOWS, NO_BLOW, type Item } from "./attack-item.ts";
import { itemsIn } from "./attack-list.ts";
import { DICE } from "./dice.ts";
import { paired } from "./pairing.ts";

/** A total with its attacks named in brackets: "3 (2 claws, bite)". */
const TOTAL_WITH_ATTACKS =
  /^(\d+) ?\((?!\d*d\d|\d+ ?hp|by |special|weapon|see |paraly|poison)([^()]*[a-z]{3}[^()]*(?:\([^()]*\)[^()]*)*)\)(.*)/i;
/** A total with each blow's damage in brackets: "3 (1d4/1d4/1d8)". */
const TOTAL_WITH_DAMAGE = /^(\d+)(?: attacks?)? ?\(((?:[^/()]+\/(?!r))+[^/()]+)\)$/i;
/** Dice that are not damage: "2d8 hp". */
const HIT_POINTS_OR_DICE = /hp\b|hit (p|di)|\bhd\b/i;
/** Where a field's own figure ends and, with no comma, an attack may begin: "4 hp sword". */
const FIGURE_END = /(?:hp|hit points?|hit dic?e|['"\]]|^-?\d+(?:[-+]\d+)?(?= [a-gi-z]| \d*d\d| \d [a-gi-z]))(?= \w)/gi;
/** A rider for every attack: "all plus paralysis". */
const ALL_ATTACKS = /^(all|each)\b/i;
/** A separator between fields: "7, sword". */
const SEPARATOR = /[,;|]/;
/** A class and level, after dice that have no label: "3d6 F8". */
const SAVES_AFTER_DICE = / [A-Z]{1,2}\d+\b/g;

/** In "talons or beak (1d4)" and "tongue/bite (2d4)", one attack has two names. */
function withSecondNames(items: Item[]): Item[] {
  const isFirstName = (item?: Item, next?: Item): boolean =>
    Boolean(item?.name && !item.damage && !item.rider && !weaponNamed(item.name) && !NO_BLOW.test(item.name)) &&
    Boolean(next?.damage && !next.count && (next.after === "/" || (next.after === "or" && item?.count)));
  return items.flatMap((item, index) => {
    const [earlier, next] = [items[index - 1], items[index + 1]];
    if (isFirstName(earlier, item)) return [];
    if (!next || !isFirstName(item, next)) return item;
    return {
      ...next,
      name: `${item.name}${next.after === "/" ? "/" : " or "}${next.name}`,
      count: item.count,
      choice: item.choice,
    };
  });
}

export interface Attacks {
  attacks: Attack[];
  /** What is listed with the attacks and is no blow: "breath", or the poison of "bite + poison". */
  extras: string[];
}

/** Fills in missing damage and counts like blows together. A missile is never used along with other attacks. */
function toAttacks(items: Item[], guess: Guess): Attacks {
  const attacks: Attack[] = [];
  const extras: string[] = [];
  const anyDamage = items.some(({ damage }) => damage);
  let rejoined = 0;
  for (const { name, count, damage: given, rider, text, choice: place, after } of items) {
    const weapon = weaponNamed(name);
    const earlier = attacks.at(-1);
    if (!given && !weapon && !count && items.length > 1) {
      if (earlier && after === "+" && !NO_BLOW.test(name) && !ALL_ATTACKS.test(text) && !earlier.rider)
        earlier.rider = text;
      else extras.push(text);
      // In "2 claws, 1 bite or breath, 1 tail", the tail goes with the claws.
      if (after === "or") rejoined++;
      continue;
    }
    const isSpecial = anyDamage || rider !== "" || text.includes("(") || NO_BLOW.test(name);
    const damage = given || (weapon?.damage ?? (isSpecial && (name || rider) ? "0" : "1d6"));
    if (!given) guess(damage === "0" ? "harmless" : "damage", { text, damage }, Boolean(weapon));
    const choice = weapon && weapon.kind !== "melee" ? name : place - (after === "or" ? 0 : rejoined);
    const same = attacks.find((other) => other.name === name && other.damage === damage && other.choice === choice);
    if (same)
      Object.assign(same, { count: clamp(same.count + (count || 1), 1, MOST_BLOWS), rider: same.rider || rider });
    else attacks.push({ name, count: count || 1, damage, choice, rider });
  }
  return { attacks, extras };
}

function listed(list: string, damage: string, guess: Guess): Item[] {
  const [, blows, eachBlow] = TOTAL_WITH_DAMAGE.exec(list) ?? [];
  if (blows && eachBlow && DICE.test(eachBlow)) return listed(blows, eachBlow, guess);
  const [, total, aside, rest = ""] = TOTAL_WITH_ATTACKS.exec(list) ?? [];
  const items = withSecondNames(itemsIn(aside ? aside + rest : list, damage ? "counts" : "attacks", guess));
  if (total && items[0] && !items[1]) items[0].count ||= Math.min(MOST_BLOWS, Number(total));
  return damage && items[0] ? paired(items, itemsIn(damage, "damage", guess), guess) : items;
}

/** Attacks that stand among the other figures with no label, known by their dice or by a weapon's name. */
function unlabelled(fields: Fields, guess: Guess): Item[] {
  const tails = Object.entries(fields)
    .flatMap(([field, value]) => (field === "missiles" || isAside(field) ? [] : value))
    .map((value) => value.replace(FIGURE_END, "$&,"))
    .map((value) => value.slice(maskBrackets(`${value},`).search(SEPARATOR)).replace(SAVES_AFTER_DICE, ","));
  return itemsIn(tails.join(""), "attacks", guess).filter(
    ({ damage, name, text, after }) => (damage || weaponNamed(name) || after === "+") && !HIT_POINTS_OR_DICE.test(text),
  );
}

export function readAttacks(fields: Fields, guess: Guess): Attacks {
  const { attacks, missiles, damage } = fields;
  const shots = listed(missiles ?? "", "", guess).map((item) => ({ ...item, choice: -1 - item.choice }));
  const items = (attacks ?? damage) ? listed(attacks || "1", damage ?? "", guess) : unlabelled(fields, guess);
  const found = toAttacks([...items, ...shots], guess);
  if (!found.attacks[0]) guess("noAttacks", {}, attacks !== undefined);
  return found;
}
