// An Active Effect with a status such as core's "sleep" sets our condition as it comes into force, and lifts it as it
// ends. In between the rules have their way: a sleeper who is woken stays awake.

import { send } from "../commands/act.ts";
import { CreatureModel } from "../data/actor/creature.ts";
import { actorStateOf } from "../helpers/snapshot.ts";
import { conditionsSetBy, SHARED_STATUSES, type SharedStatus } from "../helpers/statuses.ts";
import { SYSTEM } from "../helpers/system.ts";
import { findLasting } from "../rules/body/lasting.ts";
import { valueAt, type Plain } from "../rules/plain.ts";

/** The conditions that an actor's effects named when they were last looked over. */
const FROM_EFFECTS = `flags.${SYSTEM}.fromEffects`;

/** Resolves to whether the matter is settled. A condition with time left came from a power, and is not lifted. */
async function setCondition(actor: Actor, status: SharedStatus, active: boolean): Promise<boolean> {
  const entry = findLasting(actorStateOf(actor), { condition: status, name: "" });
  if (active ? entry : entry?.left !== null) return true;
  const reply = await send([{ type: "setStatus", who: actor.uuid, status, active }]);
  return reply.kind !== "refused" || ["immune", "dead"].includes(reply.reason);
}

/** Each condition that effects have begun or ceased to name, and which of the two. */
function changedConditions(actor: Actor): [SharedStatus, boolean][] {
  if (!(actor.system instanceof CreatureModel)) return [];
  const named = actor.appliedEffects.flatMap(conditionsSetBy);
  const wasNamed = (status: SharedStatus): boolean => valueAt(actor, `${FROM_EFFECTS}.${status}`) === true;
  return SHARED_STATUSES.filter((status) => named.includes(status) !== wasNamed(status)).map((status) => [
    status,
    named.includes(status),
  ]);
}

export const hasConditionsToFollow = (actor: Actor): boolean => changedConditions(actor).length > 0;

export async function followEffects(actor: Actor): Promise<void> {
  for (const [status, active] of changedConditions(actor)) {
    const changes: Plain = { [`${FROM_EFFECTS}.${status}`]: active };
    if (await setCondition(actor, status, active)) await actor.update(changes);
  }
}
