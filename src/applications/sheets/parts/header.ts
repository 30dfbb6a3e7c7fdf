import { t, word } from "../../../helpers/text.ts";
import { parriesLeft } from "../../../rules/combat/parry.ts";
import { styleTerms } from "../../../rules/figures.ts";
import { compact } from "../../../rules/plain.ts";
import type { ActorState } from "../../../rules/state/actor.ts";
import type { GameState } from "../../../rules/state/game.ts";
import { parryPolicyOf } from "../../../rules/styles/styles.ts";
import { barOf, defenseFigure, initiativeFigure, speedFigure, type Bar } from "../../shared/figures.ts";
import { statusMarks, type Mark } from "../../shared/marks.ts";
import { bonusFigure, type Figure } from "../../ui/sums.ts";

export interface HeaderContext {
  flesh: Bar;
  grit: Bar;
  marks: Mark[];
  figures: Figure[];
}

function styleFigure(person: ActorState, style: "hard" | "fast"): Figure {
  const figure = bonusFigure(style, word(style), styleTerms(person, style));
  return { ...figure, tip: `${t(`hint.${style}`)} ${figure.tip}` };
}

const parriesFigure = (person: ActorState): Figure => ({
  name: "parries",
  label: word("parries"),
  text: String(parriesLeft(person)),
  tip: t("mark.parriesHint"),
});

export const headerContext = (world: GameState, person: ActorState): HeaderContext => ({
  flesh: barOf(person, "flesh"),
  grit: barOf(person, "grit"),
  marks: statusMarks(world, person),
  figures: compact([
    styleFigure(person, "hard"),
    styleFigure(person, "fast"),
    defenseFigure(world, person),
    initiativeFigure(person),
    world.settings.parries && parryPolicyOf(person) !== "never" && parriesFigure(person),
    speedFigure(world, person),
  ]),
});
