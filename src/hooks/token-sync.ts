// Status icons and token light follow from the actor. Nothing is ever read back from them.

import pLimit from "p-limit";
import * as v from "valibot";
import { gmInCharge, isGmWriter } from "../commands/election.ts";
import { afterWrites } from "../commands/pending-writes.ts";
import { writer } from "../commands/relay.ts";
import { NotchedActor } from "../documents/actor.ts";
import { settlesWithin } from "../engine/line.ts";
import { combatOf, feetInAUnit, tokensOf } from "../helpers/lookup.ts";
import { readOnce } from "../helpers/read-once.ts";
import { actorsAt, gameStateFor } from "../helpers/snapshot.ts";
import { showsStatus } from "../helpers/statuses.ts";
import { SYSTEM } from "../helpers/system.ts";
import { STATUSES, statusesOf } from "../rules/body/conditions.ts";
import { burning } from "../rules/gear/light.ts";
import { compact, groupBy } from "../rules/plain.ts";
import type { ActorState } from "../rules/state/actor.ts";
import { FINITE } from "../rules/state/fields.ts";
import { personOf, type GameState } from "../rules/state/game.ts";

const LONGEST_WAIT_MS = 5000;

/** A token's own light, put aside while a torch burns. */
const OwnLight = v.object({ bright: FINITE, dim: FINITE });

type Write = () => Promise<unknown>;

function lightWrite(token: TokenDocument, person: ActorState): Write | undefined {
  const feet = Math.max(0, ...burning(person).map(({ light }) => light.radius));
  // A token's light is measured in its scene's units.
  const radius = token.parent ? Number((feet / feetInAUnit(token.parent.grid)).toFixed(2)) : feet;
  const saved = token.getFlag(SYSTEM, "ownLight");
  const isLit = v.is(OwnLight, saved);
  const isUpToDate = radius === 0 ? !isLit : isLit && token.light.dim === radius;
  if (isUpToDate) return undefined;
  const ownLight = isLit ? saved : { bright: token.light.bright, dim: token.light.dim };
  return () =>
    token.update({
      light: radius > 0 ? { bright: radius / 2, dim: radius } : ownLight,
      flags: { [SYSTEM]: { ownLight: radius > 0 ? ownLight : null } },
    });
}

/** The writes that would bring an actor's icons and light up to date. */
function writesFor(actor: Actor, world: GameState): Write[] {
  if (!(actor instanceof NotchedActor)) return [];
  const person = personOf(world, actor.uuid);
  const wanted = statusesOf(world, person);
  const wrong = STATUSES.filter((status) => showsStatus(actor, status) !== wanted.includes(status));
  return [
    ...wrong.map((status) => () => actor.showStatus(status, wanted.includes(status))),
    ...compact(tokensOf(actor).map((token) => lightWrite(token, person))),
  ];
}

/** By actor, leaving out those who need none. */
function writesDue(uuids: readonly string[]): Write[][] {
  const byFight = groupBy(actorsAt(uuids), (actor) => combatOf([actor]));
  return [...byFight].flatMap(([combat, actors]) => {
    const world = gameStateFor(actors, combat);
    return actors.map((actor) => writesFor(actor, world)).filter((writes) => writes.length > 0);
  });
}

const stale = new Set<string>();
const queue = pLimit(1);

async function syncStaleActors(): Promise<void> {
  const uuids = [...stale];
  stale.clear();
  let due = readOnce(() => writesDue(uuids));
  if (due.length > 0 && isGmWriter() && !writer.line.isFresh) {
    // A tab that has just woken may be reading old news, and no longer be the writer.
    await writer.line.catchUp();
    due = isGmWriter() ? readOnce(() => writesDue(uuids)) : [];
  }
  const inTurn = async (writes: Write[]): Promise<void> => {
    for (const write of writes) await write();
  };
  // One that is never answered must not hold up all later icons.
  await settlesWithin(LONGEST_WAIT_MS, Promise.all(due.map(inTurn)).catch(console.error));
}

/** Updates the icons and light of these actors' tokens. The writer does so, or with no GM there whoever made the change. */
export function syncTokens(actors: readonly (Actor | null | undefined)[], userId = game.user.id): void {
  if (gmInCharge() ? !isGmWriter() : userId !== game.user.id) return;
  for (const actor of actors) if (actor?.isOwner) stale.add(actor.uuid);
  if (queue.pendingCount === 0) queue(() => afterWrites().then(syncStaleActors)).catch(console.error);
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
