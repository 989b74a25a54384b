import { expect, test } from "vitest";
import {
  BOWS,
  hero,
  knights,
  notices,
  ofType,
  patch,
  SPELLS,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { tasksOf, waitingFor } from "./to-do.ts";

const opened = (events) => ofType(events, "stepOpened").map(({ step }) => step);
const result = (units, extra) =>
  ofType(warGame("missile", units, extra).close(), "result")[0]?.result;

test("turn.steps: seven steps in order, and those with nothing to do pass by themselves", () => {
  const game = warGame("deployment", [troop("a", 50, 90), troop("b", 50, 10)]);
  const end = (side) => game.order({ type: "endStep", side });
  expect(opened(end("a"))).toEqual([]);
  expect(waitingFor(game.board)).toEqual(["b"]);
  expect(opened(end("b"))).toEqual(["charge", "initiative"]);
  expect(opened(game.order({ type: "chooseFirst", side: "a", first: "b" }))).toEqual(["firstMove"]);
  expect(game.refused({ type: "endStep", side: "a" })).toBe("notYourStep");
  expect(opened(end("b"))).toEqual(["secondMove"]);
  expect(opened(end("a"))).toEqual(["magic", "melee", "missile", "charge", "initiative"]);
  expect(game.board.battle.turn).toBe(2);
});

test("turn.steps: each step lists what its units can still do", () => {
  const units = [
    troop("a", 50, 50),
    troop("b", 50, 50),
    troop("a2", 20, 50, BOWS),
    troop("b2", 20, 40),
    hero("a3", 28, 48, { spells: [SPELLS.fireball] }),
    troop("a4", 80, 80, { morale: "routed" }),
  ];
  const tasks = (step) =>
    tasksOf(warGame(step, units).board, "a").map(({ unit, task }) => unit + " " + task);
  expect(tasks("charge")).toEqual(["a2 declareCharge", "a3 declareCharge"]);
  expect(tasks("firstMove")).toEqual(["a2 move", "a3 move", "a4 rally"]);
  expect(tasks("secondMove")).toEqual([]);
  expect(["magic", "melee", "missile"].map(tasks)).toEqual([
    ["a3 cast"],
    ["a melee"],
    ["a2 shoot"],
  ]);
});

test("turn.reserves: a reserve arrives in its turn, and a timed modifier runs out", () => {
  const game = warGame("firstMove", [
    troop("a", 50, 90),
    troop("b", 50, 10),
    troop("a2", 50, 90, { presence: "reserve", arrives: 3 }),
  ]);
  const adjustment = { name: "Blessed", stat: "move", value: 3, turns: 2 };
  game.order({ type: "addAdjustment", unit: "a", adjustment });
  expect(notices(game.skipTo(2, "firstMove"))).not.toContain("arrives");
  expect(game.refused(game.shift("a", 0, -15))).toBeUndefined();
  expect(notices(game.skipTo(3, "firstMove"))).toContain("arrives");
  expect(game.refused(game.shift("a", 0, -15))).toBe("tooFar");
  expect(game.front("a2")).toEqual([50, 93, 180]);
});

test("turn.initiative: the low roll chooses, at −2 for each charge, and ties are rolled again", () => {
  const game = warGame("charge", [troop("a", 50, 50), troop("b", 50, 40)], { first: null });
  game.order({ type: "declareCharge", unit: "a", target: "b" });
  const [roll] = ofType(game.close([5, 3], [6, 5]), "initiative");
  expect(roll).toMatchObject({ winner: "a", modifiers: { a: [{ value: -2 }], b: [] } });
  expect(roll.rolls).toHaveLength(2);
  expect(game.refused({ type: "chooseFirst", side: "b", first: "b" })).toBe("notYourStep");
});

test("turn.victory: heroes, ambushers and high fliers keep no side in the field", () => {
  const eagles = knights("b4", 80, 10, { knighthood: "eagle", form: "animal", altitude: "high" });
  const remnant = [
    troop("b", 50, 10, { morale: "routed" }),
    hero("b2", 9, 9),
    troop("b3", 30, 10, { presence: "ambush" }),
    eagles,
  ];
  expect(result([troop("a", 50, 90), ...remnant])).toEqual({ winner: "a", verdict: "broken" });
  expect(result([hero("a", 50, 90), ...remnant])).toEqual({ winner: null, verdict: "broken" });
  expect(result([troop("a", 50, 90), troop("b", 50, 10, { morale: "shaken" })])).toBeUndefined();
});

test("turn.victory: at the turn limit, ground to hold decides, and then the harm done", () => {
  const armies = (points) => [troop("a", 50, 90), troop("b", 50, 10, { points })];
  const hill = patch("hill", 40, 85, 60, 95);
  const holding = { turn: 12, ground: [hill], groundToHold: [hill.id] };
  expect(result(armies(2), holding)).toEqual({ winner: "a", verdict: "ground" });
  expect(result(armies(2), { turn: 12 })).toEqual({ winner: null, verdict: "even" });
});

test("turn.victory: harm counts in proportion, and only the harm of this battle", () => {
  const winner = (a, b, ...more) =>
    result([troop("a", 50, 80, a), troop("b", 50, 20, b), ...more], { turn: 12 }).winner;
  // 48 of 86 is 56%, and 16 of 45 is 36%, though the larger army has more left.
  expect(winner({ figures: 86, lost: 48, frontage: 20 }, { figures: 45, lost: 16 })).toBe("b");
  expect(winner({ lost: 6, lostBefore: 6 }, { lost: 1 })).toBe("a");
  expect(winner({ lost: 2, points: 0 }, { lost: 3, points: 0 })).toBe("a");
  expect(winner({}, { lost: 5 }, troop("a2", 20, 50, { morale: "routed" }))).toBe("b");
  expect(winner({}, { lost: 1 }, troop("a2", 20, 90, { presence: "reserve" }))).toBe("a");
});

test("turn.steps: one order passes a side's whole turn, and it may be taken back", () => {
  const game = warGame("firstMove", [troop("a", 50, 50, BOWS), troop("b", 50, 36)]);
  const now = () => [game.board.battle.turn, game.board.battle.step];
  game.order({ type: "endTurn", side: "a" });
  game.order({ type: "resumeStep", side: "a" });
  game.order({ type: "endStep", side: "b" });
  expect(now()).toEqual([1, "missile"]);

  game.order({ type: "endStep", side: "a" });
  for (const turn of [2, 3]) {
    const orders = [];
    while (now()[0] === turn) {
      const [side] = waitingFor(game.board);
      orders.push(side);
      game.order({ type: "endTurn", side });
    }
    expect(orders.sort()).toEqual(["a", "b"]);
  }
  expect(game.board.battle).toMatchObject({ turn: 4, done: [] });
});
