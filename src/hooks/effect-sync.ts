// Has the writer look over Active Effects when they change or time moves: first their durations, then their statuses.

import pLimit from "p-limit";
import { isWriter } from "../commands/election.ts";
import { afterWrites } from "../commands/pending-writes.ts";
import { writer } from "../commands/relay.ts";
import { settlesWithin } from "../engine/line.ts";
import { bearerOf, timingChanges } from "../helpers/effect-timing.ts";
import { actorAt, unlinkedActors } from "../helpers/lookup.ts";
import { followEffects, hasConditionsToFollow } from "./effect-conditions.ts";
import { actorsIn } from "./token-sync.ts";
import { mayKeepUp } from "./upkeep.ts";

const LONGEST_WAIT_MS = 5000;

const stale = new Set<Actor>();
const queue = pLimit(1);

const needsWrites = (actor: Actor): boolean =>
  [...actor.allApplicableEffects()].some((effect) => timingChanges(effect, actor)) || hasConditionsToFollow(actor);

async function lookOver(actor: Actor): Promise<void> {
  for (const effect of [...actor.allApplicableEffects()]) {
    const changes = timingChanges(effect, actor);
    if (changes) await effect.update(changes);
  }
  await followEffects(actor);
}

async function syncStaleActors(): Promise<void> {
  const actors = [...stale];
  stale.clear();
  // An unlinked token shares its base actor's effects, so a write to that one may leave the token nothing to do.
  for (const isToken of [false, true]) {
    const due = actors.filter((actor) => actor.isToken === isToken && needsWrites(actor));
    // A tab that has just woken may be reading old news, and no longer be the writer.
    if (due.length > 0 && !writer.line.isFresh) await writer.line.catchUp();
    const looks = due
      .flatMap(({ uuid }) => actorAt(uuid) ?? [])
      .filter(mayKeepUp)
      .map(lookOver);
    // One write that is never answered must not hold up all later ones.
    await settlesWithin(LONGEST_WAIT_MS, Promise.all(looks).catch(console.error));
  }
}

function syncEffects(actors: readonly (Actor | null | undefined)[]): void {
  if (!isWriter()) return;
  for (const actor of actors) if (actor && !actor.pack) stale.add(actor);
  if (queue.pendingCount === 0) queue(() => afterWrites().then(syncStaleActors)).catch(console.error);
}

export function syncAllEffects(): void {
  if (isWriter()) syncEffects([...game.actors.contents, ...unlinkedActors()]);
}

export function registerEffectSync(): void {
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}ActiveEffect`, (effect: ActiveEffect) => syncEffects([bearerOf(effect)]));
    Hooks.on(`${verb}Item`, (item: Item) => syncEffects([item.actor]));
    Hooks.on(`${verb}Combat`, (combat: Combat) => syncEffects(actorsIn(combat)));
  }
  Hooks.on("createActor", (actor) => syncEffects([actor]));
  Hooks.on("updateActor", (actor, { effects, items }) => syncEffects((effects ?? items) ? [actor] : []));
  Hooks.on("updateWorldTime", syncAllEffects);
}
