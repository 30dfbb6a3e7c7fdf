import { readFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import sirv from "sirv";
import { createLogger, createServer, normalizePath, type Connect, type Logger } from "vite";
import { getProperty } from "../../table/shared/objects.ts";
import { SYSTEM_ID } from "../../table/shared/protocol.ts";

export interface DevOptions {
  port: number;
  /** A Foundry or a practice table. Its path, if it has one, is Foundry's route prefix. */
  host: URL;
  systemDir: string;
  /** Resolves when no build is rewriting the files. */
  settled: () => Promise<void>;
}

export interface DevServer {
  url: string;
  /** Hears of each file that is added, changed or removed, by its path in the repository. */
  onChange: (hear: (path: string) => void) => void;
  reload: () => void;
  showError: (message: string) => void;
  close: () => Promise<void>;
}

const SCRIPT = `/${SYSTEM_ID}.js`;

/** Everything but Vite's own client and socket. */
const THE_HOSTS_PATHS = "^/(?!@|node_modules/vite/)";

/** The host's pages are not ours to edit, so our script brings Vite's client, which reloads them. */
function systemFiles(systemDir: string): Connect.NextHandleFunction {
  const send = sirv(systemDir, { dev: true, etag: true });
  return (request, response, next) => {
    if (request.url?.split("?")[0] !== SCRIPT) return send(request, response);
    readFile(join(systemDir, SCRIPT), "utf8").then((script) => {
      response.writeHead(200, { "Content-Type": "text/javascript; charset=utf-8", "Cache-Control": "no-store" });
      response.end(`${script}\nimport("/@vite/client");\n`);
    }, next);
  };
}

/** Vite prints a stack for each socket that a reloading page drops, and for each request while the host is down. */
function quietLogger(host: URL): Logger {
  const logger = createLogger("warn", { allowClearScreen: false });
  return {
    ...logger,
    error(message, options) {
      const code = getProperty(options, "error.code");
      if (code === "ECONNREFUSED") logger.error(`Nothing answers at ${host.origin}. Is Foundry running?`);
      else if (code !== "ECONNRESET" && code !== "EPIPE") logger.error(message, options);
    },
  };
}

/** A proxy in front of the host, for HTTP and WebSocket, that answers for our system's folder itself. */
export async function serveInFront({ port, host, systemDir, settled }: DevOptions): Promise<DevServer> {
  const prefix = host.pathname.replace(/\/$/, "");
  const vite = await createServer({
    configFile: false,
    appType: "custom",
    publicDir: false,
    customLogger: quietLogger(host),
    optimizeDeps: { noDiscovery: true },
    server: {
      host: "127.0.0.1",
      port,
      strictPort: true,
      ws: { path: "/@reload" },
      watch: { ignored: [resolve("build"), systemDir] },
      proxy: { [THE_HOSTS_PATHS]: { target: host.origin, ws: true } },
    },
    plugins: [
      {
        name: "system-files",
        configureServer({ middlewares }) {
          middlewares.use((_request, _response, next) => void settled().then(() => next()));
          middlewares.use(`${prefix}/systems/${SYSTEM_ID}`, systemFiles(systemDir));
        },
      },
    ],
  });
  try {
    await vite.listen();
  } catch (error) {
    await vite.close();
    throw error;
  }
  return {
    url: new URL(`${prefix}/`, vite.resolvedUrls?.local[0]).href,
    onChange: (hear) => void vite.watcher.on("all", (_event, path) => hear(normalizePath(relative(".", path)))),
    reload: () => vite.ws.send({ type: "full-reload" }),
    showError: (message) => vite.ws.send({ type: "error", err: { message, stack: "" } }),
    close: () => vite.close(),
  };
}
