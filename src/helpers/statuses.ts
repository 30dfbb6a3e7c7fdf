import { STATUSES, type Status } from "../rules/body/conditions.ts";
import { keysOf, valueAt } from "../rules/plain.ts";
import { TABLES } from "../rules/tables.ts";
import { assetPath, SYSTEM } from "./system.ts";

/** Core's own icons for the same things, which would change nothing. */
const REPLACED = ["stun", "prone", "restrain", "bleeding"];

/** Core's ids for some of our conditions. Our icon has both ids, so that vision, macros and modules see theirs. */
const CORE_IDS = { paralysed: "paralysis", asleep: "sleep", blinded: "blind", frightened: "fear", poisoned: "poison" };

/** A condition that core also has. */
export type SharedStatus = keyof typeof CORE_IDS;
export const SHARED_STATUSES = keysOf(CORE_IDS);

/** One of the system's own icons, such as `icons/sleepy.svg`. Core's lie in folders below `icons`. */
const OWN_ICON = /^icons\/[^/]+$/;

export function statusIcon(status: Status): string {
  const { icon } = TABLES.conditions[status];
  return OWN_ICON.test(icon) ? assetPath(icon) : icon;
}

export const asStatus = (id: string): Status | undefined => STATUSES.find((status) => status === id);

/** The condition that an id stands for, be it ours or core's. */
export const asShared = (id: string): SharedStatus | undefined =>
  SHARED_STATUSES.find((status) => status === id || CORE_IDS[status] === id);

/** Core finds an icon that has several statuses only by a fixed document id. */
export const iconId = (status: SharedStatus): string => `nb${status}`.padEnd(16, "0");

/** Those that an effect names. Our own icon only mirrors its condition, and so names none. */
export const conditionsNamedBy = ({ id, statuses }: ActiveEffect): SharedStatus[] =>
  [...statuses].flatMap((each) => asShared(each) ?? []).filter((status) => id !== iconId(status));

/** Marks an effect whose statuses set conditions. One from a release in which they were only icons has no such mark. */
export const SETS_CONDITIONS = `flags.${SYSTEM}.setsConditions`;

export const conditionsSetBy = (effect: ActiveEffect): SharedStatus[] =>
  valueAt(effect, SETS_CONDITIONS) === true ? conditionsNamedBy(effect) : [];

/** Whether the system's own icon is there. Another effect may give an actor the same status. */
export function showsStatus(actor: Actor, status: Status): boolean {
  const shared = asShared(status);
  return shared ? actor.effects.has(iconId(shared)) : actor.statuses.has(status);
}

function sharedWithCore(status: Status): { _id?: string; statuses?: string[] } {
  const shared = asShared(status);
  return shared ? { _id: iconId(shared), statuses: [CORE_IDS[shared]] } : {};
}

export function registerStatuses(): void {
  // Version 14 sorts by name those of one `order`, which would scatter ours among core's.
  const ours = STATUSES.map((id, index) => ({
    id,
    name: TABLES.conditions[id].label,
    img: statusIcon(id),
    order: index - STATUSES.length,
    ...sharedWithCore(id),
  }));
  const others = CONFIG.statusEffects
    .filter(({ id }) => !asStatus(id) && !REPLACED.includes(id))
    .map((other) => (asShared(other.id) ? { ...other, hud: false } : other));
  CONFIG.statusEffects = [...ours, ...others];
}
