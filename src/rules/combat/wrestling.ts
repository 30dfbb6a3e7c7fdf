import { isHelpless } from "../body/conditions.ts";
import { exert } from "../body/dying.ts";
import { isConscious, isDead } from "../body/health.ts";
import { addTerm, refuseIf, roll, emit, type RuleContext } from "../context.ts";
import { dice } from "../dice.ts";
import { held } from "../gear/hands.ts";
import { loadPenalty } from "../gear/load.ts";
import { modifier } from "../numbers/abilities.ts";
import { hitDie, effectiveLevel } from "../numbers/prowess.ts";
import { idsOf, sumOf } from "../plain.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { Hold } from "../state/combat.ts";
import { creatureOf, fighting, fightOf, liveFight, creaturesOf, type GameState } from "../state/game.ts";
import type { Term } from "../sums.ts";
import { takeAction } from "./action.ts";
import { fightLeftIn, rememberBlow } from "./moments.ts";
import { isBeaten, isSubdued } from "./readiness.ts";
import { spareTheBeaten } from "./terms.ts";

export const wrestlingDiceLeft = (world: GameState, person: ActorState): number =>
  Math.max(0, effectiveLevel(person) - (fighting(world, person)?.wrestlingDiceLost ?? 0));

export const holdOf = (world: GameState, id: string): Hold | undefined =>
  liveFight(world)?.holds.find(({ members }) => members.includes(id));

/** They have declared wrestling, or are in a hold already. */
export const isWillingToWrestle = (world: GameState, id: string): boolean =>
  world.people.get(id)?.combatant?.declaration.action === "wrestle" || holdOf(world, id) !== undefined;

function rollWrestling(context: RuleContext, person: ActorState): number {
  const { world } = context;
  const net = held(person, "main")?.net || held(person, "off")?.net;
  const terms: Term[] = [];
  addTerm(terms, "str", modifier(person, "str"));
  addTerm(terms, "load", loadPenalty(world, person));
  exert(world, person);
  return roll(context, person, "wrestle", dice(wrestlingDiceLeft(world, person) + (net ? 1 : 0), hitDie(person)), terms)
    .total;
}

function loseDie(context: RuleContext, person: ActorState): void {
  const combatant = fighting(context.world, person);
  if (!combatant) return;
  combatant.wrestlingDiceLost += 1;
  const diceLeft = wrestlingDiceLeft(context.world, person);
  emit(context, { type: isSubdued(context.world, person) ? "subdued" : "lostDie", who: person.id, diceLeft });
}

/** A bout merges every hold that its wrestlers were in. */
function keepHold(world: GameState, sides: string[][], winners: string[]): void {
  const fight = liveFight(world);
  if (!fight) return;
  const named = sides.flat();
  const joined = fight.holds.filter(({ members }) => members.some((id) => named.includes(id)));
  const members = [...new Set([...joined.flatMap((hold) => hold.members), ...named])];
  fight.holds = [...fight.holds.filter((hold) => !joined.includes(hold)), { members, sides, winners }];
}

/** One bout. Each side adds up its hit dice, and every wrestler on the lower side loses one. */
export function wrestle(context: RuleContext, who: string, allies: string[], foes: string[]): void {
  const { world } = context;
  const starter = creatureOf(world, who);
  const ours = [starter, ...creaturesOf(world, allies)];
  const theirs = creaturesOf(world, foes);
  const everyone = [...ours, ...theirs];
  const rollers = (side: ActorState[]): ActorState[] =>
    side.filter((person) => !isDead(person) && !isHelpless(world, person));

  takeAction(context, starter, "wrestle", () => {
    refuseIf(context, theirs.length === 0 && "needsTarget");
    refuseIf(context, new Set(everyone).size < everyone.length && "namedTwice");
    for (const foe of theirs) {
      refuseIf(context, isDead(foe) && "targetDead", { who: foe.id });
      spareTheBeaten(context, who, foe);
    }
    for (const ally of ours) refuseIf(context, isBeaten(world, ally) && "beaten", { who: ally.id });
    refuseIf(context, (rollers(ours).length === 0 || rollers(theirs).length === 0) && "nobodyToRoll");
    for (const person of everyone) {
      const combatant = fighting(world, person);
      refuseIf(context, Boolean(combatant?.wrestled) && "wrestled", { who: person.id });
      if (combatant) combatant.acted = combatant.wrestled = true;
    }

    const total = sumOf(rollers(ours), (person) => rollWrestling(context, person));
    const foesTotal = sumOf(rollers(theirs), (person) => rollWrestling(context, person));
    emit(context, { type: "bout", who, target: foes[0] ?? "", total, foesTotal });
    const [winners, losers] = total === foesTotal ? [[], []] : total > foesTotal ? [ours, theirs] : [theirs, ours];
    emit(context, winners[0] ? { type: "wonBout", who: winners[0].id } : { type: "tiedBout" });
    for (const loser of rollers(losers)) {
      const before = fightLeftIn(world, loser);
      loseDie(context, loser);
      rememberBlow(context, winners[0] ?? starter, loser, {
        how: "wrestle",
        weight: before - fightLeftIn(world, loser),
      });
    }
    keepHold(world, [idsOf(ours), idsOf(theirs)], idsOf(winners));
  });
}

export const mayLetGo = (world: GameState, person: ActorState): boolean =>
  isConscious(person) && Boolean(holdOf(world, person.id)?.winners.includes(person.id));

/** Ends a hold for all in it, and gives them back their dice. The GM may end any; a wrestler, one that they won. */
export function endHold(context: RuleContext, person: ActorState, byGm: boolean): void {
  const { world } = context;
  const who = person.id;
  const hold = holdOf(world, who);
  if (!hold) throw new Refusal("noHold", { who });
  refuseIf(context, !byGm && !mayLetGo(world, person) && "notTheWinner", { who });
  for (const id of hold.members) {
    const combatant = world.people.get(id)?.combatant;
    if (combatant) combatant.wrestlingDiceLost = 0;
  }
  const fight = fightOf(world);
  fight.holds = fight.holds.filter((other) => other !== hold);
  emit(context, { type: "holdEnded", who });
}
