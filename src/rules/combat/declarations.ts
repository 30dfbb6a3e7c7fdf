import { refuseIf, emit, type RuleContext } from "../context.ts";
import { heldWeapon } from "../gear/hands.ts";
import { hitDie } from "../numbers/prowess.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import { ATTACK_ACTIONS, type Action, type Declaration } from "../state/combat.ts";
import { creatureOf, fighters, fighting, fightOf, type GameState } from "../state/game.ts";
import { USUAL_STANCE } from "../state/settings.ts";
import { asManoeuvre, MANOEUVRE_RULES } from "./manoeuvres.ts";
import { isAble, whyFleeing, whyUnable } from "./readiness.ts";
import { skipFinishedTurns } from "./turns.ts";

export interface Inversion {
  from: number;
  to: number;
}

/** What an inversion would do to someone's die; nothing if they have no such die. */
export function inversionOf(person: ActorState, action: Action | "none"): Inversion | null {
  const initiative = action === "improveInitiative";
  if (!initiative && action !== "improveDefense") return null;
  const from = initiative ? person.combatant?.initiativeFace : person.combatant?.defenseFace;
  return from ? { from, to: Math.max(1, (initiative ? 6 : hitDie(person)) + 1 - from) } : null;
}

/** Carries out the inversion that someone has declared, if they have. */
export function turnDieOver(person: ActorState): Inversion | null {
  const { combatant } = person;
  const inversion = combatant && inversionOf(person, combatant.declaration.action);
  if (!inversion) return null;
  const { from, to } = inversion;
  if (combatant.declaration.action === "improveDefense") combatant.defenseFace = to;
  else Object.assign(combatant, { initiativeFace: to, initiative: (combatant.initiative ?? from) + to - from });
  return inversion;
}

/** Whether someone is in a fight whose declarations are open. */
export const isDeclaring = (world: GameState, person: ActorState): boolean =>
  fighting(world, person) !== null && world.fight?.phase === "declare";

/** Those who have yet to declare, lowest initiative first. */
export const undeclared = (world: GameState): ActorState[] =>
  fighters(world)
    .filter((person) => person.combatant?.declaration.action === "none" && isAble(world, person))
    .reverse();

function isMeleeAction(person: ActorState, action: Action): boolean {
  const manoeuvre = asManoeuvre(action);
  const mayBeShot = manoeuvre ? !MANOEUVRE_RULES[manoeuvre].meleeOnly : action === "gambit";
  if (!mayBeShot) return ATTACK_ACTIONS.some((attack) => attack === action);
  return (heldWeapon(person, "main")?.kind ?? "melee") === "melee";
}

type Choices = Pick<Declaration, "target" | "stance" | "offHand" | "words"> &
  Partial<Pick<Declaration, "why" | "chance">> & { who: string; action: Action };

export function declare(
  context: RuleContext,
  { who, action, target, stance, offHand, words, why = "none", chance = null }: Choices,
): void {
  const { world } = context;
  const { settings } = world;
  const person = creatureOf(world, who);
  const combatant = fighting(world, person);
  if (!combatant) throw new Refusal("notInTheFight", { who });
  const inverts = action === "improveInitiative" || action === "improveDefense";
  const manoeuvre = asManoeuvre(action);
  refuseIf(context, whyUnable(world, person), { who });
  refuseIf(context, fightOf(world).phase !== "declare" && "declarationsClosed");
  refuseIf(context, action !== "flee" && whyFleeing(person), { who });
  refuseIf(context, Math.abs(stance) > settings.largestStance && "stanceTooLarge", { amount: settings.largestStance });
  refuseIf(context, manoeuvre ? MANOEUVRE_RULES[manoeuvre].whyNotBy(person) : null, { who });
  refuseIf(context, action === "gambit" && !settings.gambits && "switchedOff");
  refuseIf(context, action === "improveDefense" && settings.defense !== "die" && "noDefenseDie");
  refuseIf(context, inverts && !inversionOf(person, action) && "notRolledIn", { who });

  combatant.declaration = {
    action,
    target,
    stance: inverts ? -USUAL_STANCE : stance,
    offHand: action === "split" ? "split" : offHand,
    words,
    engages: isMeleeAction(person, action),
    secret: context.secretly ?? false,
    why,
    chance,
  };
  emit(context, { type: "declared", who, action, target, stance: combatant.declaration.stance, words });
}

export function closeDeclarations(world: GameState): void {
  const fight = fightOf(world);
  if (fight.phase === "act") return;
  fight.phase = "act";
  fight.turn = 0;
  skipFinishedTurns(world);
}
