// A creature's powers and immunities, from its attacks, its keywords and its description.

import type { Attack, Creature, CreaturePower, GuessAt } from "../creature.ts";
import { DICE } from "../fields/dice.ts";
import { DIGIT, LETTER } from "../patterns.ts";
import { collapseSpaces, excerpt, maskBrackets } from "../text.ts";
import { weaponNamed } from "../weapons.ts";
import { saveIn } from "./effect.ts";
import { isAboutImmunity, readImmunities } from "./immunities.ts";
import { POWER_KINDS, type PowerKind } from "./kinds.ts";
import type { Passage } from "./passages.ts";

/** What separates keywords: "Camouflage, Spells". */
const BETWEEN_KEYWORDS = /[,;]|$/g;
/** A keyword that only says what a creature is proof against, or has none of: "Immunity (Poison)". */
const DEFENCE = /immun|resist|unaffected/i;
/** A keyword that says nothing: "None". */
const NO_KEYWORD = /^(none|nil|standard|special|each|see (below|text|description))$/i;
/** A sentence that goes on about the last one's power: "The poison kills in 1 turn". */
const GOES_ON =
  /^(the|this|its?|those|any\w*|an? (victim|target|save|fail)|victims?|fail\w+|death|if|on a|all|sav\w+|can|they)\b.*(sav(e|ing)|damage|\bdie|death|lasts?|times|per day|\/day|a day|round|turn)/i;
/** A blow's dice, in front of its rider: "1d6 + ". */
const BLOW = /^(\d*d\d+(?:[-+]\d+)?|\d+(?:-\d+)?(?: ?hp)?)[a-z ]{0,12}?(\+|plus|and|&|,) ?/i;
/** A title over whatever a creature does in a fight: "Special attacks". */
const ABOUT_ATTACKS = /special|attack|combat|notes?$|description/i;
/** A power that works at a distance: "anyone seeing it". */
const AT_A_DISTANCE = /\b(gazes?|eyes?|see(s|ing)|sight|hears?|hearing|song|scream|roar|terror|aura)\b/i;
/** Verbs for an attack, such as "stung", and its name. */
const VERBS: readonly (readonly [RegExp, string])[] = [
  [/\bbit(ten|ing)?\b/gi, "bite"],
  [/\bstung\b/gi, "sting"],
];
/** A plural's ending, or that of "stinger": "claws". */
const ENDING = /(er|s)$/;

const MOST_UNREAD = 12;

export interface Described extends Pick<Creature, "name" | "level" | "flesh" | "attacks"> {
  /** What is listed with the attacks and is no blow. */
  extras: readonly string[];
  /** Its keywords: "Poison, Webs". */
  special: string;
  /** What kind of creature it is said to be: "Undead". */
  type: string;
  passages: readonly Passage[];
}

function keywordsIn(special: string): string[] {
  let from = 0;
  return [...maskBrackets(special).matchAll(BETWEEN_KEYWORDS)]
    .map(({ index }) => special.slice(from, (from = index + 1) - 1).trim())
    .filter((keyword) => LETTER.test(keyword) && !NO_KEYWORD.test(keyword));
}

const kindNamedIn = (words: string): PowerKind | undefined =>
  DEFENCE.test(words) ? undefined : POWER_KINDS.find(({ named }) => named.test(words));

/** The kind of power that an attack is, or carries. A poisoned dagger's name says so, but a breath is never a rider. */
const kindOf = ({ name, rider = "" }: Attack): PowerKind | undefined => kindNamedIn(`${name} ${rider}`);

function isNamedIn(text: string, { name }: Attack): boolean {
  const words = VERBS.reduce((all, [verb, noun]) => all.replace(verb, noun), ` ${text.toLowerCase()}`);
  const head = name.toLowerCase().split(" ").at(-1)?.replace(ENDING, "");
  return Boolean(head) && words.includes(` ${head}`);
}

/** The sentences that tell of a kind of power: those under its title, or else the first that tells of it and the next. */
function sentencesOn(kind: PowerKind, { passages, attacks }: Described): string[] {
  const titled = passages.filter(({ title }) => kindNamedIn(title) === kind).flatMap(({ sentences }) => sentences);
  if (titled.some(Boolean)) return titled;
  for (const { title, sentences } of passages) {
    // What is told under "Swallow whole" follows the swallowing, and not a blow.
    if (title && !ABOUT_ATTACKS.test(title) && !attacks.some((attack) => isNamedIn(title, attack))) continue;
    const at = sentences.findIndex(
      (sentence) => !DEFENCE.test(sentence) && POWER_KINDS.find(({ told }) => told.test(sentence)) === kind,
    );
    if (at < 0 || kindNamedIn(title)) continue;
    const following = sentences
      .slice(at + 1, at + 3)
      .filter((sentence) => GOES_ON.test(sentence) && !DEFENCE.test(sentence));
    return [...sentences.slice(at, at + 1), ...following];
  }
  return [];
}

const indexesOf = (attacks: readonly Attack[], test: (attack: Attack) => unknown): number[] =>
  attacks.flatMap((attack, index) => (test(attack) ? index : []));

