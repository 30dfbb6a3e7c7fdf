// A master sees a fight as a race: each side wears the other down, and the quicker wins. Harm is counted in parts of
// what it takes to beat someone, so the same sums serve under any terms.

import { readyArms, wield, type Arms } from "../combat/arms.ts";
import { stanceToAttack, stanceToDefense } from "../combat/attack-bonus.ts";
import { outnumberedBy } from "../combat/outnumbered.ts";
import { isStanding, whyNoAction } from "../combat/readiness.ts";
import { whyNoRiposte } from "../combat/riposte.ts";
import { routineOf } from "../combat/series.ts";
import { effectiveLevel } from "../numbers/prowess.ts";
import { sumOf } from "../plain.ts";
import type { ActorState } from "../state/actor.ts";
import { ATTACK_ACTIONS } from "../state/combat.ts";
import { fighters, type GameState } from "../state/game.ts";
import { bonusOf, chanceToHit, guardOf, meanDamage, tollOfDamage, tollOfDisarm, type Guard } from "./measure.ts";
import type { Sight } from "./sight.ts";

/** Of more foes than this, only the nearest are weighed. */
const MOST_RIVALS = 6;

/** A foe, as they stand this round. */
export interface Rival {
  person: ActorState;
  guard: Guard;
  stance: number;
  /** Their attack bonus, how many blows their action is, and the toll that each takes of the master. */
  bonus: number;
  blows: number;
  threat: number;
  /** The toll that the master's best blow takes of them. */
  toll: number;
  /** The chance that they attack the master this round, whether that would come first, and whether they could riposte. */
  comes: number;
  isQuicker: boolean;
  ripostes: boolean;
  /** Their part in all the harm that is still to come. */
  weight: number;
}

export interface Race {
  world: GameState;
  /** The master, with nothing declared. */
  me: ActorState;
  arms: Arms;
  bonus: number;
  guard: Guard;
  ripostes: boolean;
  rivals: Rival[];
  /** How many stand on the master's side, the master included. */
  friends: number;
  /** The harm that is to be expected before every rival is beaten. */
  harm: number;
}

/** Someone who has not been heard to declare is as likely to go for any one of the master's side. */
function chanceOfComing(foe: ActorState, me: ActorState, friends: number): number {
  const { action = "none", target } = foe.combatant?.declaration ?? {};
  if (action === "none") return 1 / friends;
  if (!ATTACK_ACTIONS.some((each) => each === action)) return 0;
  return target ? Number(target === me.id) : 1 / friends;
}

function rivalOf({ world, me, arms, friends }: Omit<Race, "rivals" | "harm">, person: ActorState): Rival {
  const routine = routineOf(person);
  const blows = routine.length > 1 ? routine.map((weapon) => wield(weapon)) : [readyArms(person)];
  const [first = arms] = blows;
  const { action, stance = 0 } = person.combatant?.declaration ?? {};
  const order = world.fight?.order ?? [];
  const mean = sumOf(blows, (each) => meanDamage(world, person, each, me)) / blows.length;
  return {
    person,
    guard: guardOf(world, person),
    stance,
    bonus: bonusOf(world, person, first, action === "charge" ? { manoeuvre: action } : undefined),
    blows: blows.length,
    threat: Math.max(tollOfDamage(world, me, mean), tollOfDisarm(world, me)),
    toll: Math.max(tollOfDamage(world, person, meanDamage(world, me, arms, person)), tollOfDisarm(world, person)),
    comes: whyNoAction(world, person) ? 0 : chanceOfComing(person, me, friends),
    isQuicker: order.indexOf(person.id) < order.indexOf(me.id),
    ripostes: !whyNoRiposte(world, person),
    weight: 0,
  };
}

/** The tolls that the master and a rival take of each other in an ordinary round, by their actions and their ripostes. */
export interface Pace {
  dealt: number;
  taken: number;
  dealtByRiposte: number;
}

/** `gain` is added to the master's defence. */
export function paceAgainst({ world, bonus, guard }: Race, rival: Rival, gain = 0): Pace {
  const hit = chanceToHit(bonus, rival.guard.total - stanceToDefense(rival.stance), rival.guard.sides);
  const risk = chanceToHit(rival.bonus - stanceToAttack(rival.stance), guard.total + gain, guard.sides);
  // A riposte answers a missed action, or else a missed riposte.
  const chanceOfRiposte = (theirs: number, own: number): number =>
    world.settings.ripostes ? (1 - theirs) * (1 + theirs * (1 - own)) : 0;
  const dealtByRiposte = chanceOfRiposte(risk, hit) * hit * rival.toll;
  const taken = (rival.blows + chanceOfRiposte(hit, risk)) * risk * rival.threat;
  return { dealt: hit * rival.toll + dealtByRiposte, taken, dealtByRiposte };
}

/** The harm that is taken while each rival is beaten, if those who do most for the time that they take go first. */
export function harmsToCome(race: Race, gain = 0): Map<Rival, number> {
  const paces = race.rivals
    .map((rival) => ({ rival, pace: paceAgainst(race, rival, gain) }))
    .sort((a, b) => b.pace.dealt * b.pace.taken - a.pace.dealt * a.pace.taken);
  let perRound = sumOf(paces, ({ pace }) => pace.taken);
  const harms = new Map<Rival, number>();
  for (const { rival, pace } of paces) {
    harms.set(rival, perRound / pace.dealt);
    perRound -= pace.taken;
  }
  return harms;
}

export const harmOf = (harms: ReadonlyMap<Rival, number>): number => sumOf(harms.values(), (harm) => harm);

/** The penalty for being outnumbered, counting those who have not been heard to declare by their chance of coming. */
function crowdToExpect({ me, rivals }: Race): number {
  if (sumOf(rivals, ({ comes }) => comes) < 2) return 0;
  return Math.round(sumOf(rivals, ({ person, comes }) => comes * effectiveLevel(person))) - effectiveLevel(me);
}

/** `me` is the master with nothing declared. */
export function raceOf({ world, choices, near, others }: Sight, me: ActorState): Race {
  const arms = readyArms(me);
  const friends = Math.max(
    1,
    fighters(world).filter((each) => each.side === me.side && isStanding(world, each)).length,
  );
  const race: Race = {
    world,
    me,
    arms,
    bonus: bonusOf(world, me, arms),
    guard: guardOf(world, me),
    ripostes: !whyNoRiposte(world, me),
    friends,
    rivals: [],
    harm: 0,
  };
  race.rivals = [...new Set([...choices, ...near, ...others])].slice(0, MOST_RIVALS).map((foe) => rivalOf(race, foe));
  race.guard.total -= Math.max(0, crowdToExpect(race) - outnumberedBy(world, me));
  const harms = harmsToCome(race);
  race.harm = harmOf(harms);
  for (const [rival, harm] of harms) rival.weight = harm / race.harm;
  return race;
}

/** What a toll taken of a rival is worth: the harm that it spares the master. */
export const worthOfToll = (race: Race, rival: Rival, toll: number): number => toll * rival.weight * race.harm;
