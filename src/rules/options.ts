// What is worth offering someone on a screen. Whether a choice is allowed is still for its command to say.

import { canCharge } from "./body/scars.ts";
import { canThrow, FISTS, weaponsAtHand, wield, type Arms } from "./combat/arms.ts";
import { asManoeuvre, MANOEUVRE_RULES, QUICK_MANOEUVRES, type Manoeuvre } from "./combat/manoeuvres.ts";
import { whyFleeing } from "./combat/readiness.ts";
import { hasRoutine, pairedWeapons } from "./combat/series.ts";
import { holdOf } from "./combat/wrestling.ts";
import { needsLoading } from "./gear/missiles.ts";
import { compact, upTo } from "./plain.ts";
import type { ActorState } from "./state/actor.ts";
import { ACTIONS, ATTACK_ACTIONS, OTHER_ACTIONS, type Action } from "./state/combat.ts";
import type { GameState } from "./state/game.ts";
import type { Weapon } from "./state/item.ts";
import { USUAL_STANCE } from "./state/settings.ts";

export type AttackForm = (typeof ATTACK_ACTIONS)[number];

export const isEmpty = (weapon: Weapon): boolean => needsLoading(weapon) && !weapon.loaded;

/** What someone could declare, with the gear that they have and the rules that are switched on. */
export function actionsOnOffer({ settings }: GameState, person: ActorState): Action[] {
  const possible: Partial<Record<Action, boolean>> = {
    charge: canCharge(person),
    gambit: settings.gambits,
    multiple: person.level > 1,
    split: pairedWeapons(person) !== undefined,
    routine: hasRoutine(person),
    reload: person.items.some((item) => item.type === "weapon" && isEmpty(item)),
    improveDefense: settings.defense === "die",
  };
  return ACTIONS.filter((action) => possible[action] ?? true);
}

function suits(form: AttackForm, { melee }: Arms): boolean {
  const manoeuvre = asManoeuvre(form);
  return melee || (manoeuvre ? !MANOEUVRE_RULES[manoeuvre].meleeOnly : form !== "multiple");
}

export function attackFormsOnOffer(world: GameState, person: ActorState, arms: Arms): AttackForm[] {
  const actions = actionsOnOffer(world, person);
  return ATTACK_ACTIONS.filter((form) => actions.includes(form) && suits(form, arms));
}

/** Every way of using every weapon at hand, and fists. */
export const armsOnOffer = (person: ActorState): Arms[] => [
  ...weaponsAtHand(person).flatMap((weapon) =>
    compact([
      wield(weapon),
      weapon.kind === "firearm" && wield(weapon, "club"),
      canThrow(weapon) && wield(weapon, "thrown"),
    ]),
  ),
  FISTS,
];

/** No stance, the usual two, and then any other size that the settings allow. */
export function stancesOnOffer({ settings: { largestStance } }: GameState): number[] {
  const others = largestStance > USUAL_STANCE ? upTo(largestStance).filter((size) => size !== USUAL_STANCE) : [];
  return [0, USUAL_STANCE, -USUAL_STANCE, ...others, ...others.map((size) => -size)];
}

/** What can be tried on a target as a riposte, or as one of multiple attacks. */
export function quickManoeuvresOn(world: GameState, target: string): Manoeuvre[] {
  const defender = world.people.get(target);
  return QUICK_MANOEUVRES.filter((name) => defender && !MANOEUVRE_RULES[name].whyNotOn(defender));
}

export interface DueAction {
  kind: "attack" | "reload" | "wrestle" | "other";
  action: Action;
  /** For a reload, the weapon's id. */
  weapon?: string;
}

/** What someone does when their turn comes: what they declared, else carrying on their hold, else an attack. */
export function dueAction(world: GameState, person: ActorState): DueAction {
  const action = whyFleeing(person) ? "flee" : (person.combatant?.declaration.action ?? "none");
  const empty = weaponsAtHand(person).find(isEmpty);
  if (action === "reload" && empty) return { kind: action, action, weapon: empty.id };
  if (action === "wrestle" || (action === "none" && holdOf(world, person.id))) {
    return { kind: "wrestle", action: "wrestle" };
  }
  if (action === "none" || action === "reload") return { kind: "attack", action: "attack" };
  return { kind: OTHER_ACTIONS.some((other) => other === action) ? "other" : "attack", action };
}
