import fc from "fast-check";
import { expect, test } from "vitest";
import {
  building,
  notices,
  ofType,
  patch,
  troop,
  warGame,
} from "../../../test/support/war-game.ts";
import { enemiesTouching } from "../combat/engagement.ts";
import { along, heading } from "../geometry/point.ts";
import { rect } from "../geometry/rect.ts";
import { inNearestRoom, roomRefusal } from "../movement/room.ts";
import { landOf, liesOn } from "../terrain/terrain.ts";
import { footprint } from "../unit/footprint.ts";
import { isPresent, standing } from "../unit/unit.ts";
import { overlap } from "../geometry/contact.ts";
import { runHome } from "./rout.ts";

const router = (x, y, options) => troop("a", x, y, { morale: "routed", ...options });
const board = (units, ...ground) => warGame("firstMove", [...units, troop("b", 90, 5)], { ground });
const river = (from, to) => [
  patch("deepWater", -5, 56, from, 60),
  patch("deepWater", to, 56, 105, 60),
];

function run(game) {
  const events = [];
  runHome({ board: game.board, events }, "a");
  return events;
}

/** The notices of a card, each with what it names as having been in the way. */
const told = (events) =>
  ofType(events, "notice").map(({ notice, obstacle, other }) =>
    [notice, other ?? obstacle].join(" ").trim(),
  );

function runsToLeave(game, most) {
  let runs = 0;
  for (; runs < most && isPresent(game.unit("a")); runs++) run(game);
  return game.unit("a").presence === "fled" ? runs : Infinity;
}

test("morale.rout: a wide unit with no room to turn at the side edge runs as it stands", () => {
  for (const x of [2, 4, 6]) {
    const game = board([router(x, 50, { frontage: 12, facing: 270 })]);
    expect(told(run(game))).toEqual([]);
    expect(game.unit("a").y).toBeCloseTo(62);
  }
});

test("morale.rout: it makes for a ford, in one line of its card", () => {
  const game = board([router(50, 50)], ...river(60, 66));
  const events = run(game);
  expect(told(events)).toEqual(["detours deepWater"]);
  expect(ofType(events, "move")).toMatchObject([{ how: "rout", inches: 12 }]);
  // Its centre goes from 50, 51½ to round the bank at 62, 54½, and then 42½" south.
  expect(game.unit("a").x).toBeCloseTo(50 + (12 * 12) / Math.hypot(12, 3));
  expect(runsToLeave(game, 9)).toBe(4);
});

test("morale.rout: it streams through a ford that is narrower than it is", () => {
  const game = board([router(50, 50, { figures: 36, frontage: 6 })], ...river(60, 62));
  expect(runsToLeave(game, 9)).toBeLessThanOrEqual(6);
  expect(standing(game.unit("a"))).toBe(36);
});

test("morale.rout: it goes round an enemy, and the card names what closed the last way", () => {
  const line = troop("b2", 50, 54, { facing: 180, frontage: 12 });
  expect(told(run(board([router(50, 50), line])))).toEqual(["detours b2"]);
  const guard = troop("b2", 62, 60);
  expect(told(run(board([router(50, 50), guard], ...river(60, 64))))).toEqual(["trapped b2"]);
  expect(told(run(board([router(50, 50)], ...river(60, 60))))).toEqual(["trapped deepWater"]);
});

test("morale.rout: an enemy closes the only ford, however far off that is", () => {
  const ford = river(84, 86);
  expect(told(run(board([router(10, 50)], ...ford)))).toEqual(["detours deepWater"]);
  const guarded = board([router(10, 50), troop("b2", 85, 56)], ...ford);
  expect(told(run(guarded))).toEqual(["trapped b2"]);
});

test("morale.rout: a run that is not a whole move says why", () => {
  const ran = (game) => {
    const events = run(game);
    return [ofType(events, "move")[0].inches, ...told(events)];
  };
  const forest = patch("denseForest", 0, 0, 100, 100);
  expect(ran(board([router(50, 50)], forest))).toEqual([6, "slowed"]);
  expect(ran(board([router(50, 50), troop("a2", 50, 62)]))).toEqual([9, "stopsShort a2"]);
  const mass = troop("a2", 50, 53, { figures: 56 });
  expect(ran(board([router(50, 50), mass]))).toEqual([17, "runsOn a2"]);
});

