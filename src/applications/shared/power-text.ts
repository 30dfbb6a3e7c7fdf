// A power in words, and the chances of saving against it.

import { aimAt, type Aim } from "../../helpers/aim.ts";
import { maySeeFlesh, maySeeSaves, subjectOf, visibleName } from "../../helpers/privacy.ts";
import { listed, percent, signed, t } from "../../helpers/text.ts";
import { compact } from "../../rules/plain.ts";
import { diceAtLevel, isBlank } from "../../rules/powers/formula.ts";
import { chanceToSave, hasBonus, hasEffect, usesLeft, whyPassedOver } from "../../rules/powers/traits.ts";
import { BONUSES, type ActorState, type Bonus } from "../../rules/state/actor.ts";
import type { GameState } from "../../rules/state/game.ts";
import type { Condition, Power } from "../../rules/state/power.ts";
import { TABLES } from "../../rules/tables.ts";

/** Matches "@level" and "@Level". */
const LEVEL = /@level/gi;

export const conditionName = (condition: Condition): string => game.i18n.localize(TABLES.conditions[condition].label);

export const bonusesText = (bonus: Readonly<Record<Bonus, number>>): string =>
  listed(BONUSES.filter((key) => bonus[key]).map((key) => t(`power.bonus.${key}`, { value: signed(bonus[key]) })));

/** For a known level the dice are worked out: `(@level)d4` is "3d4" at level 3. */
function diceText(text: string, level: number | undefined): string {
  if (level === undefined) return text.trim().replace(LEVEL, t("power.level")) || "0";
  const parts = diceAtLevel(text, level).map(({ count, sides, plus }) =>
    count > 0 ? `${count}d${sides}${plus ? signed(plus) : ""}` : String(plus),
  );
  return parts.join("+");
}

function lastingClause(power: Power, level: number | undefined): string | false {
  const { condition, lasts } = power;
  const dice = diceText(lasts.dice, level);
  const time = isBlank(lasts.dice) ? "" : t(`unit.${lasts.unit}`, { amount: Number(dice) || dice });
  const gives = hasBonus(power) && t("power.gives", { bonuses: bonusesText(power.bonus) });
  if (condition === "dead") return t("power.kills");
  if (condition === "poisoned" && time) return listed(compact([gives, t("power.poisons", { time })]));
  const what = listed(compact([condition !== "none" && t("power.leaves", { how: conditionName(condition) }), gives]));
  return what !== "" && t(time ? "power.forTime" : "power.untilRemoved", { what, time });
}

function effectClause(power: Power, level: number | undefined): string {
  const { does, save, saveModifier, cures } = power;
  const what = listed(
    compact([
      does !== "nothing" && t(`power.${does}`, { dice: diceText(power.dice, level) }),
      cures.length > 0 && t("power.cures", { conditions: listed(cures.map(conditionName)) }),
      lastingClause(power, level),
    ]),
  );
  if (save === "none") return what;
  const name = game.i18n.localize(TABLES.saves[save].label);
  const against = saveModifier ? t("power.saveAt", { name, value: signed(saveModifier) }) : name;
  const wording = !what ? "onlySave" : does === "harm" && power.onSave === "half" ? "saveForHalf" : "saveAvoids";
  return t(`power.${wording}`, { what, against });
}

function limitClauses(power: Power, level: number | undefined): string[] {
  const { levels, mostLevel, mostTargets, uses } = power;
  return compact([
    !isBlank(levels) && t("power.levels", { dice: diceText(levels, level) }),
    mostLevel !== null && t("power.mostLevel", { amount: mostLevel }),
    mostTargets !== null && t("power.mostTargets", { amount: mostTargets }),
    uses.max && t(`power.uses.${uses.per}`, { amount: uses.max, left: usesLeft(power) }),
  ]);
}

interface Wording {
  /** That of its user, if it has one. */
  level?: number;
  onWeapon?: boolean;
}

/** A power as one sentence. It is blank for one that does nothing and is never used up. */
export function powerText(power: Power, { level, onWeapon = false }: Wording = {}): string {
  if (!hasEffect(power) && !power.uses.max) return "";
  const effect = hasEffect(power) ? effectClause(power, level) : t("power.byHand");
  const clauses = [effect, ...limitClauses(power, level)].join(t("power.separator"));
  return t(onWeapon ? "power.onWeapon" : "power.sentence", { clauses });
}

/** A target's chance to save, or why it needs none. Nothing if there is no save, or if that is a secret. */
function prospectOf(world: GameState, power: Power, target: ActorState): string | undefined {
  const subject = subjectOf(target);
  const passedOver = maySeeFlesh(subject) && whyPassedOver(power, target);
  if (passedOver) return t(`aim.${passedOver}`);
  return power.save !== "none" && maySeeSaves(subject) ? percent(chanceToSave(world, power, target)) : undefined;
}

export const prospectsOf = ({ world, targets }: Aim, power: Power): string[] =>
  compact(targets.map((target) => prospectOf(world, power, target)));

/** Such as "Chance to save: Anne 45%, Bart 30%". It is blank with no target. */
export function aimText({ world, targets }: Aim, power: Power): string {
  const chances = targets.map((target) => prospectOf(world, power, target));
  const named = targets.map(({ id }, index) => {
    const [who, chance] = [visibleName(id), chances[index]];
    return chance ? t("aim.target", { who, chance }) : who;
  });
  const hasChances = power.save !== "none" && chances.some(Boolean);
  return named.length > 0 ? t(hasChances ? "aim.saves" : "aim.on", { targets: named.join(", ") }) : "";
}

/** The same for some actors, where they are named already. It is blank for a power with no save. */
export const savesText = (actors: readonly Actor[], power: Power): string =>
  power.save === "none" ? "" : aimText(aimAt(actors, power), power);
