// The last stage: each entry's fields, read in its style, make a creature.

import { upTo } from "../rules/plain.ts";
import { note, type Candidate, type Creature, type GuessAt } from "./creature.ts";
import { readArmour, type ArmourScale } from "./fields/armour.ts";
import { readAttacks } from "./fields/attacks.ts";
import { averageOf, formatFormula, numberIn } from "./fields/dice.ts";
import { fleshDiceOf, hitPointsOf, levelOf } from "./fields/hit-dice.ts";
import { readMorale } from "./fields/morale.ts";
import { readSaves } from "./fields/saves.ts";
import { readSpeed } from "./fields/speed.ts";
import { entriesIn, type Entry } from "./page/entries.ts";
import { faultIn } from "./page/faults.ts";
import type { Fields } from "./page/vocabulary.ts";
import { passagesIn } from "./powers/passages.ts";
import { readPowers } from "./powers/powers.ts";
import { onScale, recogniser, VOCABULARY, type Recognised } from "./styles.ts";
import { excerpt } from "./text.ts";
import { weaponNamed } from "./weapons.ts";

/** A name with any count before it: "3 x Goblin". */
const COUNT_AND_NAME = /^(?:(\d+) ?(?:x )?(?<= ))?(.*)/;
/** Words with no figure, after a field's value: "12, immune to sleep". */
const REMARK = /^[^(,;]*(?:\([^()]*\))?[,;] ([^\d()]+)$/;
/** The level that some books give before the XP: "2/30". */
const CHALLENGE_LEVEL = /^\w+ ?\/(?= ?\d)/;

/** A stat line may end in words that have no label: "ML 12, undead". */
const remarksIn = ({ morale, xp, saves, move, hp, hd }: Fields): string[] =>
  [morale, xp, saves, move, hp, hd]
    .flatMap((value = "") => REMARK.exec(value)?.[1] ?? [])
    .filter((words) => !weaponNamed(words));

function creatureOf(
  entry: Entry,
  recognised: Recognised,
  scale: ArmourScale | undefined,
  guessAt: GuessAt,
): Omit<Creature, "guesses"> {
  const { fields, source } = entry;
  const [, number = 0, name = ""] = COUNT_AND_NAME.exec(entry.name) ?? [];
  const guess = guessAt("name");
  if (!name) guess("noName");
  else if (entry.isNameDoubtful) guess("name", { text: name });
  const armour = readArmour(fields.ac ?? "", recognised, scale, guessAt("armourBonus"));
  const points = hitPointsOf(entry, guessAt("flesh"));
  const formula = fleshDiceOf(entry, points[0], guessAt("level"));
  const level = levelOf(formula);
  if (formula.count > level && level > 0) guessAt("level")("limit", { text: formula.count, figure: level });
  const flesh = points[0] ?? (formula.count ? null : Math.max(1, formula.plus));
  const group = points.length > 1 || !flesh ? points : upTo(Math.min(Number(number), 99)).map(() => flesh);
  if (Number(number) > 1 && !flesh) guessAt("flesh")("rolledGroup", { number }, true);
  const most = flesh ?? Math.max(1, averageOf(formula));
  const morale = readMorale(fields.morale ?? "", guessAt("morale"));
  const speed = readSpeed(fields.move ?? "", recognised, guessAt("speed"));
  const { attacks, extras } = readAttacks(fields, guessAt("attacks"));
  const { type = "" } = fields;
  const special = [fields.special, ...remarksIn(fields)].filter(Boolean).join("; ");
  const passages = passagesIn(entry.description);
  return {
    name,
    type: "npc",
    level,
    flesh,
    group: group.length > 1 ? group : [],
    ...armour,
    morale,
    speed,
    attacks,
    ...readPowers({ name, level, flesh, attacks, extras, special, type, passages }, guessAt),
    items: [],
    source,
    system: {
      notes: source,
      flesh: { value: most, max: most },
      rollsFlesh: !flesh,
      fleshDice: formula.count && !flesh ? formatFormula(formula) : "",
      xp: numberIn(fields.xp?.replace(CHALLENGE_LEVEL, "")),
      override: readSaves(fields.saves ?? "", guessAt()),
    },
  };
}

/** Every creature on a page of stat lines, blocks or tables, and everything on it that only looks like one. */
export function readStatBlocks(source: string): Candidate[] {
  const { entries, prose } = entriesIn(source, VOCABULARY);
  const styleOf = recogniser(entries);
  const candidates = entries.flatMap((entry, index): Candidate | [] => {
    const fault = faultIn(entry, entries[index + 1]);
    if (fault === "told") return [];
    if (fault === "columns") return note("columns", { text: excerpt(entry.source) });
    if (fault === "incomplete") return note("incomplete", { text: excerpt(entry.source) });
    return (scale, guessAt) => creatureOf(entry, onScale(styleOf(entry), entry, scale), scale, guessAt);
  });
  return [...candidates, ...prose.map((text) => note("prose", { text: excerpt(text) }))];
}
