import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import type { Manifest } from "../shared/protocol.ts";
import { COMPILED_TEMPLATES } from "../shared/templates.ts";
import type { World } from "../shared/world.ts";
import { type Pack, readPack } from "./packs.ts";
import { page, PLACEHOLDER_ICON } from "./page.ts";
import { Session } from "./session.ts";
import { templatesModule } from "./templates.ts";
import { WorldStore } from "./world-store.ts";

export interface ServerOptions {
  /** The built system: the folder that Foundry would load. */
  systemFolder: string;
  /** The practice table's own built script and styles. */
  clientFolder: string;
  port?: number;
  /** One path segment that the whole table is served under. */
  routePrefix?: string;
  /** Without a file the world is kept in memory only. */
  worldFile?: string;
  world?: World;
  /** The scenario that a world without scenes opens on. */
  scenario?: string;
  /** The two folders will not change, so packs are read once and browsers may keep every file. */
  immutable?: boolean;
}

export interface PracticeServer {
  address: string;
  session: Session;
  close(): Promise<void>;
}

type Route = (request: IncomingMessage, response: ServerResponse) => void;

const LOOPBACK = "127.0.0.1";

const packCache = new Map<string, Pack[]>();

/** Another site's page must not reach the table, whether directly or by rebinding its name. */
function isFromOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = [LOOPBACK, "localhost"].map(
    (name) => new URL(`http://${name}:${socket.localPort}`),
  );
  return hosts.some((own) => own.host === host && (!origin || own.origin === origin));
}

function reply(status: number, type: string, body: string): Route {
  return (_, response) => {
    response.writeHead(status, { "content-type": `${type}; charset=utf-8` }).end(body);
  };
}

function templates(systemId: string, { systemFolder, immutable }: ServerOptions): Route {
  return (request, response) => {
    response.setHeader("cache-control", immutable ? "max-age=3600, immutable" : "no-cache");
    reply(200, "text/javascript", templatesModule(systemFolder, systemId))(request, response);
  };
}

function router(root: string, manifest: Manifest, packs: Pack[], options: ServerOptions): Route {
  const icon = reply(200, "image/svg+xml", PLACEHOLDER_ICON);
  const files = new Map<string, Route>([
    ["", reply(200, "text/html", page(manifest))],
    [COMPILED_TEMPLATES, templates(manifest.id, options)],
    ["icons/svg/mystery-man.svg", icon],
    ["icons/svg/item-bag.svg", icon],
  ]);
  for (const { listing, documents } of packs) {
    files.set(`packs/${listing.metadata.name}`, (request, response) =>
      reply(200, "application/json", JSON.stringify(documents))(request, response),
    );
  }
  const caching = options.immutable ? { maxAge: 3600, immutable: true } : { dev: true, etag: true };
  const serve = (folder: string): Route => sirv(folder, { ...caching, extensions: [] });
  const folders: [string, Route][] = [
    [`${root}systems/${manifest.id}/`, serve(options.systemFolder)],
    [`${root}practice/`, serve(options.clientFolder)],
  ];
  const notFound = reply(404, "text/plain", "Not found.");

  return (request, response) => {
    if (!isFromOwnPage(request)) return reply(403, "text/plain", "Forbidden.")(request, response);
    const [path] = request.url!.split("?");
    const [start, folder] = folders.find(([start]) => path.startsWith(start)) ?? [];
    if (folder) return folder(Object.assign(request, { url: path.replace(start!, "/") }), response);
    const file = path.startsWith(root) ? files.get(path.slice(root.length)) : undefined;
    (file ?? notFound)(request, response);
  };
}

export async function startServer(options: ServerOptions): Promise<PracticeServer> {
  const { systemFolder, port = 0, routePrefix } = options;
  const manifest = JSON.parse(readFileSync(join(systemFolder, "system.json"), "utf8")) as Manifest;
  const packs =
    packCache.get(systemFolder) ??
    (await Promise.all(manifest.packs.map((pack) => readPack(systemFolder, pack))));
  if (options.immutable) packCache.set(systemFolder, packs);
  const store = new WorldStore(options.worldFile, options.world);
  const listings = packs.map(({ listing }) => listing);
  const session = new Session(store, manifest, listings, options.scenario);

  const root = routePrefix ? `/${routePrefix}/` : "/";
  const server = createServer(router(root, manifest, packs, options));
  await once(server.listen(port, LOOPBACK), "listening").catch((error: Error) => {
    store.close();
    throw error;
  });
  const sockets = new WebSocketServer({
    server,
    path: `${root}socket`,
    verifyClient: ({ req }: { req: IncomingMessage }) => isFromOwnPage(req),
  });
  sockets.on("connection", (socket, request) => {
    session.join(socket, new URLSearchParams(request.url!.split("?")[1]));
  });

  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${root}`,
    session,
    async close(): Promise<void> {
      for (const tab of session.tabs) session.drop(tab);
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      store.close();
      await closed;
    },
  };
}
