import { readyArms } from "../combat/arms.ts";
import { hasRoutine } from "../combat/series.ts";
import { fallenWeapon } from "../combat/tactics.ts";
import { heldWeapon } from "../gear/hands.ts";
import type { ActorState } from "../state/actor.ts";
import type { Action, Declaration } from "../state/combat.ts";
import type { Sight } from "./sight.ts";

/** What a style means to do with a round, and why. */
export type Plan = Pick<Declaration, "target" | "stance" | "offHand" | "why" | "chance"> & { action: Action };

/** An ordinary attack, or a routine for someone who has one, with any changes. */
export const attackPlan = ({ me, foe }: Pick<Sight, "me" | "foe">, changes: Partial<Plan> = {}): Plan => ({
  action: hasRoutine(me) ? "routine" : "attack",
  target: foe.id,
  stance: 0,
  offHand: "guard",
  why: "none",
  chance: null,
  ...changes,
});

/** They have no weapon to fight with, and an ordinary attack would pick one up. */
export const mustPickUp = (person: ActorState): boolean =>
  !readyArms(person).weapon && fallenWeapon(person) !== undefined;

/** An ordinary attack would be a shot, or the loading for one, unless the foe is too close for that. */
export const holdsMissile = (person: ActorState): boolean => (heldWeapon(person, "main")?.kind ?? "melee") !== "melee";

/** Once declarations have closed, a stance, the off hand and an inversion can no longer be chosen. */
export const isFreeToChoose = ({ world }: Sight): boolean => world.fight?.phase === "declare";
