import { clamp } from "../rules/plain.ts";

export const ARMOUR_SCALES = ["lotfp", "descending", "ascending", "basicFantasy", "adnd"] as const;
export type ArmourScale = (typeof ARMOUR_SCALES)[number];

const UNARMOURED: Record<ArmourScale, number> = { lotfp: 12, descending: 9, ascending: 10, basicFantasy: 11, adnd: 10 };

/** The bonus over unarmoured, from whichever of a book's two figures the scale uses. */
export const bonusOn = (scale: ArmourScale, ascending: number, descending: number): number =>
  clamp(
    scale === "descending" || scale === "adnd" ? UNARMOURED[scale] - descending : ascending - UNARMOURED[scale],
    -20,
    30,
  );
