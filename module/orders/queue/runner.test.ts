import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FakeTable, type Tab } from "../../../test/support/fake-table.ts";
import { FORMAT } from "../../data/migrations/format.ts";

const DONE = { done: true };
/** The ledger, the three documents and the card, and the ledger again. */
const WRITES = [1, 2, 3, 4, 5, 6];

let table: FakeTable;

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, "warn").mockImplementation(() => {});
  table = new FakeTable();
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

async function wound(tab: Tab, hits: number, seconds = 0.5) {
  const answer = tab.send("wound", hits);
  await pass(seconds);
  return Promise.race([answer, "unanswered"]);
}

function expectWhole(lost: number, cards: number): void {
  expect(table.state).toEqual({ lost: [lost, lost, lost], cards, pending: false });
}

function closeAfter(tab: Tab, writes: number): void {
  tab.afterWrite = () => void (--writes || table.close(tab));
}

function refuse(tab: Tab, matches: (name: string) => boolean): void {
  tab.beforeWrite = (name) => {
    if (matches(name)) throw new Error("The server refused the write.");
  };
}

test("two GMs, and one GM in two tabs, carry out each order once, whoever leaves", async () => {
  const tabs = [await table.join("gm"), await table.join("gm2"), await table.join("gm")];
  const [first, other, second] = tabs;
  const answers = Promise.all(tabs.map((tab, at) => tab.send("wound", 10 ** at)));
  await pass(1);
  expect(await answers).toEqual([DONE, DONE, DONE]);
  expectWhole(111, 3);

  // The tab that runs the orders goes in mid-order, and its user stays connected.
  closeAfter(second, 2);
  expect(await wound(other, 6, 5)).toEqual(DONE);
  expectWhole(117, 4);

  table.close(other);
  expect(await wound(first, 1, 5)).toEqual(DONE);
  expectWhole(118, 5);
  expect(table.deciders).toEqual([2, 2, 2, 2, 0]);
});

test("an Assistant GM who may not change settings leaves the orders to the GM", async () => {
  const gm = await table.join("gm");
  const assistant = await table.join("assistant");
  expect(await wound(assistant, 1)).toEqual(DONE);
  expect(table.deciders).toEqual([0]);
  table.close(gm);
  expect(await wound(assistant, 1)).toEqual({ fault: "noGamemaster" });
  expectWhole(1, 1);
});

test.each(WRITES)("a reloaded tab finishes an order that was cut off at write %i", async (at) => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  closeAfter(gm, at);
  const answer = player.send("wound", 6);
  await pass(2);
  expect(gm.cutOff).toBe(true);
  await table.join("gm");
  await pass(2);
  expect(await answer).toEqual(DONE);
  expectWhole(6, 1);
});

test("another tab finishes an abandoned order that nobody asks for", async () => {
  await table.join("gm");
  const second = await table.join("gm");
  closeAfter(second, 2);
  await wound(second, 6, 7);
  expect(table.state).toEqual({ lost: [6, 0, 0], cards: 0, pending: true });
  await pass(2);
  expectWhole(6, 1);
});

test.each([1, 2, 3, 4])("an order is taken back whole if write %i is refused", async (at) => {
  const gm = await table.join("gm");
  refuse(gm, () => --at === 0);
  expect(await wound(gm, 6)).toEqual({ fault: "writeFailed" });
  expectWhole(0, 0);
  expect(await wound(gm, 6)).toEqual(DONE);
  expectWhole(6, 1);
});

test("an order stands if only its card, or the clearing of the ledger, is refused", async () => {
  const gm = await table.join("gm");
  refuse(gm, (name) => name === "ChatMessage");
  expect(await wound(gm, 1)).toEqual(DONE);
  expectWhole(1, 0);
  let writes = WRITES.length;
  refuse(gm, () => --writes === 0);
  expect(await wound(gm, 6)).toEqual(DONE);
  expect(table.state.pending).toBe(true);
  expect(await wound(gm, 1)).toEqual(DONE);
  expectWhole(8, 2);
});

