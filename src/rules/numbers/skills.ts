import { classOf } from "../career/classes.ts";
import { roll, emit, type RuleContext } from "../context.ts";
import { dice } from "../dice.ts";
import { loadOf, type Load } from "../gear/load.ts";
import { clamp, sumOf } from "../plain.ts";
import type { Ability, ActorState, Skill } from "../state/actor.ts";
import type { GameState } from "../state/game.ts";
import { modifier } from "./abilities.ts";

/** Each skill's name, and the ability, if any, whose modifier is added to it. */
export const SKILL_TABLE: Record<Skill, { label: string; ability: Ability | null }> = {
  architecture: { label: "NB.word.architecture", ability: null },
  bushcraft: { label: "NB.word.bushcraft", ability: null },
  climb: { label: "NB.word.climb", ability: null },
  languages: { label: "NB.word.languages", ability: "int" },
  openDoors: { label: "NB.word.openDoors", ability: "str" },
  search: { label: "NB.word.search", ability: null },
  sleightOfHand: { label: "NB.word.sleightOfHand", ability: null },
  sneakAttack: { label: "NB.word.sneakAttack", ability: null },
  stealth: { label: "NB.word.stealth", ability: null },
  surgery: { label: "NB.word.surgery", ability: null },
  tinker: { label: "NB.word.tinker", ability: null },
};

/** A skill's rating before any points are spent on it. */
function innate(person: ActorState, skill: Skill): number {
  const { ability } = SKILL_TABLE[skill];
  const { rating = 1, risesAt = [] } = classOf(person)?.skillGifts[skill] ?? {};
  return rating + risesAt.filter((level) => level <= person.level).length + (ability ? modifier(person, ability) : 0);
}

/** The chance in 6; for Sneak Attack, the damage multiplier. */
export const skillRating = (person: ActorState, skill: Skill): number =>
  person.override[skill] ?? clamp(innate(person, skill) + person.skills[skill], 0, 6);

const CHANCES_LOST: Record<Load, number> = { unburdened: 0, deadWeight: 1, overweight: 2, morbid: 2 };

/** The rating that is rolled against. The pack tells on Climb and Stealth. */
export function ladenRating(world: GameState, person: ActorState, skill: Skill): number {
  const rating = skillRating(person, skill);
  return skill === "climb" || skill === "stealth" ? Math.max(0, rating - CHANCES_LOST[loadOf(world, person)]) : rating;
}

/** All the points that someone's class has given them to spend. */
export function skillPoints(person: ActorState): number {
  const points = classOf(person)?.skillPoints;
  return points && person.level > 0 ? points.first + points.perLevel * (person.level - 1) : 0;
}

export const pointsLeft = (person: ActorState): number =>
  skillPoints(person) - sumOf(Object.values(person.skills), (points) => points);

/** A d6 at or under the skill. At 6 in 6 it takes two sixes to fail, and Surgery cannot. */
export function rollSkill(context: RuleContext, person: ActorState, skill: Skill): void {
  const rating = ladenRating(context.world, person, skill);
  const mastered = rating >= 6 && skill !== "surgery";
  const { faces } = roll(context, person, "skill", dice(mastered ? 2 : 1, 6));
  const made = faces.some((face) => face <= (mastered ? 5 : rating));
  emit(context, { type: made ? "skillMade" : "skillFailed", who: person.id, skill, rating });
}

export const canSneakAttack = (person: ActorState): boolean => skillRating(person, "sneakAttack") > 1;
