// Has the writer look over whatever has been edited directly: by a sheet, a tracker, an import or a module.
import pLimit from "p-limit";
import { gmInCharge, isGmWriter, isWriter, keeperOf } from "../commands/election.ts";
import { writer } from "../commands/relay.ts";
import type { Upkeep } from "../engine/upkeep.ts";
import { bearerOf } from "../helpers/effect-timing.ts";
import { combatOf } from "../helpers/lookup.ts";
import { readOnce } from "../helpers/read-once.ts";
import { storedItem } from "../helpers/snapshot.ts";
import { asStatus } from "../helpers/statuses.ts";
import { isByTheRules } from "../helpers/system.ts";
import { changesOf } from "../helpers/versions.ts";
import { buildSpell } from "../rules/state/build.ts";
import { actorsIn } from "./token-sync.ts";

interface Edits {
  people: Set<Actor>;
  tidied: Set<string>;
  fights: Set<Combat>;
  forgotten: NonNullable<Upkeep["forgotten"]>;
}

const PAUSE_MS = 100;

/** By the id of the user who made them. */
const pending = new Map<string, Edits>();
const queue = pLimit(1);

/** With no GM there, it is the player who writes for that actor. */
export const mayKeepUp = (actor: Actor): boolean => (gmInCharge() ? isGmWriter() : keeperOf(actor) === game.user);

/** Looks over some actors, each together with their fight, and some other fights. */
export async function keepUp(
  actors: Iterable<Actor>,
  fights: Iterable<Combat>,
  job: Omit<Upkeep, "people" | "fight"> = { editor: game.user.id },
): Promise<void> {
  const byFight = new Map<Combat | undefined, Set<Actor>>();
  for (const combat of isGmWriter() ? fights : []) byFight.set(combat, new Set(actorsIn(combat)));
  readOnce(() => {
    for (const actor of [...actors].filter(mayKeepUp)) {
      const combat = combatOf([actor]);
      byFight.set(combat, (byFight.get(combat) ?? new Set<Actor>()).add(actor));
    }
  });
  for (const [combat, people] of byFight) {
    await writer.upkeep({ ...job, people: [...people].map(({ uuid }) => uuid), fight: combat?.uuid });
  }
}

async function keepUpWithEdits(): Promise<void> {
  const edits = [...pending];
  pending.clear();
  for (const [editor, { people, fights, tidied, forgotten }] of edits) {
    await keepUp(people, fights, { editor, tidied: [...tidied], forgotten });
  }
}

/** A module's edits come in runs, and one that is half done is not to be put right under it. */
const keepUpSoon = foundry.utils.debounce(() => void queue(keepUpWithEdits).catch(console.error), PAUSE_MS);

/** Notes an edit, unless the engine made it. */
function note(options: object, user: string, add: (edits: Edits) => unknown): void {
  if (isByTheRules(options) || !isWriter()) return;
  const edits = pending.get(user) ?? { people: new Set(), tidied: new Set(), fights: new Set(), forgotten: [] };
  pending.set(user, edits);
  add(edits);
  keepUpSoon();
}

function onActor(actor: unknown, options: object, user: string): void {
  if (actor instanceof Actor && !actor.pack) note(options, user, ({ people }) => people.add(actor));
}

function onItem({ actor, pack }: Item, options: object, user: string): void {
  onActor(actor, options, user);
  if (actor && !pack) note(options, user, ({ tidied }) => tidied.add(actor.uuid));
}

/** An effect can change a hit die or a number of slots. Our own status icons change nothing. */
function onEffect(effect: ActiveEffect, options: object, user: string): void {
  const isIcon = [...effect.statuses].some(asStatus) && changesOf(effect).length === 0;
  if (!isIcon) onActor(bearerOf(effect), options, user);
}

function onFight(combat: Combat | null, options: object, user: string): void {
  if (combat) note(options, user, ({ fights }) => fights.add(combat));
}

export function registerUpkeep(): void {
  Hooks.on("createActor", onActor);
  Hooks.on("updateActor", (actor, { system, items }, options, user) =>
    onActor((system ?? items) && actor, options, user),
  );
  Hooks.on("createItem", onItem);
  Hooks.on("updateItem", (item, _changes, options, user) => onItem(item, options, user));
  Hooks.on("deleteItem", (item, options, user) => {
    const [who, spell] = [item.actor?.uuid, buildSpell(storedItem(item))];
    if (who && spell) note(options, user, ({ forgotten }) => forgotten.push({ who, spell }));
    onItem(item, options, user);
  });
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("updateActiveEffect", (effect, _changes, options, user) => onEffect(effect, options, user));
  Hooks.on("deleteActiveEffect", onEffect);
  Hooks.on("updateCombat", (combat, _changes, options, user) => onFight(combat, options, user));
  Hooks.on("createCombatant", ({ parent }, options, user) => onFight(parent, options, user));
  Hooks.on("updateCombatant", ({ parent }, _changes, options, user) => onFight(parent, options, user));
  Hooks.on("deleteCombatant", ({ parent }, options, user) => onFight(parent, options, user));
}
