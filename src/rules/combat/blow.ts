import { exert } from "../body/dying.ts";
import { D20 } from "../dice.ts";
import { draw } from "../gear/hands.ts";
import { spendShot } from "../gear/missiles.ts";
import { takeOne } from "../gear/slots.ts";
import { isMisfire, testByMaximum, testByRoll } from "../gear/wear.ts";
import { roll, tell, totalOf, type Play } from "../play.ts";
import { filled } from "../state/fields.ts";
import type { Person } from "../state/person.ts";
import { Blow, type Strike } from "../state/strike.ts";
import { fighting, personOf } from "../state/world.ts";
import type { Event, Sum } from "../story.ts";
import { armsOf, FISTS, wield, type Arms } from "./arms.ts";
import { attackTerms } from "./attack-bonus.ts";
import { afflict } from "./conditions.ts";
import { defend, lands } from "./defense.ts";
import { harm, type Clash } from "./harm.ts";
import { engage } from "./outnumbered.ts";
import { parry, parryChance, tellParry } from "./parry.ts";
import { offerRiposte } from "./riposte.ts";

const BLANK_BLOW = filled(Blow);

/** Everything before the d20: the weapon comes to hand, and the attacker commits to the blow. */
export function windUp(play: Play, attacker: Person, strike: Strike): Arms {
  const { world } = play;
  let arms = armsOf(attacker, strike.weapon, strike.grip);
  if (arms.weapon && arms.grip === "thrown") arms = wield(takeOne(play, attacker, arms.weapon), "thrown");
  else if (arms.weapon) draw(attacker, arms.weapon);
  exert(world, attacker);
  const combatant = fighting(world, attacker);
  if (combatant && strike.manoeuvre === "charge") combatant.charged = true;
  if (combatant && arms.melee && !strike.riposte && strike.target) engage(combatant, personOf(world, strike.target));
  return arms;
}

/** Give `against` only where nothing but hit or miss hangs on the roll. */
export function rollAttack(play: Play, attacker: Person, arms: Arms, strike: Strike, against?: number): Sum {
  const terms = attackTerms(play.world, attacker, arms, strike);
  const hits = (natural: number): boolean => lands({ natural, total: natural + totalOf(terms) }, against ?? 0);
  return roll(play, attacker, "attack", D20, terms, against === undefined ? undefined : hits);
}

/** Rolls a strike's d20. A missile has left by the time that it falls. */
export function swing(play: Play, attacker: Person, strike: Strike): { blow: Blow; arms: Arms } {
  const arms = windUp(play, attacker, strike);
  const { natural, total } = rollAttack(play, attacker, arms, strike);
  spendShot(play, attacker, arms);
  // A spread that adds keys is many times slower than a copy that is then filled in, and a forecast makes millions.
  const blow = Object.assign({ ...BLANK_BLOW }, strike);
  blow.weapon = arms.weapon?.id ?? "";
  blow.natural = natural;
  blow.total = total;
  return { arms, blow };
}

/** The people and weapon of a blow that has waited. A weapon deleted meanwhile leaves fists. */
export function clashOf(play: Play, blow: Blow): Clash {
  const attacker = personOf(play.world, blow.who);
  const weapon = attacker.items.find(({ id }) => id === blow.weapon);
  const arms = weapon?.type === "weapon" ? wield(weapon, blow.grip) : FISTS;
  return { blow, attacker, defender: personOf(play.world, blow.target), arms };
}

export const describeBlow = (type: Event["type"], blow: Blow, arms: Arms): Event => ({
  type,
  who: blow.who,
  target: blow.target,
  how: blow.riposte ? "riposte" : blow.manoeuvre,
  item: arms.weapon?.name,
  amount: blow.total,
  against: blow.against,
});

/** Plays out a blow whose defence is final, after a parry if the defender makes one. */
export function settle(play: Play, clash: Clash, parries: boolean): void {
  const { attacker, arms } = clash;
  const blow = parries ? parry(play, clash.blow) : clash.blow;
  const misfire = isMisfire(play.world, arms, blow.natural);
  const hit = !misfire && lands(blow, blow.against);
  tell(play, describeBlow(misfire ? "misfire" : hit ? "hit" : "miss", blow, arms));
  if (parries) tellParry(play, blow);

  const maximum = hit ? harm(play, parries ? { ...clash, blow } : clash) : null;
  if (!hit && blow.manoeuvre === "charge") afflict(play, attacker, "down", 1);
  const tested = testByRoll(play, attacker, arms, blow.natural, blow.swing !== "");
  if (maximum && !(tested && maximum === arms.weapon)) testByMaximum(play, attacker, maximum, maximum !== arms.weapon);
  if (!hit && arms.melee) offerRiposte(play, blow);
}

/** Brings a rolled blow against its target's defence. Returns false if it must wait for them to decide on a parry. */
export function meet(play: Play, clash: Clash): boolean {
  const { world } = play;
  const { blow, defender, arms } = clash;
  Object.assign(blow, defend(play, defender, arms.melee, blow));
  const policy = defender.policy.parry;
  const offered = policy !== "never" && arms.melee && lands(blow, blow.against) && parryChance(world, blow) > 0;
  if (offered && policy === "ask" && world.fight) {
    world.fight.waiting = [blow];
    tell(play, describeBlow("threatens", blow, arms));
    return false;
  }
  settle(play, clash, offered);
  return true;
}
