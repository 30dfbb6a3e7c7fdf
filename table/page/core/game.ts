import { WORLD_TIME } from "../../shared/operations.ts";
import type { Actor } from "../documents/actor.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import type { Combat } from "../documents/combat.ts";
import type { Folder } from "../documents/folder.ts";
import type { Item } from "../documents/item.ts";
import type { Macro } from "../documents/macro.ts";
import type { Pack } from "../documents/pack.ts";
import type { RollTable } from "../documents/roll-table.ts";
import type { Scene } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import { Collection } from "./collection.ts";
import { askTheTime, request, send, serverTime, worldData } from "./connection.ts";
import { i18n } from "./i18n.ts";
import { keybindings } from "./keybindings.ts";
import { manifest, type PackageManifest } from "./manifest.ts";
import { generation, seat } from "./seat.ts";
import { settings } from "./settings.ts";
import { strict } from "./strict.ts";
import { WorldCollection } from "./world-collection.ts";

class Users extends Collection<User> {
  get activeGM(): User | null {
    return this.find((user) => user.active && user.isGM) ?? null;
  }
}

class CollectionWithActive<T extends { active: boolean }> extends Collection<T> {
  get active(): T | undefined {
    return this.find((entry) => entry.active);
  }
}

export const socketListeners: ((data: unknown, senderId: string) => unknown)[] = [];

function checkChannel(channel: string): void {
  if (!manifest.socket) throw new Error('system.json needs "socket": true');
  if (channel !== `system.${manifest.id}`) throw new Error(`"${channel}" is not this system's socket`);
}

const socket = {
  on(channel: string, listener: (typeof socketListeners)[number]): void {
    checkChannel(channel);
    socketListeners.push(listener);
  },
  emit(channel: string, data: unknown): void {
    checkChannel(channel);
    send({ type: "socket", data });
  },
};

const time = {
  get worldTime(): number {
    return Number(worldData.settings[WORLD_TIME] ?? 0);
  },
  get serverTime(): number {
    return serverTime();
  },
  sync: askTheTime,
  async advance(seconds: number): Promise<number> {
    await request({ kind: "setting", key: WORLD_TIME, value: time.worldTime + seconds });
    return time.worldTime;
  },
};

const users = new Users();
const scenes = new CollectionWithActive<Scene>();
const combats = new CollectionWithActive<Combat>();

export const game = strict("game", {
  ready: false,
  userId: seat._id,
  users,
  actors: new WorldCollection<Actor>(),
  items: new WorldCollection<Item>(),
  scenes,
  combats,
  messages: new Collection<ChatMessage>(),
  macros: new WorldCollection<Macro>(),
  tables: new WorldCollection<RollTable>(),
  folders: new Collection<Folder>(),
  packs: new Collection<Pack>(),
  modules: new Collection<PackageManifest & { active: boolean }>(),
  system: strict("game.system", manifest),
  release: strict("game.release", { generation }),
  i18n: strict("game.i18n", i18n),
  settings: strict("game.settings", settings),
  keybindings: strict("game.keybindings", keybindings),
  socket: strict("game.socket", socket),
  time: strict("game.time", time),
  get user(): User {
    const user = users.get(seat._id);
    if (!user) throw new Error("game.user does not exist until the setup hook");
    return user;
  },
  get combat(): Combat | null {
    const here = combats.filter(({ _source }) => !_source.scene || _source.scene === scenes.active?.id);
    return here.find(({ active }) => active) ?? here.at(-1) ?? null;
  },
});
