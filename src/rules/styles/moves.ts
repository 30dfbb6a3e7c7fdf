// What a master could do with a round, and what each blow of it would be worth.

import { isImmune } from "../body/lasting.ts";
import { weaponsAtHand, wield, type Arms } from "../combat/arms.ts";
import { inversionOf } from "../combat/declarations.ts";
import { GUARD_BONUS } from "../combat/defense.ts";
import { MANOEUVRE_RULES, MANOEUVRES, type Manoeuvre } from "../combat/manoeuvres.ts";
import { evenMainShare, pairedWeapons, routineOf } from "../combat/series.ts";
import { sizeOf } from "../dice.ts";
import { offHandWeapon } from "../gear/hands.ts";
import { baseAttack, baseAttackAt, isMook } from "../numbers/prowess.ts";
import { saveChance } from "../numbers/saves.ts";
import { meanOf } from "../powers/formula.ts";
import type { ActorState } from "../state/actor.ts";
import type { AttackIntent } from "../state/attack.ts";
import type { GameState } from "../state/game.ts";
import type { FightCondition } from "../state/power.ts";
import { bonusOf, gainByPress, meanDamage, tollOfDamage, tollOfDisarm } from "./measure.ts";
import type { Plan } from "./plan.ts";
import { harmOf, harmsToCome, paceAgainst, worthOfToll, type Race, type Rival } from "./race.ts";

/** One attack roll, before any stance. Its worths are in harm spared. */
export interface Blow {
  rival: Rival;
  bonus: number;
  toll: number;
  ifHit: number;
  ifMiss: number;
}

export interface Move extends Pick<Plan, "action" | "target" | "offHand"> {
  blows: Blow[];
  /** What it adds to the master's defence this round, before any stance. */
  defense: number;
  /** What it is worth in the rounds to come. */
  later: number;
}

/** Someone with another weapon loses no time by a disarm. */
const hasASpare = (person: ActorState): boolean => weaponsAtHand(person).length > 1;

/** Whether a manoeuvre can be tried on someone, and could gain anything. */
export const isWorthTrying = (world: GameState, manoeuvre: Manoeuvre, foe: ActorState): boolean =>
  !MANOEUVRE_RULES[manoeuvre].whyNotOn(foe) &&
  (manoeuvre !== "disarm" || !hasASpare(foe) || tollOfDisarm(world, foe) > 0);

function chanceToSuffer(world: GameState, person: ActorState, condition: FightCondition): number {
  if (isImmune(person, condition)) return 0;
  return isMook(person) || person.flesh.value <= 0 ? 1 : 1 - saveChance(world, person, "paralyze", 0);
}

/** A rival who loses a round does no harm in it, but leaves no opening for a riposte either. */
function worthOfLostRound(race: Race, rival: Rival): number {
  const { taken, dealtByRiposte } = paceAgainst(race, rival);
  return taken - worthOfToll(race, rival, dealtByRiposte);
}

/** `extra` is added to the mean damage. */
export function worthsOf(
  race: Race,
  rival: Rival,
  manoeuvre: Manoeuvre,
  arms = race.arms,
  extra = 0,
): Pick<Blow, "toll" | "ifHit" | "ifMiss"> {
  const { world, me } = race;
  const { person } = rival;
  const harm = (mean: number): number => tollOfDamage(world, person, mean);
  const cut = (): number => harm(meanDamage(world, me, arms, person) + extra);
  const worths = (toll: number, roundsLost: number, ifMiss = 0): ReturnType<typeof worthsOf> => {
    const forTime = roundsLost && (1 - toll) * roundsLost * worthOfLostRound(race, rival);
    return { toll, ifHit: worthOfToll(race, rival, toll) + forTime, ifMiss };
  };
  switch (manoeuvre) {
    case "disarm":
      return worths(tollOfDisarm(world, person), Number(!hasASpare(person)));
    case "stun":
      return worths(harm(1), chanceToSuffer(world, person, "stunned") * (arms.blunt ? meanOf(arms.damage) : 1));
    case "charge": {
      const fall = chanceToSuffer(world, me, "down") * worthOfToll(race, rival, paceAgainst(race, rival).dealt);
      return worths(cut(), chanceToSuffer(world, person, "down"), -fall);
    }
    default:
      return worths(MANOEUVRE_RULES[manoeuvre].dealsDamage ? cut() : 0, 0);
  }
}

