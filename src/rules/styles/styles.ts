// The ways in which an NPC fights when nobody chooses for them. Each is a pure function of what the NPC can see.

import type { Manoeuvre } from "../combat/manoeuvres.ts";
import type { RuleContext } from "../context.ts";
import type { ActorState, Style } from "../state/actor.ts";
import type { GameState } from "../state/game.ts";
import { aimAmong, sightOf } from "./aim.ts";
import { master, masterParries, masterRipostes } from "./master.ts";
import { attackPlan, type Plan } from "./plan.ts";
import type { Sight } from "./sight.ts";
import { brawler, cautious, isFallen, reckless } from "./tempers.ts";

interface StyleRule {
  plan: (sight: Sight) => Plan;
  /** Whom they will not strike. */
  spares?: (world: GameState, foe: ActorState) => boolean;
  /** Whether to parry the blow of `sight.foe`, at that chance. Left out, they go by their setting for parries. */
  parries?: (sight: Sight, chance: number) => boolean;
  /** How to riposte `sight.foe`. Left out, it is a plain attack. */
  ripostes?: (sight: Sight) => Manoeuvre;
}

/** The rules import one another in a ring, so a style's functions are looked up only once they are wanted. */
const STYLE_RULES: Record<Style, () => StyleRule> = {
  plain: () => ({ plan: attackPlan }),
  cautious: () => ({ plan: cautious }),
  reckless: () => ({ plan: reckless }),
  brawler: () => ({ plan: brawler, spares: isFallen }),
  master: () => ({ plan: master, parries: masterParries, ripostes: masterRipostes }),
};

export const styleRuleOf = ({ style }: ActorState): StyleRule => STYLE_RULES[style]();

/** A style that judges parries overrules `never`, which is what an NPC has unless the GM has set it. */
export function parryPolicyOf(person: ActorState): ActorState["policy"]["parry"] {
  const { parry } = person.policy;
  return parry === "never" && person.style !== "plain" && styleRuleOf(person).parries ? "auto" : parry;
}

/** Whether someone who parries unasked does so now. */
export function choosesToParry(
  context: RuleContext,
  person: ActorState,
  attacker: ActorState,
  chance: number,
): boolean {
  const { parries } = styleRuleOf(person);
  const aim = parries && aimAmong(context, person, [], attacker.id);
  return !aim || parries(sightOf(context, person, aim), chance);
}

/** The riposte that someone makes unasked. Nothing if their style spares that foe. */
export function chosenRiposte(context: RuleContext, person: ActorState, foe: ActorState): Manoeuvre | undefined {
  const { spares, ripostes } = styleRuleOf(person);
  if (spares?.(context.world, foe)) return undefined;
  return ripostes?.(sightOf(context, person, { foe, feet: 0, near: [], choices: [], others: [] })) ?? "attack";
}
