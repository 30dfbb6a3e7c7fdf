import { signed, t, word } from "../../../helpers/text.ts";
import { FISTS, weaponsAtHand, wield, type Arms } from "../../../rules/combat/arms.ts";
import { attackTerms } from "../../../rules/combat/attack-bonus.ts";
import { intentWith, whyUnusable } from "../../../rules/combat/attack.ts";
import { whyNoAction } from "../../../rules/combat/readiness.ts";
import { hasRoutine } from "../../../rules/combat/series.ts";
import { needsLoading, roundsLeftToLoad, supplyLeft } from "../../../rules/gear/missiles.ts";
import { isBroken } from "../../../rules/gear/wear.ts";
import { modifier } from "../../../rules/numbers/abilities.ts";
import { effectiveLevel } from "../../../rules/numbers/prowess.ts";
import { isEmpty } from "../../../rules/options.ts";
import { compact } from "../../../rules/plain.ts";
import type { ActorState } from "../../../rules/state/actor.ts";
import type { Grip } from "../../../rules/state/attack.ts";
import type { GameState } from "../../../rules/state/game.ts";
import type { Weapon } from "../../../rules/state/item.ts";
import { bladeContext, type BladeContext } from "../../shared/blade.ts";
import { powerText } from "../../shared/power-text.ts";
import { disabledBecause } from "../../ui/actions.ts";
import { bonusFigure, type Figure } from "../../ui/sums.ts";

const HAND_ORDER = ["main", "off", "none"];

/** One row of `partials/arms.hbs`. */
export interface ArmsContext {
  /** Null for fists. */
  weapon: Weapon | null;
  name: string;
  notes?: string;
  blade?: BladeContext;
  bonus: Figure;
  damage: string;
  /** Its power, as a sentence. */
  power?: string;
  dropped: boolean;
  mayReload: boolean;
  /** How the Attack button uses it: an empty gun is a club. */
  grip: Grip;
  refusal?: string;
}

function notesOn(world: GameState, person: ActorState, weapon: Weapon): string {
  return compact([
    weapon.place === "dropped" ? word("dropped") : weapon.hand !== "none" && word(weapon.hand),
    weapon.routine > 0 && hasRoutine(person) && t("sheet.inRoutine", { amount: weapon.routine }),
    needsLoading(weapon) &&
      t(weapon.loaded ? "sheet.loaded" : "mark.unloaded", { amount: roundsLeftToLoad(person, weapon) }),
    weapon.ammunition && t("sheet.ammunition", { amount: supplyLeft(world, person, weapon.ammunition) }),
  ]).join(" · ");
}

function armsRow(world: GameState, person: ActorState, arms: Arms): ArmsContext {
  const { weapon } = arms;
  const strength = modifier(person, "str");
  const mayReload = weapon !== null && isEmpty(weapon) && !isBroken(weapon);
  const used = mayReload && weapon.kind === "firearm" ? wield(weapon, "club") : arms;
  return {
    weapon,
    name: weapon?.name ?? t("sheet.fists"),
    notes: weapon ? notesOn(world, person, weapon) : undefined,
    blade: weapon ? bladeContext(world.settings, weapon) : undefined,
    bonus: bonusFigure("bonus", word("attack"), attackTerms(world, person, arms, intentWith(arms, {}))),
    power: weapon ? powerText(weapon.power, { level: effectiveLevel(person), onWeapon: true }) : undefined,
    damage: weapon
      ? `${weapon.damage}${weapon.damageBonus ? signed(weapon.damageBonus) : ""}`
      : t("sum.dieAnd", { sides: arms.damage.sides, value: strength ? signed(strength) : "" }),
    dropped: weapon?.place === "dropped",
    mayReload,
    grip: used.grip,
    refusal: disabledBecause(whyNoAction(world, person) ?? whyUnusable(world, person, used), person.id, weapon?.name),
  };
}

/** What is in hand first, then what can be drawn or picked up, then fists for those without claws. */
export function armsContext(world: GameState, person: ActorState): ArmsContext[] {
  const atHand = weaponsAtHand(person).sort((a, b) => HAND_ORDER.indexOf(a.hand) - HAND_ORDER.indexOf(b.hand));
  const dropped = person.items.filter((item): item is Weapon => item.type === "weapon" && item.place === "dropped");
  const fists = atHand.some(({ natural }) => natural) ? [] : [FISTS];
  return [...[...atHand, ...dropped].map((weapon) => wield(weapon)), ...fists].map((arms) =>
    armsRow(world, person, arms),
  );
}
