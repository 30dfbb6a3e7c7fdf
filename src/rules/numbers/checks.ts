import { addTerm, emit, recordSum, roll, type RuleContext } from "../context.ts";
import { D20 } from "../dice.ts";
import { loadPenalty } from "../gear/load.ts";
import type { Ability, ActorState } from "../state/actor.ts";
import type { GameState } from "../state/game.ts";
import type { Term } from "../sums.ts";

/** What a check's d20 must not be over. The pack tells on Strength and Dexterity. */
export function checkTerms(world: GameState, person: ActorState, ability: Ability): Term[] {
  const terms: Term[] = [{ label: ability, value: person.abilities[ability] }];
  if (ability === "str" || ability === "dex") addTerm(terms, "load", loadPenalty(world, person));
  return terms;
}

/** A positive modifier makes it easier, as on any other roll. */
export function rollCheck(context: RuleContext, person: ActorState, ability: Ability, situational: number): void {
  const terms = checkTerms(context.world, person, ability);
  addTerm(terms, "situational", situational);
  const { natural } = roll(context, person, "check", D20);
  const most = recordSum(context, person.id, "score", 0, [], terms).total;
  emit(context, { type: natural <= most ? "checkMade" : "checkFailed", who: person.id, ability, most });
}
