import { expect, test } from "vitest";
import { BOWS, building, reasons, times, troop, warGame } from "../../../test/support/war-game.ts";

const CATAPULTS = {
  figures: 2,
  frontage: 2,
  hits: 6,
  missile: "siege",
  missileAttack: "2d12",
  range: { short: 18, medium: 27, long: 36 },
  leastRange: 8,
  reload: 1,
  crew: 4,
  indirect: true,
};
const shot = { type: "shoot", unit: "a", target: "b" };
const battery = (options = {}, y = 45) =>
  warGame("missile", [troop("a", 50, 60, { ...CATAPULTS, ...options }), troop("b", 50, y)]);

test("machine.crews: after a shot in turn 1 it loads through turn 2, and shoots in turn 3", () => {
  const game = battery();
  game.order(shot);
  game.skipTo(2, "firstMove");
  expect(game.refused(shot)).toBe("reloading");
  game.skipTo(3, "missile");
  expect(game.refused(shot)).toBeUndefined();
});

test('machine.crews: a least range of 8" allows 8" and refuses 7"', () => {
  expect([52, 53].map((y) => battery({}, y).refused(shot))).toEqual([undefined, "tooClose"]);
});

test("machine.crews: four wounds silence one machine, and half a crew loads a turn longer", () => {
  const game = battery({ wounds: 4 });
  expect(game.order(shot)[0].pools[0].dice).toBe(1);
  expect(game.unit("a").loaded).toBe(4);
  expect(battery({ lost: 1, wounds: 4 }).refused(shot)).toBe("noCrew");
});

test("machine.crews: it cannot shoot in a turn in which it moved", () => {
  const game = battery();
  game.board.logTurn("a", { moved: true });
  expect(game.refused(shot)).toBe("machineMoved");
});

test("machine.crews: four dice of 12 are 16 hits, which bring an adobe wall down", () => {
  const units = [troop("a", 50, 60, CATAPULTS), building("wall", 50, 42, "adobeWall")];
  const game = warGame("missile", [...units, troop("b", 10, 10)]);
  game.order({ ...shot, target: "wall" }, times(4, 12));
  expect(game.unit("wall").lost).toBe(1);
});

test("missile.indirect: bows shoot over a friend who spots, at half dice; slings cannot", () => {
  const over = (missile) =>
    warGame("missile", [
      troop("a", 50, 60, { ...BOWS, missile }),
      troop("a2", 50, 56, { frontage: 12 }),
      troop("b", 50, 52),
    ]);
  const [pool] = over("bow").order(shot)[0].pools;
  expect(reasons(pool.times)).toEqual({ mediumRange: 0.5, indirect: 0.5 });
  expect(pool.dice).toBe(1);
  expect(over("sling").refused(shot)).toBe("outOfSight");
});

test("missile.indirect: it needs a spotter, and misses one rank against a wall", () => {
  const wall = building("wall", 50, 45, "adobeWall", { base: { width: 20, depth: 1 } });
  const behind = (...units) => warGame("missile", [troop("a", 50, 60, CATAPULTS), wall, ...units]);
  const spotter = troop("a2", 70, 38);
  expect(behind(troop("b", 50, 40)).refused(shot)).toBe("noSpotter");
  expect(behind(troop("b", 50, 40), spotter).refused(shot)).toBeUndefined();
  expect(behind(troop("b", 50, 44, { frontage: 12 }), spotter).refused(shot)).toBe("sheltered");
});
