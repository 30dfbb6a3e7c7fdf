import { explain } from "../../commands/act.ts";
import { maySeeDefense, subjectOf } from "../../helpers/privacy.ts";
import { signed, t, word } from "../../helpers/text.ts";
import type { Command } from "../../rules/commands.ts";
import { totalOf } from "../../rules/context.ts";
import type { Sum } from "../../rules/events.ts";
import { oddsOf, type Odds } from "../../rules/odds.ts";
import { compact, divide } from "../../rules/plain.ts";
import { dryRun } from "../../rules/resolve.ts";
import { personOf, type GameState } from "../../rules/state/game.ts";
import { fillOf } from "../shared/figures.ts";
import { describeTerms, type Figure } from "../ui/sums.ts";

interface Chance {
  /** It is worded by `NB.odds.NAME` and `NB.odds.NAMEHint`. */
  name: string;
  chance: number;
  fill: number;
}

export interface AttackPreview {
  refusal?: string;
  sums?: Figure[];
  odds?: Chance[];
}

function sumFigure({ purpose, sides, terms }: Sum): Figure {
  const bonus = totalOf(terms);
  const text = sides > 0 ? t("sum.dieAnd", { sides, value: signed(bonus) }) : String(bonus);
  return { name: purpose, label: word(purpose), text, tip: describeTerms(terms) };
}

function chancesOf({ settings }: GameState, attack: Command, { hit, partial, wound, breaks }: Odds): Chance[] {
  const chance = (name: string, value: number): Chance => ({ name, chance: value, fill: fillOf(value) });
  const outcomes = [hit, partial, Math.max(0, 1 - hit - partial)];
  // Rounded one by one, they could total 99%. Only what is impossible is rounded to 0.
  const [success = 0, atAPrice = 0, fumble = 0] = divide(100, outcomes).map((points, index) =>
    points % 100 === 0 ? (outcomes[index] ?? 0) : points / 100,
  );
  return attack.type === "gambit"
    ? [chance("success", success), chance("partial", atAPrice), chance("fumble", fumble)]
    : compact([
        chance("hit", hit),
        settings.wounds && chance("wound", wound),
        settings.wear && chance("breaks", breaks),
      ]);
}

/** The sums and the odds of an attack, from a dry run of the very commands that would be sent. The attack is last. */
export function previewAttack(world: GameState, commands: Command[]): AttackPreview {
  const strict = dryRun(world, commands);
  const lenient = strict.refused ? dryRun(world, commands, true) : strict;
  const refusal = strict.refused && explain(strict.refused);
  if (lenient.refused) return { refusal };

  const sums = lenient.events.flatMap((event) => event.sums ?? []);
  const attackSum = sums.find(({ purpose }) => purpose === "attack");
  const defenseSum = sums.find(({ purpose }) => purpose === "defense");
  const shownDefense = defenseSum && maySeeDefense(subjectOf(personOf(world, defenseSum.who))) && defenseSum;
  const declared = dryRun(world, commands.slice(0, -1), true);
  const attack = commands.at(-1);
  const odds = shownDefense && attack && !declared.refused && oddsOf(declared.world, attack);
  return {
    refusal,
    sums: compact([attackSum, shownDefense]).map(sumFigure),
    odds: attack && odds ? chancesOf(world, attack, odds) : undefined,
  };
}
