import { damage } from "../body/damage.ts";
import type { Arms } from "../combat/arms.ts";
import { formulaOf, sizeOf } from "../dice.ts";
import { amend, roll, tell, type Play } from "../play.ts";
import type { Weapon } from "../state/item.ts";
import type { Person } from "../state/person.ts";
import type { World } from "../state/world.ts";

/** The notches at which a weapon breaks: its die size. A gun wears against its firing die, even as a club. */
export const notchLimit = (weapon: Weapon): number => (weapon.natural ? 0 : sizeOf(formulaOf(weapon.damage)));

export const isBroken = (weapon: Weapon): boolean =>
  weapon.broken ||
  weapon.exploded ||
  (weapon.notches > 0 && notchLimit(weapon) > 0 && weapon.notches >= notchLimit(weapon));

const wears = (world: World, weapon: Weapon): boolean => world.settings.wear && notchLimit(weapon) > 0;

export const isMisfire = (world: World, { weapon, grip }: Arms, natural: number): boolean =>
  weapon?.kind === "firearm" && grip !== "club" && wears(world, weapon) && natural <= weapon.quality;

function notch(play: Play, owner: Person, weapon: Weapon, notches: number): void {
  weapon.notches += notches;
  tell(play, {
    type: isBroken(weapon) ? "broke" : "notched",
    who: owner.id,
    item: weapon.name,
    amount: weapon.notches,
  });
}

function explode(play: Play, owner: Person, gun: Weapon): void {
  const die = formulaOf(gun.damage);
  const blast = roll(play, owner, "blast", die);
  amend(blast, "weapon", die.plus);
  gun.exploded = true;
  tell(play, { type: "exploded", who: owner.id, item: gun.name, amount: Math.max(0, blast.total) });
  damage(play, owner, blast.total);
}

/** The damage die must beat the notches. If it does, there is one more notch; if not, the weapon breaks. */
function breakageRoll(
  play: Play,
  owner: Person,
  weapon: Weapon,
  purpose: "break" | "offBreak",
  misfired = false,
): void {
  const holds = (natural: number): boolean => natural > weapon.notches;
  if (holds(roll(play, owner, purpose, formulaOf(weapon.damage), [], holds).natural))
    return notch(play, owner, weapon, 1);
  weapon.broken = true;
  if (misfired) explode(play, owner, weapon);
  else tell(play, { type: "broke", who: owner.id, item: weapon.name, amount: weapon.notches });
}

/**
 * Wear from the attack roll itself. Returns whether the roll tested the weapon, since nothing tests it twice.
 * `alreadyPlayed` only asks that question, of a roll whose wear was taken when it was made.
 */
export function testByRoll(play: Play, owner: Person, arms: Arms, natural: number, alreadyPlayed = false): boolean {
  const { weapon } = arms;
  if (!weapon || !wears(play.world, weapon)) return false;
  if (natural > weapon.quality && !(arms.grip === "club" && weapon.notches > 0)) return false;
  if (alreadyPlayed) return true;
  if (weapon.notches === 0) notch(play, owner, weapon, weapon.quality);
  else breakageRoll(play, owner, weapon, "break", isMisfire(play.world, arms, natural));
  return true;
}

/** Maximum damage tests a weapon only if it is notched already. */
export function testByMaximum(play: Play, owner: Person, weapon: Weapon, offHand: boolean): void {
  if (!wears(play.world, weapon) || weapon.notches === 0 || isBroken(weapon)) return;
  breakageRoll(play, owner, weapon, offHand ? "offBreak" : "break");
}
