import type * as v from "valibot";
import { choiceField, booleanField, schemaField, integerField } from "./fields.ts";

export const LARGEST_STANCE = 10;
export const USUAL_STANCE = 2;

export const SETTING_FIELDS = {
  defense: choiceField(["die", "contested"]),
  ripostes: booleanField(true),
  parries: booleanField(true),
  gambits: booleanField(true),
  wear: booleanField(true),
  itemLoss: booleanField(true),
  wounds: booleanField(true),
  /** Every serious wound is a lasting one. */
  maiming: booleanField(),
  load: booleanField(true),
  largestStance: integerField(LARGEST_STANCE, USUAL_STANCE, LARGEST_STANCE),
};
export const Settings = schemaField(SETTING_FIELDS);
export type Settings = v.InferOutput<typeof Settings>;

const lastGaspRules = (on: boolean): Omit<Settings, "defense" | "ripostes" | "maiming"> => ({
  parries: on,
  gambits: on,
  wear: on,
  itemLoss: on,
  wounds: on,
  load: on,
  largestStance: on ? LARGEST_STANCE : USUAL_STANCE,
});

/** Both rule sets together, and each alone. */
export const PRESETS = {
  both: { defense: "die", ripostes: true, maiming: false, ...lastGaspRules(true) },
  blades: { defense: "die", ripostes: true, maiming: false, ...lastGaspRules(false) },
  lastGasp: { defense: "contested", ripostes: false, maiming: true, ...lastGaspRules(true) },
} satisfies Record<string, Settings>;
