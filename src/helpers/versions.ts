// Everything that differs between Foundry 13 and 14.

import * as v from "valibot";
import { MODES, type Mode } from "../engine/request.ts";
import { valueAt, type Plain } from "../rules/plain.ts";
import { SYSTEM } from "./system.ts";

import ContextMenu = foundry.applications.ux.ContextMenu;

const isV13 = (): boolean => game.release.generation < 14;

/** The mode chosen under the chat log. Version 13 ends each name with "roll". */
export function chosenMode(): Mode {
  const chosen = String(isV13() ? game.settings.get("core", "rollMode") : game.settings.get("core", "messageMode"));
  return MODES.find((mode) => chosen.startsWith(mode)) ?? "public";
}

/** Version 14 moved an effect's changes into its `system`, and added the type `subtract`. */
const Version14Effect = v.object({
  changes: v.array(v.object({ key: v.string(), value: v.unknown(), type: v.optional(v.string()) })),
});

/** What an effect's changes would add to their keys. A value that is no number comes out as NaN. */
export function changesOf(effect: ActiveEffect): { key: string; value: number }[] {
  if (isV13()) return effect.changes.map(({ key, value }) => ({ key, value: Number(value) }));
  const parsed = v.safeParse(Version14Effect, effect.system);
  const changes = parsed.success ? parsed.output.changes : [];
  return changes.map(({ key, value, type }) => ({ key, value: Number(value) * (type === "subtract" ? -1 : 1) }));
}

/** The data for a new effect that adds to a field. */
export function addingEffect(key: string, value: number): object {
  return isV13()
    ? { changes: [{ key, mode: CONST.ACTIVE_EFFECT_MODES.ADD, value: String(value) }] }
    : { system: { changes: [{ key, type: "add", value: String(value) }] } };
}

/** An item's effects apply from where they are, as they always do in version 14. */
export function keepEffectsOnItems(): void {
  if (isV13()) CONFIG.ActiveEffect.legacyTransferral = false;
}

/** A scene's picture. Version 14 keeps it on a level, and a token stands on the one with this id unless told not to. */
export const sceneBackdrop = (src: string, name: string): object =>
  isV13() ? { background: { src } } : { levels: [{ _id: "defaultLevel0000", name, background: { src } }] };

/** An entry for a context menu. Version 14 renamed `name` and `callback`. */
export function contextMenuEntry(label: string, icon: string, onClick: () => unknown): ContextMenu.Entry<HTMLElement> {
  const look = { icon: `<i class="fa-solid fa-fw fa-${icon}"></i>` };
  const entry = isV13() ? { ...look, name: label, callback: onClick } : { ...look, label, onClick };
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the typings know only version 13's keys
  return entry as ContextMenu.Entry<HTMLElement>;
}

/** How long an effect lasts. Foundry's turns are those of single combatants. */
export interface Duration {
  seconds: number;
  rounds: number;
  turns: number;
  /** The event that it then waits for. */
  expiry: string;
}

/** When an effect began. `combat` and `combatant` are ids, and `turn` is null while they declare. */
export interface Start {
  time: number | null;
  combat: string | null;
  round: number | null;
  turn: number | null;
  combatant: string | null;
  initiative: number | null;
}

/** Version 13 has no fields for whose turn it was. */
const START_PATHS: Record<13 | 14, Record<keyof Start, string>> = {
  13: {
    time: "duration.startTime",
    combat: "duration.combat",
    round: "duration.startRound",
    turn: "duration.startTurn",
    combatant: `flags.${SYSTEM}.startCombatant`,
    initiative: `flags.${SYSTEM}.startInitiative`,
  },
  14: {
    time: "start.time",
    combat: "start.combat",
    round: "start.round",
    turn: "start.turn",
    combatant: "start.combatant",
    initiative: "start.initiative",
  },
};

/** Months and years depend on the calendar, and are left to core. */
const SECONDS_IN: Record<string, number> = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };

function numberAt(source: unknown, path: string): number | null {
  const value = valueAt(source, path);
  return typeof value === "number" ? value : null;
}

function textAt(source: unknown, path: string): string | null {
  const value = valueAt(source, path);
  return typeof value === "string" && value !== "" ? value : null;
}

/** Version 13 has a field for each unit, and seconds overrule the others. Version 14 has a value and its unit. */
function lengthIn(source: unknown): Omit<Duration, "expiry"> {
  const amount = (key: string): number => numberAt(source, `duration.${key}`) ?? 0;
  if (isV13()) {
    const seconds = amount("seconds");
    return seconds > 0
      ? { seconds, rounds: 0, turns: 0 }
      : { seconds, rounds: amount("rounds"), turns: amount("turns") };
  }
  const [value, units] = [amount("value"), textAt(source, "duration.units") ?? "seconds"];
  return {
    seconds: value * (SECONDS_IN[units] ?? 0),
    rounds: units === "rounds" ? value : 0,
    turns: units === "turns" ? value : 0,
  };
}

/** The duration in an effect's stored data, if it has any length. */
export function durationIn(source: unknown): Duration | undefined {
  const length = lengthIn(source);
  const expiry = textAt(source, "duration.expiry") ?? "turnStart";
  return Object.values(length).some((amount) => amount > 0) ? { ...length, expiry } : undefined;
}

export function startIn(source: unknown): Start {
  const paths = START_PATHS[isV13() ? 13 : 14];
  return {
    time: numberAt(source, paths.time),
    combat: textAt(source, paths.combat),
    round: numberAt(source, paths.round),
    turn: numberAt(source, paths.turn),
    combatant: textAt(source, paths.combatant),
    initiative: numberAt(source, paths.initiative),
  };
}

/** The changes to an effect, by path, that store its start. */
export const startChanges = (start: Start): Plain =>
  Object.fromEntries(Object.entries(START_PATHS[isV13() ? 13 : 14]).map(([key, path]) => [path, valueAt(start, key)]));

/** The changes that tell core whether an effect has expired. Version 13 does not ask. */
export const expiredChanges = (expired: boolean): Plain => (isV13() ? {} : { "duration.expired": expired });

/** In version 14 an effect can last until a fight begins. */
export async function expireEffectsAtStart(combat: Combat): Promise<void> {
  if (isV13()) return;
  type Registry = { refresh: (event: string, context: object) => Promise<void> };
  // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the typings know only version 13
  const { registry } = ActiveEffect as typeof ActiveEffect & { registry: Registry };
  await registry.refresh("combatStart", { combat });
}
