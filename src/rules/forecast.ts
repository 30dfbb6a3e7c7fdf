// How a fight is likely to go: the rules themselves, played to the end many times over.

import { isDead } from "./body/health.ts";
import { hasCondition } from "./body/lasting.ts";
import { riposteAutomatically } from "./combat/attack.ts";
import { closeDeclarations, declare } from "./combat/declarations.ts";
import { rollIn } from "./combat/initiative.ts";
import { boundManoeuvre } from "./combat/manoeuvres.ts";
import { isAble, isStanding, whyFleeing, whyNoAction } from "./combat/readiness.ts";
import { begin, closeRound, endFight, landWaitingBlows } from "./combat/round.ts";
import { actAutomatically } from "./combat/tactics.ts";
import { judge } from "./combat/terms.ts";
import { sortFighters } from "./combat/turns.ts";
import type { RuleContext } from "./context.ts";
import type { Dice } from "./dice.ts";
import { isBroken } from "./gear/wear.ts";
import { hasPowersToWeigh, leftToTheTable, usePowerIfWorthIt } from "./powers/tactics.ts";
import type { ActorState } from "./state/actor.ts";
import { copyState } from "./state/copy.ts";
import { fighters, fightOf, isCreature, personOf, type GameState } from "./state/game.ts";
import type { Sighted } from "./styles/aim.ts";
import { declareByStyle, takeTurn } from "./styles/automatic.ts";
import type { Tables } from "./tables.ts";

export const FORECAST_FIGHTS = 5000;
/** A fight that lasts longer is counted as one that the party did not win. */
export const LONGEST_FIGHT = 50;

export interface ForecastJob {
  world: GameState;
  /** A worker runs no modules, so it is given the tables as they have left them. */
  tables: Tables;
  fights: number;
  seed: number;
}

export interface Casualties {
  id: string;
  died: number;
  wounded: number;
  brokeWeapon: number;
  /** They are alive at its end, and poisoned. */
  poisoned: number;
}

/** Counts of fights. */
export interface Tally {
  fights: number;
  won: number;
  /** By length: the first figure is for fights that ended in the present round. */
  rounds: number[];
  party: Casualties[];
  /** The powers that are never used in these fights, by the names of their items. */
  leftOut: { id: string; items: string[] }[];
}

/** The half-width of a 95% interval for the least certain of chances, one in two. */
export const marginOf = (fights: number): number => 1.96 * Math.sqrt(0.25 / fights);

const sideOf = (world: GameState, side: ActorState["side"]): ActorState[] =>
  fighters(world).filter((person) => isCreature(person) && person.side === side);

const brokenWeapons = ({ items }: ActorState): number =>
  items.filter((item) => item.type === "weapon" && isBroken(item)).length;

/** Nobody can be asked in a forecast, so those who would be always riposte and never parry. */
function withoutPrompts(world: GameState): GameState {
  const copy = copyState(world);
  for (const person of copy.people.values()) {
    const { riposte, parry } = person.policy;
    person.policy = { riposte: riposte === "ask" ? "auto" : riposte, parry: parry === "ask" ? "never" : parry };
  }
  return copy;
}

function takePlainTurn(
  context: RuleContext,
  person: ActorState,
  foe: ActorState,
  allFoes: readonly ActorState[],
): void {
  const bound = boundManoeuvre(person);
  if (!bound && hasPowersToWeigh(person)) {
    const others = allFoes.filter((other) => other !== foe && isStanding(context.world, other));
    if (usePowerIfWorthIt(context, person, [foe, ...others])) return;
  }
  actAutomatically(context, person, foe, 0, bound);
}

/** Takes the dead among some foes out of the fight, so that no later round spends time on them. Returns the rest. */
function withoutTheDead(world: GameState, foes: ActorState[]): ActorState[] {
  if (!foes.some(isDead)) return foes;
  for (const { id } of foes.filter(isDead)) world.people.delete(id);
  sortFighters(world);
  return foes.filter((foe) => !isDead(foe));
}

const hasStyle = ({ style }: ActorState): boolean => style !== "plain";

/** With no map, every foe is as near as any other. */
const inReach = (first: ActorState, foes: readonly ActorState[]): Sighted[] =>
  [first, ...foes.filter((foe) => foe !== first)].map(({ id }) => ({ id, feet: 0 }));

/**
 * Plays a fight to its end. NPCs follow their styles. Anyone else keeps to one foe until that foe falls, and newcomers
 * spread themselves evenly.
 */
