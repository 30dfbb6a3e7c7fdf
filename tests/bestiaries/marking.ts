// Marks a creature as it was read against the fields that its book prints.

import type { Creature } from "../../src/import/index.ts";
import type { Book, Printed } from "./books.ts";

const plain = (text = "") => text.replace(/[–−]/g, "-").replace(/[*†‡]/g, "").trim();
const first = (text: string, pattern = /-?\d+/) => {
  const found = pattern.exec(plain(text).replace(/(\d),(\d{3})/, "$1$2"));
  return found ? Number(found.at(-1)) : null;
};
export const nameKey = (name: string) =>
  plain(name)
    .replace(/’/g, "'")
    .replace(/[-\s]+$/, "")
    .replace(/\s+/g, " ")
    .toLowerCase();

function levelAndFlesh(printed: string): [level: number | null, flesh: number | null] {
  const hd = plain(printed);
  const points = first(hd, /^(\d+) ?(?:hp|hit point)/i);
  if (points) return [points < 8 ? 0 : Math.round(points / 4.5), points];
  const level = /^(½|1\/[248]\b|3\/4|1-1|1d8-1|1d[1-6])/.test(hd) ? 0 : first(hd, /^\d+/);
  const flesh = first(hd, /\((?:Body: )?(\d+)[\d /]*hp/i);
  return [level, flesh && /per HD/.test(hd) ? flesh * level : flesh];
}

/** Dice that a blow deals: not those that go on each round, count the attacks, or are a second figure in one bracket. */
const diceIn = (text: string) =>
  [...text.matchAll(/(\d+d\d+(?: ?[-+] ?\d+(?![\dd]| point))?)(?!\d)(\/round| [a-z ]+\((?:special|180))?/g)]
    .filter(([, , isNotDealt]) => !isNotDealt)
    .map(([, dice]) => dice.replaceAll(" ", ""));

function attacksAreRight({ attacks }: Creature, printed: Printed): boolean {
  const list = plain(printed.attacks).replace(/(\d+) (or|to) \d+ ×/, "$1 ×");
  const dealt = plain(printed.damage ?? list).replace(/\((\d+d\d+(?: ?[-+] ?\d+\b)?)(?:[^/()]| \/ )*\)/g, "($1)");
  const wanted = new Set(diceIn(dealt));
  const found = new Set(attacks.map(({ damage }) => damage));
  // Where no dice are printed, the attack may have its weapon's, or a flat figure, or none.
  const mayAdd = /weapon|sword|bow|spear|dagger/i.test(list) || wanted.size === 0;
  const added = [...found].filter((damage) => damage.includes("d") && !wanted.has(damage));
  const counts = [...list.matchAll(/(?:^|[,[] ?|and |or )(\d+) ?[x×]? (?!or|to|other)[a-z][a-z -]+/gi)].map(
    ([, count]) => Math.min(12, Number(count)),
  );
  const hasCount = (count: number) => attacks.some((each) => each.count >= count);
  return [...wanted].every((dice) => found.has(dice)) && (mayAdd || added.length === 0) && counts.every(hasCount);
}

/** The figures that are wrong. One that the book does not print as a figure must be its default, or null. */
export function faultsOf(creature: Creature, printed: Printed, { bonusOf, pace = 1 }: Book): string[] {
  const [level, flesh] = levelAndFlesh(printed.hd);
  const [bracketed, ac] = [first(printed.ac, /^\D*\d+ ?\[(\d+)\]/), first(printed.ac)];
  const [morale, move] = [first(printed.morale), first(printed.move)];
  const isRight = {
    level: level === null || creature.level === level,
    flesh: creature.flesh === flesh,
    armour: creature.armourBonus === (bracketed ? bracketed - 10 : ac === null ? 0 : Math.min(30, bonusOf(ac))),
    morale: creature.morale === (morale > 20 ? Math.min(12, Math.round(morale * 0.12)) : morale || null),
    speed: move === null || creature.speed === move * pace,
    attacks: attacksAreRight(creature, printed),
  };
  return Object.keys(isRight).filter((figure) => !isRight[figure]);
}