/** The attacks that the text names, or else those that usually carry such a power, or else all the natural ones. */
function carriersOf(kind: PowerKind, text: string, attacks: readonly Attack[]): number[] {
  const free = attacks.map((attack) => (kindOf(attack) ? undefined : attack));
  const tests = [
    (attack: Attack) => isNamedIn(text, attack),
    ({ name }: Attack) => kind.carriers?.test(name),
    ({ name }: Attack) => !weaponNamed(name),
    () => true,
  ];
  return (
    tests
      .map((test) => indexesOf(attacks, (attack) => free.includes(attack) && test(attack)))
      .find((found) => found.length > 0) ?? []
  );
}

interface Found {
  power?: CreaturePower;
  isUsual?: boolean;
  /** The sentences that were read for it. */
  sentences: string[];
}

function find(kind: PowerKind, described: Described, keywords: readonly string[]): Found {
  const { attacks, passages, level, flesh } = described;
  const own = indexesOf(attacks, (attack) => kindOf(attack) === kind);
  const named = keywords.filter((keyword) => kindNamedIn(keyword) === kind);
  const sentences = sentencesOn(kind, described);
  const first = attacks[own.find((index) => attacks[index]?.damage !== "0") ?? own[0] ?? -1];
  const isBreath = kind.id === "breath";
  // A passing word about breath, with no attack, keyword or title for it, must at least give dice or a save.
  const isTitled = passages.some(({ title }) => kindNamedIn(title) === kind);
  const isTold = sentences.some((sentence) => !isBreath || DICE.test(sentence) || saveIn(sentence));
  if (!first && !named[0] && !isTitled && !isTold) return { sentences: [] };

  const rider = first?.rider ?? "";
  // A bare "poison" adds nothing to a sentence about it, but "poison (save at +2)" does.
  const told = [rider.replace(BLOW, ""), ...named].filter((words) => !sentences[0] || DIGIT.test(words) || saveIn(words));
  const text = collapseSpaces([...told, ...sentences].join(" "));
  const isListed = isBreath && first && kind.named.test(first.name);
  const reading = kind.read({
    text,
    listed: isListed ? rider : "",
    damage: isListed ? first.damage : undefined,
    level,
    flesh,
  });
  if (!reading) return { sentences: [] };
  const isApart = isBreath ? !isListed : !first && AT_A_DISTANCE.test(sentences[0] ?? "");
  const carriers = isApart ? [] : first ? own : carriersOf(kind, text, attacks);
  // A power follows only a blow that deals damage, so with no such blow it is used in place of one.
  const wounding = carriers.filter((index) => attacks[index]?.damage !== "0");
  const isFeature = isBreath || wounding.length === 0;
  const name = isFeature && carriers[0] !== undefined ? (attacks[carriers[0]]?.name ?? "") : "";
  const power = {
    kind: kind.id,
    name,
    power: reading.power,
    attacks: isFeature ? carriers : wounding,
    isFeature,
    text,
  };
  return { power, isUsual: reading.isUsual, sentences };
}

/** What the text tells of, and no power or immunity stands for. */
function unread({ attacks, passages }: Described, keywords: readonly string[], found: readonly Found[]): string[] {
  const isRead = (words: string): boolean =>
    isAboutImmunity(words) || found.some(({ power }) => power && power.kind === kindNamedIn(words)?.id);
  const riders = attacks.map(({ rider = "" }) => rider.replace(BLOW, ""));
  const read = new Set(found.flatMap(({ sentences }) => sentences));
  const told = passages.flatMap(({ title, sentences }) => {
    if (sentences.some((sentence) => read.has(sentence)) && title) return [];
    return (
      title ||
      sentences.filter((sentence) => !read.has(sentence) && saveIn(sentence)).map((sentence) => `“${excerpt(sentence)}”`)
    );
  });
  const all = [...riders, ...keywords]
    .filter((words) => LETTER.test(words) && !NO_KEYWORD.test(words) && !isRead(words))
    .concat(told.filter((words) => words.endsWith("”") || !isRead(words)));
  return [...new Map(all.map((words) => [words.toLowerCase(), words])).values()].slice(0, MOST_UNREAD);
}

export function readPowers(described: Described, guessAt: GuessAt): Pick<Creature, "powers" | "immune"> {
  const keywords = [...described.extras, ...keywordsIn(described.special)];
  const found = POWER_KINDS.map((kind) => find(kind, described, keywords));
  const powers: CreaturePower[] = [];
  const guess = guessAt("powers");
  for (const { power, isUsual } of found) {
    // A weapon has one power.
    const attacks = power?.attacks.filter((index) => !powers.some((other) => other.attacks.includes(index))) ?? [];
    if (!power || (!power.isFeature && attacks.length === 0)) continue;
    powers.push({ ...power, attacks });
    guess(`${isUsual ? "usual" : "power"}.${power.kind}`, { text: excerpt(power.text) });
  }
  const { immune, isUndead } = readImmunities(
    described.name,
    `${described.special}; ${described.type}`,
    described.passages,
  );
  if (isUndead) guessAt("immune")("undead");
  else if (immune.length > 0) guessAt("immune")("immune");
  const left = unread(
    described,
    keywords,
    found.filter(({ power }) => powers.some(({ kind }) => kind === power?.kind)),
  );
  if (left.length > 0) guessAt()("unread", { text: left.join("; ") });
  return { powers, immune };
}
