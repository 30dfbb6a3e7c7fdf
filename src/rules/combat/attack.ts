import { isDead } from "../body/health.ts";
import { whyCannotWield } from "../body/scars.ts";
import { emit, refuseIf, type RuleContext } from "../context.ts";
import { whyCannotShoot } from "../gear/missiles.ts";
import { isBroken } from "../gear/wear.ts";
import { Refusal, type Reason } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import { AttackIntent } from "../state/attack.ts";
import { withDefaults } from "../state/fields.ts";
import { creatureOf, fightOf, liveFight, personOf, type GameState } from "../state/game.ts";
import { chosenRiposte } from "../styles/styles.ts";
import { takeAction } from "./action.ts";
import { amended } from "./amendments.ts";
import { armsOf, readyArms, type Arms } from "./arms.ts";
import { applyDefense, attackContextOf, resolveAttack, rollToHit } from "./attack-roll.ts";
import { MANOEUVRE_RULES, type Manoeuvre } from "./manoeuvres.ts";
import { parryChance, refuseWhileWaiting, waitingAttack } from "./parry.ts";
import { hasFled, isBeaten } from "./readiness.ts";
import { offersTo, usableOffers, whyNoRiposte, withdrawOffer } from "./riposte.ts";
import { spareTheBeaten } from "./terms.ts";
import { skipFinishedTurns } from "./turns.ts";

/** What every attacking command chooses. `weapon` is as for `armsOf`. */
export interface Armed extends Pick<AttackIntent, "who" | "grip" | "situational"> {
  weapon?: string;
}

export type AttackChoices = Armed & Pick<AttackIntent, "target" | "manoeuvre" | "range" | "sneak">;

const DEFAULT_INTENT = withDefaults(AttackIntent);

export const intentWith = (arms: Arms, details: Partial<AttackIntent>): AttackIntent => ({
  ...DEFAULT_INTENT,
  ...details,
  weapon: arms.weapon?.id ?? "",
  grip: arms.grip,
});

export function whyUnusable(world: GameState, person: ActorState, arms: Arms): Reason | null {
  const { weapon } = arms;
  if (!weapon) return null;
  if (weapon.place !== "worn" || weapon.quantity === 0) return "notAtHand";
  const maimed = whyCannotWield(person, weapon);
  if (maimed) return maimed;
  if (isBroken(weapon)) return "broken";
  return arms.melee || arms.grip === "thrown" ? null : whyCannotShoot(world, person, weapon);
}

export function checkTarget(context: RuleContext, { who, target, manoeuvre }: AttackIntent): void {
  const defender = creatureOf(context.world, target);
  refuseIf(context, who === target && "self");
  refuseIf(context, isDead(defender) && "targetDead", { who: target });
  refuseIf(context, hasFled(context.world, defender) && "fled", { who: target });
  refuseIf(context, MANOEUVRE_RULES[manoeuvre].whyNotOn(defender), { who: target });
  spareTheBeaten(context, who, defender);
}

export function checkArms(context: RuleContext, attacker: ActorState, arms: Arms, intent: AttackIntent): void {
  const particulars = { who: attacker.id, item: arms.weapon?.name };
  refuseIf(
    context,
    !arms.melee && (intent.riposte || MANOEUVRE_RULES[intent.manoeuvre].meleeOnly) && "notMelee",
    particulars,
  );
  refuseIf(context, MANOEUVRE_RULES[intent.manoeuvre].whyNotBy(attacker), particulars);
  refuseIf(context, whyUnusable(context.world, attacker, arms), particulars);
  refuseIf(context, !arms.melee && intent.range === "beyond" && "outOfRange", particulars);
}

/** A blow that has been waiting cannot land on the dead, or once either party has been beaten or has yielded. */
export function canLand(world: GameState, { who, target }: AttackIntent): boolean {
  const [attacker, defender] = [world.people.get(who), world.people.get(target)];
  return !!attacker && !!defender && !isDead(defender) && !isBeaten(world, defender) && !isBeaten(world, attacker);
}

/** A later blow of a series is skipped when it cannot land, or its weapon has broken. */
function shouldSkip(world: GameState, intent: AttackIntent): boolean {
  if (!canLand(world, intent)) return true;
  const [attacker, defender] = [personOf(world, intent.who), personOf(world, intent.target)];
  if (MANOEUVRE_RULES[intent.manoeuvre].whyNotOn(defender)) return true;
  if (intent.weapon && !attacker.items.some(({ id }) => id === intent.weapon)) return true;
  return whyUnusable(world, attacker, armsOf(attacker, intent.weapon, intent.grip)) !== null;
}

