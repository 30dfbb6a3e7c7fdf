import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { reasonOf } from "../shared/objects.ts";
import { SYSTEM_ID } from "../shared/protocol.ts";
import { findSeat } from "../shared/seats.ts";
import { handleJoinRequest } from "./join.ts";
import { readModuleId } from "./manifests.ts";
import { Room } from "./room.ts";

export interface TableOptions {
  port: number;
  systemDir: string;
  pageDir: string;
  /** Holds `<pack name>.json`, an array of document sources, for each pack in the manifest. */
  packDir?: string;
  /** Folders that each hold a `module.json`. A page activates the modules that its `&modules=` parameter names. */
  moduleDirs?: string[];
  /** Without it, worlds last as long as the server. */
  saveDir?: string;
}

export interface RunningTable {
  url: string;
  close: () => Promise<void>;
}

/** Example: `localhost:30001` */
const LOCAL_HOST = /^(localhost|127\.0\.0\.1):\d+$/;
/** A name that is safe as a file's name. Example: `duel-2` */
const WORLD_NAME = /^[\w-]{1,64}$/;

/** Seats have no passwords, so only the table's own page may connect. */
const fromOwnPage = ({ headers }: IncomingMessage): boolean =>
  LOCAL_HOST.test(headers.host ?? "") && headers.origin === `http://${headers.host}`;

export async function serve(options: TableOptions): Promise<RunningTable> {
  const { port, systemDir, pageDir, packDir, moduleDirs = [], saveDir } = options;
  const folders = {
    [`/systems/${SYSTEM_ID}/`]: systemDir,
    ...Object.fromEntries(moduleDirs.map((folder) => [`/modules/${readModuleId(folder)}/`, folder])),
    "/packs/": packDir,
    "/": pageDir,
  };
  const mounts = Object.entries(folders).flatMap(([prefix, folder]) =>
    folder ? [{ prefix, send: sirv(folder, { dev: true, etag: true }) }] : [],
  );
  const rooms = new Map<string, Room>();
  const server = createServer((request, response) => {
    if (handleJoinRequest(request, response, rooms, systemDir)) return;
    const url = request.url ?? "/";
    const mount = mounts.find(({ prefix }) => url.startsWith(prefix));
    if (!mount) return void response.writeHead(404).end();
    request.url = url.slice(mount.prefix.length - 1);
    mount.send(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const hub = new WebSocketServer({ server, verifyClient: ({ req }: { req: IncomingMessage }) => fromOwnPage(req) });
  hub.on("connection", (page, request) => {
    page.on("error", () => page.terminate());
    const query = new URLSearchParams(request.url?.split("?")[1]);
    const name = query.get("world") ?? "";
    const user = findSeat(query.get("user"));
    if (!user || !WORLD_NAME.test(name)) return page.close(1008, "A world's name is letters, digits and dashes.");
    try {
      const room = rooms.get(name) ?? new Room(name, { systemDir, packDir, saveDir });
      rooms.set(name, room);
      room.join(page, user);
    } catch (error) {
      console.error(`The world "${name}" cannot be read: ${reasonOf(error)}`);
      page.close(1011, "This world cannot be read.");
    }
  });

  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" && address ? address.port : port}`,
    async close() {
      for (const page of hub.clients) page.terminate();
      hub.close();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
