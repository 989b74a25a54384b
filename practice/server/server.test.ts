import { on, once } from "node:events";
import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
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

function start(name = "world.json"): Promise<PracticeServer> {
  const worldFile = join(folder, name);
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

const entries = [{ _id: "scene00000000001", name: "Field" }];
const CREATE_SCENE: TabMessage = {
  type: "write",
  requestId: 1,
  write: { action: "create", documentName: "Scene", parentUuid: null, entries, options: {} },
};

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

  gm.send(CREATE_SCENE);
  expect(await gm.heard("written")).toHaveLength(1);
  await server.close();

  server = await start();
  const { welcome } = await joinAs("gm");
  expect(welcome.world.Scene).toEqual(entries);
  expect(welcome.scenario).toBeUndefined();
});

test("names a world file that it cannot read, and leaves it alone", async () => {
  await server.close();
  writeFileSync(join(folder, "world.json"), "{ half");
  await expect(start()).rejects.toThrow(/Cannot read the world in .*world\.json/);
  expect(readFileSync(join(folder, "world.json"), "utf8")).toBe("{ half");
});

test("refuses a second table on the same world, under any name", async () => {
  symlinkSync(join(folder, "world.json"), join(folder, "link.json"));
  for (const name of ["world.json", "link.json"]) {
    await expect(start(name)).rejects.toThrow(
      `Another practice table is using ${join(folder, name)}`,
    );
  }
});

test("writes through a link, even one to a file that is yet to be made", async () => {
  await server.close();
  symlinkSync(join(folder, "kept.json"), join(folder, "link.json"));
  server = await start("link.json");
  const gm = await joinAs("gm");
  gm.send(CREATE_SCENE);
  await gm.heard("written");
  await server.close();
  expect(lstatSync(join(folder, "link.json")).isSymbolicLink()).toBe(true);
  expect(JSON.parse(readFileSync(join(folder, "kept.json"), "utf8")).Scene).toEqual(entries);
});

test("does not start on a world that it could not write", async () => {
  mkdirSync(join(folder, "folder"));
  await expect(start("folder")).rejects.toThrow(
    /Cannot keep the world in .*folder: it is not a file/,
  );
  await expect(start("system.json/world.json")).rejects.toThrow("Cannot keep the world in");
});

test("refuses a change while the world cannot be written, and goes on", async () => {
  const gm = await joinAs("gm");
  rmSync(join(folder, "world.json"));
  gm.send(CREATE_SCENE);
  expect(await gm.heard("refused")).toMatchObject([
    { reason: expect.stringContaining("Cannot keep") },
  ]);
  writeFileSync(join(folder, "world.json"), "");
  gm.send(CREATE_SCENE);
  expect(await gm.heard("written")).toHaveLength(1);
});
