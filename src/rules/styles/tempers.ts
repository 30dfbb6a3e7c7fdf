// The styles that go by temper, and not by the odds.

import { CONDITION_RULES } from "../body/conditions.ts";
import { canCharge } from "../body/scars.ts";
import { inversionOf } from "../combat/declarations.ts";
import { FEARLESS } from "../combat/morale.ts";
import { outnumberedBy } from "../combat/outnumbered.ts";
import { isStanding } from "../combat/readiness.ts";
import { holdOf, wrestlingDiceLeft } from "../combat/wrestling.ts";
import { modifier } from "../numbers/abilities.ts";
import { hitDie } from "../numbers/prowess.ts";
import type { ActorState } from "../state/actor.ts";
import { fighters, type GameState } from "../state/game.ts";
import { USUAL_STANCE } from "../state/settings.ts";
import { attackPlan, holdsMissile, isFreeToChoose, mustPickUp, type Plan } from "./plan.ts";
import type { Sight } from "./sight.ts";

/** A Defense die is poor if inverting it would gain this much: on a d8, a face of 3 or less. */
const WORTH_INVERTING = 3;
/** The cautious flee with this part of their Flesh left, or less. */
const FLEES_AT = 1 / 4;
/** A brawler wrestles if their dice come to this part of the foe's, or more. */
const A_MATCH = 3 / 4;

/** More levels are engaging them than they have, or the foes are two to one. */
function isOutnumbered({ world, me }: Sight): boolean {
  const standing = fighters(world).filter((person) => isStanding(world, person));
  const friends = standing.filter(({ side }) => side === me.side).length;
  return outnumberedBy(world, me) > 0 || standing.length - friends >= 2 * friends;
}

export function cautious(sight: Sight): Plan {
  const { world, me } = sight;
  if (me.flesh.value <= me.flesh.max * FLEES_AT && me.morale !== FEARLESS)
    return attackPlan(sight, { action: "flee", target: "", why: "badlyHurt" });
  const inversion = world.settings.defense === "die" && isFreeToChoose(sight) && inversionOf(me, "improveDefense");
  if (inversion && inversion.to - inversion.from >= WORTH_INVERTING)
    return attackPlan(sight, { action: "improveDefense", target: "", why: "poorDie" });
  const why = me.flesh.value < me.flesh.max ? "hurt" : isOutnumbered(sight) ? "outnumbered" : "steady";
  return attackPlan(sight, { stance: why === "steady" ? 0 : -USUAL_STANCE, why });
}

export function reckless(sight: Sight): Plan {
  const { me } = sight;
  const stance = USUAL_STANCE;
  if (mustPickUp(me)) return attackPlan(sight, { why: "unarmed" });
  if (holdsMissile(me) || !canCharge(me)) return attackPlan(sight, { stance, why: "headlong" });
  return attackPlan(sight, { action: "charge", stance, why: "headlong" });
}

/** On the floor, reeling or dying. */
export const isFallen = (world: GameState, person: ActorState): boolean =>
  (["down", "stunned", "dying"] as const).some((status) => CONDITION_RULES[status].applies(world, person));

const meanInABout = (world: GameState, person: ActorState): number =>
  (wrestlingDiceLeft(world, person) * (hitDie(person) + 1)) / 2 + modifier(person, "str");

/** Clouts a foe who looks whole, and then wrestles them if a match for them. The fallen are pinned, and never struck. */
export function brawler(sight: Sight): Plan {
  const { world, me, choices } = sight;
  const foe = choices.find((each) => !isFallen(world, each)) ?? sight.foe;
  const wrestle = (why: Plan["why"]): Plan => attackPlan({ me, foe }, { action: "wrestle", why });
  if (isFallen(world, foe)) return wrestle("pin");
  if (holdOf(world, me.id)?.members.includes(foe.id)) return wrestle("inAHold");
  const isShaken = foe.flesh.value + foe.grit.value < foe.flesh.max + foe.grit.max;
  if (isShaken && meanInABout(world, me) >= A_MATCH * meanInABout(world, foe)) return wrestle("shaken");
  return attackPlan({ me, foe }, { action: "stun", why: "clout" });
}
