import { expect, test } from "vitest";
import {
  dummy,
  obstacleCourse,
  OBSTACLES,
  unitsArriving,
} from "../../test/support/obstacle-course.ts";
import { IDLE } from "../../test/support/simple-players.ts";
import {
  BOWS,
  building,
  hero,
  knights,
  patch,
  troop,
  warGame,
} from "../../test/support/war-game.ts";
import { MutableBoard } from "../rules/battle/board.ts";
import { resolveOrder } from "../rules/battle/resolve.ts";
import { isEngaged } from "../rules/combat/engagement.ts";
import { seededDice } from "../rules/dice.ts";
import { turnedAbout } from "../rules/geometry/point.ts";
import { completed } from "../rules/objective/objective.ts";
import { footprint } from "../rules/unit/footprint.ts";
import { bestContact } from "./assault.ts";
import { narrowTo } from "./formations.ts";
import { GENERAL } from "./general.ts";
import { playOut, playSide } from "./play-out.ts";
import { courseTo, nextTo } from "./routes.ts";
import { closeUp, sidestep } from "./wriggle.ts";

/** What the computer orders against an idle enemy, and the board at the end. */
function played(units, options = {}) {
  const orders = [];
  const state = warGame("deployment", units, { turnLimit: 6, ...options }).board.state();
  const board = playOut(state, { a: GENERAL, b: IDLE }, seededDice(1), (_, order) =>
    orders.push(order),
  );
  return { board, orders, types: orders.map(({ type }) => type) };
}

test.each(Object.keys(OBSTACLES))(
  "its units reach the enemy beyond an obstacle: %s",
  (obstacle) => {
    expect(unitsArriving(obstacle, 21)).toBeGreaterThanOrEqual(3);
  },
);

test("it finds a gate that is several lengths of wall from the straight way", () => {
  const board = new MutableBoard(obstacleCourse("gate", seededDice(7)));
  const [unit, enemy] = [board.unit("a1"), board.unit("b1")];
  expect(courseTo(board, unit, nextTo(unit, enemy, 0), false).breaches).toEqual([]);
});

test("a unit squares up to a bridge that lies at a slant, and crosses it", () => {
  const ground = [patch("deepWater", -20, 48, 120, 52), patch("bridge", 48, 47, 52, 53)].map(
    (it) => ({ ...it, rings: [it.rings[0].map((at) => turnedAbout(at, { x: 50, y: 50 }, 25))] }),
  );
  const units = [troop("a", 46, 66, { figures: 18, frontage: 6 }), dummy("b", 56, 32)];
  const { board } = warGame("firstMove", units, { ground });
  const course = courseTo(board, board.unit("a"), nextTo(...units, 0));
  expect(course.files).toBeGreaterThanOrEqual(3);
  expect(Math.abs(course.facing - 205)).toBeLessThan(2);
  const end = played(units, { ground }).board;
  expect(isEngaged(end, end.unit("a"))).toBe(true);
});

test("one that is through a gap does not wait in it for a friend who is not", () => {
  const ground = [patch("deepWater", -1, 60, 44, 62), patch("deepWater", 56, 60, 101, 62)];
  const advance = (x) => {
    const units = [troop("a", 50, 57), troop("a2", x, 68, { move: 3 }), dummy("b", 50, 20)];
    const { board } = warGame("firstMove", units, { ground });
    playSide(board, "a", GENERAL, (order) => resolveOrder(board, order, { dice: seededDice(1) }));
    return Math.round(units[0].y - board.unit("a").y);
  };
  // Half its MV of 12 for a friend with a clear way, and all of it for one behind the water.
  expect([advance(50), advance(40)]).toEqual([6, 12]);
});

test.each([0, 1, 2])("four large units take turns at a long pass: %i", (seed) => {
  const ground = [patch("deepWater", -1, 45, 47.5, 55), patch("deepWater", 52.5, 45, 101, 55)];
  const units = [32, 44, 56, 68].flatMap((x, at) => [
    troop(`a${at}`, x + seed, 62 + ((at + seed) % 3), { figures: 32, frontage: 8 }),
    dummy(`b${at}`, x, 12),
  ]);
  const { board } = played(units, { ground, turnLimit: 10 });
  expect([0, 1, 2, 3].map((at) => board.unit(`a${at}`).y < 45)).toEqual([true, true, true, true]);
});

test("a column that has room forms its line before it attacks", () => {
  const column = troop("a", 50, 58, { figures: 24, frontage: 3, formation: "column" });
  const state = warGame("firstMove", [column, dummy("b", 50, 40)], { turnLimit: 3 }).board.state();
  const board = playOut(state, { a: GENERAL, b: IDLE }, seededDice(1));
  expect(isEngaged(board, board.unit("a"))).toBe(true);
  expect(board.unit("a").frontage).toBeGreaterThan(5);
});

test("troops with a long way round set out as a square block", () => {
  const frontage = (ground) => {
    const units = [troop("a", 20, 80, { figures: 25, frontage: 7 }), troop("b", 20, 20)];
    return played(units, { ground, turnLimit: 1 }).orders.find((it) => it.frontage).frontage;
  };
  expect([[], [patch("deepWater", -1, 48, 70, 52)]].map(frontage)).toEqual([12, 5]);
});

test("troops with a long way round deploy by its mouth, and their archers stay", () => {
  const ground = [patch("deepWater", -20, 48, 80, 52)];
  const units = [troop("a", 20, 80), troop("a2", 30, 80, BOWS), dummy("b", 20, 30)];
  const { orders } = played(units, { ground, turnLimit: 1 });
  const placeOf = (id) => orders.findLast(({ type, unit }) => type === "deploy" && unit === id);
  // Its way rounds the river's end at (80, 52), and the zone ends at 66⅔.
  expect(placeOf("a").x).toBeGreaterThan(40);
  expect(placeOf("a").y).toBeLessThan(71);
  expect(placeOf("a2")).toBeUndefined();
});

