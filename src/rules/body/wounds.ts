// Serious wounds: taking one, and its becoming a lasting one.

import { remember } from "../combat/moments.ts";
import { emit, roll, type RuleContext } from "../context.ts";
import { allAlike, dice } from "../dice.ts";
import { held, isHeld, weaponsInHand } from "../gear/hands.ts";
import { letFall } from "../gear/slots.ts";
import { isWorn } from "../gear/traits.ts";
import { resultAt } from "../roll-tables.ts";
import type { ActorState } from "../state/actor.ts";
import { BODY_PARTS, type BodyPart } from "../state/names.ts";
import { isFitted, LOSS_AT, lostOf, whyCannotHold } from "./scars.ts";

const BODY_DIE = dice(1, BODY_PARTS.length);

/** Rolls where a wound falls, and returns that place. Under `maiming` it lasts. */
export function takeWound(context: RuleContext, person: ActorState, dealer?: ActorState): BodyPart {
  const { settings, tables } = context.world;
  const face = roll(context, person, "woundPlace", BODY_DIE, [], allAlike).natural;
  const place = BODY_PARTS[face - 1] ?? BODY_PARTS[0];
  const by = dealer && dealer !== person ? dealer.id : "";
  const byName = (by && context.publicNameOf?.(by)) || "";
  person.wounds = [...person.wounds, { place, note: "", treated: false, lasting: settings.maiming, by, byName }];
  emit(context, { type: "wounded", who: person.id, place, line: resultAt(tables?.seriouswounds, face)?.text });
  remember(context, person, { kind: "wound", other: by, how: place });
  return place;
}

/** Whatever someone no longer has the hands for falls, and a hook that they wear takes the place of a lost hand. */
export function fitHands(context: RuleContext, person: ActorState): void {
  if (lostOf(person, "hand") === 0) return;
  for (const item of person.items.filter(isHeld)) {
    if (isFitted(person, item) && item.hand === "main") item.hand = "none";
    else if (whyCannotHold(person, item, item.hand)) letFall(context, person, item);
  }
  const hook = person.items.find((item) => isWorn(item) && isFitted(person, item));
  if (hook && !held(person, "off")) hook.hand = "off";
}

/**
 * Says what a wound that has just become lasting has cost. The right arm holds the main weapon: that falls, and the
 * hand that is left becomes the main one. Any other wound takes the off hand first.
 */
export function maim(context: RuleContext, person: ActorState, place: BodyPart): void {
  emit(context, { type: "maimed", who: person.id, loss: LOSS_AT[place] });
  const onArm = person.wounds.filter((wound) => wound.lasting && LOSS_AT[wound.place] === "hand");
  if (place === "rightArm" && onArm.length === 1) {
    const [main, off] = [held(person, "main"), held(person, "off")];
    if (main) letFall(context, person, main);
    if (off) off.hand = weaponsInHand(person).some((weapon) => weapon === off) ? "main" : "none";
  }
  fitHands(context, person);
}
