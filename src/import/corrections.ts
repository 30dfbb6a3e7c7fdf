// What the GM has corrected belongs to a creature, and follows it while the pasted text is edited.

import { groupBy, type Plain } from "../rules/plain.ts";
import type { Creature, Figure } from "./creature.ts";
import type { ArmourScale } from "./fields/armour.ts";
import { averageOf } from "./fields/dice.ts";

export type Changes = Partial<Pick<Creature, Figure>> & { scale?: ArmourScale; isLeftOut?: boolean };

export interface Placed {
  /** The creature as it was last read with no correction, and where it then came in the text. */
  creature: Creature;
  index: number;
}

const figuresOf = ({ level, flesh, armourBonus, morale, speed, attacks }: Creature): string =>
  JSON.stringify([level, flesh, armourBonus, morale, speed, attacks]);

/** What makes two readings the same creature, the surest first. An edit seldom changes both a name and a figure. */
const LIKENESSES: readonly ((creature: Creature) => string)[] = [
  (creature) => creature.name + figuresOf(creature),
  ({ name }) => name,
  figuresOf,
];

/**
 * Finds each correction's creature among those read now. One whose creature is missing is kept, with no index.
 * `earlier` is the last reading: a creature that was already there beside the corrected one cannot be it.
 */
export function followCorrections<Each extends Placed>(
  corrections: readonly Each[],
  creatures: readonly Creature[],
  earlier: readonly Creature[] = [],
): Each[] {
  const unclaimed = new Map(creatures.entries());
  const names = new Set(earlier.map(({ name }) => name));
  const followed = new Map<Each, Each>();
  for (const keyOf of corrections.length > 0 ? LIKENESSES : []) {
    const alike = groupBy(unclaimed, ([, creature]) => keyOf(creature));
    for (const correction of corrections.filter((each) => !followed.has(each))) {
      const distance = ([index]: [number, Creature]): number => Math.abs(index - correction.index);
      const mayBeIt = ([index, { name }]: [number, Creature]): boolean =>
        unclaimed.has(index) && (name === correction.creature.name || !names.has(name));
      const [nearest] = (alike.get(keyOf(correction.creature)) ?? [])
        .filter(mayBeIt)
        .sort((a, b) => distance(a) - distance(b));
      if (!nearest) continue;
      const [index, creature] = nearest;
      unclaimed.delete(index);
      followed.set(correction, { ...correction, index, creature });
    }
  }
  return corrections.map((correction) => followed.get(correction) ?? { ...correction, index: -1 });
}

/** The stored fields that follow from a new level or Flesh. With no Flesh, each token rolls a die for each level. */
function fleshFields(read: Creature, { level, flesh }: Creature): Plain {
  if (flesh === read.flesh && (flesh !== null || level === read.level)) return {};
  const max = flesh ?? averageOf({ count: Math.max(1, level), sides: level ? 8 : 6, plus: 0 });
  return { flesh: { value: max, max }, rollsFlesh: flesh === null, fleshDice: "" };
}

/** A creature with the GM's figures in place of those that were read, and without the guesses at those. */
export function corrected(read: Creature, { scale: _scale, isLeftOut: _isLeftOut, ...figures }: Changes): Creature {
  const creature = { ...read, ...figures };
  // A character's armour comes partly from what they wear.
  const worn = read.armourBonus - Number(read.system["naturalArmour"] ?? read.armourBonus);
  return {
    ...creature,
    group: creature.flesh === read.flesh ? read.group : read.group.flatMap(() => creature.flesh ?? []),
    guesses: read.guesses.filter(({ figure }) => !figure || !(figure in figures)),
    system: { ...read.system, ...fleshFields(read, creature), naturalArmour: creature.armourBonus - worn },
  };
}

/** Takes an attack away. A power that only followed that attack goes with it. */
export function withoutAttack({ attacks, powers }: Creature, index: number): Changes {
  const renumbered = powers.map((power) => ({
    ...power,
    attacks: power.attacks.filter((each) => each !== index).map((each) => (each > index ? each - 1 : each)),
  }));
  const kept = renumbered.filter((power) => power.isFeature || power.attacks.length > 0);
  return { attacks: attacks.toSpliced(index, 1), ...(powers.length > 0 && { powers: kept }) };
}

/** Has an attack carry one of the powers, or none. A power that no attack carries is used by itself, as a feature. */
export function withCarried({ powers }: Creature, attack: number, carried: number): Changes {
  return {
    powers: powers.map((power, index) => {
      if (power.isFeature && index !== carried) return power;
      const others = power.isFeature ? [] : power.attacks.filter((each) => each !== attack);
      const attacks = index === carried ? [...others, attack] : others;
      return { ...power, attacks, isFeature: attacks.length === 0 };
    }),
  };
}
