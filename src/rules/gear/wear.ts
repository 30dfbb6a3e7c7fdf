import { damage } from "../body/damage.ts";
import type { Arms } from "../combat/arms.ts";
import { remember } from "../combat/moments.ts";
import { adjustSum, roll, emit, type RuleContext } from "../context.ts";
import { allAlike, formulaOf, sizeOf } from "../dice.ts";
import type { ActorState } from "../state/actor.ts";
import type { GameState } from "../state/game.ts";
import type { Weapon } from "../state/item.ts";

/** The notches at which a weapon breaks: its die size. A gun wears against its firing die, even as a club. */
export const notchLimit = (weapon: Weapon): number =>
  weapon.natural || weapon.neverWears ? 0 : sizeOf(formulaOf(weapon.damage));

export const isBroken = (weapon: Weapon): boolean =>
  weapon.broken ||
  weapon.exploded ||
  (weapon.notches > 0 && notchLimit(weapon) > 0 && weapon.notches >= notchLimit(weapon));

const wears = (world: GameState, weapon: Weapon): boolean => world.settings.wear && notchLimit(weapon) > 0;

/** A gun that never wears can still misfire. */
export function isMisfire(world: GameState, { weapon, grip }: Arms, natural: number): boolean {
  if (weapon?.kind !== "firearm" || grip === "club" || natural > weapon.quality) return false;
  return weapon.neverWears ? world.settings.wear : wears(world, weapon);
}

function emitBreak(context: RuleContext, owner: ActorState, { name: item, notches }: Weapon): void {
  emit(context, { type: "broke", who: owner.id, item, notches });
  remember(context, owner, { kind: "break", item });
}

function notch(context: RuleContext, owner: ActorState, weapon: Weapon, notches: number): void {
  weapon.notches += notches;
  if (isBroken(weapon)) emitBreak(context, owner, weapon);
  else emit(context, { type: "notched", who: owner.id, item: weapon.name, notches: weapon.notches });
}

/** One more notch, for a weapon that can take one. */
export function takeNotch(context: RuleContext, owner: ActorState, weapon: Weapon): void {
  if (wears(context.world, weapon) && !isBroken(weapon)) notch(context, owner, weapon, 1);
}

function explode(context: RuleContext, owner: ActorState, gun: Weapon): void {
  const die = formulaOf(gun.damage);
  const blast = roll(context, owner, "blast", die, [], allAlike);
  adjustSum(blast, "weapon", die.plus);
  gun.exploded = true;
  emit(context, { type: "exploded", who: owner.id, item: gun.name, damage: Math.max(0, blast.total) });
  remember(context, owner, { kind: "break", item: gun.name, how: "exploded" });
  damage(context, owner, blast.total);
}

/** The damage die must beat the notches. If it does, there is one more notch; if not, the weapon breaks. */
function breakageRoll(
  context: RuleContext,
  owner: ActorState,
  weapon: Weapon,
  purpose: "break" | "offBreak",
  misfired = false,
): void {
  const holds = (natural: number): boolean => natural > weapon.notches;
  if (holds(roll(context, owner, purpose, formulaOf(weapon.damage), [], holds).natural))
    return notch(context, owner, weapon, 1);
  weapon.broken = true;
  if (misfired) explode(context, owner, weapon);
  else emitBreak(context, owner, weapon);
}

/**
 * Wear from the attack roll itself. Returns whether the roll tested the weapon, since nothing tests it twice.
 * `alreadyPlayed` only asks that question, of a roll whose wear was taken when it was made.
 */
export function testByRoll(
  context: RuleContext,
  owner: ActorState,
  arms: Arms,
  natural: number,
  alreadyPlayed = false,
): boolean {
  const { weapon } = arms;
  if (!weapon || !wears(context.world, weapon)) return false;
  if (natural > weapon.quality && !(arms.grip === "club" && weapon.notches > 0)) return false;
  if (alreadyPlayed) return true;
  if (weapon.notches === 0) notch(context, owner, weapon, weapon.quality);
  else breakageRoll(context, owner, weapon, "break", isMisfire(context.world, arms, natural));
  return true;
}

/** Maximum damage tests a weapon only if it is notched already. */
export function testByMaximum(context: RuleContext, owner: ActorState, weapon: Weapon, offHand: boolean): void {
  if (!wears(context.world, weapon) || weapon.notches === 0 || isBroken(weapon)) return;
  breakageRoll(context, owner, weapon, offHand ? "offBreak" : "break");
}
