// What each control in a creature's preview changes.

import * as v from "valibot";
import { withCarried, withoutAttack, type Changes } from "../../import/corrections.ts";
import { ARMOUR_SCALES, type Creature, type CreaturePower } from "../../import/index.ts";
import { withDefaults } from "../../rules/state/fields.ts";
import { Power } from "../../rules/state/power.ts";
import { dataOf } from "../ui/dom.ts";
import { tickedBeside } from "../shared/power-editor.ts";
import { TypedAttack, TypedFigures } from "./creature-context.ts";

export const Scale = v.picklist(ARMOUR_SCALES);

/** A creature's fields are named `creatures.3.level`, `creatures.3.attacks.0.damage` and so on. */
export const CreatureFields = v.object({
  ...TypedFigures.entries,
  scale: Scale,
  isChosen: v.boolean(),
  attacks: v.array(v.object({ ...TypedAttack.entries, carried: v.string() })),
});

/** `path` is the end of a field's name, after the creature's index. */
export function changesFrom(creature: Creature, [key = "", place, part = ""]: string[], value: unknown): Changes {
  if (key === "scale") return { scale: v.parse(Scale, value) };
  if (key === "isChosen") return { isLeftOut: !value };
  if (key !== "attacks") return { [key]: typeof value === "string" ? value.trim() : value };
  if (part === "carried") return withCarried(creature, Number(place), value === "" ? -1 : Number(value));
  return {
    attacks: creature.attacks.map((attack, index) => (index === Number(place) ? { ...attack, [part]: value } : attack)),
  };
}

export const placeOf = (target: HTMLElement): number => Number(dataOf(target, "place"));

/** By the `data-action` of their buttons. */
export const CORRECTING_ACTIONS: Record<string, (creature: Creature, target: HTMLElement) => Changes> = {
  addAttack({ attacks }) {
    return { attacks: [...attacks, { ...withDefaults(TypedAttack, {}), choice: attacks[0]?.choice ?? 0 }] };
  },
  removeAttack(creature, target) {
    return withoutAttack(creature, placeOf(target));
  },
  removePower({ powers }, target) {
    return { powers: powers.toSpliced(placeOf(target), 1) };
  },
  toggleCondition(_creature, target) {
    return { immune: tickedBeside(target) };
  },
};

export const NEW_POWER: CreaturePower = {
  kind: "other",
  name: "",
  power: withDefaults(Power, {}),
  attacks: [],
  isFeature: true,
  text: "",
};
