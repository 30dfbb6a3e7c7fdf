import type * as v from "valibot";
import { choiceField, booleanField, schemaField, integerField, stringField } from "./fields.ts";

export const LARGEST_STANCE = 10;
export const USUAL_STANCE = 2;

/** What a choice of rule set decides. */
const RULE_SET_FIELDS = {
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
type RuleSet = Pick<Settings, keyof typeof RULE_SET_FIELDS>;

export const SETTING_FIELDS = {
  ...RULE_SET_FIELDS,
  /** What buying and repair cost, as a percentage of the listed price. */
  prices: integerField(100, 50, 500),
  rations: booleanField(),
  /** The chance in 6 that a wandering check brings something; 0 for no checks. */
  wandering: integerField(0, 0, 6),
  /** The Turns from one check to the next. */
  wanderingEvery: integerField(2, 1, 36),
};

/** These are chosen in the party window. Each is a UUID, or blank for the usual choice. */
export const PARTY_FIELDS = { leader: stringField(), wanderingTable: stringField() };

export const Settings = schemaField({ ...SETTING_FIELDS, ...PARTY_FIELDS });
export type Settings = v.InferOutput<typeof Settings>;

const lastGaspRules = (on: boolean): Omit<RuleSet, "defense" | "ripostes" | "maiming"> => ({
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
} satisfies Record<string, RuleSet>;
