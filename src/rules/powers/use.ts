// The ways in which a power is set off.

import { isDead } from "../body/health.ts";
import { spendCasting } from "../career/spells.ts";
import { takeAction } from "../combat/action.ts";
import { fightLeftIn, rememberBlow } from "../combat/moments.ts";
import { isBeaten } from "../combat/readiness.ts";
import { judge, spareTheBeaten } from "../combat/terms.ts";
import { emit, refuseIf, type RuleContext } from "../context.ts";
import { effectiveLevel } from "../numbers/prowess.ts";
import { sumOf } from "../plain.ts";
import { Refusal } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import { creaturesOf, isCreature, itemOf } from "../state/game.ts";
import type { Weapon } from "../state/item.ts";
import type { Power, RolledPower } from "../state/power.ts";
import { affect } from "./effects.ts";
import { rollPower } from "./roll.ts";
import { canTarget, hasEffect, isHelpful, usesLeft } from "./traits.ts";
import { spendUse, usablesOf, whyNotReady, type Usable } from "./uses.ts";

const ROLLS_KEPT = 8;

/** The dead are left out, unless it raises them. If that leaves nobody, it is refused. */
function targetsFor(context: RuleContext, power: Power, item: string, ids: readonly string[]): ActorState[] {
  const named = hasEffect(power) ? creaturesOf(context.world, [...new Set(ids)]) : [];
  const targets = named.filter((target) => canTarget(power, target));
  refuseIf(context, named.length > 0 && targets.length === 0 && "targetDead", { who: ids[0] });
  const most = power.mostTargets ?? Infinity;
  refuseIf(context, targets.length > most && "tooManyTargets", { item, amount: most });
  return targets;
}

/** In a private roll mode, what was used is kept from those whom it is used on. */
const inPrivate = ({ secretly }: RuleContext, rolled: RolledPower): RolledPower =>
  secretly ? { ...rolled, secret: true } : rolled;

function emitRolled(context: RuleContext, who: string | undefined, { id, power, amount, levels }: RolledPower): void {
  emit(context, { type: "powerRolled", who, id, does: power.does, amount, levels: levels ?? undefined });
}

export function usableOf(person: ActorState, id: string): Usable {
  const usable = usablesOf(person).find((each) => each.id === id);
  if (usable) return usable;
  const { type, name } = itemOf(person, id);
  const reason = !isCreature(person) ? "notAtHand" : type === "weapon" ? "followsAHit" : "noPower";
  throw new Refusal(reason, { who: person.id, item: name });
}

/** A creature's own power spares the beaten, and may be remembered as the blow that turned the fight. */
function bringAgainst(context: RuleContext, user: ActorState, rolled: RolledPower, targets: ActorState[]): void {
  const { world, isHidden } = context;
  const victims = isCreature(user) && !isHelpful(rolled.power) ? targets.filter((each) => each !== user) : [];
  for (const victim of victims) spareTheBeaten(context, user.id, victim);
  const foes = victims.filter(({ id, side }) => side !== user.side && !isHidden?.(id));
  const fightLeft = (): number => sumOf(foes, (foe) => fightLeftIn(world, foe));
  const before = fightLeft();
  affect(context, rolled, targets, user);
  judge(context);
  if (foes[0] && !rolled.secret)
    rememberBlow(context, user, foes[0], { how: "power", item: rolled.name, weight: before - fightLeft() });
}

/** Spends a use of a power, rolls it, and brings it against its targets. With none, it is kept to be applied. */
export function setOff(context: RuleContext, user: ActorState, item: Usable, ids: readonly string[], words = ""): void {
  const { name, power } = item;
  const who = user.id;
  const targets = targetsFor(context, power, name, ids);
  if (item.type === "spell") spendCasting(user, item);
  spendUse(user, item);
  const rolled = rollPower(context, who, effectiveLevel(user), item);
  const type = item.type === "spell" ? "cast" : isCreature(user) ? "used" : "sprung";
  // An event about the hidden is told only if it also names someone who is not.
  const target = targets.find(({ id }) => !context.isHidden?.(id))?.id;
  emit(context, { type, who, target, item: name, words: words || undefined });
  if (targets.length > 0) {
    const isOnSelf = targets.every((each) => each === user);
    bringAgainst(context, user, isOnSelf ? rolled : inPrivate(context, rolled), targets);
  } else if (hasEffect(power)) {
    const kept = { ...inPrivate(context, rolled), id: context.newId() };
    user.rolledPowers = [...user.rolledPowers, kept].slice(-ROLLS_KEPT);
    emitRolled(context, who, kept);
  }
}

/** Uses a feature or some gear, casts a spell, or springs a trap. A creature spends its action on it. */
export function use(
  context: RuleContext,
  user: ActorState,
  item: Usable,
  aimedAt: readonly string[],
  words = "",
): void {
  refuseIf(context, whyNotReady(context.world, user, item), { who: user.id, item: item.name });
  const ids = aimedAt.length === 0 && isCreature(user) && isHelpful(item.power) ? [user.id] : aimedAt;
  const perform = (): void => setOff(context, user, item, ids, words);
  if (isCreature(user)) takeAction(context, user, item.type === "spell" ? "cast" : "use", perform);
  else perform();
}

/** Applies a power that was rolled with no target. Each can be applied only once. */
export function applyPower(context: RuleContext, user: ActorState, id: string, aimedAt: readonly string[]): void {
  const rolled = user.rolledPowers.find((each) => each.id === id);
  if (!rolled) throw new Refusal("swingSpent");
  refuseIf(context, isBeaten(context.world, user) && "beaten", { who: user.id });
  refuseIf(context, aimedAt.length === 0 && "needsTarget");
  const targets = targetsFor(context, rolled.power, rolled.name, aimedAt);
  user.rolledPowers = user.rolledPowers.filter((each) => each !== rolled);
  emit(context, { type: "powerApplied", who: user.id, item: rolled.name });
  bringAgainst(context, user, rolled, targets);
}

interface Hazard {
  people: string[];
  power: Power;
  words: string;
  /** What its dice came to, if they have been rolled already. */
  totals?: Pick<RolledPower, "amount" | "levels">;
}

/** A power that nobody uses, at level 1. */
export function hazard(context: RuleContext, { people, power, words, totals }: Hazard): void {
  refuseIf(context, !hasEffect(power) && "doesNothing");
  const targets = targetsFor(context, power, words, people);
  const rolled = totals
    ? { id: "", name: words, secret: false, level: 1, power, ...totals }
    : rollPower(context, "", 1, { name: words, power });
  emit(context, { type: "hazard", words });
  if (targets.length > 0) affect(context, inPrivate(context, rolled), targets);
  else emitRolled(context, undefined, rolled);
}

/** A weapon's power follows a blow of it that has dealt damage. */
export function followBlow(context: RuleContext, attacker: ActorState, weapon: Weapon, defender: ActorState): void {
  if (!hasEffect(weapon.power) || usesLeft(weapon.power) === 0 || isDead(defender)) return;
  spendUse(attacker, weapon);
  const rolled = rollPower(context, attacker.id, effectiveLevel(attacker), weapon);
  emit(context, { type: "followsBlow", who: attacker.id, item: weapon.name });
  affect(context, inPrivate(context, rolled), [defender], attacker);
}
