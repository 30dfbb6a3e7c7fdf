// What the rules can carry out of a fumble or a price. A table's result asks for each by its name in brackets.

import { giveDose, loseTime } from "../body/afflictions.ts";
import { isImmune } from "../body/lasting.ts";
import { emit, type RuleContext } from "../context.ts";
import { isHeld } from "../gear/hands.ts";
import { burning, douse } from "../gear/light.ts";
import { letFall } from "../gear/slots.ts";
import { isWorn } from "../gear/traits.ts";
import { takeNotch } from "../gear/wear.ts";
import { keysOf } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import { fighting } from "../state/game.ts";
import type { Weapon } from "../state/item.ts";
import type { FightCondition } from "../state/power.ts";
import { readyArms } from "./arms.ts";
import { dealPlainDamage } from "./attack-damage.ts";
import { attackInOrder, intentWith } from "./attack.ts";
import { knockAway } from "./manoeuvres.ts";
import { isAble, isBeaten, isStanding } from "./readiness.ts";

/** Whoever tried the gambit, with what, and on whom. */
export interface Gambiter {
  person: ActorState;
  weapon: Weapon | null;
  /** Missing if they have since been deleted, or are out of the fight. */
  foe?: ActorState;
  /** The result's name, for a penalty to go by. */
  name: string;
}

const ONE_ROUND = { left: 1, unit: "rounds" } as const;
const TANGLED = { attack: -2, defense: 0, damage: 0, saves: 0 };

/** Stuns or fells someone for a round, with no save. */
export function loseARound(context: RuleContext, person: ActorState, status: FightCondition): void {
  if (isImmune(person, status)) emit(context, { type: "resisted", who: person.id, status });
  else loseTime(context, person, status, ONE_ROUND);
}

export const MISHAPS = {
  down: (context, { person }) => loseARound(context, person, "down"),
  stunned: (context, { person }) => loseARound(context, person, "stunned"),
  drop: (context, { person, weapon }) => knockAway(context, person, weapon),

  notch(context, { person, weapon }) {
    if (weapon) takeNotch(context, person, weapon);
  },

  /** The foe's weapon deals its damage. */
  cut(context, { person, foe }) {
    if (foe && !isBeaten(context.world, person)) dealPlainDamage(context, foe, person, readyArms(foe));
  },

  /** The highest-numbered worn item that is not in hand falls. */
  strap(context, { person }) {
    const worn = person.items.filter((item) => isWorn(item) && item.slot > 0 && !isHeld(item));
    const [item] = worn.sort((a, b) => b.slot - a.slot);
    if (item) letFall(context, person, item);
  },

  tangled(context, { person, name }) {
    if (fighting(context.world, person))
      giveDose(context, person, { condition: "bonus", name, bonus: TANGLED }, ONE_ROUND);
  },

  /** The foe makes one attack, which is neither their action nor their riposte. */
  opening(context, { person, foe }) {
    const { world } = context;
    if (foe && isStanding(world, foe) && isAble(world, foe) && isStanding(world, person))
      attackInOrder(context, [intentWith(readyArms(foe), { who: foe.id, target: person.id })]);
  },

  dark(context, { person }) {
    for (const item of burning(person)) douse(context, person, item);
  },
} satisfies Record<string, (context: RuleContext, gambiter: Gambiter) => void>;

export type Mishap = keyof typeof MISHAPS;

/** Matches " [down]" and "[ Down ]". */
const TAG = /\s*\[\s*(\w+)\s*\]/g;

/** The mishaps that a result's text names, and the text without them. Any other word in brackets is only text. */
export function readMishaps(written: string): { text: string; mishaps: Mishap[] } {
  const mishaps = new Set<Mishap>();
  const text = written.replace(TAG, (tag, word: string) => {
    const mishap = keysOf(MISHAPS).find((name) => name === word.toLowerCase());
    if (mishap) mishaps.add(mishap);
    return mishap ? "" : tag;
  });
  return { text: text.trim(), mishaps: [...mishaps] };
}
