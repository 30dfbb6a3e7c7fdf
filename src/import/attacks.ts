import { clamp, sumOf, upTo } from "../rules/plain.ts";
import type { Attack, Guess } from "./creature.ts";
import { DICE, diceIn, flat, written } from "./figures.ts";
import { masked, squeezed } from "./text.ts";
import { weaponNamed } from "./weapons.ts";

const JOINER = /\bor\b|\band\b|[,;/&|]|(?<!\d ?)\+(?= ?(?:\d+ ?x? ?)?[a-z]{3})|$/gi;
const FILLER =
  /\b(attacks?|doing|damage|dmg|for|each|by|as|an?|with|points?|of|type|to hit|x)\b|[^\p{L}' -]|\B-|-\B/giu;
const WORDS = ["one", "two", "three", "four", "five", "six"];

/** An item of a list of attacks, or of damage. Its `damage` is blank and its `count` 0 where it gives none. */
interface Part extends Attack {
  choice: number;
  text: string;
}

function partOf(text: string, choice: number, guess: Guess, isDamage: boolean): Part {
  const points = (isDamage ? /^(\d+)(?! ?x)/ : /(?:\(|doing |for )(\d+)(?:\)| ?(?:\+|dam|point|hp))/i).exec(text)?.[1];
  const formula = diceIn(text, guess) ?? (points && flat(Number(points)));
  const words = masked(text)
    .replace(DICE, "~")
    .replace(/^(one|two|three|four|five|six)\b(?![- ]hand)/i, (word) => `${WORDS.indexOf(word.toLowerCase()) + 1}`);
  const [, before, after] = (isDamage ? /^(\d+) ?x|x ?(\d+)/i : /^(\d+)|\bx ?(\d+)/i).exec(words) ?? [];
  const name =
    words
      .split("~")
      .map((piece) => squeezed(piece.replace(FILLER, " ")))
      .find(Boolean) ?? "";
  return {
    name,
    count: Math.min(Number(before ?? after ?? 0), 12),
    damage: formula ? written(formula) : "",
    choice,
    text,
  };
}

function partsOf(list: string, guess: Guess, isDamage = false): Part[] {
  const text = list.replace(/\[(?![+\d-]+\])|(?<![\d])\]/g, " ").replace(/^3\/2$/, "1");
  const parts: Part[] = [];
  let [from, choice] = [0, 0];
  for (const { 0: joiner, index } of masked(text).matchAll(JOINER)) {
    const piece = text.slice(from, index).trim();
    if (/\w/.test(piece) && !/^(none|nil|0)$/i.test(piece)) parts.push(partOf(piece, choice, guess, isDamage));
    if (/or/i.test(joiner)) choice++;
    from = index + joiner.length;
  }
  return parts.slice(0, 24);
}

/** Gives each attack its damage from a separate list, which has an item either for each attack or for each blow. */
function paired(attacks: Part[], list: Part[]): Part[] {
  const figures = list.filter(
    ({ damage, name }) => damage || (list.every((part) => !part.damage) && weaponNamed(name)),
  );
  const damages = figures.flatMap((part) => upTo(part.count || 1).map(() => part));
  if (!damages[0]) return attacks;
  if (attacks.every(({ name }) => !name) && damages.length > 1) return damages.map((part) => ({ ...part, count: 1 }));
  const blows = attacks.flatMap((part) => upTo(part.count || 1).map(() => ({ ...part, count: 1 })));
  return (damages.length > attacks.length ? blows : attacks).map((part, index) => {
    const namesake = damages.find(({ name }) => name && part.name.toLowerCase().startsWith(name.toLowerCase()));
    const match = namesake ?? damages[index] ?? (weaponNamed(part.name) && damages[0]);
    return { ...part, name: part.name || (match?.name ?? ""), damage: part.damage || (match?.damage ?? "") };
  });
}

/** Fills in missing damage and counts like blows together. A missile is never used along with other attacks. */
function finished(parts: Part[], guess: Guess): Attack[] {
  const attacks: Attack[] = [];
  for (const { name, count, damage: given, text, choice: group } of parts) {
    const weapon = weaponNamed(name);
    // Such as the poison of "bite + poison".
    if (!given && !weapon && !count && parts.length > 1) {
      guess("leftOut", { text });
      continue;
    }
    const isSpecial = text.includes("(") || sumOf(parts, ({ damage }) => damage.length) > 0;
    const damage = given || (weapon?.damage ?? (isSpecial && name ? "0" : "1d6"));
    if (!given) guess(damage === "0" ? "harmless" : "damage", { text, damage });
    const choice = weapon && weapon.kind !== "melee" ? name : group;
    const twin = attacks.find((other) => other.name === name && other.damage === damage && other.choice === choice);
    if (twin) twin.count = clamp(twin.count + (count || 1), 1, 12);
    else attacks.push({ name, count: count || 1, damage, choice });
  }
  return attacks;
}

/** Attacks from their own field and the damage field, either of which may be missing. */
export function listedAttacks(list: string, damage: string, guess: Guess): Attack[] {
  // "3 (2 claws, bite)" names its attacks in the aside.
  const [, total, aside] = /^(\d+) ?\(([^)]*[a-z]{3}.*)\)/i.exec(list) ?? [];
  const parts = partsOf(aside ?? list, guess);
  if (total && parts[0] && !parts[1]) parts[0].count ||= Math.min(12, Number(total));
  return finished(paired(parts, partsOf(damage, guess, true)), guess);
}

/** Attacks that stand among the other figures with no label, known by their dice or by a weapon's name. */
export function looseAttacks(text: string, guess: Guess): Attack[] {
  const parts = partsOf(text, guess).filter(
    (part) => (part.damage || weaponNamed(part.name)) && !/hp\b|hit (p|di)|\bhd\b/i.test(part.text),
  );
  return finished(parts, guess);
}