/** Makes attacks in order. If one must wait on a parry, the rest wait behind it. */
export function attackInOrder(context: RuleContext, intents: readonly AttackIntent[], resumed = false): void {
  const { world } = context;
  for (const [index, planned] of intents.entries()) {
    const intent = amended(context, planned);
    if (intent.target !== planned.target) checkTarget(context, intent);
    if ((resumed || index > 0) && shouldSkip(world, intent)) {
      emit(context, { type: "skipped", who: intent.who });
      continue;
    }
    const attacker = personOf(world, intent.who);
    const { rolled, arms } = rollToHit(context, attacker, intent);
    if (!applyDefense(context, { rolled, arms, attacker, defender: personOf(world, intent.target) })) {
      fightOf(world).queued = intents.slice(index + 1);
      return;
    }
  }
  riposteAutomatically(context);
}

function makeRiposte(context: RuleContext, person: ActorState, intent: AttackIntent): void {
  if (person.combatant) person.combatant.riposted = true;
  withdrawOffer(context.world, person.id, intent.target);
  attackInOrder(context, [intent]);
}

/** Answers the newest miss with the weapon that `readyArms` picks. Returns whether there was one to answer. */
export function riposteWithReadyArms(
  context: RuleContext,
  person: ActorState,
  manoeuvre: Manoeuvre = "attack",
): boolean {
  const offer = usableOffers(context.world, person).at(-1);
  if (!offer) return false;
  const details = { who: person.id, target: offer.against, manoeuvre, riposte: true, riposteBonus: offer.bonus };
  makeRiposte(context, person, intentWith(readyArms(person), details));
  return true;
}

/** Makes the first automatic riposte on offer. `attackInOrder` calls this again afterwards, for the next. */
export function riposteAutomatically(context: RuleContext): void {
  const { world } = context;
  for (const { to } of liveFight(world)?.offers ?? []) {
    const person = world.people.get(to);
    const offer = person?.policy.riposte === "auto" && usableOffers(world, person).at(-1);
    if (!offer) continue;
    const manoeuvre = chosenRiposte(context, person, personOf(world, offer.against));
    if (!manoeuvre) withdrawOffer(world, to, offer.against);
    else if (riposteWithReadyArms(context, person, manoeuvre)) return;
  }
}

/** Spends the action on one manoeuvre against a target. */
export function attack(context: RuleContext, command: AttackChoices): void {
  const { who, target, manoeuvre, range, situational, sneak } = command;
  const attacker = creatureOf(context.world, who);
  const arms = armsOf(attacker, command.weapon, command.grip);
  const intent = intentWith(arms, { who, target, manoeuvre, range, situational, sneak });
  takeAction(context, attacker, manoeuvre, () => {
    checkTarget(context, intent);
    checkArms(context, attacker, arms, intent);
    refuseWhileWaiting(context);
    attackInOrder(context, [intent]);
  });
}

export function riposte(context: RuleContext, command: Armed & Pick<AttackIntent, "target" | "manoeuvre">): void {
  const { world } = context;
  const { who, manoeuvre, situational } = command;
  const person = creatureOf(world, who);
  refuseIf(context, whyNoRiposte(world, person), { who });
  refuseWhileWaiting(context);
  const offer = offersTo(world, person).findLast(({ against }) => !command.target || against === command.target);
  refuseIf(context, !offer && "noRiposteOffer", { who });

  const arms = armsOf(person, command.weapon, command.grip);
  const target = offer?.against ?? command.target;
  const intent = intentWith(arms, {
    who,
    target,
    manoeuvre,
    situational,
    riposte: true,
    riposteBonus: offer?.bonus ?? 0,
  });
  checkTarget(context, intent);
  checkArms(context, person, arms, intent);
  makeRiposte(context, person, intent);
  skipFinishedTurns(world);
}

/** Resolves the attack that waited for the defender's answer, and then those queued behind it. */
export function answerParry(context: RuleContext, accept: boolean, who?: string): void {
  const { world } = context;
  const rolled = waitingAttack(world);
  if (!rolled || (who !== undefined && who !== rolled.target)) throw new Refusal("noParryOffer");
  refuseIf(context, accept && parryChance(world, rolled) === 0 && "noParryOffer");
  const fight = fightOf(world);
  const { queued } = fight;
  // The blows behind a private one are as private, whoever answers it.
  context.secretly ||= rolled.secret;
  Object.assign(fight, { waiting: [], queued: [] });
  const attackContext = attackContextOf(context, rolled);
  if (!canLand(world, rolled)) emit(context, { type: "skipped", who: rolled.who });
  else resolveAttack(context, attackContext, accept);
  attackInOrder(context, queued, true);
  skipFinishedTurns(world);
}