test("a tab whose write hangs says so and gives way, and its late write is dropped", async () => {
  await table.join("gm2");
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  gm.beforeWrite = () => new Promise((resolve) => setTimeout(resolve, 60_000));
  expect(await wound(player, 6, 40)).toEqual(DONE);
  expect(gm.problems).toEqual(["hanging"]);
  expect(await wound(player, 1, 30)).toEqual(DONE);
  expect(await wound(player, 2)).toEqual(DONE);
  expectWhole(9, 3);
});

test("a double click is one order, and a later click is another", async () => {
  await table.join("gm");
  const player = await table.join("player");
  expect(await Promise.all([wound(player, 1), player.send("wound", 1)])).toEqual([DONE, DONE]);
  expectWhole(1, 1);
  expect(await wound(player, 1)).toEqual(DONE);
  expectWhole(2, 2);
});

test("a player is told when no GM answers, and takes no answer from another player", async () => {
  const gm = await table.join("gm");
  const [player, cheat] = [await table.join("player"), await table.join("player")];
  cheat.channel.listeners.push(({ type, id }) => {
    if (type === "order") cheat.channel.tellAll({ type: "answer", id, answer: DONE });
  });
  gm.cutOff = true;
  expect(await wound(player, 1, 21)).toEqual({ fault: "noAnswer" });
  table.close(gm);
  expect(await wound(player, 1)).toEqual({ fault: "noGamemaster" });
  expectWhole(0, 0);
});

test("an unknown kind, or a handler that throws, does not stop the queue", async () => {
  const error = vi.spyOn(console, "error").mockImplementation(() => {});
  const gm = await table.join("gm");
  expect(await gm.send("dance", 1)).toEqual({ fault: "malformed" });
  expect(await wound(gm, -1)).toEqual({ fault: "broken" });
  expect(await wound(gm, 1)).toEqual(DONE);
  expect(error).toHaveBeenCalledOnce();
});

test("a newer release's world is never written to", async () => {
  table.format = FORMAT + 1;
  const gm = await table.join("gm");
  expect(await wound(gm, 1)).toEqual({ fault: "newerData" });
  expectWhole(0, 0);
  expect(table.users[0]._source).toEqual({});
});

test("a half-written order comes before a migration, and new orders wait for its end", async () => {
  const before = await table.join("gm");
  closeAfter(before, 2);
  await wound(before, 6);
  table.format = FORMAT - 1;
  const gm = await table.join("gm");
  gm.beforeWrite = (name) => name === "Migration" && new Promise((it) => setTimeout(it, 25_000));
  const answer = (await table.join("player")).send("wound", 1);
  await pass(24);
  expectWhole(6, 1);
  expect(table.format).toBe(FORMAT - 1);
  await pass(2);
  expect(await answer).toEqual(DONE);
  expectWhole(7, 2);
});

test("a failed migration is reported once, stops orders, and is tried by the next tab", async () => {
  table.format = FORMAT - 1;
  const gm = await table.join("gm");
  refuse(gm, (name) => name === "Migration");
  expect(await wound(gm, 1)).toEqual({ fault: "olderData" });
  expect(await wound(gm, 1)).toEqual({ fault: "olderData" });
  expect(gm.problems).toEqual(["olderData"]);
  expectWhole(0, 0);

  // The second GM is cut off just as the migration starts, and the first reloads.
  table.close(gm);
  table.close(await table.join("gm2"));
  await pass(1);
  expect(table.format).toBe(FORMAT - 1);
  expect(await wound(await table.join("gm"), 1)).toEqual(DONE);
  expect(table.format).toBe(FORMAT);
});

test("the tab that runs the orders sends its own, and their answers, to nobody", async () => {
  const [gm, player] = [await table.join("gm"), await table.join("player")];
  const heard: string[] = [];
  player.channel.listeners.push(({ type }) => heard.push(type));
  expect(await wound(gm, 1)).toEqual(DONE);
  expect(heard).toEqual([]);
  expect(await wound(player, 2)).toEqual(DONE);
  expect(heard).toEqual(["order", "answer"]);
});