test("morale.failure: the card names what stopped a fall-back, or a flight from Horror", () => {
  const fail = (order, y, more, ...ground) => {
    const game = board([troop("a", 90, y), ...more], ...ground);
    return told(game.order({ ...order, unit: "a", modifier: 0 }, 6, 6));
  };
  const check = { type: "forceCheck" };
  expect(fail(check, 50, [troop("a2", 90, 55)])).toContain("cannotFallBack a2");
  expect(fail(check, 50, [], ...river(9, 9))).toContain("cannotFallBack deepWater");
  expect(fail(check, 95, [])).toContain("cannotFallBack edge");
  const horror = { type: "frighten", fear: "horror" };
  expect(fail(horror, 50, [troop("a2", 90, 58)])).toContain("stopsShort a2");
});

/** Whether one figure could walk home, by a flood over squares that knows nothing of the rules' way. */
function hasWayHome({ board }, unit) {
  const others = board.units().filter(({ side }) => side !== "a");
  const isFree = (x, y) => {
    const box = rect({ x, y, facing: 0 }, { width: 3.5, depth: 3.5 });
    if (landOf(board).barriers.some((water) => liesOn(box, water))) return false;
    return !others.some((other) => overlap(box, footprint(other)));
  };
  const open = [[Math.round(unit.x), Math.round(unit.y)]];
  const seen = new Set();
  while (open.length) {
    const [x, y] = open.pop();
    if (x < 2 || x > 98 || y < 30 || seen.has(100 * x + y)) continue;
    seen.add(100 * x + y);
    if (!isFree(x, y)) continue;
    if (y === 99) return true;
    open.push([x, y - 1], [x - 1, y], [x + 1, y], [x, y + 1]);
  }
  return false;
}

test("morale.rout: a routed unit with any way home takes it", () => {
  const within = (min, max) => fc.integer({ min: min * 10, max: max * 10 }).map((it) => it / 10);
  const block = fc.record({
    x: within(0, 100),
    y: within(45, 98),
    figures: fc.integer({ min: 1, max: 36 }),
    frontage: fc.integer({ min: 1, max: 16 }),
    facing: fc.oneof(fc.constantFrom(0, 90, 180, 270), fc.nat(359)),
  });
  const pond = fc.record({
    x: within(0, 100),
    y: within(50, 100),
    terrain: fc.constantFrom("deepWater", "deepWater", "swamp"),
    radii: fc.array(within(2, 14), { minLength: 3, maxLength: 12 }),
  });
  const tables = fc.record({
    own: block,
    move: fc.constantFrom(6, 9, 12, 18),
    formation: fc.constantFrom("regular", "skirmish"),
    others: fc.array(fc.tuple(fc.constantFrom("a", "b", "house"), block), { maxLength: 14 }),
    ponds: fc.array(pond, { maxLength: 5 }),
    ford: fc.option(fc.tuple(within(0, 95), within(0, 12)), { freq: 3 }),
  });
  let detours = 0;
  const getsHome = ({ own, move, formation, others, ponds, ford }) => {
    const ground = ponds.map(({ terrain, radii, ...centre }, id) => ({
      id,
      terrain,
      rings: [radii.map((radius, at) => along(centre, heading((360 * at) / radii.length), radius))],
    }));
    const game = board([], ...ground, ...(ford ? river(ford[0], ford[0] + ford[1]) : []));
    const place = (unit) => game.board.put(inNearestRoom(game.board, unit));
    const start = place(router(own.x, own.y - 10, { ...own, move, formation }));
    for (const [index, [side, { x, y, ...shape }]] of others.entries()) {
      const id = side + index;
      place(side === "house" ? building(id, x, y, "hut") : troop(id, x, y, shape));
    }
    const possible = hasWayHome(game, start);
    for (let runs = 0; isPresent(game.unit("a")); runs++) {
      expect(runs).toBeLessThan(60);
      const events = run(game);
      if (notices(events).includes("detours")) detours++;
      const unit = game.unit("a");
      if (!isPresent(unit)) break;
      expect(roomRefusal(game.board, unit)).toBeUndefined();
      expect(enemiesTouching(game.board, unit)).toEqual([]);
      const [{ inches }] = ofType(events, "move");
      if (inches !== move) expect(told(events).join()).toMatch(/slowed|(stopsShort|runsOn) \w/);
    }
    if (possible) expect(game.unit("a").presence).toBe("fled");
  };
  fc.assert(fc.property(tables, getsHome), { seed: 1991, numRuns: 150, endOnFailure: true });
  expect(detours).toBeGreaterThan(100);
});
