// The conditions, which a token shows as status icons. Each follows from what an actor or a Combatant stores. To add
// one, write its record, list it in `CONDITION_RULES`, and give it a `word` and a `hint` in lang/en.json.

import { isInverting, isSubdued } from "../combat/readiness.ts";
import { emit, type RuleContext } from "../context.ts";
import { effectiveLevel, isMook } from "../numbers/prowess.ts";
import { saves, saveTarget } from "../numbers/saves.ts";
import { clamp, keysOf } from "../plain.ts";
import { isWaivable, Refusal, type Reason } from "../refusal.ts";
import type { ActorState } from "../state/actor.ts";
import type { CombatantState } from "../state/combat.ts";
import { withDefaults } from "../state/fields.ts";
import { fighting, type GameState } from "../state/game.ts";
import { Lasting, LASTING_CONDITIONS, type FightCondition, type LastingCondition } from "../state/power.ts";
import { setFlesh } from "./damage.ts";
import { deathAt, healthOf, isDead } from "./health.ts";
import { addDose, hasCondition, isImmune, removeCondition } from "./lasting.ts";

export interface ConditionRule {
  /** A full i18n key. */
  label: string;
  icon: string;
  /** If it leaves someone unable to fight, the refusal that their actions meet. */
  disables: Reason | null;
  /** It makes their defence against melee 0. */
  helpless: boolean;
  applies: (world: GameState, person: ActorState) => boolean;
  /** For a condition that runs out. */
  roundsLeft: ((person: ActorState) => number) | null;
  atRoundEnd: ((combatant: CombatantState) => void) | null;
  /** What setting and clearing its icon do to the stored numbers. */
  set: (context: RuleContext, person: ActorState) => void;
  clear: (context: RuleContext, person: ActorState) => void;
}

/** Conditions that the combatant stores as a count of round ends, each with the event that reports it. */
const REPORTS = { stunned: "stunned", down: "felled" } as const;

/** A count that is never run down. */
export const REST_OF_FIGHT = 9999;

/** A count of round ends as it is told: the rounds after this one, or none if it lasts for the rest of the fight. */
export const roundsAfterThis = (count: number): number | null => (count < REST_OF_FIGHT ? count - 1 : null);

function combatantOf({ world }: RuleContext, person: ActorState): CombatantState {
  const combatant = fighting(world, person);
  if (!combatant) throw new Refusal("notInTheFight", { who: person.id });
  return combatant;
}

/** This round counts as the first one lost only if its action is unspent. A second dose keeps the later end. */
export function loseRounds(combatant: CombatantState, condition: FightCondition, rounds: number): void {
  const spent = combatant.acted || isInverting(combatant);
  combatant[condition] = clamp(spent ? rounds + 1 : rounds, combatant[condition], REST_OF_FIGHT);
}

const countsDown = (condition: FightCondition): Pick<ConditionRule, "roundsLeft" | "atRoundEnd" | "set" | "clear"> => ({
  roundsLeft: ({ combatant }) => combatant?.[condition] ?? 0,
  atRoundEnd(combatant) {
    if (combatant[condition] > 0 && combatant[condition] < REST_OF_FIGHT) combatant[condition] -= 1;
  },
  set: (context, person) => loseRounds(combatantOf(context, person), condition, 1),
  clear(context, person) {
    combatantOf(context, person)[condition] = 0;
  },
});

/** Wakes someone at this much Flesh. At 0 or below, their countdown starts afresh. */
function wake(context: RuleContext, person: ActorState, flesh: number): void {
  person.knockedOut = false;
  person.countdown = null;
  setFlesh(context, person, flesh);
}

const stunned: ConditionRule = {
  label: "NB.word.stunned",
  icon: "icons/knocked-out-stars.svg",
  disables: "stunned",
  helpless: false,
  applies: (world, person) => Boolean(fighting(world, person)?.stunned),
  ...countsDown("stunned"),
};

const down: ConditionRule = {
  label: "NB.word.down",
  icon: "icons/falling.svg",
  disables: "down",
  helpless: false,
  applies: (world, person) => Boolean(fighting(world, person)?.down),
  ...countsDown("down"),
};

/** The surprised lose this round, and with it anything that they had declared. */
export function takeBySurprise(combatant: CombatantState): void {
  combatant.surprised = true;
  combatant.declaration = { ...combatant.declaration, action: "none", stance: 0, offHand: "guard", engages: false };
}

const surprised: ConditionRule = {
  label: "NB.word.surprised",
  icon: "icons/surprised.svg",
  disables: "surprised",
  helpless: false,
  applies: (world, person) => Boolean(fighting(world, person)?.surprised),
  roundsLeft: null,
  atRoundEnd(combatant) {
    combatant.surprised = false;
  },
  set: (context, person) => takeBySurprise(combatantOf(context, person)),
  clear(context, person) {
    combatantOf(context, person).surprised = false;
  },
};

const subdued: ConditionRule = {
  label: "NB.word.subdued",
  icon: "icons/handcuffed.svg",
  disables: "subdued",
  helpless: true,
  applies: (world, person) => isSubdued(world, person),
  roundsLeft: null,
  atRoundEnd: null,
  set(context, person) {
    combatantOf(context, person).wrestlingDiceLost = effectiveLevel(person);
  },
  clear(context, person) {
    combatantOf(context, person).wrestlingDiceLost = 0;
  },
};

