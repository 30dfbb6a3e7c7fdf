import { type Data, dataOf, getProperty, listOf } from "../shared/objects.ts";
import { resolveUuid, WORLD_TIME } from "../shared/operations.ts";
import type { Operation, World, Write } from "../shared/protocol.ts";
import { isGM, OWNERSHIP, ownershipLevel, type Seat } from "../shared/seats.ts";
import { tokenActor } from "../shared/token-delta.ts";

const hasOnlyKeys = (entry: Data, keys: string[]): boolean =>
  Object.keys(entry).every((key) => key === "_id" || keys.includes(key));

/** A permission that has been granted to a user or withheld from them, whatever their role. */
const permissionOf = ({ users }: World, userId: string, permission: string): unknown =>
  getProperty(
    users.find(({ _id }) => _id === userId),
    `permissions.${permission}`,
  );

function combatantActor(world: World, combatant: Data): Data | undefined {
  const token = world.scenes.flatMap((scene) => listOf(scene.tokens)).find(({ _id }) => _id === combatant.tokenId);
  return token ? tokenActor(world.actors, token) : world.actors.find(({ _id }) => _id === combatant.actorId);
}

function playerMayWrite(
  world: World,
  userId: string,
  { action, documentName, parent }: Operation,
  entry: Data,
): boolean {
  const owns = (source?: Data): boolean => ownershipLevel(source?.ownership, userId) >= OWNERSHIP.OWNER;
  const uuid = `${parent ? `${parent}.` : ""}${documentName}.${String(entry._id)}`;
  const parts = resolveUuid(world, action === "create" ? parent : uuid);
  const target = action === "create" ? entry : dataOf(parts.at(-1)?.source);
  if (documentName === "Actor" && action === "create" && parent === null) {
    return permissionOf(world, userId, "ACTOR_CREATE") === true && owns(entry);
  }
  switch (documentName) {
    case "User":
      return action === "update" && entry._id === userId && hasOnlyKeys(entry, ["hotbar"]);
    case "Macro":
      if (entry.type === "script" && permissionOf(world, userId, "MACRO_SCRIPT") === false) return false;
      return owns(target) && (entry.author ?? userId) === userId;
    case "ChatMessage":
      return target.author === userId && (entry.author ?? userId) === userId;
    case "Combat":
      return action === "update" && hasOnlyKeys(entry, ["round", "turn"]);
    case "Combatant":
      if (!owns(combatantActor(world, target))) return false;
      return action !== "update" || hasOnlyKeys(entry, ["initiative", "flags", "defeated", "system"]);
    case "Token":
      return action === "update" && owns(tokenActor(world.actors, target));
    case "Actor":
    case "Item":
    case "ActiveEffect":
    case "RollTable":
    case "TableResult":
      if (action === "update" ? "ownership" in entry : parent === null) return false;
      return owns(parts.find(({ name }) => ["Actor", "Item", "RollTable"].includes(name))?.source);
    default:
      return false;
  }
}

/** Throws when Foundry would not let this user make the write. */
export function checkPermission(world: World, user: Seat, write: Write): void {
  if (write.kind === "setting") {
    if (isGM(user) && (write.key === WORLD_TIME || permissionOf(world, user._id, "SETTINGS_MODIFY") !== false)) return;
    throw new Error(`${user.name} lacks permission to change the setting ${write.key}`);
  }
  if (isGM(user)) return;
  const { operation } = write;
  if (operation.data.every((entry) => playerMayWrite(world, user._id, operation, entry))) return;
  throw new Error(`${user.name} lacks permission to ${operation.action} this ${operation.documentName}`);
}
