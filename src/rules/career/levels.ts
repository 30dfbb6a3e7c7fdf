import { changeFlesh } from "../body/damage.ts";
import { isDead } from "../body/health.ts";
import { adjustSum, emit, refuseIf, roll, type RuleContext } from "../context.ts";
import { dice } from "../dice.ts";
import { modifier } from "../numbers/abilities.ts";
import { baseAttack, hitDie } from "../numbers/prowess.ts";
import { saveTarget } from "../numbers/saves.ts";
import { skillPoints } from "../numbers/skills.ts";
import { sumOf, upTo } from "../plain.ts";
import { CharacterData, SAVES, SPELL_LEVELS, type ActorState } from "../state/actor.ts";
import { withDefaults } from "../state/fields.ts";
import { classNamed, isClass, LAST_ROLLED_LEVEL, xpForLevel } from "./classes.ts";
import { slotsAt } from "./spells.ts";

const HIGHEST_LEVEL = 99;

export const xpForNext = (person: ActorState): number =>
  person.nextLevelXp ?? xpForLevel(person.class, person.level + 1);

/** The hit dice count as Flesh up to the size of the first die, plus Constitution for each level. The rest is Grit. */
function poolsFor(person: ActorState, rolled: number): { flesh: number; grit: number } {
  const { firstDie } = classNamed(person.class);
  const flesh = Math.min(rolled, firstDie) + modifier(person, "con") * person.level;
  return { flesh: Math.max(1, flesh), grit: Math.max(0, rolled - firstDie) };
}

/** For a character who was typed in or imported, the sum is worked back from Flesh and Grit. */
function rolledSoFar(person: ActorState): number {
  const { hitDieRolls, level, flesh, grit } = person;
  if (hitDieRolls.length === level) return sumOf(hitDieRolls, (face) => face);
  return Math.max(1, flesh.max + grit.max - modifier(person, "con") * level);
}

function rollHitDie(context: RuleContext, person: ActorState): number {
  const { firstDie, leastFirstRoll, lateGain } = classNamed(person.class);
  if (person.level > LAST_ROLLED_LEVEL) return lateGain;
  const sum = roll(context, person, "hitDie", dice(1, person.level === 1 ? firstDie : hitDie(person)));
  if (person.level === 1) adjustSum(sum, "least", Math.max(0, leastFirstRoll - sum.total));
  return sum.total;
}

/** The figures that a card reports when a new level changes them. */
const levelFigures = (person: ActorState): [string, number][] => [
  ["flesh", person.flesh.max],
  ["grit", person.grit.max],
  ["baseAttack", baseAttack(person)],
  ...SAVES.map((save): [string, number] => [save, saveTarget(person, save)]),
  ["skillPoints", skillPoints(person)],
  ["spellSlots", sumOf(upTo(SPELL_LEVELS.length), (level) => slotsAt(person, level))],
];

function checkMayGainLevels(context: RuleContext, person: ActorState, from: number): void {
  // While a class's module is off, a level would store a roll of the stand-in's hit die for good.
  const hasClass = person.type === "character" && isClass(person.class);
  refuseIf(context, (!hasClass || from >= HIGHEST_LEVEL) && "gainsNoLevels", { who: person.id });
  refuseIf(context, isDead(person) && "dead", { who: person.id });
}

export function levelUp(context: RuleContext, person: ActorState): void {
  checkMayGainLevels(context, person, person.level);
  const amount = xpForNext(person) - person.xp;
  refuseIf(context, amount > 0 && "needsXp", { who: person.id, amount });
  gainLevel(context, person);
}

/** Rolls the levels above `from`, for someone whose level has been typed in. */
export function rollLevels(context: RuleContext, person: ActorState, from: number): void {
  const { level, hitDieRolls } = person;
  checkMayGainLevels(context, person, from);
  refuseIf(context, Math.max(from, hitDieRolls.length) >= level && "gainsNoLevels", { who: person.id });
  person.level = Math.max(from, hitDieRolls.length);
  while (person.level < level) gainLevel(context, person);
}

/** The level that someone's Flesh and Grit stand for: 0 on a sheet where nobody has rolled or typed them. */
export function levelOfPools({ level, hitDieRolls, flesh, grit }: ActorState): number {
  const isBlank = hitDieRolls.length === 0 && grit.max === 0 && flesh.max === withDefaults(CharacterData).flesh.max;
  return isBlank ? 0 : Math.max(level, hitDieRolls.length);
}

/** Adds a level. Flesh and Grit rise by what the level adds, so any change made to them by hand is kept. */
function gainLevel(context: RuleContext, person: ActorState): void {
  const { id: who, flesh, grit } = person;
  const before = levelFigures(person);
  const rolled = rolledSoFar(person);
  const was = person.level === 0 ? { flesh: flesh.max, grit: grit.max } : poolsFor(person, rolled);
  person.level += 1;
  person.nextLevelXp = null;
  const gain = rollHitDie(context, person);
  person.hitDieRolls = [...person.hitDieRolls, gain];
  const now = poolsFor(person, rolled + gain);
  const moreFlesh = Math.max(1 - flesh.max, now.flesh - was.flesh);
  flesh.max += moreFlesh;
  grit.max += now.grit - was.grit;
  grit.value = Math.max(0, grit.value + now.grit - was.grit);

  emit(context, { type: "levelled", who, level: person.level });
  for (const [index, [figure, to]] of levelFigures(person).entries()) {
    const from = before[index]?.[1] ?? to;
    if (to !== from) emit(context, { type: "gained", who, figure, from, to });
  }
  changeFlesh(context, person, Math.min(flesh.max, flesh.value + Math.max(0, moreFlesh)));
}

export const mayLevelUp = (person: ActorState): boolean =>
  person.type === "character" && person.xp >= xpForNext(person);