function playToTheEnd(context: RuleContext): { won: boolean; rounds: number } {
  const { world } = context;
  if (world.fight?.round === 0) begin(context);
  else rollIn(context, fighters(world));
  judge(context);
  landWaitingBlows(context);
  riposteAutomatically(context);

  const fight = fightOf(world);
  const stands = (person: ActorState): boolean => isStanding(world, person);
  const opposed = { party: sideOf(world, "foes"), foes: sideOf(world, "party") };
  const picks = { party: 0, foes: 0 };
  const aims = new Map<ActorState, ActorState | undefined>();
  const aimOf = (person: ActorState): ActorState | undefined => {
    const kept = aims.get(person) ?? world.people.get(person.combatant?.declaration.target ?? "");
    if (kept && kept.side !== person.side && stands(kept)) return kept;
    const standing = opposed[person.side].filter(stands);
    return aims.set(person, standing[picks[person.side]++ % standing.length]).get(person);
  };

  for (let rounds = 1; ; rounds++) {
    const order = fighters(world).filter(stands);
    const aimed = (fight.phase === "declare" ? order : []).map((person) => ({ person, foe: aimOf(person) }));
    for (const { person, foe } of aimed.reverse()) {
      if (!foe || person.combatant?.declaration.action !== "none" || !isAble(world, person)) continue;
      if (hasStyle(person)) declareByStyle(context, person, inReach(foe, opposed[person.side]));
      else
        declare(context, { who: person.id, action: "attack", target: foe.id, stance: 0, offHand: "guard", words: "" });
    }
    closeDeclarations(world);
    for (const person of order) {
      const foe = whyNoAction(world, person) || whyFleeing(person) ? undefined : aimOf(person);
      if (foe && hasStyle(person)) takeTurn(context, person, inReach(foe, opposed[person.side]));
      else if (foe) takePlainTurn(context, person, foe, opposed[person.side]);
    }
    const decided = (): boolean => !opposed.party.some(stands) || !opposed.foes.some(stands);
    for (const person of world.people.values()) {
      if (person.combatant && hasCondition(person, "frightened")) person.combatant.fled = true;
    }
    if (!decided()) closeRound(context, fight.round + rounds - 1);
    if (decided() || rounds === LONGEST_FIGHT)
      return { won: !opposed.party.some(stands) && opposed.foes.some(stands), rounds };
    context.events = [];
    opposed.party = withoutTheDead(world, opposed.party);
  }
}

export const emptyTally = (world: GameState): Tally => ({
  fights: 0,
  won: 0,
  rounds: [],
  party: sideOf(world, "party").map(({ id }) => ({ id, died: 0, wounded: 0, brokeWeapon: 0, poisoned: 0 })),
  leftOut: fighters(world)
    .filter((person) => !isDead(person))
    .map((person) => ({ id: person.id, items: leftToTheTable(world, person) }))
    .filter(({ items }) => items.length > 0),
});

export const hasTwoSides = (world: GameState): boolean =>
  (["party", "foes"] as const).every((side) => sideOf(world, side).some((person) => isStanding(world, person)));

/** Plays the world's fight so many more times, on copies, and adds the outcomes to a tally. */
export function forecast(world: GameState, fights: number, dice: Dice, tally = emptyTally(world)): Tally {
  const start = withoutPrompts(world);
  for (let count = 0; count < fights; count++) {
    const end = copyState(start);
    const context: RuleContext = {
      world: end,
      dice,
      newId: () => "forecast",
      anyway: false,
      events: [],
      pendingRolls: [],
    };
    const { won, rounds } = playToTheEnd(context);
    endFight(context, sideOf(end, "party"));
    tally.fights += 1;
    tally.won += Number(won);
    while (tally.rounds.length < rounds) tally.rounds.push(0);
    tally.rounds[rounds - 1] = (tally.rounds[rounds - 1] ?? 0) + 1;
    for (const casualties of tally.party) {
      const [before, after] = [personOf(start, casualties.id), personOf(end, casualties.id)];
      casualties.died += Number(isDead(after));
      casualties.wounded += Number(after.wounds.length > before.wounds.length);
      casualties.brokeWeapon += Number(brokenWeapons(after) > brokenWeapons(before));
      casualties.poisoned += Number(!isDead(after) && hasCondition(after, "poisoned"));
    }
  }
  return tally;
}
