// The wandering check. Its dice and all that it brings are for the GM alone.
import { rollReaction } from "../combat/morale.ts";
import { rollSurprise } from "../combat/surprise.ts";
import { addTerm, emit, roll, type RuleContext } from "../context.ts";
import { D6, dice, formulaOf } from "../dice.ts";
import { drawFrom } from "../roll-tables.ts";
import { GM_ONLY } from "../state/game.ts";
import type { Term } from "../sums.ts";
import { wanderersIn, type Wanderers } from "./wanderers.ts";

const [who, GM] = [GM_ONLY, { id: GM_ONLY }];
const DISTANCE = dice(3, 6);
const FEET_FOR_A_PIP = 10;

function rollNumber(context: RuleContext, { dice: text, name, actor }: Wanderers): void {
  const formula = formulaOf(text);
  const terms: Term[] = [];
  addTerm(terms, "plus", formula.plus);
  const count = formula.count > 0 ? roll(context, GM, "number", formula, terms).total : formula.plus;
  emit(context, { type: "wanderers", who, count: Math.max(1, count), name, actor });
}

/** Draws what comes, and rolls how far off it is, how many, their reaction and who is surprised. */
export function drawWanderers(context: RuleContext): void {
  const table = context.world.tables?.wandering;
  const result = table && drawFrom(context, GM, table);
  const feet = roll(context, GM, "distance", DISTANCE).total * FEET_FOR_A_PIP;
  emit(context, { type: "wandered", who, feet, name: result?.name, text: result?.text });
  for (const wanderers of result ? wanderersIn(result) : []) rollNumber(context, wanderers);
  rollReaction(context, 0, who);
  emit(context, { type: "surprise", who, side: rollSurprise(context, who) });
}

/** Returns whether anything came. */
export function checkForWanderers(context: RuleContext): boolean {
  const comes = roll(context, GM, "wandering", D6).total <= context.world.settings.wandering;
  if (comes) drawWanderers(context);
  else emit(context, { type: "nothingWandered", who, checks: 1 });
  return comes;
}
