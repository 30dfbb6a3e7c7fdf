// A creature's powers and immunities. Each is recorded as a guess.

import type { Attack, Creature, CreaturePower, Guess, GuessAt } from "../creature.ts";
import { DICE } from "../fields/dice.ts";
import { DIGIT } from "../patterns.ts";
import { collapseSpaces, excerpt } from "../text.ts";
import { weaponNamed } from "../weapons.ts";
import { saveIn } from "./effect.ts";
import { readImmunities } from "./immunities.ts";
import { POWER_KINDS, type PowerKind } from "./kinds.ts";
import { isNamedIn, keywordsOf, kindNamedIn, kindOf, riderOf, sentencesOn, type Described } from "./mentions.ts";
import { unreadIn } from "./unread.ts";

/** A power that works at a distance: "anyone seeing it". */
const AT_A_DISTANCE = /\b(gazes?|eyes?|see(s|ing)|sight|hears?|hearing|song|scream|roar|terror|aura)\b/i;

type Placement = Pick<CreaturePower, "name" | "attacks" | "isFeature">;

const indexesOf = (attacks: readonly Attack[], test: (attack: Attack, index: number) => unknown): number[] =>
  attacks.flatMap((attack, index) => (test(attack, index) ? index : []));

/** The attacks that the text names, or else those that usually carry such a power, or else the natural ones, or all. */
function likelyCarriers(kind: PowerKind, text: string, attacks: readonly Attack[]): number[] {
  const tests: ((attack: Attack) => unknown)[] = [
    (attack) => isNamedIn(text, attack),
    ({ name }) => kind.carriers?.test(name),
    ({ name }) => !weaponNamed(name),
    () => true,
  ];
  return (
    tests
      .map((test) => indexesOf(attacks, (attack) => !kindOf(attack) && test(attack)))
      .find(({ length }) => length > 0) ?? []
  );
}

/** A power follows only a blow that deals damage, so with no such blow it is used in place of one. */
function placed(carriers: number[], attacks: readonly Attack[], followsBlows: boolean): Placement {
  const wounding = carriers.filter((index) => followsBlows && attacks[index]?.damage !== "0");
  if (wounding.length > 0) return { name: "", attacks: wounding, isFeature: false };
  return { name: attacks[carriers[0] ?? -1]?.name ?? "", attacks: carriers, isFeature: true };
}

/** `taken` are the attacks that have a power already, since a weapon has only one. */
function readPower(
  kind: PowerKind,
  described: Described,
  taken: readonly number[],
  guess: Guess,
): CreaturePower | undefined {
  const { attacks, passages, level, flesh } = described;
  const own = attacks.filter((attack) => kindOf(attack) === kind);
  const keywords = keywordsOf(described).filter((keyword) => kindNamedIn(keyword) === kind);
  const sentences = sentencesOn(kind, described, own.length + keywords.length > 0);
  const isNamed = own[0] ?? keywords[0] ?? passages.find(({ title }) => kindNamedIn(title) === kind);
  // A passing word about breath must at least give dice or a save.
  const isTold = sentences.some((sentence) => kind.followsBlows || DICE.test(sentence) || saveIn(sentence));
  if (!isNamed && !isTold) return undefined;

  const attack = own.find(({ damage }) => damage !== "0") ?? own[0];
  // A bare "poison" adds nothing to a sentence about it, but "poison (save at +2)" does.
  const brief = [attack ? riderOf(attack) : "", ...keywords].filter(
    (words) => !sentences[0] || DIGIT.test(words) || saveIn(words),
  );
  const text = collapseSpaces([...brief, ...sentences].join(" "));
  const listed = !kind.followsBlows && attack && kind.named.test(attack.name) ? attack : undefined;
  const reading = kind.read({ text, listed, level, flesh });
  if (!reading) return undefined;

  const isApart = kind.followsBlows ? !attack && AT_A_DISTANCE.test(sentences[0] ?? "") : !listed;
  const carriers = isApart
    ? []
    : attack
      ? indexesOf(attacks, (each) => own.includes(each))
      : likelyCarriers(kind, text, attacks);
  const free = carriers.filter((index) => !taken.includes(index));
  if (carriers.length > 0 && free.length === 0) return undefined;
  guess(`${reading.isUsual ? "usual" : "power"}.${kind.id}`, { text: excerpt(text) });
  return { kind: kind.id, power: reading.power, text, ...placed(free, attacks, kind.followsBlows) };
}

/** `more` gives any further powers, once the common ones are known. */
export function readPowers(
  described: Described,
  guessAt: GuessAt,
  more: (common: readonly CreaturePower[]) => CreaturePower[] = () => [],
): Pick<Creature, "powers" | "immune"> {
  const { name, type, passages } = described;
  const powers: CreaturePower[] = [];
  for (const kind of POWER_KINDS) {
    const taken = powers.flatMap(({ attacks }) => attacks);
    const power = readPower(kind, described, taken, guessAt("powers"));
    if (power) powers.push(power);
  }
  powers.push(...more(powers));

  const { immune, isUndead } = readImmunities(name, [...keywordsOf(described), type].join("; "), passages);
  if (isUndead) guessAt("immune")("undead");
  else if (immune.length > 0) guessAt("immune")("immune");
  const unread = unreadIn(described, powers);
  if (unread.length > 0) guessAt()("unread", { text: unread.join("; ") });
  return { powers, immune };
}
