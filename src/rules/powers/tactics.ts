// When an NPC uses a feature or a spell in place of an attack. Each is weighed in points of Flesh.

import { CONDITION_RULES } from "../body/conditions.ts";
import { healable } from "../body/damage.ts";
import { isBelowHalf, isDead } from "../body/health.ts";
import { findLasting, isImmune } from "../body/lasting.ts";
import { readyArms, wield } from "../combat/arms.ts";
import { hasLeft } from "../combat/readiness.ts";
import { routineOf } from "../combat/series.ts";
import type { RuleContext } from "../context.ts";
import { effectiveLevel } from "../numbers/prowess.ts";
import { idsOf, sumOf } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import { fighters, isCreature, type GameState } from "../state/game.ts";
import type { Feature, Spell } from "../state/item.ts";
import type { Power } from "../state/power.ts";
import { USUAL_STANCE } from "../state/settings.ts";
import { takenBy } from "./effects.ts";
import { isBlank, meanAtLevel, meanOf } from "./formula.ts";
import { chanceToSave, hasBonus, hasEffect, isHelpful, usesLeft, whyPassedOver } from "./traits.ts";
import { use } from "./use.ts";
import { usablesOf, whyNotReady } from "./uses.ts";

/** The rules know nothing of areas. With no limit of its own, harm that a save halves is taken to catch this many. */
export const CAUGHT_IN_AN_AREA = 3;
const CHANCE_TO_HIT = 0.5;

/** Each condition's worth, as a part of the Flesh and Grit that its victim has left. */
const WEIGHTS: Record<Power["condition"], number> = {
  none: 0,
  marked: 0,
  stunned: 0.3,
  down: 0.3,
  blinded: 0.5,
  poisoned: 0.5,
  frightened: 1,
  paralysed: 1,
  asleep: 1,
  dead: 1,
};

/** Poison that never runs out does nothing. */
const weightOfCondition = ({ condition, lasts }: Power): number =>
  condition === "poisoned" && isBlank(lasts.dice) ? 0 : WEIGHTS[condition];

const poolOf = ({ flesh, grit }: ActorState): number => Math.max(1, flesh.value + grit.value);

function worthOn(
  world: GameState,
  { name, power }: Pick<Feature, "name" | "power">,
  level: number,
  target: ActorState,
): number {
  if (whyPassedOver(power, target)) return 0;
  const { does, condition, cures } = power;
  const has = (each: keyof typeof CONDITION_RULES): boolean => CONDITION_RULES[each].applies(world, target);
  const mean = does === "nothing" ? 0 : meanAtLevel(power.dice, level);
  const isNewBonus = hasBonus(power) && !findLasting(target, { condition: "bonus", name });
  const bonus = isNewBonus ? sumOf(Object.values(power.bonus), (value) => value) : 0;
  if (isHelpful(power)) {
    const cured = sumOf(cures.filter(has), (each) => WEIGHTS[each] * poolOf(target));
    return (isBelowHalf(target) ? healable(target, mean) : 0) + cured + bonus;
  }
  const isNew = condition !== "none" && !has(condition) && !isImmune(target, condition);
  const onFailure = Math.min(poolOf(target), mean + (isNew ? weightOfCondition(power) * poolOf(target) : 0)) - bonus;
  const onSave = power.onSave === "half" ? Math.min(poolOf(target), mean / 2) : 0;
  const chance = chanceToSave(world, power, target);
  return (1 - chance) * onFailure + chance * onSave;
}

/** What their blows and the powers that follow them would do to a foe. */
function worthOfAttack(world: GameState, person: ActorState, foe: ActorState): number {
  const routine = routineOf(person);
  const blows = routine.length > 1 ? routine.map((weapon) => wield(weapon)) : [readyArms(person)];
  const total = sumOf(blows, ({ weapon, damage }) => {
    const follows = weapon && usesLeft(weapon.power) !== 0 && !isHelpful(weapon.power);
    return (
      meanOf(damage) + (weapon?.damageBonus ?? 0) + (follows ? worthOn(world, weapon, effectiveLevel(person), foe) : 0)
    );
  });
  return CHANCE_TO_HIT * Math.min(poolOf(foe), total);
}

function reachOf({ mostTargets, levels, does, onSave }: Power): number {
  return mostTargets ?? (!isBlank(levels) ? Infinity : does === "harm" && onSave === "half" ? CAUGHT_IN_AN_AREA : 1);
}

interface Plan {
  item: Feature | Spell;
  targets: ActorState[];
  worth: number;
}

const friendsOf = (world: GameState, { side }: ActorState): ActorState[] =>
  fighters(world).filter((each) => each.side === side && isCreature(each) && !isDead(each) && !hasLeft(world, each));

function planFor(world: GameState, person: ActorState, item: Feature | Spell, foes: readonly ActorState[]): Plan {
  const { power } = item;
  const level = effectiveLevel(person);
  const worthOf = (target: ActorState): number => worthOn(world, item, level, target);
  const candidates = isHelpful(power) ? friendsOf(world, person).sort((a, b) => worthOf(b) - worthOf(a)) : foes;
  const targets = candidates.filter((target) => worthOf(target) > 0).slice(0, reachOf(power));
  const taken = takenBy(isBlank(power.levels) ? null : meanAtLevel(power.levels, level), targets);
  return { item, targets, worth: sumOf(taken, worthOf) };
}

export const hasPowersToWeigh = ({ type, features, spells }: ActorState): boolean =>
  type === "npc" && features.length + spells.length > 0;

/**
 * An NPC's best feature or spell, if one is ready and is worth more than an attack. `foes` are those within its reach,
 * the likeliest first.
 */
export function bestPower(world: GameState, person: ActorState, foes: readonly ActorState[]): Plan | undefined {
  const [foe] = foes;
  if (!foe || !hasPowersToWeigh(person)) return undefined;
  const [best] = [...person.features, ...person.spells]
    .filter((item) => !whyNotReady(world, person, item))
    .map((item) => planFor(world, person, item, foes))
    .sort((a, b) => b.worth - a.worth);
  return best && best.worth > Math.max(0, worthOfAttack(world, person, foe)) ? best : undefined;
}

/** Spends an NPC's action on their best power, unless their stance forbids it. Returns whether it did. */
export function usePowerIfWorthIt(context: RuleContext, person: ActorState, foes: readonly ActorState[]): boolean {
  const isFree = Math.abs(person.combatant?.declaration.stance ?? 0) <= USUAL_STANCE;
  const best = isFree ? bestPower(context.world, person, foes) : undefined;
  if (best) use(context, person, best.item, idsOf(best.targets));
  return best !== undefined;
}

/** A mark, a save with nothing hanging on it, or raising the dead, is for the GM to judge. */
const canBeWeighed = (power: Power): boolean =>
  hasEffect({
    ...power,
    save: "none",
    condition: weightOfCondition(power) > 0 ? power.condition : "none",
    cures: power.cures.filter((each) => each !== "dead" && WEIGHTS[each] > 0),
  });

/** The names of what someone has left to use, and would never use unasked. */
export function leftToTheTable(world: GameState, person: ActorState): string[] {
  const unplayed = usablesOf(person).filter((item) => {
    const isLeft = [null, "mustRummage"].includes(whyNotReady(world, person, item));
    return isLeft && (person.type !== "npc" || item.type === "gear" || !canBeWeighed(item.power));
  });
  return [...new Set(unplayed.map(({ name }) => name))];
}
