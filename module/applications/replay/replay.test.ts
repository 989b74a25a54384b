import { expect, test } from "vitest";
import { troop, warGame } from "../../../test/support/war-game.ts";
import { randomBattle } from "../../../test/support/random-battle.ts";
import { randomPlayer } from "../../../test/support/simple-players.ts";
import { playOut } from "../../opponent/play-out.ts";
import { MutableBoard } from "../../rules/battle/board.ts";
import { seededDice } from "../../rules/dice.ts";
import { newLog } from "../../rules/log/log.ts";
import { recordOrder } from "../../rules/log/replay.ts";
import { strengthByTurn } from "../../rules/log/strength.ts";
import { MOST, readLogFile } from "./log-file.ts";
import { momentsOf } from "./moments.ts";

const plain = (value) => JSON.parse(JSON.stringify(value));
const fileOf = (value) => new Blob([JSON.stringify(value)]);
const opened = async (file) => momentsOf(await readLogFile(file));

function recorded(seed) {
  const state = randomBattle(seededDice(seed), { turnLimit: 2 });
  const [log, twin, dice] = [newLog(state), new MutableBoard(state), seededDice(seed)];
  const player = randomPlayer(seededDice(seed + 1));
  const events = [];
  playOut(state, { a: player, b: player }, seededDice(seed), (_board, order) => {
    const { outcome, entry } = recordOrder(twin, order, { dice });
    if (outcome.refusal) return;
    log.entries.push(entry);
    events.push(...outcome.events);
  });
  return { log: plain(log), end: twin.state(), events };
}

const { log, end, events } = recorded(4);

test("a battle's moments tell every event, and end as it did", async () => {
  const moments = await opened(fileOf(log));
  expect(plain(moments.at(-1).state)).toEqual(plain(end));
  const told = moments.flatMap(({ reports }) => reports.flatMap((it) => it.events));
  expect(plain(told)).toEqual(plain(events));
  expect(moments.length).toBeLessThan(log.entries.length);
});

test("a snapshot is told as an edit only if it changes the battle", () => {
  const [first] = end.units;
  const lastCause = (snapshot) => {
    const moments = momentsOf({ ...log, entries: [...log.entries, { snapshot }] });
    return moments.at(-1).reports.at(-1).cause;
  };
  const reordered = Object.fromEntries(Object.entries(first.thisTurn).reverse());
  const stored = { id: first.id, x: first.x + 1e-14, thisTurn: reordered };
  const { type } = log.entries.at(-1).order;
  expect([plain(end), { units: [stored] }].map(lastCause)).toEqual([type, type]);
  expect(lastCause({ units: [{ id: first.id, x: first.x + 0.1 }] })).toBe("edit");
});

test("strength is read as each turn ends, and a turn that was undone is forgotten", () => {
  const start = warGame("charge", [troop("a", 20, 40), troop("b", 20, 10)]).board.state();
  const at = (turn, share) => ({
    ...start,
    battle: { ...start.battle, turn },
    units: [start.units[0], { ...start.units[1], lost: start.units[1].profile.figures * share }],
  });
  const states = [at(0, 0), at(1, 0), at(2, 0.5), at(3, 1), at(1, 0), at(2, 0.25), at(2, 0.75)];
  expect(strengthByTurn(states)).toEqual([
    { turn: 0, a: 1, b: 1 },
    { turn: 1, a: 1, b: 0.75 },
    { turn: 2, a: 1, b: 0.25 },
  ]);
});

const [unit] = log.opening.units;
const withOpening = (change) => fileOf({ ...log, opening: { ...log.opening, ...change } });
const withEntry = (entry) => fileOf({ ...log, entries: [log.entries[0], entry] });

test.each([
  ["notJson", {}, () => new Blob([JSON.stringify(log).slice(0, 900)])],
  ["notJson", {}, () => new Blob([])],
  ["notLog", {}, () => fileOf(null)],
  ["notLog", {}, () => fileOf({ format: 1, units: [] })],
  ["newer", { format: 2 }, () => fileOf({ ...log, format: 2 })],
  ["tooLarge", {}, () => new Blob([new Uint8Array(MOST.megabytes * 2 ** 20 + 1)])],
  ["tooLong", {}, () => fileOf({ ...log, entries: Array(MOST.entries + 1).fill(0) })],
  ["damaged", { place: "opening.rules" }, () => withOpening({ rules: undefined })],
  [
    "damaged",
    { place: "opening.units.0.profile.figures" },
    () => withOpening({ units: [{ ...unit, profile: { ...unit.profile, figures: 1e9 } }] }),
  ],
  ["damaged", { place: "entries.1.order.type" }, () => withEntry({ order: { type: "win" } })],
  ["misfit", { entry: 2 }, () => withEntry({ order: { type: "hold", unit: "nobody" } })],
  ["misfit", { entry: 2 }, () => withEntry({ snapshot: { units: [{ id: "half a unit" }] } })],
])("a file is refused as %s %o", async (reason, values, file) => {
  await expect(opened(file())).rejects.toMatchObject({ reason, values });
});

test("a log that an editor saved with a byte order mark opens", async () => {
  const file = new Blob(["\ufeff", JSON.stringify({ ...log, name: "河口" }, null, 2)]);
  expect((await readLogFile(file)).name).toBe("河口");
});
