import { isDead } from "../body/health.ts";
import type { CommandOf } from "../commands.ts";
import { disarmable } from "../gear/hands.ts";
import { whyCannotShoot } from "../gear/missiles.ts";
import { isBroken } from "../gear/wear.ts";
import { refuseIf, tell, type Play } from "../play.ts";
import { Refusal, type Reason } from "../refusal.ts";
import { filled } from "../state/fields.ts";
import type { Person } from "../state/person.ts";
import { Strike } from "../state/strike.ts";
import { creatureOf, fightOf, liveFight, personOf, type World } from "../state/world.ts";
import { takeAction } from "./action.ts";
import { armsOf, readyArms, type Arms } from "./arms.ts";
import { clashOf, meet, settle, swing } from "./blow.ts";
import { parryChance, refuseWhileWaiting, waitingBlow } from "./parry.ts";
import { offersTo, usableOffers, whyNoRiposte, withdrawOffer } from "./riposte.ts";
import { moveOn } from "./turns.ts";

const PLAIN_STRIKE = filled(Strike);

export const strikeWith = (arms: Arms, details: Partial<Strike>): Strike => ({
  ...PLAIN_STRIKE,
  ...details,
  weapon: arms.weapon?.id ?? "",
  grip: arms.grip,
});

export function whyUnusable(world: World, person: Person, arms: Arms): Reason | null {
  const { weapon } = arms;
  if (!weapon) return null;
  if (weapon.place !== "worn" || weapon.quantity === 0) return "notAtHand";
  if (isBroken(weapon)) return "broken";
  return arms.melee || arms.grip === "thrown" ? null : whyCannotShoot(world, person, weapon);
}

export function checkTarget(play: Play, { who, target, manoeuvre }: Strike): void {
  const defender = creatureOf(play.world, target);
  refuseIf(play, who === target && "self");
  refuseIf(play, isDead(defender) && "targetDead", { who: target });
  refuseIf(play, manoeuvre === "disarm" && !disarmable(defender) && "nothingToDisarm", { who: target });
}

export function checkArms(play: Play, attacker: Person, arms: Arms, strike: Strike): void {
  const particulars = { who: attacker.id, item: arms.weapon?.name };
  refuseIf(play, !arms.melee && (strike.riposte || strike.manoeuvre !== "attack") && "notMelee", particulars);
  refuseIf(play, whyUnusable(play.world, attacker, arms), particulars);
  refuseIf(play, !arms.melee && strike.range === "beyond" && "outOfRange", particulars);
}

/** A later blow of a series is skipped when its weapon has broken, or nobody is left to strike. */
function isPointless(world: World, strike: Strike): boolean {
  const attacker = world.people.get(strike.who);
  const defender = world.people.get(strike.target);
  if (!attacker || !defender || isDead(defender)) return true;
  if (strike.manoeuvre === "disarm" && !disarmable(defender)) return true;
  if (strike.weapon && !attacker.items.some(({ id }) => id === strike.weapon)) return true;
  return whyUnusable(world, attacker, armsOf(attacker, strike.weapon, strike.grip)) !== null;
}

/** Plays strikes in order. If one must wait on a parry, the rest wait behind it. */
export function strikeAll(play: Play, strikes: readonly Strike[], resumed = false): void {
  const { world } = play;
  for (const [index, strike] of strikes.entries()) {
    if ((resumed || index > 0) && isPointless(world, strike)) {
      tell(play, { type: "skipped", who: strike.who });
      continue;
    }
    const attacker = personOf(world, strike.who);
    const { blow, arms } = swing(play, attacker, strike);
    if (!meet(play, { blow, arms, attacker, defender: personOf(world, strike.target) })) {
      fightOf(world).queued = strikes.slice(index + 1);
      return;
    }
  }
  riposteAutomatically(play);
}

function makeRiposte(play: Play, person: Person, strike: Strike): void {
  if (person.combatant) person.combatant.riposted = true;
  withdrawOffer(play.world, person.id, strike.target);
  strikeAll(play, [strike]);
}

/** Answers the newest miss with whatever is readiest. Returns whether there was one to answer. */
export function ripostePlainly(play: Play, person: Person): boolean {
  const offer = usableOffers(play.world, person).at(-1);
  if (!offer) return false;
  const details = { who: person.id, target: offer.against, riposte: true, riposteBonus: offer.bonus };
  makeRiposte(play, person, strikeWith(readyArms(person), details));
  return true;
}

/** The first who ripostes without being asked does so. That blow, once over, calls on the next. */
export function riposteAutomatically(play: Play): void {
  for (const { to } of liveFight(play.world)?.offers ?? []) {
    const person = play.world.people.get(to);
    if (person?.policy.riposte === "auto" && ripostePlainly(play, person)) return;
  }
}

/** An attack, a charge, a disarm or a stun. */
export function attack(play: Play, command: CommandOf<"attack">): void {
  const { who, target, manoeuvre, range, situational, sneak } = command;
  const attacker = creatureOf(play.world, who);
  const arms = armsOf(attacker, command.weapon, command.grip);
  const strike = strikeWith(arms, { who, target, manoeuvre, range, situational, sneak });
  takeAction(play, attacker, manoeuvre, () => {
    checkTarget(play, strike);
    checkArms(play, attacker, arms, strike);
    refuseWhileWaiting(play);
    strikeAll(play, [strike]);
  });
}

export function riposte(play: Play, command: CommandOf<"riposte">): void {
  const { world } = play;
  const { who, manoeuvre, situational } = command;
  const person = creatureOf(world, who);
  refuseIf(play, whyNoRiposte(world, person), { who });
  refuseWhileWaiting(play);
  const offer = offersTo(world, person).findLast(({ against }) => !command.target || against === command.target);
  refuseIf(play, !offer && "noRiposteOffer", { who });

  const arms = armsOf(person, command.weapon, command.grip);
  const target = offer?.against ?? command.target;
  const strike = strikeWith(arms, {
    who,
    target,
    manoeuvre,
    situational,
    riposte: true,
    riposteBonus: offer?.bonus ?? 0,
  });
  checkTarget(play, strike);
  checkArms(play, person, arms, strike);
  makeRiposte(play, person, strike);
  moveOn(world);
}

/** The defender's answer lets the waiting blow fall, and those behind it. */
export function answerParry(play: Play, accept: boolean, who?: string): void {
  const { world } = play;
  const blow = waitingBlow(world);
  if (!blow || (who !== undefined && who !== blow.target)) throw new Refusal("noParryOffer");
  refuseIf(play, accept && parryChance(world, blow) === 0 && "noParryOffer");
  const fight = fightOf(world);
  const { queued } = fight;
  Object.assign(fight, { waiting: [], queued: [] });
  const clash = clashOf(play, blow);
  if (isDead(clash.defender)) tell(play, { type: "skipped", who: blow.who });
  else settle(play, clash, accept);
  strikeAll(play, queued, true);
  moveOn(world);
}
