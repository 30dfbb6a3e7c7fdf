import { parse } from "valibot";
import type { WebSocket } from "ws";
import { reasonOf } from "../shared/objects.ts";
import { applyOperation } from "../shared/operations.ts";
import { FromPage, type FromServer, type World, type Write } from "../shared/protocol.ts";
import { isGM, type Seat } from "../shared/seats.ts";
import { sanitizeHtmlFields } from "./html-fields.ts";
import { type DocumentTypes, readDocumentTypes } from "./manifests.ts";
import { checkPermission } from "./permissions.ts";
import { loadWorld, newWorld, saveWorld, type WorldFolders } from "./worlds.ts";

export interface RoomFolders extends WorldFolders {
  systemDir: string;
}

/** One world and the pages that have it open. Handlers are synchronous, so writes happen one at a time. */
export class Room {
  #world: World;
  #documentTypes: DocumentTypes | undefined;
  readonly #pages = new Map<WebSocket, Seat>();

  constructor(
    readonly name: string,
    readonly folders: RoomFolders,
    world = loadWorld(name, folders),
  ) {
    this.#world = world;
  }

  get users(): World["users"] {
    return this.#world.users;
  }

  join(page: WebSocket, user: Seat): void {
    if (!this.online.includes(user._id)) this.#send({ type: "presence", userId: user._id, active: true });
    this.#pages.set(page, user);
    // Foundry sends combats in the order of their ids, not of their creation.
    const combats = this.#world.combats.toSorted((a, b) => (String(a._id) < String(b._id) ? -1 : 1));
    this.#send({ type: "welcome", world: { ...this.#world, combats }, online: this.online, time: performance.now() }, [
      page,
    ]);
    page.on("message", (text) => {
      try {
        this.#onMessage(page, user, parse(FromPage, JSON.parse(String(text))));
      } catch (error) {
        console.error(`Dropped ${user.name} from "${this.name}": ${reasonOf(error)}`);
        page.close();
      }
    });
    page.on("close", () => {
      this.#pages.delete(page);
      if (!this.online.includes(user._id)) this.#send({ type: "presence", userId: user._id, active: false });
    });
  }

  get online(): string[] {
    return [...this.#pages.values()].map((user) => user._id);
  }

  #send(message: FromServer, pages: Iterable<WebSocket> = this.#pages.keys()): void {
    const text = JSON.stringify(message);
    for (const page of pages) page.send(text);
  }

  #onMessage(page: WebSocket, user: Seat, message: FromPage): void {
    if (message.type === "write") this.#write(page, user, message.id, message.write);
    else if (message.type === "time") this.#send({ type: "time", id: message.id, time: performance.now() }, [page]);
    else if (message.type === "socket") {
      const others = [...this.#pages.keys()].filter((other) => other !== page);
      this.#send({ type: "socket", data: message.data, userId: user._id }, others);
    } else if (isGM(user)) {
      this.#world = newWorld(this.name, this.folders.packDir);
      saveWorld(this.name, this.#world, this.folders.saveDir);
      this.#send({ type: "reset" });
    }
  }

  #write(page: WebSocket, user: Seat, id: string, write: Write): void {
    try {
      checkPermission(this.#world, user, write);
      if (write.kind === "setting") this.#world.settings[write.key] = write.value;
      else {
        this.#documentTypes ??= readDocumentTypes(this.folders.systemDir);
        sanitizeHtmlFields(this.#documentTypes, this.#world, write.operation);
        applyOperation(this.#world, write.operation);
      }
    } catch (error) {
      this.#send({ type: "refused", id, reason: reasonOf(error) }, [page]);
      return;
    }
    this.#send({ type: "written", id, write, userId: user._id });
    saveWorld(this.name, this.#world, this.folders.saveDir);
  }
}
