import { maySeeDefense, subjectOf } from "../../helpers/privacy.ts";
import { othersInFight, rangeTo, usualArms } from "../../helpers/targets.ts";
import { percent } from "../../helpers/text.ts";
import { readyArms } from "../../rules/combat/arms.ts";
import { parseCommand, type CommandOf } from "../../rules/commands.ts";
import { oddsOf } from "../../rules/odds.ts";
import { compact, idsOf } from "../../rules/plain.ts";
import { dryRun } from "../../rules/resolve.ts";
import { MANOEUVRES } from "../../rules/state/attack.ts";
import { ATTACK_ACTIONS, INVERSIONS, type Action } from "../../rules/state/combat.ts";
import { personOf, type GameState } from "../../rules/state/game.ts";
import { defenseFigure } from "../shared/figures.ts";

const COLUMNS = ["plain", "declared", "nextRound"];
const NO_FIGURE = "–";

/** Columns and rows are worded by `NB.declare.NAME`. */
export interface DeclarationPreview {
  columns: string[];
  rows: { name: string; cells: string[] }[];
}

export const isInversion = (action: string): boolean => INVERSIONS.some((inversion) => inversion === action);

/** The chance to hit with the usual weapon, or for a manoeuvre, with the readiest melee weapon. */
function hitChance(world: GameState, who: string, target: string, action: Action = "attack"): string {
  const manoeuvre = MANOEUVRES.find((each) => each === action) ?? "attack";
  const attacker = personOf(world, who);
  const usual = usualArms(attacker);
  const arms = usual.melee || manoeuvre !== "attack" ? readyArms(attacker) : usual;
  const armed = { weapon: arms.weapon?.id ?? "", grip: arms.grip, range: rangeTo(who, arms, target) };
  const odds = oddsOf(world, parseCommand({ type: "attack", who, target, manoeuvre, ...armed }));
  return odds ? percent(odds.hit) : NO_FIGURE;
}

/** Someone's place in the turn order, among those whom this user knows of. */
function placeOf(world: GameState, who: string): string {
  const known = [who, ...idsOf(othersInFight(world, personOf(world, who)))];
  const order = world.fight?.order.filter((id) => known.includes(id)) ?? [];
  return String(order.indexOf(who) + 1);
}

/** What a declaration buys: each figure with a plain attack, with the declaration, and after an inversion's round. */
export function previewDeclaration(
  world: GameState,
  declaration: CommandOf<"declare">,
): DeclarationPreview | undefined {
  const { who, target, action } = declaration;
  const endRound = parseCommand({ type: "endRound", round: Math.max(1, world.fight?.round ?? 0) });
  const outcomes = compact([
    [parseCommand({ type: "declare", who, target })],
    [declaration],
    isInversion(action) && [declaration, endRound],
  ]).map((commands) => dryRun(world, commands, true));
  const worlds = outcomes.flatMap((outcome) => (outcome.refused ? [] : [outcome.world]));
  if (worlds.length < outcomes.length) return undefined;

  const foe = world.people.get(target);
  const showsOdds = foe && maySeeDefense(subjectOf(foe));
  const attacks = ATTACK_ACTIONS.some((attack) => attack === action);
  const youHit = (after: GameState, column: number): string => {
    if (COLUMNS[column] !== "declared") return hitChance(after, who, target);
    return attacks ? hitChance(after, who, target, action) : NO_FIGURE;
  };
  return {
    columns: COLUMNS.slice(0, worlds.length),
    rows: compact([
      { name: "defense", cells: worlds.map((after) => defenseFigure(after, personOf(after, who)).text) },
      action === "improveInitiative" && { name: "place", cells: worlds.map((after) => placeOf(after, who)) },
      showsOdds && { name: "youHit", cells: worlds.map(youHit) },
      showsOdds && { name: "theyHit", cells: worlds.map((after) => hitChance(after, target, who)) },
    ]),
  };
}
