import { expect, test } from "vitest";
import { randomBattle } from "../../../test/support/random-battle.ts";
import { playOut } from "../../opponent/play-out.ts";
import { randomPlayer } from "../../../test/support/simple-players.ts";
import { MutableBoard } from "../battle/board.ts";
import { seededDice } from "../dice.ts";
import { newLog } from "./log.ts";
import { recordOrder, replay } from "./replay.ts";
import { snapshotOf, withSnapshot } from "./snapshot.ts";

const asFile = (value) => JSON.parse(JSON.stringify(value));

/** A random battle, with a twin that records each of its orders. */
function recorded(seed) {
  const state = randomBattle(seededDice(seed), { turnLimit: 3 });
  const [log, twin, dice] = [newLog(state), new MutableBoard(state), seededDice(seed)];
  const player = randomPlayer(seededDice(seed + 1));
  const end = playOut(state, { a: player, b: player }, seededDice(seed), (_board, order) => {
    const { outcome, entry } = recordOrder(twin, order, { dice });
    if (!outcome.refusal) log.entries.push(entry);
  });
  return { log: asFile(log), end: asFile(end.state()) };
}

test.each([1, 2, 3])("battle %i replays from its file to the same state", (seed) => {
  const { log, end } = recorded(seed);
  expect(end.battle.result).not.toBeNull();
  expect(asFile(replay(log).state())).toEqual(end);
});

test("a snapshot holds only what differs, and keeps the units' order", () => {
  const before = randomBattle(seededDice(1));
  const [first, second, , ...rest] = before.units;
  const units = [second, { ...first, lost: 2 }, ...rest, { ...first, id: "late" }];
  const after = { ...before, battle: { ...before.battle, turnLimit: 2 }, units };
  expect(snapshotOf(before, asFile(before))).toBeUndefined();
  expect(snapshotOf(before, after)).toEqual({
    battle: after.battle,
    unitIds: units.map(({ id }) => id),
    units: [{ id: first.id, lost: 2 }, units.at(-1)],
  });
  expect(withSnapshot(before, snapshotOf(before, after))).toEqual(after);
  expect(withSnapshot(randomBattle(seededDice(2)), snapshotOf(undefined, after))).toEqual(after);
});

test("a log that does not fit is refused with its entry and the cause", () => {
  const { log } = recorded(1);
  const at = log.entries.findIndex(({ dice }) => dice);
  const { dice } = log.entries[at];
  const replaying = (change) => () =>
    replay({ ...log, entries: log.entries.with(at, { ...log.entries[at], ...change }) });
  expect(replaying({ dice: [] })).toThrow(`entry ${at + 1}: it has too few dice`);
  expect(replaying({ dice: [...dice, 1] })).toThrow("too many dice");
  expect(replaying({ dice: dice.with(0, 99) })).toThrow("cannot roll 99");
  expect(replaying({ order: { type: "hold", unit: "nobody" } })).toThrow("refused (noSuchUnit)");
  expect(() => replay({ ...log, format: 2 })).toThrow("format 2");
});
