// What a module may put in each of the tables.

import * as v from "valibot";
import { DEFAULTS, type CharacterClass } from "./career/classes.ts";
import { BILLION, integerBetween, MILLION, type Field } from "./state/fields.ts";
import { ABILITIES, SAVES, SKILLS, SPELL_LEVELS } from "./state/names.ts";

const text = v.pipe(v.string(), v.nonEmpty());
const level = integerBetween(1, 99);
const count = integerBetween(0, 99);
const sides = integerBetween(1, 100);
const ability = v.picklist(ABILITIES);

const SaveBands = v.pipe(
  v.array(v.strictObject({ from: level, ...v.entriesFromList(SAVES, count) })),
  v.check((bands) => bands[0]?.from === 1, "The first band must be from level 1"),
  v.check((bands) => bands.every(({ from }, index) => from > (bands[index - 1]?.from ?? 0)), "Bands must be in order"),
);

export const ClassEntry: Field<CharacterClass> = v.strictObject({
  label: text,
  summary: text,
  hitDie: sides,
  firstDie: sides,
  leastFirstRoll: sides,
  lateGain: sides,
  xpForSecond: integerBetween(1, BILLION),
  saves: SaveBands,
  attackBonus: v.optional(v.pipe(v.array(count), v.nonEmpty()), DEFAULTS.attackBonus),
  skillGifts: v.optional(
    v.record(
      v.picklist(SKILLS),
      v.strictObject({ rating: integerBetween(0, 6), risesAt: v.optional(v.array(level), []) }),
    ),
    DEFAULTS.skillGifts,
  ),
  skillPoints: v.optional(v.strictObject({ first: count, perLevel: count }), DEFAULTS.skillPoints),
  spellSlots: v.optional(v.array(v.pipe(v.array(count), v.maxLength(SPELL_LEVELS.length))), DEFAULTS.spellSlots),
  startingSpells: v.optional(v.array(text), DEFAULTS.startingSpells),
  armourTrained: v.optional(v.boolean(), DEFAULTS.armourTrained),
  freeKit: v.optional(v.array(text), DEFAULTS.freeKit),
  kit: v.optional(v.array(v.union([text, v.array(text)])), DEFAULTS.kit),
  weight: v.optional(integerBetween(0, 20), DEFAULTS.weight),
});

export const SaveEntry = v.strictObject({ label: text, ability });
export const SkillEntry = v.strictObject({ label: text, ability: v.optional(v.nullable(ability), null) });
export const ConditionEntry = v.strictObject({ label: text, icon: text });
export const CoinEntry = v.strictObject({ label: text, worth: integerBetween(1, MILLION) });
