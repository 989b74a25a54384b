import { on, once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { WebSocket } from "ws";
import manifest from "../../system.json";
import type { ServerMessage, TabMessage, Welcome } from "../shared/protocol.ts";
import { type PracticeServer, startServer } from "./server.ts";
import { USERS } from "./world-store.ts";

let folder: string;
let server: PracticeServer;

function start(): Promise<PracticeServer> {
  const worldFile = join(folder, "world.json");
  return startServer({
    systemFolder: folder,
    clientFolder: folder,
    worldFile,
    scenario: "starter",
  });
}

function openSocket(user: string, origin?: string): WebSocket {
  return new WebSocket(`${server.address.replace("http", "ws")}socket?user=${user}`, { origin });
}

async function joinAs(user: string) {
  const socket = openSocket(user);
  const messages = on(socket, "message");
  const next = async (): Promise<ServerMessage> => JSON.parse((await messages.next()).value[0]);
  const send = (message: TabMessage): void => socket.send(JSON.stringify(message));
  const welcome = (await next()) as Welcome;

  /** All that has arrived by the time the server answers a ping. */
  async function heard(type: ServerMessage["type"]): Promise<ServerMessage[]> {
    send({ type: "ping", requestId: 0 });
    const arrived = [await next()];
    while (arrived.at(-1)!.type !== "pong") arrived.push(await next());
    return arrived.filter((message) => message.type === type);
  }
  return { welcome, send, heard };
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), "practice-"));
  writeFileSync(join(folder, "system.json"), JSON.stringify({ ...manifest, packs: [] }));
  server = await start();
});

afterEach(async () => {
  await server.close();
  rmSync(folder, { recursive: true });
});

test("answers only its own page", async () => {
  const status = async (headers: Record<string, string>): Promise<number> =>
    (await once(get(server.address, { headers }), "response"))[0].resume().statusCode;
  expect(await status({})).toBe(200);
  expect(await status({ host: "elsewhere.invalid" })).toBe(403);
  expect(await status({ origin: "http://elsewhere.invalid" })).toBe(403);
  await expect(once(openSocket("gm", "http://elsewhere.invalid"), "open")).rejects.toThrow("401");
});

test("relays a message with its sender, to every other tab of the recipients", async () => {
  const tabs = [await joinAs("gm"), await joinAs("gm"), await joinAs("player")];
  const message = { channel: "system.x", payload: 1 };
  tabs[0].send({ type: "emit", ...message, recipients: [USERS.gm._id] });

  expect(await tabs[0].heard("emitted")).toEqual([]);
  expect(await tabs[1].heard("emitted")).toEqual([
    { type: "emitted", ...message, senderId: USERS.gm._id },
  ]);
  expect(await tabs[2].heard("emitted")).toEqual([]);
});

test("keeps the world over a restart, and has only a new one start the scenario", async () => {
  expect((await joinAs("player")).welcome.scenario).toBeUndefined();
  const gm = await joinAs("gm");
  expect(gm.welcome.scenario).toBe("starter");

  const entries = [{ _id: "scene00000000001", name: "Field" }];
  const write = { documentName: "Scene", parentUuid: null, entries, options: {} };
  gm.send({ type: "write", requestId: 1, write: { action: "create", ...write } });
  expect(await gm.heard("written")).toHaveLength(1);
  await server.close();

  server = await start();
  const { welcome } = await joinAs("gm");
  expect(welcome.world.Scene).toEqual(entries);
  expect(welcome.scenario).toBeUndefined();
});

test("names a world file that it cannot read, and leaves it alone", async () => {
  writeFileSync(join(folder, "world.json"), "{ half");
  await expect(start()).rejects.toThrow(/Cannot read the world in .*world\.json/);
  expect(readFileSync(join(folder, "world.json"), "utf8")).toBe("{ half");
});
