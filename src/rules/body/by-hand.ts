import { loseRounds } from "../combat/conditions.ts";
import { isSubdued } from "../combat/readiness.ts";
import { weightOf } from "../numbers/prowess.ts";
import { refuseIf, tell, type Play } from "../play.ts";
import { Refusal } from "../refusal.ts";
import type { Person } from "../state/person.ts";
import { fighting, type World } from "../state/world.ts";
import { changeFlesh, damage, heal, healable, setFlesh } from "./damage.ts";
import { deathAt, healthOf, isDead } from "./health.ts";

export const STATUSES = ["stunned", "down", "subdued", "dying", "unconscious", "dead"] as const;
export type Status = (typeof STATUSES)[number];

/** The icons that someone's stored numbers call for. */
export function statusesOf(world: World, person: Person): Status[] {
  const health = healthOf(person);
  if (health === "dead") return [health];
  const combatant = fighting(world, person);
  const has = { stunned: combatant?.stunned, down: combatant?.down, subdued: isSubdued(world, person) };
  const conditions = (["stunned", "down", "subdued"] as const).filter((condition) => has[condition]);
  return health === "ok" ? conditions : [...conditions, health];
}

export function hurtByHand(play: Play, person: Person, amount: number): void {
  if (isDead(person)) return;
  tell(play, { type: "hurt", who: person.id, amount });
  damage(play, person, amount);
}

export function healByHand(play: Play, person: Person, amount: number): void {
  if (isDead(person)) return;
  tell(play, { type: "healed", who: person.id, amount: healable(person, amount) });
  heal(play, person, amount);
}

/** A figure typed over Flesh. It passes Grit by and, being a correction, can bring back the dead. */
export function correctFlesh(play: Play, person: Person, typed: number): void {
  const value = Math.min(typed, person.flesh.max);
  const change = value - person.flesh.value;
  if (change === 0) return;
  if (change > 0 && !isDead(person)) return healByHand(play, person, change);
  tell(play, { type: change > 0 ? "healed" : "hurt", who: person.id, amount: Math.abs(change) });
  if (change > 0) Object.assign(person, { slain: false, countdown: null });
  changeFlesh(play, person, value);
}

function setCondition(play: Play, person: Person, status: "stunned" | "down" | "subdued", active: boolean): void {
  const combatant = fighting(play.world, person);
  if (!combatant) throw new Refusal("notInTheFight", { who: person.id });
  if (status === "subdued") combatant.wrestlingDiceLost = active ? weightOf(person) : 0;
  else if (active) loseRounds(combatant, status, 1);
  else combatant[status] = 0;
}

function setHealth(play: Play, person: Person, status: "dying" | "unconscious" | "dead", active: boolean): void {
  if (status === "dead") {
    person.slain = active;
    if (!active && person.flesh.value <= deathAt(person)) setFlesh(play, person, 1);
  } else if (status === "dying" && !active) {
    setFlesh(play, person, 1);
  } else if (status === "unconscious" && active) {
    if (person.flesh.value > 0) person.knockedOut = true;
    else person.countdown = 0;
  } else {
    if (status === "dying" && person.type === "npc") person.lingers = true;
    Object.assign(person, { knockedOut: false, countdown: null });
    setFlesh(play, person, status === "dying" ? Math.min(0, person.flesh.value) : person.flesh.value);
  }
}

/** Setting or clearing an icon changes the numbers that it mirrors. */
export function setStatus(play: Play, person: Person, status: Status, active: boolean): void {
  if (statusesOf(play.world, person).includes(status) === active) return;
  refuseIf(play, status !== "dead" && isDead(person) && "dead", { who: person.id });
  if (status === "stunned" || status === "down" || status === "subdued") setCondition(play, person, status, active);
  else setHealth(play, person, status, active);
  tell(play, { type: active ? "statusSet" : "statusCleared", who: person.id, how: status });
}
