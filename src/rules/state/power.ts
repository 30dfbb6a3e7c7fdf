// What an item does beyond a weapon's blow, and what that leaves on an actor.

import * as v from "valibot";
import { faultInFormula } from "../powers/formula.ts";
import {
  arrayField,
  BILLION,
  booleanField,
  choiceField,
  integerField,
  nullableIntegerField,
  schemaField,
  strictField,
  stringField,
} from "./fields.ts";
import { BONUSES, SAVES } from "./names.ts";
import type { DeepReadonly } from "./readonly.ts";

/** Stored on the Combatant, so they end with the fight. */
export const FIGHT_CONDITIONS = ["stunned", "down"] as const;
/** Stored on the actor, so they outlast it. */
export const LASTING_CONDITIONS = ["paralysed", "asleep", "blinded", "frightened", "poisoned", "marked"] as const;
/** Those that a power can cause or cure, and that an actor can be immune to. */
export const CONDITIONS = [...FIGHT_CONDITIONS, ...LASTING_CONDITIONS, "dead"] as const;
export type FightCondition = (typeof FIGHT_CONDITIONS)[number];
export type LastingCondition = (typeof LASTING_CONDITIONS)[number];
export type Condition = (typeof CONDITIONS)[number];

export const DEEDS = ["nothing", "harm", "heal"] as const;
export const ON_SAVE = ["nothing", "half"] as const;
export const UNITS = ["rounds", "turns", "days"] as const;
export const RECHARGES = ["never", "fight", "day"] as const;

const LONGEST_FORMULA = 100;

/** `describe` reports it as a `formula`, so that a sheet can say what is wrong with a bad one. */
const formula = v.optional(
  v.pipe(
    v.string(),
    v.maxLength(LONGEST_FORMULA),
    v.check((text) => !faultInFormula(text)),
    v.metadata({ formula: true }),
  ),
  "",
);

const bonuses = v.entriesFromList(BONUSES, integerField(0, -99, 99));

export const ConditionList = arrayField(choiceField(CONDITIONS), 99);

/** With blank dice, it lasts until it is removed. */
const lasts = { dice: formula, unit: choiceField(UNITS) };
export const Lasts = strictField(lasts);
export type Lasts = DeepReadonly<v.InferOutput<typeof Lasts>>;

const uses = { max: nullableIntegerField(0, 999), spent: integerField(0, 0, 999), per: choiceField(RECHARGES) };

const ungrouped = {
  does: choiceField(DEEDS),
  dice: formula,
  save: choiceField(["none", ...SAVES]),
  saveModifier: integerField(0, -99, 99),
  onSave: choiceField(ON_SAVE),
  condition: choiceField(["none", ...CONDITIONS]),
  cures: ConditionList,
  /** How many levels it can take in all, and the highest level that it affects. */
  levels: formula,
  mostLevel: nullableIntegerField(0, 99),
  /** How many it can be aimed at. */
  mostTargets: nullableIntegerField(1, 999),
};

/** Every default does nothing. */
export const Power = schemaField({
  ...ungrouped,
  bonus: schemaField(bonuses),
  lasts: schemaField(lasts),
  uses: schemaField(uses),
});
/** The same in a command, where a misspelt key is refused. */
export const StrictPower = strictField({
  ...ungrouped,
  bonus: strictField(bonuses),
  lasts: Lasts,
  uses: strictField(uses),
});
export type Power = DeepReadonly<v.InferOutput<typeof Power>>;

/** A condition or a bonus that someone is under. */
export const Lasting = schemaField({
  condition: choiceField([...LASTING_CONDITIONS, "bonus"]),
  /** For a mark or a bonus, the name of the power that gave it. */
  name: stringField(),
  /** The name is for the GM alone: whoever gave it was hidden, or did so in private. */
  secret: booleanField(),
  bonus: schemaField(bonuses),
  /** A bonus is lifted together with the condition that it came with. */
  cameWith: choiceField(["none", ...LASTING_CONDITIONS]),
  /** How many more round ends, or Turns. A day is stored as its Turns. With none, it lasts until it is removed. */
  left: nullableIntegerField(1, BILLION),
  unit: choiceField(["rounds", "turns"]),
});
export type Lasting = DeepReadonly<v.InferOutput<typeof Lasting>>;

/** What a power's dice came to. They are rolled once for all its targets. */
export const POWER_TOTALS = { amount: integerField(0, 0, BILLION), levels: nullableIntegerField(0, BILLION) };

/** A power that has been used and rolled. It has a copy of the item's, since a grenade is gone by then. */
export const RolledPower = schemaField({
  /** Set if it was rolled with no target, and waits to be applied. */
  id: stringField(),
  name: stringField(),
  secret: booleanField(),
  level: integerField(1, 1, 99),
  power: Power,
  ...POWER_TOTALS,
});
export type RolledPower = DeepReadonly<v.InferOutput<typeof RolledPower>>;
