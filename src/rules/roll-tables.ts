// The roll tables that the rules draw on, as the GM has left them.

import { roll, type RuleContext } from "./context.ts";
import { dice, FORMULA, formulaOf, sizeOf, type Formula } from "./dice.ts";
import { clamp } from "./plain.ts";
import type { ActorState } from "./state/actor.ts";

export const TABLE_SLUGS = ["seriouswounds", "fumbles", "gambitprices", "wandering"] as const;
export type TableSlug = (typeof TABLE_SLUGS)[number];

export interface TableResult {
  /** The lowest and the highest total that give it. */
  from: number;
  to: number;
  name: string;
  text: string;
  /** If it has any links, the same text with them, each written `@UUID[uuid]{name}`. */
  linked?: string;
}

export interface RollTableState {
  name: string;
  formula: string;
  results: readonly TableResult[];
}

export type RollTables = Partial<Record<TableSlug, RollTableState>>;

const LARGEST_DIE = 999;
/** A total that gives no result is rolled again, up to this many times. */
const MOST_TRIES = 100;

export const resultAt = (table: RollTableState | undefined, total: number): TableResult | undefined =>
  table?.results.find(({ from, to }) => from <= total && total <= to);

/** For a formula that is more than dice and a flat figure, one die as large as the table. */
function diceFor({ formula, results }: RollTableState): Formula {
  if (FORMULA.test(formula)) return formulaOf(formula);
  return dice(1, clamp(Math.max(...results.map(({ to }) => to)), 1, LARGEST_DIE));
}

function withinReach(table: RollTableState): TableResult[] {
  const formula = diceFor(table);
  const { count, plus } = formula;
  return table.results.filter(({ from, to }) => from <= sizeOf(formula) + plus && to >= count + plus);
}

export const canDrawFrom = (table: RollTableState): boolean => withinReach(table).length > 0;

/** Nothing if the table's dice can give none of its results. */
export function drawFrom(
  context: RuleContext,
  person: Pick<ActorState, "id">,
  table: RollTableState,
): TableResult | undefined {
  const formula = diceFor(table);
  const { plus } = formula;
  const results = withinReach(table);
  if (results.length === 0) return undefined;
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const { total } = roll(context, person, "table", formula, plus ? [{ label: "plus", value: plus }] : []);
    const result = resultAt(table, total);
    if (result) return result;
    context.pendingRolls.pop();
  }
  return results[roll(context, person, "table", dice(1, results.length)).natural - 1];
}
