// The master, who chooses by the odds.

import { stanceToAttack, stanceToDefense } from "../combat/attack-bonus.ts";
import { boundManoeuvre, QUICK_MANOEUVRES, type Manoeuvre } from "../combat/manoeuvres.ts";
import type { GameState } from "../state/game.ts";
import { USUAL_STANCE } from "../state/settings.ts";
import { chanceToHit } from "./measure.ts";
import { attacksOn, inversions, isWorthTrying, worthsOf, type Blow, type Move } from "./moves.ts";
import { attackPlan, holdsMissile, isFreeToChoose, mustPickUp, type Plan } from "./plan.ts";
import { raceOf, worthOfToll, type Race, type Rival } from "./race.ts";
import { redeclared, type Sight } from "./sight.ts";

/** A move must be worth this much more than a plainer one, in parts of the harm to come, to be chosen over it. */
const MARGIN = 0.001;

const raceIn = (sight: Sight): Race => raceOf(sight, redeclared(sight.me, false));

const chanceOf = ({ rival: { guard }, bonus }: Pick<Blow, "rival" | "bonus">, stance: number): number =>
  chanceToHit(bonus + stanceToAttack(stance), guard.total, guard.sides);

/** The harm that a move spares the master, less the harm that this round would bring. */
function worthOf(race: Race, { action, blows, defense, later }: Move, stance: number): number {
  const { guard, bonus } = race;
  const mayRiposte = action !== "improveDefense" && race.ripostes;
  let [dealt, taken, takenFirst] = [0, 0, 0];
  // There is one riposte in a round, however many miss.
  let [noRiposte, openings, worthOfOpenings] = [1, 0, 0];
  for (const rival of race.rivals) {
    let [allHit, stillComes] = [1, 1];
    for (const blow of blows) {
      if (blow.rival !== rival) continue;
      const hit = chanceOf(blow, stance);
      dealt += hit * blow.ifHit + (1 - hit) * blow.ifMiss;
      allHit *= hit;
      if (!rival.isQuicker) stillComes *= 1 - hit * blow.toll;
    }
    const risk = chanceToHit(rival.bonus, guard.total + defense + stanceToDefense(stance), guard.sides);
    const hit = chanceOf({ rival, bonus }, stance);
    const comes = rival.comes * stillComes;
    const theyMiss = mayRiposte ? comes * (1 - risk ** rival.blows) : 0;
    const theirRiposte = rival.ripostes ? 1 - allHit * (1 - theyMiss * (1 - hit)) : 0;
    const opening = mayRiposte && rival.ripostes ? 1 - (1 - theyMiss) * (1 - (1 - allHit) * (1 - risk)) : theyMiss;
    taken += (comes * rival.blows + theirRiposte) * risk * rival.threat;
    if (rival.isQuicker) takenFirst += comes * rival.blows * risk * rival.threat;
    noRiposte *= 1 - opening;
    openings += opening;
    worthOfOpenings += opening * hit * worthOfToll(race, rival, rival.toll);
  }
  const byRiposte = openings && ((1 - noRiposte) * worthOfOpenings) / openings;
  return (dealt + later) * Math.max(0, 1 - takenFirst) + byRiposte - taken;
}

/** The plainest first. */
const stancesIn = ({ settings: { largestStance } }: GameState): number[] => [
  ...new Set([0, USUAL_STANCE, -USUAL_STANCE, Math.ceil((largestStance + USUAL_STANCE) / 2), largestStance]),
];

function whyOf({ action, offHand, blows }: Move, stance: number): Plan["why"] {
  if (action === "improveDefense") return "poorDie";
  if (stance > 0 && blows[0]?.rival.comes === 0) return "opening";
  if (action === "disarm" || action === "stun" || action === "charge" || action === "multiple" || action === "split")
    return action;
  if (stance > 0) return "allOut";
  return stance < 0 ? "wary" : offHand === "press" ? "press" : "trade";
}

/** Once declarations have closed, only the moves that what was declared still allows. */
function isStillOpen({ me }: Sight, { action, offHand }: Move): boolean {
  const [bound, declared] = [boundManoeuvre(me), me.combatant?.declaration.offHand];
  return (!bound || action === bound) && (offHand === "guard" || offHand === declared);
}

/** Of those whom the master could as well go for, the one on whom a plain blow is worth most. */
function bestMark(race: Race, choices: Sight["choices"]): Rival | undefined {
  const worth = (rival: Rival): number =>
    chanceOf({ rival, bonus: race.bonus }, 0) * worthOfToll(race, rival, rival.toll);
  return race.rivals.filter(({ person }) => choices.includes(person)).sort((a, b) => worth(b) - worth(a))[0];
}

export function master(sight: Sight): Plan {
  const { me, choices, near } = sight;
  if (mustPickUp(me)) return attackPlan(sight, { stance: -USUAL_STANCE, why: "unarmed" });
  if (holdsMissile(me)) return attackPlan(sight, { why: "shot" });
  const race = raceIn(sight);
  const isFree = isFreeToChoose(sight);
  const mark = bestMark(race, choices);
  const attacks = mark ? attacksOn(race, mark, near) : [];
  const moves = isFree ? [...attacks, ...inversions(race)] : attacks.filter((move) => isStillOpen(sight, move));
  const stances = isFree ? stancesIn(race.world) : [me.combatant?.declaration.stance ?? 0];

  let best: { move: Move; stance: number; worth: number } | undefined;
  for (const move of moves) {
    for (const stance of move.action === "improveDefense" ? [-USUAL_STANCE] : stances) {
      const worth = worthOf(race, move, stance);
      if (!best || worth > best.worth + MARGIN * race.harm) best = { move, stance, worth };
    }
  }
  if (!best) return attackPlan(sight, { why: "trade" });
  const { move, stance } = best;
  const chance = move.blows[0] ? Math.round(100 * chanceOf(move.blows[0], stance)) : null;
  return { action: move.action, target: move.target, offHand: move.offHand, stance, why: whyOf(move, stance), chance };
}

/** Whether a parry with that chance of turning the blow of `sight.foe` is worth the action that it takes. */
export function masterParries(sight: Sight, chance: number): boolean {
  const race = raceIn(sight);
  const [attacker] = race.rivals;
  const { action, target, stance = 0 } = sight.me.combatant?.declaration ?? {};
  if (!attacker) return false;
  const aimedAt = race.rivals.find(({ person }) => person.id === target) ?? attacker;
  const moves = attacksOn(race, aimedAt, sight.near);
  const move = moves.find((each) => each.action === action) ?? moves[0];
  const ofAction = move ? worthOf(race, move, stance) - worthOf(race, { ...move, blows: [] }, stance) : 0;
  const hit = chanceOf({ rival: attacker, bonus: race.bonus }, stance);
  const ofRiposte = race.ripostes ? hit * worthOfToll(race, attacker, attacker.toll) : 0;
  // The action is worth nothing to someone whom this blow would beat.
  return chance * (attacker.threat + ofRiposte) > (attacker.threat < 1 ? ofAction : 0);
}

/** The riposte on `sight.foe` that is worth most. */
export function masterRipostes(sight: Sight): Manoeuvre {
  const possible = QUICK_MANOEUVRES.filter((name) => isWorthTrying(sight.world, name, sight.foe));
  if (possible.length < 2) return "attack";
  const race = raceIn(sight);
  const [rival] = race.rivals;
  const worth = (manoeuvre: Manoeuvre): number => (rival ? worthsOf(race, rival, manoeuvre).ifHit : 0);
  return possible.sort((a, b) => worth(b) - worth(a))[0] ?? "attack";
}
