import type { Amendment } from "./combat/amendments.ts";
import type { Dice, DiceRequest, Formula, Purpose } from "./dice.ts";
import type { GameEvent } from "./events.ts";
import { isWorn } from "./gear/traits.ts";
import { isWaivable, Refusal, type Particulars, type Reason } from "./refusal.ts";
import type { ActorState, Bonus } from "./state/actor.ts";
import { fighting, type GameState } from "./state/game.ts";
import type { Sum, Term } from "./sums.ts";

/** What every rule works with: state that it may change, dice, and the events so far. */
export interface RuleContext {
  world: GameState;
  dice: Dice;
  newId: () => string;
  /** The GM lets this go ahead despite any refusal that can be waived. */
  anyway: boolean;
  /** It is being done in a private roll mode. */
  secretly?: boolean;
  /** Whether players know nothing of someone. The name of a power that such a one uses is kept from them too. */
  isHidden?: (id: string) => boolean;
  /** The name by which the players know someone, unless they are hidden. */
  publicNameOf?: (id: string) => string | undefined;
  /** The GM's changes to blows that are being played again. */
  amendments?: readonly Amendment[];
  events: GameEvent[];
  /** Sums that the next event will carry. */
  pendingRolls: Sum[];
}

export function emit(context: RuleContext, event: GameEvent): void {
  if (context.pendingRolls.length > 0) {
    event.sums = context.pendingRolls;
    context.pendingRolls = [];
  }
  context.events.push(event);
}

/** Refuses the command if there is a reason to, unless the GM has overruled it. */
export function refuseIf(context: RuleContext, reason: Reason | false | null, particulars?: Particulars): void {
  if (reason && !(context.anyway && isWaivable(reason))) throw new Refusal(reason, particulars);
}

export function totalOf(terms: readonly Term[]): number {
  let total = 0;
  for (const term of terms) total += term.value;
  return total;
}

export function addTerm(terms: Term[], label: Term["label"], value: number): void {
  if (value !== 0) terms.push({ label, value });
}

/** Adds each Active Effect and each power on a bonus by name, and whatever was typed in by hand. */
export function addBonus(terms: Term[], person: ActorState, bonus: Bonus): void {
  let unnamed = person.bonus[bonus];
  for (const effect of person.effects) {
    if (effect.bonus !== bonus) continue;
    // An item may have been lost or put away since the bonus was worked out.
    const lapsed = effect.item !== undefined && !person.items.some((item) => item.id === effect.item && isWorn(item));
    if (!lapsed) terms.push({ label: "named", name: effect.name, value: effect.value });
    unnamed -= effect.value;
  }
  for (const { name, secret, bonus: figures } of person.conditions) {
    const value = figures[bonus];
    if (value !== 0) terms.push(name && !secret ? { label: "named", name, value } : { label: "power", value });
  }
  addTerm(terms, "bonus", unnamed);
}

/** Records a roll whose faces are already known, for the next event to carry. */
export function recordSum(
  context: RuleContext,
  who: string,
  purpose: Purpose,
  sides: number,
  faces: number[],
  terms: Term[],
): Sum {
  let natural = 0;
  for (const face of faces) natural += face;
  const sum = { who, purpose, sides, faces, terms, natural, total: natural + totalOf(terms) };
  context.pendingRolls.push(sum);
  return sum;
}

/** Adds a modifier to a sum that has already been recorded. */
export function adjustSum(sum: Sum, label: Term["label"], value: number): void {
  addTerm(sum.terms, label, value);
  sum.total += value;
}

/** Rolls a formula's dice, without its flat part, and records the sum. */
export function roll(
  context: RuleContext,
  { id: who }: Pick<ActorState, "id">,
  purpose: Purpose,
  { count, sides }: Formula,
  terms: Term[] = [],
  alike?: DiceRequest["alike"],
): Sum {
  return recordSum(
    context,
    who,
    purpose,
    sides,
    count > 0 ? context.dice({ who, purpose, count, sides, alike }) : [],
    terms,
  );
}

/** For whatever takes a town, or longer than a round. */
export function refuseInAFight(context: RuleContext, person: ActorState): void {
  refuseIf(context, fighting(context.world, person) && "inAFight", { who: person.id });
}
