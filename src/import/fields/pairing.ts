// Some books list attacks in one field, and their damage in another.

import { upTo } from "../../rules/plain.ts";
import type { Guess } from "../creature.ts";
import { weaponNamed } from "../weapons.ts";
import { NO_BLOW, type Item } from "./attack-item.ts";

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

/** Such as the hug of "bite + hug". */
const isAdded = ({ after, count }: Item): boolean => after === "+" && !count;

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

/** The item of damage that names an attack. */
function namedFor(attack: Item, list: readonly Item[]): Item | undefined {
  // In "1 fist + heat: 3d10 fist + 1d10 heat", the heat is part of the fist's damage, and has none of its own.
  const isItsOwn = ({ name, rider }: Item): boolean =>
    !isAdded(attack) || (!rider && stemsOf(name)[0] === stemsOf(attack.name)[0]);
  // In "1d8, by weapon", the dice come first.
  const yields = ({ name, damage }: Item): boolean =>
    !damage && Boolean(weaponNamed(name)) && list.some((item) => item.damage);
  const [best] = list
    .filter((item) => isItsOwn(item) && !yields(item) && likeness(attack, item) > 0)
    .sort((a, b) => likeness(attack, b) - likeness(attack, a) || b.damage.length - a.damage.length);
  return best;
}

/** In "3 bites: 1d6 snake bite, 1d8 panther bite", the last blow has the second figure, which is taken from `spare`. */
function withNamedDamage(attack: Item, named: Item | undefined, spare: Item[]): Item[] {
  const second = attack.count > 1 && spare[0] && likeness(attack, spare[0]) > 0 ? spare.shift() : undefined;
  if (!second) return [withDamage(attack, named)];
  return [withDamage({ ...attack, count: attack.count - 1 }, named), withDamage({ ...attack, count: 1 }, second)];
}

/** Gives each attack its damage: that which names it, or else the next in order, for each attack or for each blow. */
export function paired(attacks: Item[], list: Item[], guess: Guess): Item[] {
  const dealt = blowsOf(list.filter(({ damage }) => damage));
  if (dealt.length > 1 && attacks.every(({ name }) => !name))
    return dealt.map((item) => (item.rider ? { ...item, name: "" } : item));

  const named = attacks.map((attack) => namedFor(attack, list));
  const rest = list.filter((item) => !named.includes(item));
  const unnamed = dealt[0] ? blowsOf(rest.filter(({ damage }) => damage)) : rest;
  const isBlow = (attack: Item): boolean =>
    attack.count > 0 || attacks.length === 1 || !(isAdded(attack) || NO_BLOW.test(attack.name));
  const waiting = attacks.filter((attack, index) => !named[index] && isBlow(attack));
  const isByBlow = unnamed.length > waiting.length;
  // One figure that names no attack, as in "2 claws or 1 bite: 1d6", serves them all.
  const isShared = dealt.length === 1 && !named.some((item) => item?.damage && item.name !== "weapon");
  const pairs = attacks.flatMap((attack, index) => {
    if (!waiting.includes(attack)) return withNamedDamage(attack, named[index], waiting[0] ? [] : unnamed);
    let given = isShared ? dealt[0] : undefined;
    return (isByBlow ? blowsOf([attack]) : [attack]).map((blow) => {
      given = unnamed.shift() ?? given;
      return withDamage(blow, given);
    });
  });
  if (!dealt[0]) return pairs;
  for (const { text } of unnamed) guess("leftOut", { text });
  const riders = rest.filter(({ damage, name }) => !damage && !weaponNamed(name));
  return [...pairs, ...riders.map((item) => ({ ...item, count: 0, after: "+" }))];
}
