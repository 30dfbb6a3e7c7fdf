import { isDead } from "../body/health.ts";
import { emit, refuseIf, refuseInAFight, type RuleContext } from "../context.ts";
import { fundsOf, inFewestCoins, pay, WORTH } from "../gear/money.ts";
import { addCoins } from "../gear/treasure.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import { employerOf, isHireling } from "./leader.ts";

/** Pays a hireling all that they are owed. If the GM waives the want of money, the debt is written off. */
export function payWages(context: RuleContext, hireling: ActorState, payer: ActorState | undefined): void {
  const who = hireling.id;
  refuseIf(context, hireling.wagesOwed === 0 && "nothingOwed", { who });
  if (!payer) throw new Refusal("noEmployer", { who });
  refuseIf(context, payer === hireling && "self");
  refuseInAFight(context, payer);
  const copper = pay(context, payer, hireling.wagesOwed);
  addCoins(context, hireling, inFewestCoins(copper), 0);
  hireling.wagesOwed = 0;
  emit(context, { type: "paidWages", who: payer.id, target: who, copper });
}

/** A day's wage falls due to every living hireling, travelling or not. An employer pays all that is owed, or nothing. */
export function payDay(context: RuleContext): void {
  const { world } = context;
  for (const hireling of [...world.people.values()].filter((person) => isHireling(person) && !isDead(person))) {
    hireling.wagesOwed += Math.round(hireling.wage * WORTH.silver);
    if (hireling.wagesOwed === 0) continue;
    const employer = employerOf(world, hireling);
    if (employer && fundsOf(employer) >= hireling.wagesOwed) payWages(context, hireling, employer);
    else emit(context, { type: "unpaid", who: hireling.id, copper: hireling.wagesOwed });
  }
}
