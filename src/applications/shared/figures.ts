// Figures and bars that the sheets, the tracker and the party window all show.

import { signed, t, word } from "../../helpers/text.ts";
import { lostOf } from "../../rules/body/scars.ts";
import { standingDefense } from "../../rules/combat/defense.ts";
import { initiativeTerms } from "../../rules/combat/initiative.ts";
import { totalOf } from "../../rules/context.ts";
import { roundSpeedOf } from "../../rules/figures.ts";
import { loadOf, speedOf } from "../../rules/gear/load.ts";
import { hitDie } from "../../rules/numbers/prowess.ts";
import { clamp } from "../../rules/plain.ts";
import type { ActorState } from "../../rules/state/actor.ts";
import type { GameState } from "../../rules/state/game.ts";
import { describeTerms, dieFace, type Figure } from "../ui/sums.ts";

/** For `partials/bar.hbs`. */
export interface Bar {
  name: "flesh" | "grit";
  label: string;
  value: number;
  max: number;
  fill: number;
}

/** A part of a whole as a width, from 0 to 100. */
export const fillOf = (part: number, whole = 1): number =>
  whole > 0 ? clamp(Math.round((100 * part) / whole), 0, 100) : 0;

export function barOf(person: ActorState, name: Bar["name"]): Bar {
  const { value, max } = person[name];
  return { name, label: word(name), value, max, fill: fillOf(value, max) };
}

export function initiativeFigure(person: ActorState): Figure {
  const terms = initiativeTerms(person);
  const { initiative = null, initiativeFace } = person.combatant ?? {};
  return {
    name: "initiative",
    label: word("initiative"),
    text: initiative === null ? signed(totalOf(terms)) : String(initiative),
    tip: t("sum.plusDie", { sides: 6, terms: describeTerms(terms) }),
    die: dieFace(6, initiativeFace),
  };
}

/** The Defense class, or while its die has yet to be rolled, what will be added to that die. */
export function defenseFigure(world: GameState, person: ActorState): Figure {
  const { terms, sides } = standingDefense(world, person);
  const total = totalOf(terms);
  const byDie = world.settings.defense === "die";
  return {
    name: "defense",
    label: word("defense"),
    text: sides > 0 ? signed(total) : String(total),
    tip: sides > 0 ? t("sum.plusDie", { sides, terms: describeTerms(terms) }) : describeTerms(terms),
    die: byDie ? dieFace(hitDie(person), person.combatant?.defenseFace) : dieFace(20, null),
  };
}

export function speedFigure(world: GameState, person: ActorState): Figure {
  const amount = speedOf(world, person);
  const usual = t("hint.speed", { amount, round: roundSpeedOf(world, person), load: word(loadOf(world, person)) });
  const tip = lostOf(person, "leg") > 0 ? `${usual} ${t("scar.halved")}` : usual;
  return { name: "speed", label: word("speed"), text: t("unit.feet", { amount }), tip };
}
