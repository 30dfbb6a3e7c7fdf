import { modifier } from "../../rules/numbers/abilities.ts";
import { baseAttack, fast, hard, hitDie } from "../../rules/numbers/prowess.ts";
import { ABILITIES, type Ability, type ActorState } from "../../rules/state/actor.ts";

export interface Figures {
  /** Its number of sides. */
  hitDie: number;
  baseAttack: number;
  hard: number;
  fast: number;
  mod: Readonly<Record<Ability, number>>;
}

export const byKey = <Key extends string>(keys: readonly Key[], figure: (key: Key) => number): Record<Key, number> =>
  // `Object.fromEntries` forgets which keys it was given.
  Object.fromEntries(keys.map((key) => [key, figure(key)])) as Record<Key, number>;

export const figuresOf = (actor: ActorState): Figures => ({
  hitDie: hitDie(actor),
  baseAttack: baseAttack(actor),
  hard: hard(actor),
  fast: fast(actor),
  mod: byKey(ABILITIES, (ability) => modifier(actor, ability)),
});