test("a small unit narrows its front for a gap, and only a large one forms a column", () => {
  const first = (figures) => [...narrowTo(troop("a", 50, 50, { figures }), 3)].find(Boolean);
  expect([16, 17].map((figures) => first(figures).formation)).toEqual([undefined, "column"]);
});

test("one that a friend keeps from the enemy shifts until it can strike", () => {
  const friend = troop("a2", 50, 45, { figures: 4, frontage: 4 });
  const units = [troop("a", 55, 48, { figures: 8, frontage: 8 }), friend, dummy("b", 50, 45)];
  const { board } = warGame("firstMove", units);
  expect(bestContact(board, board.unit("a"))).toBeUndefined();
  for (const order of sidestep(board, board.unit("a"), -Infinity)) {
    expect(resolveOrder(board, order, { dice: seededDice(1) }).refusal).toBeUndefined();
  }
  const rested = { ...board.unit("a"), thisTurn: units[0].thisTurn };
  expect(bestContact(board, rested)).toBeDefined();
});

test("eagles fly over water that has no crossing, and fight", () => {
  const ground = [patch("deepWater", -1, 45, 101, 55)];
  const eagles = knights("a", 50, 70, { knighthood: "eagle" });
  const { board, types } = played([eagles, troop("b", 50, 30)], { ground });
  expect(types).toContain("climb");
  expect(board.unit("b").lost).toBeGreaterThan(0);
});

test("it forces a march only for ground that it would not reach in time", () => {
  const ground = [patch("road", 45, 30, 55, 40)];
  const objectives = [completed({ kind: "hold", ground: ground[0].id }, [])];
  const units = [troop("a", 50, 68, { ml: 18 }), troop("b", 5, 5)];
  const [late, early] = [2, 4].map((turnLimit) => played(units, { ground, objectives, turnLimit }));
  expect([late, early].map(({ orders }) => orders.some(({ forced }) => forced))).toEqual([
    true,
    false,
  ]);
  expect([late, early].map(({ board }) => board.battle.result.winner)).toEqual(["a", "a"]);
});

test("regular archers form a mixed line, and go into a house that is in range", () => {
  const units = [
    troop("a", 50, 60, { ...BOWS, figures: 16 }),
    building("house", 50, 59.9, "temple", { base: { width: 4, depth: 4 } }),
    troop("b", 50, 48),
  ];
  const { orders, types } = played(units);
  expect(orders).toContainEqual(expect.objectContaining({ formation: "mixedLine" }));
  expect(types).toContain("enter");
});

test("nine archers are too few for a screen, and stay in one line", () => {
  const { board } = played([troop("a", 50, 70, { ...BOWS, figures: 9 }), troop("b", 50, 5)], {
    turnLimit: 1,
  });
  expect(board.unit("a")).toMatchObject({ formation: "regular", frontage: 9 });
});

test("a unit that is struck in the flank turns to fight", () => {
  const game = warGame("firstMove", [troop("a", 50, 50), troop("b", 48, 51.5, { facing: 270 })]);
  const [order] = [...GENERAL.propose(game.board, game.unit("a"))].filter(Boolean);
  expect(order).toEqual({ type: "face", unit: "a", turn: "left" });
});

test("a player's move goes round a house, if the whole way fits in the move", () => {
  const units = [hero("a", 50, 60), building("house", 50, 55, "adobeHouse"), troop("b", 5, 5)];
  const game = warGame("firstMove", units);
  expect(game.refused(game.shift("a", 0, -9))).toBe("blocked");
  expect(game.refused(game.shift("a", 0, -11.9, { round: true }))).toBe("blocked");
  game.order(game.shift("a", 0, -9.5, { round: true }));
  expect(game.front("a").slice(0, 2)).toEqual([50, 50.5]);
  // By two corners that are 2.12" aside: 5.32" + 4.24" + 2.15".
  expect(game.unit("a").thisTurn.spent).toBeCloseTo(11.71, 1);
});

test("a unit that is wedged askew in the mouth of a bridge works itself free", () => {
  const ground = [patch("deepWater", -1, 48, 101, 52), patch("bridge", 48, 47, 52, 53)];
  const wedged = { ...troop("a", 49.2, 54.6, { figures: 19, frontage: 3 }), facing: 208 };
  const state = warGame("firstMove", [wedged, troop("b", 50, 25)], {
    ground,
    turnLimit: 4,
  }).board.state();
  expect(playOut(state, { a: GENERAL, b: IDLE }, seededDice(1)).unit("a").y).toBeLessThan(45);
});

test("a column that is held up beyond a pass forms a block, and so clears the pass", () => {
  const ground = [patch("deepWater", -1, 48, 47.5, 58), patch("deepWater", 52.5, 48, 101, 58)];
  const column = troop("a", 50, 39, { figures: 48, frontage: 3, formation: "column" });
  const friend = troop("a2", 50, 36, { figures: 36, frontage: 12 });
  const game = warGame("firstMove", [column, friend, dummy("b", 50, 36)], { ground });
  const rear = () => game.unit("a").y + footprint(game.unit("a")).depth / 2;
  expect(rear()).toBeGreaterThan(48);
  const to = nextTo(game.unit("a"), game.unit("b"), 0);
  for (const order of closeUp(game.board, game.unit("a"), to)) game.order(order);
  expect(rear()).toBeLessThan(48);
});
