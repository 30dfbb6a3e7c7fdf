// A GM can change a blow after it has been struck. Its commands are then played again, with the change made here.
import * as v from "valibot";
import { id, idOrBlank } from "../commands/fields.ts";
import type { RuleContext } from "../context.ts";
import { isOutcome, type EventOf, type GameEvent } from "../events.ts";
import type { AttackIntent } from "../state/attack.ts";
import { integerBetween } from "../state/fields.ts";

/** A blow is known by its maker, and by how many of their blows the same card has told of before it. */
export const Amendment = v.strictObject({
  who: id,
  nth: integerBetween(0, 999),
  situational: integerBetween(-99, 99),
  /** Blank to keep the target. */
  target: idOrBlank,
});
export type Amendment = v.InferOutput<typeof Amendment>;

export type Blow = EventOf<"hit" | "miss" | "misfire" | "threatens" | "swung" | "success" | "partial" | "fumble">;

export const isBlow = (event: GameEvent): event is Blow =>
  isOutcome(event) || event.type === "threatens" || event.type === "swung";

export const blowsBy = (events: readonly GameEvent[], who: string): Blow[] =>
  events.filter(isBlow).filter((blow) => blow.who === who);

/** The next blow, as the GM has changed it. */
export function amended<Intent extends AttackIntent>({ amendments, events }: RuleContext, intent: Intent): Intent {
  const change = amendments?.findLast(({ who, nth }) => who === intent.who && nth === blowsBy(events, who).length);
  if (!change) return intent;
  return { ...intent, situational: change.situational, target: intent.target && (change.target || intent.target) };
}
