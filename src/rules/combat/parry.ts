import { exert } from "../body/dying.ts";
import { dice } from "../dice.ts";
import { fast, hitDie } from "../numbers/prowess.ts";
import { clamp } from "../plain.ts";
import { refuseIf, roll, tell, totalOf, type Play } from "../play.ts";
import type { Person } from "../state/person.ts";
import type { Blow } from "../state/strike.ts";
import { fighting, liveFight, personOf, type World } from "../state/world.ts";
import { defenseTerms, lands } from "./defense.ts";
import { whyNoAction } from "./readiness.ts";

/** As many a fight as their Fast bonus. */
export const parriesLeft = (person: Person): number => Math.max(0, fast(person) - (person.combatant?.parriesUsed ?? 0));

const parryDie = (world: World, person: Person): number => (world.settings.defense === "die" ? hitDie(person) : 20);

/** The chance that a parry would turn a melee blow; 0 when none is on offer. */
export function parryChance(world: World, blow: Blow): number {
  const defender = personOf(world, blow.target);
  if (!world.settings.parries || blow.natural === 20 || !fighting(world, defender)) return 0;
  if (parriesLeft(defender) === 0 || whyNoAction(world, defender)) return 0;
  const sides = parryDie(world, defender);
  const facesThatFail = blow.total - totalOf(defenseTerms(world, defender, true));
  return clamp(sides - facesThatFail, 0, sides) / sides;
}

/** Gives up the action to roll the defence again. The new roll stands. */
export function parry(play: Play, blow: Blow): Blow {
  const { world } = play;
  const defender = personOf(world, blow.target);
  const terms = defenseTerms(world, defender, true);
  const { natural, total } = roll(play, defender, "parry", dice(1, parryDie(world, defender)), terms);
  if (defender.combatant) {
    defender.combatant.acted = true;
    defender.combatant.parriesUsed += 1;
  }
  exert(world, defender);
  return { ...blow, against: total, defenseFace: world.settings.defense === "contested" ? natural : null };
}

export function tellParry(play: Play, blow: Blow): void {
  tell(play, { type: lands(blow, blow.against) ? "parryFailed" : "parried", who: blow.target });
}

/** The blow that waits on a parry. It lapses if either party has left the fight. */
export function waitingBlow(world: World): Blow | undefined {
  const blow = liveFight(world)?.waiting[0];
  return blow && world.people.has(blow.who) && world.people.get(blow.target)?.combatant ? blow : undefined;
}

export function refuseWhileWaiting(play: Play): void {
  const blow = waitingBlow(play.world);
  if (blow) refuseIf(play, "awaitingParry", { who: blow.target });
}
