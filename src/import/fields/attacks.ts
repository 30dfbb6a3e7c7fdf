// A creature's attacks, from their own field and the field for damage, or from among its other figures.

import { clamp, upTo } from "../../rules/plain.ts";
import type { Attack, Guess } from "../creature.ts";
import type { Fields } from "../page/vocabulary.ts";
import { maskBrackets } from "../text.ts";
import { weaponNamed } from "../weapons.ts";
import { itemsIn, MOST_BLOWS, type Item } from "./attack-list.ts";
import { DICE } from "./dice.ts";

/** A total with its attacks named in brackets: "3 (2 claws, bite)". */
const TOTAL_WITH_ATTACKS =
  /^(\d+) ?\((?!\d*d\d|\d+ ?hp|by |special|weapon|see |paraly|poison)([^()]*[a-z]{3}[^()]*(?:\([^()]*\)[^()]*)*)\)(.*)/i;
/** A total with each blow's damage in brackets: "3 (1d4/1d4/1d8)". */
const TOTAL_WITH_DAMAGE = /^(\d+)(?: attacks?)? ?\(((?:[^/()]+\/(?!r))+[^/()]+)\)$/i;
/** Dice that are not damage: "2d8 hp". */
const HIT_POINTS_OR_DICE = /hp\b|hit (p|di)|\bhd\b/i;
/** Where a field's own figure ends and, with no comma, an attack may begin: "4 hp sword". */
const FIGURE_END = /(?:hp|hit points?|hit dic?e|['"\]]|^-?\d+(?:[-+]\d+)?(?= [a-gi-z]| \d*d\d| \d [a-gi-z]))(?= \w)/gi;
/** A separator between fields: "7, sword". */
const SEPARATOR = /[,;|]/;
/** A class and level, after dice that have no label: "3d6 F8". */
const SAVES_AFTER_DICE = / [A-Z]{1,2}\d+\b/g;
/** What is used in place of a blow, and never shares a blow's damage: "breath". */
const NO_BLOW = /breath|gaze|spell|magic|special|charm|song|spit/i;
/** A word of three letters or more: "claws". */
const WORD = /\p{L}{3,}/gu;
/** A plural's ending, or that of "stinger": "claws". */
const ENDING = /(?<=...)(ves|f|er|es|e|s)$/;

const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(WORD) ?? []).map((word) => word.replace(ENDING, ""));

/** How many of the words of an attack's name an item of damage has. The last word counts most. */
function likeness(attack: Item, damage: Item): number {
  const [own, others] = [stemsOf(attack.name), stemsOf(damage.name)];
  const isShared = (stem = ""): boolean => others.some((other) => stem.endsWith(other));
  return own.filter(isShared).length + 2 * Number(isShared(own.at(-1)));
}

const blowsOf = (items: Item[]): Item[] =>
  items.flatMap((item) => upTo(item.count || 1).map(() => ({ ...item, count: 1 })));

function withDamage(attack: Item, given: Item | undefined): Item {
  if (!given) return attack;
  // In "petrification gaze" and "paralysis", the words are what the attack does.
  const rider = given.rider || (given.damage ? "" : given.text);
  const isWeapon = !given.damage && weaponNamed(given.name);
  return {
    ...attack,
    name: attack.name || (rider && !isWeapon ? "" : given.name),
    damage: attack.damage || given.damage || (isWeapon && !weaponNamed(attack.name) ? isWeapon.damage : ""),
    rider: [attack.rider, isWeapon ? "" : rider].filter(Boolean).join(", "),
  };
}

/** Gives each attack its damage: that which names it, or else the next in order, for each attack or for each blow. */
function paired(attacks: Item[], list: Item[], guess: Guess): Item[] {
  const dealt = blowsOf(list.filter(({ damage }) => damage));
  if (attacks.every(({ name }) => !name) && dealt.length > 1)
    return dealt.map((item) => (item.rider ? { ...item, name: "" } : item));
  const named = attacks.map((attack) => {
    // In "1 fist + heat: 3d10 fist + 1d10 heat", the heat is part of the blow.
    if (attack.after === "+" && !attack.count && !list.some(({ name }) => stemsOf(name)[0] === stemsOf(attack.name)[0]))
      return undefined;
    const best = list.toSorted(
      (a, b) => likeness(attack, b) - likeness(attack, a) || b.damage.length - a.damage.length,
    )[0];
    return best && likeness(attack, best) > 0 && (best.damage || NO_BLOW.test(attack.name) || dealt.length > 0)
      ? best
      : undefined;
  });
  const rest = list.filter((item) => !named.includes(item));
  const unnamed = dealt[0] ? blowsOf(rest.filter(({ damage }) => damage)) : rest;
  const waiting = attacks.filter((attack, index) => !named[index] && takesDamage(attack));
  const isByBlow = unnamed.length > waiting.length;
  // One figure, as in "2 claws or 1 bite: 1d6", serves every attack.
  const shared =
    dealt.length === 1 && !named.some((item) => item?.damage && item.name !== "weapon") ? dealt[0] : undefined;
  const pairs = attacks.flatMap((attack, index) => {
    if (!waiting.includes(attack)) {
      // In "3 bites: 1d6 snake bite, 1d8 panther bite", the last blow has the second figure.
      const second =
        attack.count > 1 && !waiting[0] && unnamed[0] && likeness(attack, unnamed[0]) > 0 ? unnamed.shift() : undefined;
      const own = withDamage({ ...attack, count: attack.count - Number(Boolean(second)) }, named[index]);
      return second ? [own, withDamage({ ...attack, count: 1 }, second)] : own;
    }
    let last = shared;
    return (isByBlow ? blowsOf([attack]) : [attack]).map((blow) => withDamage(blow, (last = unnamed.shift() ?? last)));
  });
  if (dealt[0]) for (const { text } of unnamed) guess("leftOut", { text });
  return [...pairs, ...rest.filter((item) => !item.damage && dealt[0] && !weaponNamed(item.name)).map(asRider)];
}

const takesDamage = ({ count, name, after }: Item): boolean => count > 0 || (after !== "+" && !NO_BLOW.test(name));
const asRider = (item: Item): Item => ({ ...item, count: 0, after: "+" });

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
/** A rider for every attack: "all plus paralysis". */
const ALL_ATTACKS = /^(all|each)\b/i;

function listed(list: string, damage: string, guess: Guess): Item[] {
  const [, blows, eachBlow] = TOTAL_WITH_DAMAGE.exec(list) ?? [];
  if (blows && eachBlow && DICE.test(eachBlow)) return listed(blows, eachBlow, guess);
  const [, total, aside, rest = ""] = TOTAL_WITH_ATTACKS.exec(list) ?? [];
  const items = withSecondNames(itemsIn(aside ? aside + rest : list, damage ? "counts" : "attacks", guess));
  if (total && items[0] && !items[1]) items[0].count ||= Math.min(MOST_BLOWS, Number(total));
  return damage && items[0] ? paired(items, itemsIn(damage, "damage", guess), guess) : items;
}

/** Attacks that stand among the other figures with no label, known by their dice or by a weapon's name. */
function unlabelled(
  { special: _special, type: _type, other: _other, missiles: _missiles, ...fields }: Fields,
  guess: Guess,
): Item[] {
  const tails = Object.values(fields)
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
