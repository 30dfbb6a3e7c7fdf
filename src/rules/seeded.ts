import type { Dice } from "./dice.ts";

/** Dice that fall the same way for the same seed. A Weyl sequence through MurmurHash3's finaliser. */
export function seededDice(seed: number): Dice {
  let state = seed | 0;
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
  return ({ count, sides }) => {
    const faces: number[] = [];
    for (let die = 0; die < count; die++) faces.push(1 + Math.floor(next() * sides));
    return faces;
  };
}
