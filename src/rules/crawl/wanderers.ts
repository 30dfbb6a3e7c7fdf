// Reads who comes, and how many, from a result on a wandering table.
import { FORMULA } from "../dice.ts";
import type { TableResult } from "../roll-tables.ts";

export interface Wanderers {
  /** A formula, or a plain number. */
  dice: string;
  name: string;
  /** A UUID. */
  actor?: string;
}

/** Matches `@UUID[Actor.abc]{Ghoul}` and `@UUID[Compendium.x.foes.Actor.abc]{Ghoul}`. */
const ACTOR_LINK = /@UUID\[((?:[^\]]*\.)?Actor\.\w+)\]{([^}]*)}/g;
/** Matches a link to anything, whose id might read as dice. */
const ANY_LINK = /@UUID\[[^\]]*\]/g;
/** Matches "2d4", "d6" and "1d6 + 1". */
const DICE = /\b\d*d\d+(?:\s*[+-]\s*\d+)?\b/gi;
/** Matches the "3" of "and 3 " and of "3 hungry " at the end of a text, but not the "30" of "At 30 feet, ". */
const LAST_NUMBER = /\b(\d{1,3})[^\w,.:;!?]*(?:\p{L}+[^\w,.:;!?]*)?$/u;

const diceIn = (text: string): string[] =>
  (text.replace(ANY_LINK, "").match(DICE) ?? []).filter((dice) => FORMULA.test(dice));

/** Each linked actor comes in the number that stands before its link. For a lone one, dice anywhere in the result will do. */
export function wanderersIn({ name, text, linked = text }: TableResult): Wanderers[] {
  const links = [...linked.matchAll(ACTOR_LINK)];
  const [anyDice] = links.length > 1 ? [] : diceIn(`${name} ${linked}`);
  if (links.length === 0) return anyDice ? [{ dice: anyDice, name: "" }] : [];
  return links.map(({ 1: actor, 2: label = "", index }, place) => {
    const previous = links[place - 1];
    const before = linked.slice(previous ? previous.index + previous[0].length : 0, index);
    return { dice: diceIn(before).at(-1) ?? LAST_NUMBER.exec(before)?.[1] ?? anyDice ?? "1", name: label, actor };
  });
}
