// The terms of a fight: what it takes to beat someone, short of their falling.

import { isBelowHalf, isConscious, isDead } from "../body/health.ts";
import { emit, refuseIf, type RuleContext } from "../context.ts";
import { disarmable, weaponsInHand } from "../gear/hands.ts";
import { isBroken } from "../gear/wear.ts";
import { idsOf, isSame } from "../plain.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { CombatantState, Defeat, FightTerms } from "../state/combat.ts";
import { fighters, fighting, isCreature, liveFight, type GameState } from "../state/game.ts";
import { hasFled, isBeaten, isSubdued } from "./readiness.ts";

type Judged = CombatantState["judged"];
type DefeatByTerms = Exclude<Defeat, "yielded">;

/** A weapon that has been sheathed or packed has not been lost. */
function isLost({ items }: ActorState, id: string): boolean {
  const item = items.find((each) => each.id === id);
  return !item || item.place === "dropped" || item.place === "lost" || (item.type === "weapon" && isBroken(item));
}

/** Each way of being beaten, by how someone stands now and how they stood when they were last judged. */
const DEFEAT_TESTS: Record<DefeatByTerms, (world: GameState, person: ActorState, was: Judged) => boolean> = {
  bled: (_world, { flesh }, was) => flesh.value < (was.flesh ?? -Infinity),
  halfFlesh: (_world, person, was) => isBelowHalf(person) && person.flesh.value < (was.flesh ?? Infinity),
  disarmed: (_world, person, was) => !disarmable(person) && was.weapons.some((id) => isLost(person, id)),
  subdued: isSubdued,
  fell: (_world, person) => !isConscious(person),
};

/** Whoever falls in a fight to the death is out of it too, but nothing shields them from another blow. */
export const DEFEATS_UNDER: Record<FightTerms, readonly DefeatByTerms[]> = {
  death: [],
  firstBlood: ["bled", "fell"],
  disarm: ["disarmed", "fell"],
  quarter: ["halfFlesh", "disarmed", "subdued", "fell"],
};

const NOT_JUDGED: Judged = { flesh: null, weapons: [] };

export const termsOf = (world: GameState): FightTerms => liveFight(world)?.terms ?? "death";

const standingOf = (person: ActorState): Judged => ({
  flesh: person.flesh.value,
  weapons: idsOf(weaponsInHand(person)),
});

/** Notes how someone stands, so that only what they lose from here on counts against them. */
export function takeStock(world: GameState, person: ActorState): void {
  if (person.combatant) person.combatant.judged = termsOf(world) === "death" ? NOT_JUDGED : standingOf(person);
}

/** Puts out of the fight whoever its terms have beaten. */
export function judge(context: RuleContext): void {
  const { world } = context;
  const defeats = DEFEATS_UNDER[termsOf(world)];
  if (defeats.length === 0) return;
  for (const person of fighters(world)) {
    const { combatant } = person;
    if (!combatant || !isCreature(person) || isBeaten(world, person)) continue;
    const isThere = !isDead(person) && !hasFled(world, person);
    const how = isThere && defeats.find((defeat) => DEFEAT_TESTS[defeat](world, person, combatant.judged));
    takeStock(world, person);
    if (!how) continue;
    combatant.beaten = how;
    emit(context, { type: "beaten", who: person.id, how });
  }
}

/** The terms may have been changed. Whoever was beaten in a way that the new ones do not count is back in the fight. */
export function followTerms(context: RuleContext): void {
  const { world } = context;
  const counted: readonly string[] = ["none", "yielded", ...DEFEATS_UNDER[termsOf(world)]];
  for (const person of fighters(world)) {
    const { combatant } = person;
    if (!combatant) continue;
    // The same loss of Flesh goes by another name under other terms.
    if (combatant.beaten === "halfFlesh" && counted.includes("bled")) combatant.beaten = "bled";
    else if (!counted.includes(combatant.beaten) && counted.includes("halfFlesh") && isBelowHalf(person))
      combatant.beaten = "halfFlesh";
    if (!counted.includes(combatant.beaten)) {
      combatant.beaten = "none";
      takeStock(world, person);
      if (isConscious(person)) emit(context, { type: "cameBack", who: person.id });
    }
    if (termsOf(world) === "death" && !isSame(combatant.judged, NOT_JUDGED)) takeStock(world, person);
  }
  judge(context);
}

export function setTerms(context: RuleContext, terms: FightTerms): void {
  const { fight } = context.world;
  if (!fight) throw new Refusal("noFight");
  if (fight.terms === terms) return;
  fight.terms = terms;
  // Until the fight begins, the choice is no news.
  if (fight.round > 0) emit(context, { type: "termsChanged", terms });
  // Whoever is below half already is beaten by these terms, as at the start of a fight.
  for (const { combatant } of terms === "quarter" ? fighters(context.world) : [])
    if (combatant) combatant.judged = { ...combatant.judged, flesh: null };
  followTerms(context);
}

/** Whether someone could give up the fight. It takes no action, so even the stunned and the subdued can. */
export const mayYield = (world: GameState, person: ActorState): boolean =>
  fighting(world, person) !== null &&
  isCreature(person) &&
  isConscious(person) &&
  !isBeaten(world, person) &&
  !hasFled(world, person);

export function yieldFight(context: RuleContext, person: ActorState): void {
  const { world } = context;
  const [who, combatant] = [person.id, fighting(world, person)];
  if (!combatant) throw new Refusal("notInTheFight", { who });
  refuseIf(context, !isConscious(person) && (isDead(person) ? "dead" : "unconscious"), { who });
  refuseIf(context, !mayYield(world, person) && "alreadyOut", { who });
  combatant.beaten = "yielded";
  emit(context, { type: "beaten", who, how: "yielded" });
}

/** Refuses to let someone strike the beaten. If the GM allows it, the card calls it dishonour, once. */
export function spareTheBeaten(context: RuleContext, who: string, victim: ActorState): void {
  if (!isBeaten(context.world, victim)) return;
  const target = victim.id;
  refuseIf(context, "targetBeaten", { who: target });
  const isTold = context.events.some((each) => each.type === "dishonour" && each.who === who && each.target === target);
  if (!isTold) emit(context, { type: "dishonour", who, target });
}