/** The countdown outlives the fight, and `advanceDying` runs it down. */
const dying: ConditionRule = {
  label: "NB.word.dying",
  icon: "icons/bleeding-wound.svg",
  disables: null,
  helpless: false,
  applies: (_world, person) => healthOf(person) === "dying",
  roundsLeft: ({ countdown }) => countdown ?? 0,
  atRoundEnd: null,
  set(context, person) {
    if (person.type === "npc") person.lingers = true;
    wake(context, person, Math.min(0, person.flesh.value));
  },
  clear: (context, person) => setFlesh(context, person, 1),
};

const unconscious: ConditionRule = {
  label: "NB.word.unconscious",
  icon: "icons/sleepy.svg",
  disables: "unconscious",
  helpless: true,
  applies: (_world, person) => healthOf(person) === "unconscious",
  roundsLeft: null,
  atRoundEnd: null,
  set(_context, person) {
    if (person.flesh.value > 0) person.knockedOut = true;
    else person.countdown = 0;
  },
  clear: (context, person) => wake(context, person, person.flesh.value),
};

const dead: ConditionRule = {
  label: "NB.word.dead",
  icon: "icons/death-skull.svg",
  disables: "dead",
  helpless: false,
  applies: (_world, person) => isDead(person),
  roundsLeft: null,
  atRoundEnd: null,
  set(_context, person) {
    person.slain = true;
  },
  clear(context, person) {
    person.slain = false;
    if (person.flesh.value <= deathAt(person)) setFlesh(context, person, 1);
  },
};

/** A condition that is stored on the actor with its time left. Set by its icon, it lasts until it is removed. */
const lasting = (condition: LastingCondition, icon: string): ConditionRule => ({
  label: `NB.word.${condition}`,
  icon,
  disables: null,
  helpless: false,
  applies: (_world, person) => hasCondition(person, condition),
  roundsLeft: null,
  atRoundEnd: null,
  set: (_context, person) => void addDose(person, withDefaults(Lasting, { condition })),
  clear: (_context, person) => removeCondition(person, condition),
});

const paralysed: ConditionRule = {
  ...lasting("paralysed", "icons/frozen-body.svg"),
  disables: "paralysed",
  helpless: true,
};
const asleep: ConditionRule = { ...lasting("asleep", "icons/night-sleep.svg"), disables: "asleep", helpless: true };
const blinded = lasting("blinded", "icons/blindfold.svg");
const frightened = lasting("frightened", "icons/terror.svg");
const poisoned = lasting("poisoned", "icons/poison-bottle.svg");
const marked = lasting("marked", "icons/cursed-star.svg");

export const CONDITION_RULES = {
  stunned,
  down,
  subdued,
  dying,
  unconscious,
  dead,
  paralysed,
  asleep,
  blinded,
  frightened,
  poisoned,
  marked,
  surprised,
};
export type Status = keyof typeof CONDITION_RULES;
export const STATUSES = keysOf(CONDITION_RULES);

const RULES = Object.values(CONDITION_RULES);
const LASTING_RULES = LASTING_CONDITIONS.map((condition) => CONDITION_RULES[condition]);

/** Those of some rules that could apply to someone. A forecast asks millions of times, mostly of those under nothing. */
function possibleAmong(rules: ConditionRule[]): (person: ActorState) => ConditionRule[] {
  const notLasting = rules.filter((rule) => !LASTING_RULES.includes(rule));
  return ({ conditions }) => (conditions.length > 0 ? rules : notLasting);
}

const helplessRules = possibleAmong(RULES.filter(({ helpless }) => helpless));
/** Those that a GM cannot overrule come first, so that "Act anyway" never lets the dead act. */
const disablingRules = possibleAmong(
  RULES.filter(({ disables }) => disables).sort(
    (a, b) => Number(isWaivable(a.disables ?? "")) - Number(isWaivable(b.disables ?? "")),
  ),
);

/** Someone's conditions. The dead have no other. */
export const statusesOf = (world: GameState, person: ActorState): Status[] =>
  isDead(person) ? ["dead"] : STATUSES.filter((status) => CONDITION_RULES[status].applies(world, person));

/** How many rounds a condition has left; nothing if it does not run out. */
export const roundsLeftOf = (person: ActorState, status: Status): number | undefined =>
  CONDITION_RULES[status].roundsLeft?.(person);

export function whyDisabled(world: GameState, person: ActorState): Reason | null {
  for (const { applies, disables } of disablingRules(person)) if (applies(world, person)) return disables;
  return null;
}

export function isHelpless(world: GameState, person: ActorState): boolean {
  for (const { applies } of helplessRules(person)) if (applies(world, person)) return true;
  return false;
}

export function runDownConditions(combatant: CombatantState): void {
  for (const { atRoundEnd } of RULES) atRoundEnd?.(combatant);
}

/** Stuns or fells someone. If levelled and above 0 Flesh, they save against Paralyze. */
export function afflict(context: RuleContext, person: ActorState, condition: FightCondition, rounds: number): void {
  const combatant = fighting(context.world, person);
  if (!combatant || isDead(person)) return;
  const who = person.id;
  if (isImmune(person, condition)) return emit(context, { type: "resisted", who, status: condition });
  if (!isMook(person) && person.flesh.value > 0 && saves(context, person, "paralyze")) {
    emit(context, { type: "shookItOff", who, status: condition, needed: saveTarget(person, "paralyze") });
    return;
  }
  loseRounds(combatant, condition, rounds);
  emit(context, { type: REPORTS[condition], who, rounds });
}
