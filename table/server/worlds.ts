import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "valibot";
import dawn from "../seed/dawn.json" with { type: "json" };
import duel from "../seed/duel.json" with { type: "json" };
import { type Data, dataOf, listOf, merge, randomID } from "../shared/objects.ts";
import { CHILD_FIELDS } from "../shared/operations.ts";
import { World } from "../shared/protocol.ts";
import { isGM, OWNERSHIP, ownershipLevel, SEATS } from "../shared/seats.ts";
import { BUILT } from "./folders.ts";

/** A world starts from the seed with which its name begins, or else empty. */
const SEEDS = { duel, dawn };

export interface WorldFolders {
  packDir?: string;
  saveDir?: string;
}

/** A seed's actor that names a `pack` is the one with its id in that compendium, with the seed's changes. */
function completeActor({ pack, ...changes }: Data, packDir: string): Data {
  if (typeof pack !== "string") return changes;
  const sources = listOf(JSON.parse(readFileSync(join(packDir, `${pack}.json`), "utf8")));
  const source = sources.find(({ _id }) => _id === changes._id);
  if (!source) throw new Error(`The compendium "${pack}" has no actor "${String(changes._id)}"`);
  return merge(source, changes);
}

function assignIds(parentName: string, holder: Data): void {
  for (const [name, field] of Object.entries(CHILD_FIELDS[parentName] ?? {})) {
    for (const source of listOf(holder[field])) {
      source._id ??= randomID();
      assignIds(name, source);
    }
  }
}

/**
 * Builds a world from its seed, filling in ids, each token's data from its actor, and each combatant's from its token.
 */
export function newWorld(name: string, packDir = BUILT.packDir): World {
  const seed = Object.entries(SEEDS).find(([key]) => name.startsWith(key))?.[1];
  const world = parse(World, structuredClone(seed ?? {}));
  world.actors = world.actors.map((actor) => completeActor(actor, packDir));
  const scene = world.scenes[0] ?? { name: "Practice ground" };
  world.scenes[0] = scene;
  scene.active = true;
  assignIds("World", world);

  const tokens = listOf(scene.tokens).map((token) => {
    const actor = dataOf(world.actors.find(({ _id }) => _id === token.actorId));
    return merge(merge({ name: actor.name, texture: { src: actor.img } }, dataOf(actor.prototypeToken)), token);
  });
  scene.tokens = tokens;
  for (const combat of world.combats) {
    combat.scene ??= scene._id;
    combat.active ??= combat === world.combats[0];
    for (const combatant of listOf(combat.combatants)) {
      combatant.sceneId ??= scene._id;
      combatant.actorId ??= tokens.find(({ _id }) => _id === combatant.tokenId)?.actorId;
    }
  }
  world.users = Object.values(SEATS).map((seat) => {
    const owned = world.actors.find((actor) => ownershipLevel(actor.ownership, seat._id) === OWNERSHIP.OWNER);
    return { ...seat, character: isGM(seat) ? null : (owned?._id ?? null) };
  });
  return world;
}

export function loadWorld(name: string, { packDir, saveDir }: WorldFolders): World {
  const file = saveDir && join(saveDir, `${name}.json`);
  return file && existsSync(file) ? parse(World, JSON.parse(readFileSync(file, "utf8"))) : newWorld(name, packDir);
}

export function saveWorld(name: string, world: World, saveDir?: string): void {
  if (!saveDir) return;
  const file = join(saveDir, `${name}.json`);
  mkdirSync(saveDir, { recursive: true });
  writeFileSync(`${file}.part`, JSON.stringify(world));
  renameSync(`${file}.part`, file);
}
