// Status icons and token light follow from the actor. Nothing is ever read back from them.

import pLimit from "p-limit";
import * as v from "valibot";
import { gmInCharge, isGmWriter } from "../commands/election.ts";
import { NotchedActor } from "../documents/actor.ts";
import { actorAt, combatOf, feetInAUnit, tokensOf } from "../helpers/lookup.ts";
import { gameStateFor } from "../helpers/snapshot.ts";
import { SYSTEM } from "../helpers/system.ts";
import { STATUSES, statusesOf } from "../rules/body/conditions.ts";
import { burning } from "../rules/gear/light.ts";
import type { ActorState } from "../rules/state/actor.ts";
import { FINITE } from "../rules/state/fields.ts";
import { personOf, type GameState } from "../rules/state/game.ts";
import { afterWrites } from "./pending-writes.ts";

/** A token's own light, put aside while a torch burns. */
const OwnLight = v.object({ bright: FINITE, dim: FINITE });

async function syncLight(token: TokenDocument, person: ActorState): Promise<void> {
  const feet = Math.max(0, ...burning(person).map(({ light }) => light.radius));
  // A token's light is measured in its scene's units.
  const radius = token.parent ? Number((feet / feetInAUnit(token.parent.grid)).toFixed(2)) : feet;
  const saved = token.getFlag(SYSTEM, "ownLight");
  const isLit = v.is(OwnLight, saved);
  const isUpToDate = radius === 0 ? !isLit : isLit && token.light.dim === radius;
  if (isUpToDate) return;
  const ownLight = isLit ? saved : { bright: token.light.bright, dim: token.light.dim };
  await token.update({
    light: radius > 0 ? { bright: radius / 2, dim: radius } : ownLight,
    flags: { [SYSTEM]: { ownLight: radius > 0 ? ownLight : null } },
  });
}

async function syncActor(actor: Actor, world: GameState): Promise<void> {
  if (!(actor instanceof NotchedActor)) return;
  const person = personOf(world, actor.uuid);
  const wanted = statusesOf(world, person);
  for (const status of STATUSES) {
    if (actor.statuses.has(status) !== wanted.includes(status)) await actor.showStatus(status, wanted.includes(status));
  }
  for (const token of tokensOf(actor)) await syncLight(token, person);
}

const stale = new Set<string>();
const queue = pLimit(1);

async function syncStaleActors(): Promise<void> {
  const actors = [...stale].flatMap((uuid) => actorAt(uuid) ?? []);
  stale.clear();
  const worlds = new Map<Combat | undefined, GameState>();
  await Promise.all(
    actors.map((actor) => {
      const combat = combatOf([actor]);
      const world = worlds.get(combat) ?? gameStateFor(actors, combat);
      worlds.set(combat, world);
      return syncActor(actor, world);
    }),
  );
}

/** Updates the icons and light of these actors' tokens. The writer does so, or with no GM there whoever made the change. */
export function syncTokens(actors: readonly (Actor | null | undefined)[], userId = game.user.id): void {
  if (gmInCharge() ? !isGmWriter() : userId !== game.user.id) return;
  for (const actor of actors) if (actor?.isOwner) stale.add(actor.uuid);
  queue(() => afterWrites().then(syncStaleActors)).catch(console.error);
}

export const actorsIn = (combat: Combat): Actor[] => combat.combatants.contents.flatMap(({ actor }) => actor ?? []);

const actorsOn = (scene: Scene): (Actor | null)[] => (scene.pack ? [] : scene.tokens.map(({ actor }) => actor));

export function registerTokenSync(): void {
  Hooks.on("createScene", (scene, _options, user) => syncTokens(actorsOn(scene), user));
  Hooks.on("updateScene", (scene, changes, _options, user) => {
    if ("grid" in changes) syncTokens(actorsOn(scene), user);
  });
  Hooks.on("updateActor", (actor, _changes, _options, user) => syncTokens([actor], user));
  Hooks.on("createItem", (item, _options, user) => syncTokens([item.actor], user));
  Hooks.on("updateItem", (item, _changes, _options, user) => syncTokens([item.actor], user));
  Hooks.on("deleteItem", (item, _options, user) => syncTokens([item.actor], user));
  Hooks.on("createToken", (token, _options, user) => syncTokens([token.actor], user));
  Hooks.on("updateCombatant", (combatant, _changes, _options, user) => syncTokens([combatant.actor], user));
  Hooks.on("deleteCombatant", (combatant, _options, user) => syncTokens([combatant.actor], user));
  Hooks.on("createCombat", (combat, _options, user) => syncTokens(actorsIn(combat), user));
  Hooks.on("deleteCombat", (combat, _options, user) => syncTokens(actorsIn(combat), user));
  Hooks.on("updateCombat", (combat, changes, _options, user) => {
    if ("combatants" in changes || "round" in changes) syncTokens(actorsIn(combat), user);
  });
}
