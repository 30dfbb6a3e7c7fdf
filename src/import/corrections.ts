// A scale that the user has corrected belongs to a creature, and follows it while the pasted text is edited.
import type { ArmourScale } from "./fields/armour.ts";
import type { Creature } from "./creature.ts";

export interface Correction {
  /** The creature as it was last read with no correction, and where it then came in the text. */
  creature: Creature;
  index: number;
  scale: ArmourScale;
}

const figuresOf = ({ level, flesh, armourBonus, morale, speed, attacks }: Creature): string =>
  JSON.stringify([level, flesh, armourBonus, morale, speed, attacks]);

type Likeness = (a: Creature, b: Creature) => boolean;
const sameName: Likeness = (a, b) => a.name === b.name;
const sameFigures: Likeness = (a, b) => figuresOf(a) === figuresOf(b);

/** The surest first. An edit changes a name or a figure, and seldom both at once. */
const LIKENESSES: Likeness[] = [(a, b) => sameName(a, b) && sameFigures(a, b), sameName, sameFigures];

/** Finds each correction's creature among those read now. One whose creature is missing is kept, with no index. */
export function followCorrections(corrections: readonly Correction[], creatures: readonly Creature[]): Correction[] {
  const unclaimed = new Map(creatures.entries());
  const followed = new Map<Correction, Correction>();
  for (const isLike of LIKENESSES) {
    for (const correction of corrections.filter((each) => !followed.has(each))) {
      const distance = ([index]: [number, Creature]): number => Math.abs(index - correction.index);
      const alike = [...unclaimed].filter(([, creature]) => isLike(creature, correction.creature));
      const [nearest] = alike.sort((a, b) => distance(a) - distance(b));
      if (!nearest) continue;
      const [index, creature] = nearest;
      unclaimed.delete(index);
      followed.set(correction, { ...correction, index, creature });
    }
  }
  return corrections.map((correction) => followed.get(correction) ?? { ...correction, index: -1 });
}
