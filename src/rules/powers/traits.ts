// What kind of thing a power is, and whom it can affect.

import { isDead } from "../body/health.ts";
import { isImmune } from "../body/lasting.ts";
import { saveChance } from "../numbers/saves.ts";
import type { ActorState } from "../state/actor.ts";
import type { GameState } from "../state/game.ts";
import type { Power } from "../state/power.ts";
import { isBlank } from "./formula.ts";

export const hasBonus = ({ bonus }: Power): boolean =>
  bonus.attack !== 0 || bonus.defense !== 0 || bonus.damage !== 0 || bonus.saves !== 0;

/** It does something to a target, if only to call for a save. */
export const hasEffect = (power: Power): boolean =>
  power.does !== "nothing" ||
  power.condition !== "none" ||
  power.save !== "none" ||
  power.cures.length > 0 ||
  hasBonus(power);

/** Healing, a cure, or bonuses that are all positive. With no target, such a power is used on oneself. */
export function isHelpful(power: Power): boolean {
  const { does, condition, cures, bonus } = power;
  if (does !== "nothing") return does === "heal";
  if (Object.values(bonus).some((value) => value < 0) || (condition !== "none" && condition !== "marked")) return false;
  return cures.length > 0 || hasBonus(power);
}

/** Nothing for a power whose uses are not counted. */
export const usesLeft = ({ uses: { max, spent } }: Power): number | undefined =>
  max ? Math.max(0, max - spent) : undefined;

/** Only a power that raises the dead can be used on them. */
export const canTarget = ({ cures }: Power, target: ActorState): boolean => cures.includes("dead") || !isDead(target);

/** Why a power passes someone over, before any dice. Immunity to its condition is no shield against the rest of it. */
export function whyPassedOver(power: Power, target: ActorState): "immune" | "tooHigh" | null {
  if (power.mostLevel !== null && target.level > power.mostLevel) return "tooHigh";
  if (!isImmune(target, power.condition)) return null;
  const doesMore = power.does !== "nothing" || power.cures.length > 0 || hasBonus(power);
  return doesMore && isBlank(power.levels) ? null : "immune";
}

/** The chance that someone saves against a power. It is 0 if there is no save. */
export const chanceToSave = (world: GameState, { save, saveModifier }: Power, target: ActorState): number =>
  save === "none" ? 0 : saveChance(world, target, save, saveModifier);