function blowOn(race: Race, rival: Rival, arms: Arms, details: Partial<AttackIntent>): Blow {
  const { toll, ifHit, ifMiss } = worthsOf(race, rival, details.manoeuvre ?? "attack", arms);
  return { rival, bonus: bonusOf(race.world, race.me, arms, details), toll, ifHit, ifMiss };
}

const moveOn = (
  { person }: Rival,
  action: Move["action"],
  blows: Blow[],
  offHand: Move["offHand"] = "guard",
  defense = 0,
): Move => ({
  action,
  target: person.id,
  offHand,
  blows,
  defense,
  later: 0,
});

/** Each manoeuvre, with the off hand on guard, and for those that cut, pressing too. */
function singleBlows(race: Race, rival: Rival): Move[] {
  const { world, me, arms } = race;
  const off = arms.weapon?.hand === "main" ? offHandWeapon(world, me, "guard") : undefined;
  const pressed = arms.weapon && off?.kind === "melee" ? gainByPress(arms.weapon, off) : 0;
  const moves: Move[] = [];
  for (const manoeuvre of MANOEUVRES) {
    const { whyNotBy, defenseBonus, dealsDamage } = MANOEUVRE_RULES[manoeuvre];
    if (!me.combatant || whyNotBy(me) || !isWorthTrying(world, manoeuvre, rival.person)) continue;
    const [blow, defense] = [blowOn(race, rival, arms, { manoeuvre }), defenseBonus(me.combatant, true)];
    moves.push(moveOn(rival, manoeuvre, [blow], "guard", defense));
    if (!pressed || !dealsDamage) continue;
    const { toll, ifHit } = worthsOf(race, rival, manoeuvre, arms, pressed);
    moves.push(moveOn(rival, manoeuvre, [{ ...blow, toll, ifHit }], "press", defense - GUARD_BONUS));
  }
  return moves;
}

/** The mooks whom someone would strike with multiple attacks: none unless there are two. */
export function mooksFor(person: ActorState, near: readonly ActorState[]): ActorState[] {
  const mooks = near.filter(isMook).slice(0, person.level);
  return mooks.length > 1 ? mooks : [];
}

function seriesOn(race: Race, rival: Rival, near: readonly ActorState[]): Move[] {
  const { me, arms, rivals } = race;
  const moves: Move[] = [];
  const routine = routineOf(me);
  if (routine.length > 1)
    moves.push(
      moveOn(
        rival,
        "routine",
        routine.map((each) => blowOn(race, rival, wield(each), {})),
      ),
    );
  const pair = pairedWeapons(me)?.map((weapon) => wield(weapon));
  if (pair) {
    const splitPenalty = Math.min(...pair.map(({ damage }) => sizeOf(damage)));
    const shares = [evenMainShare(me), baseAttack(me) - evenMainShare(me)];
    const blows = pair.map((each, index) => blowOn(race, rival, each, { base: shares[index] ?? 0, splitPenalty }));
    moves.push(moveOn(rival, "split", blows, "split", -GUARD_BONUS));
  }
  const mooks = isMook(rival.person)
    ? mooksFor(me, [rival.person, ...near.filter((each) => each !== rival.person)])
    : [];
  const struck = rivals.filter(({ person }) => mooks.includes(person));
  if (struck.length > 1)
    moves.push(
      moveOn(
        rival,
        "multiple",
        struck.map((each) => blowOn(race, each, arms, { base: baseAttackAt(me, 1) })),
      ),
    );
  return moves;
}

export const attacksOn = (race: Race, rival: Rival, near: readonly ActorState[]): Move[] => [
  ...singleBlows(race, rival),
  ...seriesOn(race, rival, near),
];

/**
 * Turning the Defense die over, if that would raise it. The initiative die is never worth a round: to strike first gains
 * half of one.
 */
export function inversions(race: Race): Move[] {
  const inversion = race.world.settings.defense === "die" ? inversionOf(race.me, "improveDefense") : null;
  if (!inversion || inversion.to <= inversion.from) return [];
  const spared = race.harm - harmOf(harmsToCome(race, inversion.to - inversion.from));
  return [
    { action: "improveDefense", target: "", offHand: "guard", blows: [], defense: 0, later: spared / race.friends },
  ];
}
