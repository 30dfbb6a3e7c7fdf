import { choice, flag, group, whole } from "./fields.ts";
import type { ValueOf } from "./shapes.ts";

export const LARGEST_STANCE = 10;
export const USUAL_STANCE = 2;

export const SETTING_FIELDS = {
  defense: choice(["die", "contested"]),
  ripostes: flag(true),
  parries: flag(true),
  gambits: flag(true),
  wear: flag(true),
  itemLoss: flag(true),
  wounds: flag(true),
  load: flag(true),
  largestStance: whole(LARGEST_STANCE, USUAL_STANCE, LARGEST_STANCE),
};
export const Settings = group(SETTING_FIELDS);
export type Settings = ValueOf<typeof Settings>;

const lastGaspRules = (on: boolean): Omit<Settings, "defense" | "ripostes"> => ({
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
  both: { defense: "die", ripostes: true, ...lastGaspRules(true) },
  blades: { defense: "die", ripostes: true, ...lastGaspRules(false) },
  lastGasp: { defense: "contested", ripostes: false, ...lastGaspRules(true) },
} satisfies Record<string, Settings>;
