import { emit, refuseIf, type RuleContext } from "../context.ts";
import { Refusal } from "../refusal.ts";
import { Wound, type ActorState } from "../state/actor.ts";
import { withDefaults } from "../state/fields.ts";
import { CONDITION_RULES, statusesOf, type Status } from "./conditions.ts";
import { changeFlesh, damage, heal, healable } from "./damage.ts";
import { isDead } from "./health.ts";
import { isImmune, wakeSleeper } from "./lasting.ts";
import { maim } from "./wounds.ts";

export function hurtByHand(context: RuleContext, person: ActorState, amount: number): void {
  if (isDead(person)) return;
  emit(context, { type: "hurt", who: person.id, damage: amount });
  damage(context, person, amount);
}

export function healByHand(context: RuleContext, person: ActorState, amount: number): void {
  if (isDead(person)) return;
  emit(context, { type: "healed", who: person.id, flesh: healable(person, amount) });
  heal(context, person, amount);
}

/** A figure typed over Flesh. It ignores Grit and, being a correction, can bring back the dead. */
export function correctFlesh(context: RuleContext, person: ActorState, typed: number): void {
  const value = Math.min(typed, person.flesh.max);
  const change = value - person.flesh.value;
  if (change === 0) return;
  if (change > 0 && !isDead(person)) return healByHand(context, person, change);
  const who = person.id;
  emit(context, change > 0 ? { type: "healed", who, flesh: change } : { type: "hurt", who, damage: -change });
  if (change > 0) Object.assign(person, { slain: false, countdown: null });
  changeFlesh(context, person, value);
  if (change < 0 && !isDead(person)) wakeSleeper(context, person);
}

/** Setting or clearing an icon changes the numbers that it mirrors. */
export function setStatus(context: RuleContext, person: ActorState, status: Status, active: boolean): void {
  if (statusesOf(context.world, person).includes(status) === active) return;
  refuseIf(context, status !== "dead" && isDead(person) && "dead", { who: person.id });
  refuseIf(context, active && isImmune(person, status) && "immune", { who: person.id });
  CONDITION_RULES[status][active ? "set" : "clear"](context, person);
  emit(context, { type: active ? "statusSet" : "statusCleared", who: person.id, status });
}

type WoundChanges = Partial<ActorState["wounds"][number]>;

/** Someone's wounds with one of them changed, or for null removed. With no index, one is added. */
export function editedWounds(
  person: ActorState,
  index: number | undefined,
  changes: WoundChanges | null,
): ActorState["wounds"] {
  const { wounds } = person;
  if (index !== undefined && !wounds[index]) throw new Refusal("noSuchWound", { who: person.id });
  const at = index ?? wounds.length;
  return wounds.toSpliced(at, 1, ...(changes ? [withDefaults(Wound, { ...wounds[at], ...changes })] : []));
}

/** Changes, removes or adds a wound. It is told only if that makes a wound lasting, or takes a lasting one away. */
export function editWound(
  context: RuleContext,
  person: ActorState,
  index: number | undefined,
  changes: WoundChanges | null,
): void {
  const at = index ?? person.wounds.length;
  const was = person.wounds[at];
  person.wounds = editedWounds(person, index, changes);
  const now = changes ? person.wounds[at] : undefined;
  const [from, to] = [was?.lasting && was.place, now?.lasting && now.place];
  if (from && from !== to) emit(context, { type: "madeWhole", who: person.id, place: from });
  if (to && to !== from) maim(context, person, to);
}
