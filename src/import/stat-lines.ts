import { dice, type Formula } from "../rules/dice.ts";
import { clamp, upTo, type Plain } from "../rules/plain.ts";
import { bonusOn, type ArmourScale } from "./armour.ts";
import { listedAttacks, looseAttacks } from "./attacks.ts";
import { note, type Attack, type Creature, type Guess, type Reading } from "./creature.ts";
import { entriesIn } from "./entries.ts";
import { averageOf, flat, hitDiceIn, levelOf, moraleIn, numberIn, written } from "./figures.ts";
import type { Fields } from "./labels.ts";
import type { Entry } from "./tables.ts";
import { masked, squeezed } from "./text.ts";

const CLASS_LEVEL =
  /\b(\d\d?)(?:st|nd|rd|th)?[ -]level|\b(?:level|lvl|fighter|cleric|magic.user|thief|specialist|dwarf|elf|halfling|mu|[fct](?=\d))[ :]*(\d\d?)\b/i;
const FIVE_SAVES = /D ?(\d+)\W*W ?(\d+)\W*P ?(\d+)\W*B ?(\d+)\W*S ?(\d+)/i;
/** Where a figure ends and, in a block with no commas, an attack may begin. */
const FIGURE_END = /(?:hp|hit points?|hit dic?e|['"]|^\d+(?= [a-gi-z]))(?= \w)/gi;
/** Too fast a walk for a round, or followed by a round's third of it. */
const TURN_PACE = /^(90|\d{3}|60' ?\(20)/;
/** Two figures with nothing but a gap between them. */
const TWO_FIGURES = /^-?\d[\d+/-]*( ?~+)?[ |]+-?\d[\d+/-]*( ?~+)?( ?\|| \d|$)/;

/** The book that a creature's habits of writing suggest, given its Armour Class. */
function styleOf({ fields: { move = "", saves = "", damage }, body }: Entry, ac: number): ArmourScale {
  if (/\baac\b/i.test(body)) return "ascending";
  const isAdvanced = /^\d+ ?"|^\d\d?\b(?! ?['f])/.test(move) || /damage\/att|in lair/i.test(body);
  if (ac < 10) return isAdvanced && !/^\d+$/.test(saves) ? "adnd" : "descending";
  if (/^\d+$|^d ?\d+\W*w/i.test(saves)) return "ascending";
  if (ac === 10 && !/armou?r\W+\d/i.test(body)) return "adnd";
  // Basic Fantasy gives damage or a save apart, and a walking pace that is a round's.
  const isBasic = damage ? /^[a-z]/i.test(saves) || !/armou?r\W+\d/i.test(body) : /^[a-z]/i.test(saves);
  return isBasic && !TURN_PACE.test(move) ? "basicFantasy" : "lotfp";
}

function armourOf(
  entry: Entry,
  chosen: ArmourScale | undefined,
  guess: Guess,
): { armourBonus: number; scale?: ArmourScale; style?: ArmourScale } {
  const text = entry.fields.ac ?? "";
  const [, first, mark, second] = /(-?\d{1,3})(?: ?([[/]) ?(-?\d{1,3}))?/.exec(text) ?? [];
  if (!first) {
    guess("noArmour");
    return { armourBonus: 0 };
  }
  const [a, b] = [Number(first), Number(second)];
  // The two scales always add up to about 20; any other second figure is a shield, a head or the like.
  const isPair = Math.abs(a + b - 20) < 2 || (mark === "[" && b > 9);
  const isDownFirst = mark === "[" ? a < 11 || b > 9 : a < b;
  const style = isPair ? "descending" : styleOf(entry, a);
  const scale = chosen ?? style;
  const armourBonus = isPair && isDownFirst ? bonusOn(scale, b, a) : bonusOn(scale, a, isPair ? b : a);
  if (!chosen && !(isPair && a + b === 19)) guess(`scale.${scale}`, { ac: first, bonus: armourBonus });
  return { armourBonus, scale, style };
}

function speedOf(text: string, isPerRound: boolean, isLamentations: boolean, guess: Guess): number {
  const [, figure, unit = ""] = /(\d+) ?(['"]|f)?/i.exec(text) ?? [];
  if (!figure) {
    guess("noSpeed");
    return 120;
  }
  const isInches = unit === '"' || (!unit && Number(figure) < (isPerRound ? 19 : isLamentations ? 25 : 37));
  const speed = Math.min(999, Number(figure) * (isInches ? 10 : isPerRound && !TURN_PACE.test(text) ? 3 : 1));
  if (speed !== Number(figure)) guess("speed", { text: figure + unit, speed });
  return speed;
}

/** Each member's hit points: a list after the label, or a figure before it. */
function hitPointsOf({ fields: { hp, hd = "" }, body }: Entry): number[] {
  const list = String.raw`((?:\d+, ?){0,40}\d+)`;
  const before = new RegExp(String.raw`(?<![\w/+-])${list} ?(?:hp|hit points)\b`, "i");
  const found =
    new RegExp(String.raw`^${list}(?![\d-]|d\d| (?!each)[a-z])|^(\d+)(?![\dd-])`, "i").exec(hp ?? "") ??
    new RegExp(String.raw`\(hp:? ?${list}`, "i").exec(hd) ??
    before.exec(/\([^a-z]*h.*/i.exec(hd)?.[0] ?? "") ??
    /(?<![\w/+-])(\d+) ?(?:hp|hit points)\b(?! dam)/i.exec(masked(body.replace(/[{(](?=\s*a[cr])/i, " ")));
  return (found?.[1] ?? found?.[2])?.split(",").map((each) => clamp(Number(each), 1, 9999)) ?? [];
}

function fleshDiceOf({ fields, body }: Entry, points: number | undefined, guess: Guess): Formula {
  const given = hitDiceIn(fields.hd ?? "", guess) ?? hitDiceIn(fields.level ?? "", guess);
  if (given) return given;
  const [, before, after] = CLASS_LEVEL.exec(body.replace(/\b(sv|save).*/i, "")) ?? [];
  const level = Number(before ?? after);
  if (level >= 0) return level ? dice(level, 8) : dice(1, 6);
  const formula = points ? flat(points) : (hitDiceIn(`${fields.hp} hp`, guess) ?? dice(1, 8));
  guess("noHitDice", { level: levelOf(formula) });
  return formula;
}

function savesOf(text: string | undefined, guess: Guess): Plain {
  const five = FIVE_SAVES.exec(text ?? "")?.slice(1);
  const single = /^\d+(?=$|[,;+ ](?! ?\d))/.exec(text ?? "")?.[0];
  if (text && !five && !single) guess("saves", { text });
  const [poison, device, paralyze, breath, magic] = upTo(5).map((n) => numberIn(five?.[n - 1] ?? single) ?? null);
  return { poison, device, paralyze, breath, magic };
}

function attacksOf({ attacks, damage, ...rest }: Fields, guess: Guess): Attack[] {
  const tails = Object.values(rest)
    .map((value) => value.replace(FIGURE_END, "$&,"))
    .map((value) => value.slice(masked(`${value},`).search(/[,;|]/)));
  const found =
    (attacks ?? damage) ? listedAttacks(attacks ?? "1", damage ?? "", guess) : looseAttacks(tails.join(""), guess);
  if (!found[0]) guess("noAttacks");
  return found;
}

function creatureOf(
  entry: Entry,
  notes: string,
  chosen: ArmourScale | undefined,
  guess: Guess,
): Omit<Creature, "guesses"> {
  const { fields } = entry;
  const [, number = 0, name = ""] = /^(?:(\d+) (?:x )?)?(.*)/.exec(entry.name) ?? [];
  if (!name) guess("noName");
  const { style, ...armour } = armourOf(entry, chosen, guess);
  const points = hitPointsOf(entry);
  const formula = fleshDiceOf(entry, points[0], guess);
  const flesh = points[0] ?? (formula.count ? null : Math.max(1, formula.plus));
  const group = points.length > 1 || !flesh ? points : upTo(Math.min(Number(number), 99)).map(() => flesh);
  if (Number(number) > 1 && !flesh) guess("rolledGroup", { number });
  const most = flesh ?? Math.max(1, averageOf(formula));
  return {
    name,
    type: "npc",
    level: levelOf(formula),
    flesh,
    group: group.length > 1 ? group : [],
    ...armour,
    morale: moraleIn(fields.morale?.replace(/[,;|].*/, "") ?? "", guess),
    speed: speedOf(fields.move ?? "", [style, chosen].includes("basicFantasy"), style === "lotfp", guess),
    attacks: attacksOf(fields, guess),
    items: [],
    system: {
      notes,
      flesh: { value: most, max: most },
      rollsFlesh: !flesh,
      fleshDice: flesh ? "" : written(formula),
      xp: numberIn(fields.xp?.replace(/^\w+ ?\/(?= ?\d)/, "")),
      override: savesOf(fields.saves, guess),
    },
  };
}

const isDoubled = ({ tangled, fields: { ac = "", hd = "" } }: Entry): boolean =>
  Boolean(tangled) || [ac, hd].some((value) => TWO_FIGURES.test(masked(value)));

/** Two columns can also interleave whole fields, which leaves a creature cut short on the line where the next begins. */
function isCutShort(entry: Entry, next: Entry | undefined, source: string): boolean {
  if (
    !next ||
    source
      .slice(entry.from, next.from + 1)
      .trimStart()
      .split("\n").length > 3
  )
    return false;
  const sharesLine = !/\n\W*$/.test(source.slice(entry.from, next.from + 1));
  return sharesLine && isDoubled(next);
}

/** Every creature on a page of stat lines, blocks or tables. */
export function readStatLines(source: string): Reading[] {
  const entries = entriesIn(source);
  const readings: Reading[] = [];
  let tangledUntil = -1;
  entries.forEach((entry, index) => {
    const notes = source.slice(entry.from, Math.min(entry.to, entries[index + 1]?.from ?? Infinity)).trim();
    const text = squeezed(notes.slice(0, 80));
    const isRefused = index <= tangledUntil;
    if (isCutShort(entry, entries[index + 1], source)) tangledUntil = index + 1;
    if (isRefused) return;
    const { ac, hd, hp, level } = entry.fields;
    if (index < tangledUntil || isDoubled(entry)) readings.push(note("columns", { text }));
    else if (
      !/\d/.test(`${ac}${hd}${hp}${level}`) ||
      (Object.keys(entry.fields).length < 2 && !/hp|level|d\d/i.test(entry.body))
    )
      readings.push(note("incomplete", { text }));
    else readings.push((scale, guess) => creatureOf({ ...entry, body: squeezed(entry.body) }, notes, scale, guess));
  });
  return readings;
}
