import { isDead } from "../body/health.ts";
import { isMook } from "../numbers/prowess.ts";
import { saves, saveTarget } from "../numbers/saves.ts";
import { tell, type Play } from "../play.ts";
import type { Combatant } from "../state/fight.ts";
import type { Person } from "../state/person.ts";
import { fighting } from "../state/world.ts";
import { isInverting } from "./readiness.ts";

type Condition = "stunned" | "down";

/** This round is the first one lost only if its action is unspent. A second spell keeps the later end. */
export function loseRounds(combatant: Combatant, condition: Condition, rounds: number): void {
  const spent = combatant.acted || isInverting(combatant);
  combatant[condition] = Math.max(combatant[condition], spent ? rounds + 1 : rounds);
}

/** Stuns or fells someone. If levelled and above 0 Flesh, they save against Paralyze. */
export function afflict(play: Play, person: Person, condition: Condition, rounds: number): void {
  const combatant = fighting(play.world, person);
  if (!combatant || isDead(person)) return;
  const who = person.id;
  if (!isMook(person) && person.flesh.value > 0 && saves(play, person, "paralyze")) {
    tell(play, { type: "shookItOff", who, how: condition, against: saveTarget(person, "paralyze") });
    return;
  }
  loseRounds(combatant, condition, rounds);
  tell(play, { type: condition === "down" ? "felled" : "stunned", who, amount: rounds });
}
