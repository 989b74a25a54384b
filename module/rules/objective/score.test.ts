import { expect, test } from "vitest";
import { building, hero, ofType, patch, troop, warGame } from "../../../test/support/war-game.ts";
import { boardSeenBy } from "../battle/view.ts";
import { tallies } from "../turn/victory.ts";
import { completed, faultOf } from "./objective.ts";
import { scoresOf, totalOf } from "./score.ts";

function gameFor(given, units, options = {}, step = "firstMove") {
  return warGame(step, units, { objectives: given.map((it) => completed(it, units)), ...options });
}

const totals = (board) => ["a", "b"].map((side) => totalOf(scoresOf(board), side));
const ARMIES = [troop("a", 50, 70), troop("a2", 4, 70, { facing: 90 }), troop("b", 50, 30)];
const WEST = { kind: "leave", side: "a", edge: "west" };

test("turn.objectives: the higher score wins at the limit, and ground to hold scores 1", () => {
  const [south, north] = [patch(null, 45, 65, 55, 75), patch(null, 45, 25, 55, 35)];
  const given = [
    { kind: "hold", ground: north.id, score: 3 },
    { kind: "hold", ground: south.id, side: "b", score: 5 },
  ];
  const options = { ground: [south, north], groundToHold: [south.id], turn: 12 };
  const game = gameFor(given, ARMIES, options, "missile");
  expect(totals(game.board)).toEqual([1, 3]);
  const [event] = ofType(game.close(), "result");
  expect(event.result).toEqual({ winner: "b", verdict: "score" });
  expect(event.scores).toHaveLength(5);
});

test("turn.objectives: an exit is open only to those it names, and leaving by it is no harm", () => {
  const off = (game) => game.shift("a2", -8, 0);
  for (const given of [[], [{ ...WEST, side: "b" }], [{ ...WEST, unit: "a" }]]) {
    const game = gameFor(given, ARMIES);
    expect(game.refused(off(game))).toBe("offTable");
  }
  const game = gameFor([WEST, { ...WEST, share: 51 }, { ...WEST, unit: "a2" }], ARMIES);
  game.order(off(game));
  expect(scoresOf(game.board)).toMatchObject([
    { times: 1, percent: 50 },
    { times: 0 },
    { times: 1 },
  ]);
  expect(tallies(game.board).a.harm).toBe(0);
});

test("turn.objectives: a rout off the exit, or a march off another edge, is no escape", () => {
  const units = [
    troop("a", 50, 97, { presence: "fled" }),
    troop("a2", 0, 70, { facing: 90, presence: "fled", morale: "routed" }),
    troop("b", 50, 30),
  ];
  const { board } = gameFor([WEST, { kind: "keep", unit: "a" }], units);
  expect(scoresOf(board)).toMatchObject([{ percent: 0 }, { times: 0 }]);
});

test.each([
  [50, { winner: "a", verdict: "score" }, "escaped"],
  [51, { winner: "b", verdict: "broken" }, undefined],
])(
  "turn.objectives: half an army gets away and the rest dies, with %i%% asked",
  (share, result, cutShort) => {
    const game = gameFor([{ ...WEST, share }], ARMIES);
    game.order(game.shift("a2", -8, 0));
    game.board.update("a", { lost: 12 });
    const [told] = ofType(game.skipTo(2, "charge"), "result");
    expect(game.board.battle.result).toEqual(result);
    expect(told.cutShort).toBe(cutShort);
  },
);

test("turn.objectives: a decisive one wins at the turn's end, unless both sides meet one", () => {
  const units = [...ARMIES, hero("a3", 80, 80), building("b2", 80, 20, "hut")];
  const given = [
    { kind: "kill", unit: "a3", wins: true },
    { kind: "kill", unit: "b2", wins: true, score: 2 },
  ];
  const after = (...dead) => {
    const game = gameFor(given, units, {}, "missile");
    for (const id of dead) game.board.update(id, { lost: 1 });
    const [told] = ofType(game.close(), "result");
    return told && { ...game.board.battle.result, cutShort: told.cutShort };
  };
  expect(after()).toBeUndefined();
  expect(after("a3")).toEqual({ winner: "b", verdict: "decisive" });
  expect(after("a3", "b2")).toEqual({ winner: "a", verdict: "score", cutShort: "bothMet" });
});

test("turn.objectives: the score in a side's view is the same whatever lies in ambush", () => {
  const given = [{ kind: "break" }, { kind: "kill", side: "a", unit: "b2" }, { kind: "captives" }];
  const seen = [troop("a", 50, 70), troop("b", 50, 30, { lost: 6 })];
  const hidden = troop("b2", 20, 30, { presence: "ambush", captives: [{ unit: "a", figures: 2 }] });
  const { board } = gameFor(given, [...seen, hidden]);
  expect(scoresOf(boardSeenBy(board, "a"))).toEqual(scoresOf(gameFor(given, seen).board));
  expect(scoresOf(board)[0]).toMatchObject({ times: 0, percent: 25 });
});

test.each([
  [{ kind: "hold" }, "ground", "missing"],
  [{ kind: "hold", ground: "moon" }, "ground", "noSuchGround"],
  [{ kind: "leave", edge: "west" }, "side", "missing"],
  [{ kind: "kill", unit: "nobody" }, "unit", "noSuchUnit"],
  [{ ...WEST, unit: "b" }, "unit", "cannotLeave"],
])("%j could never be scored", (given, key, cause) => {
  expect(faultOf(completed(given, ARMIES), ARMIES, [])).toEqual({ key, cause });
});
