// The chances of the totals of several dice.
import { clamp, upTo } from "./plain.ts";

/** Some totals that have the same result, and faces that make one of them. */
export interface Branch {
  faces: number[];
  chance: number;
}

/** Any faces that add up to a total. The rules look at nothing else. */
export const facesFor = (total: number, count: number, sides: number): number[] =>
  upTo(count).map((die) => 1 + clamp(total - count - (die - 1) * (sides - 1), 0, sides - 1));

/** By total, the chance of that or less. */
export function chancesUpTo(count: number, sides: number): Float64Array {
  let upToTotal = Float64Array.of(1);
  for (let die = 0; die < count; die++) {
    const fewer = upToTotal;
    const at = (total: number): number => (total < 0 ? 0 : (fewer[total] ?? 1));
    upToTotal = new Float64Array(fewer.length + sides);
    // With one more die, it is the mean of the chances for each face less.
    for (let total = 1, sum = 0; total < upToTotal.length; total++) {
      sum += at(total - 1) - at(total - 1 - sides);
      upToTotal[total] = sum / sides;
    }
  }
  return upToTotal;
}

/** The totals of some dice, gathered by what `sortOf` gives for them. */
export function branchesOf(
  count: number,
  sides: number,
  chances: Float64Array,
  sortOf: (total: number) => unknown,
): Branch[] {
  const branches = new Map<unknown, Branch>();
  const gather = (low: number, high: number): void => {
    const sort = sortOf(low);
    if (low < high && (count === 1 || sort !== sortOf(high))) {
      const middle = Math.floor((low + high) / 2);
      gather(low, middle);
      return gather(middle + 1, high);
    }
    const branch = branches.get(sort) ?? { faces: facesFor(low, count, sides), chance: 0 };
    branch.chance += Math.max(0, (chances[high] ?? 1) - (chances[low - 1] ?? 0));
    branches.set(sort, branch);
  };
  gather(count, count * sides);
  return [...branches.values()];
}
