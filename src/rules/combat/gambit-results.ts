// A gambit that has been rolled waits for its result to be chosen, and for its price or its fumble to be drawn.

import { isDead } from "../body/health.ts";
import { emit, refuseIf, type RuleContext } from "../context.ts";
import { disarmable } from "../gear/hands.ts";
import { hasEffect, isHelpful } from "../powers/traits.ts";
import { setOff, usableOf } from "../powers/use.ts";
import { affect } from "../powers/effects.ts";
import { rollPower } from "../powers/roll.ts";
import { usablesOf, whyNotReady, type Usable } from "../powers/uses.ts";
import { Refusal, type Reason } from "../refusal.ts";
import { drawFrom } from "../roll-tables.ts";
import type { ActorState } from "../state/actor.ts";
import type { Gambit } from "../state/attack.ts";
import { creatureOf, fighting, roundFor, type GameState } from "../state/game.ts";
import type { Power } from "../state/power.ts";
import { FISTS, wield, type Arms } from "./arms.ts";
import { dealPlainDamage } from "./attack-damage.ts";
import { knockAway } from "./manoeuvres.ts";
import { loseARound, MISHAPS, readMishaps } from "./mishaps.ts";
import { fightLeftIn, rememberBlow } from "./moments.ts";
import { refuseWhileWaiting } from "./parry.ts";
import { hasFled, isStanding, whyGone } from "./readiness.ts";
import { judge, spareTheBeaten } from "./terms.ts";

/** `told` is for a result that lies in the story alone. */
export const GAMBIT_RESULTS = ["told", "disarm", "fell", "stun", "damage", "power"] as const;
export type GambitResult = (typeof GAMBIT_RESULTS)[number];

export const TABLE_FOR = { partial: "gambitprices", fumble: "fumbles" } as const;

export interface GambitChoice {
  who: string;
  target: string;
  gambit: string;
  result: GambitResult;
  /** For a power: the id of one of their own, or if that is blank, one that the GM has made up, with its name. */
  item: string;
  power: Power;
  words: string;
}

/** Whether a gambit was rolled in the round that is under way, or like it, outside any fight. */
const isFresh = (world: GameState, person: ActorState, { round }: Gambit): boolean => round === roundFor(world, person);

export const isPlayersToSettle = (world: GameState, person: ActorState, gambit: Gambit): boolean =>
  !gambit.secret && isFresh(world, person, gambit);

/** The gambit that someone has tried in this round of a fight, if its result has yet to be chosen. */
export const waitingGambit = (world: GameState, person: ActorState): Gambit | undefined =>
  person.gambits.find((gambit) => gambit.round > 0 && isFresh(world, person, gambit));

function whyNotOn(world: GameState, foe: ActorState, result: GambitResult): Reason | null {
  if (isDead(foe)) return "targetDead";
  if (hasFled(world, foe)) return "fled";
  if (result === "disarm" && !disarmable(foe)) return "nothingToDisarm";
  return (result === "fell" || result === "stun") && !fighting(world, foe) ? "notInTheFight" : null;
}

/** The results, other than a power, that could be carried out on a foe. */
export function resultsOn(world: GameState, foe: ActorState | undefined): GambitResult[] {
  return (["disarm", "fell", "stun", "damage"] as const).filter((result) => foe && !whyNotOn(world, foe, result));
}

/** The powers that someone has ready to turn on a foe. A spell is an action of its own. */
export const powersForGambit = (world: GameState, person: ActorState): Usable[] =>
  usablesOf(person).filter(
    (item) =>
      item.type !== "spell" && hasEffect(item.power) && !isHelpful(item.power) && !whyNotReady(world, person, item),
  );

/** A weapon that has been deleted or given away since leaves fists. */
function armsIn(person: ActorState, { weapon: id, grip }: Gambit): Arms {
  const weapon = person.items.find((item) => item.id === id);
  return weapon?.type === "weapon" ? wield(weapon, grip) : FISTS;
}

function usePower(
  context: RuleContext,
  person: ActorState,
  foe: ActorState,
  { item, power, words }: GambitChoice,
): void {
  if (!item) {
    refuseIf(context, !hasEffect(power) && "doesNothing");
    return affect(context, rollPower(context, person.id, 1, { name: words, power }), [foe], person);
  }
  const usable = usableOf(person, item);
  const particulars = { who: person.id, item: usable.name };
  refuseIf(context, whyNotReady(context.world, person, usable), particulars);
  refuseIf(context, !powersForGambit(context.world, person).includes(usable) && "notForAGambit", particulars);
  setOff(context, person, usable, [foe.id]);
}

function carryOut(context: RuleContext, person: ActorState, arms: Arms, choice: GambitChoice): void {
  const { world } = context;
  const { result } = choice;
  const foe = creatureOf(world, choice.target);
  const who = foe.id;
  refuseIf(context, whyGone(world, person), { who: person.id });
  refuseIf(context, whyNotOn(world, foe, result), { who });
  spareTheBeaten(context, person.id, foe);

  const before = fightLeftIn(world, foe);
  emit(context, { type: "gambitResult", who: person.id, target: who, result });
  if (result === "disarm") knockAway(context, foe);
  else if (result === "power") usePower(context, person, foe, choice);
  else if (result === "damage") dealPlainDamage(context, person, foe, arms);
  else loseARound(context, foe, result === "fell" ? "down" : "stunned");
  judge(context);
  rememberBlow(context, person, foe, { how: "gambit", weight: before - fightLeftIn(world, foe) });
}

function drawMishap(
  context: RuleContext,
  person: ActorState,
  arms: Arms,
  foe: ActorState | undefined,
  outcome: keyof typeof TABLE_FOR,
): void {
  const table = context.world.tables?.[TABLE_FOR[outcome]];
  const result = table && drawFrom(context, person, table);
  if (!result) throw new Refusal(table ? "emptyTable" : "noTable", { item: table?.name });
  const { name } = result;
  const { text, mishaps } = readMishaps(result.text);
  emit(context, { type: "drew", who: person.id, outcome, name, text });
  if (mishaps.length === 0) emit(context, { type: "leftToTheGm" });
  for (const mishap of mishaps) {
    MISHAPS[mishap](context, { person, weapon: arms.weapon, foe, name });
    judge(context);
  }
}

/** Carries out the chosen result of a gambit, unless it was fumbled. Then any price or fumble is drawn and carried out. */
export function settleGambit(context: RuleContext, choice: GambitChoice): void {
  const { who, target, result } = choice;
  const person = creatureOf(context.world, who);
  const gambit = person.gambits.find((each) => each.id === choice.gambit && each.target === target);
  if (!gambit) throw new Refusal("gambitSettled");
  refuseIf(context, gambit.outcome === "fumble" && result !== "told" && "fumbled", { who });
  refuseWhileWaiting(context);
  person.gambits = [];

  const arms = armsIn(person, gambit);
  // A price is paid on the way, so it goes by how the foe stood before the result.
  const named = context.world.people.get(target);
  const foe = named && isStanding(context.world, named) ? named : undefined;
  if (result !== "told") carryOut(context, person, arms, choice);
  else if (gambit.outcome !== "fumble") emit(context, { type: "gambitResult", who, target, result });
  if (gambit.outcome !== "success") drawMishap(context, person, arms, foe, gambit.outcome);
}
