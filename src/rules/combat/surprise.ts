import { takeBySurprise } from "../body/conditions.ts";
import { emit, refuseIf, roll, type RuleContext } from "../context.ts";
import { D6 } from "../dice.ts";
import { Refusal } from "../refusal.ts";
import type { Surprise, SurpriseRuling } from "../state/combat.ts";
import { fighters, isCreature } from "../state/game.ts";

const CHANCE_IN_SIX = 2;

export function rollSurprise(context: RuleContext, id = ""): Surprise {
  const party = roll(context, { id }, "partySurprise", D6).total <= CHANCE_IN_SIX;
  const foes = roll(context, { id }, "foesSurprise", D6).total <= CHANCE_IN_SIX;
  return party && foes ? "both" : party ? "party" : foes ? "foes" : "none";
}

/** Settles who loses the first round, before the fight begins or in that round. It replaces any earlier ruling. */
export function surprise(context: RuleContext, ruling: SurpriseRuling): void {
  const { world } = context;
  if (!world.fight) throw new Refusal("noFight");
  refuseIf(context, world.fight.round > 1 && "pastSurprise");
  const side = ruling === "roll" ? rollSurprise(context) : ruling;
  for (const person of fighters(world).filter(isCreature)) {
    if (!person.combatant) continue;
    if (side === "both" || side === person.side) takeBySurprise(person.combatant);
    else person.combatant.surprised = false;
  }
  emit(context, { type: "surprise", side });
}
