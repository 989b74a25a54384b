import { expect, test } from "vitest";
import { troop, warGame } from "../../../test/support/war-game.ts";

const line = (inches, ...others) => ({ type: "advanceLine", unit: "a", others, inches });

function advanced(units, order) {
  const game = warGame("firstMove", units);
  game.order(order);
  return units.map(({ id, y }) => Math.round(100 * (y - game.unit(id).y)) / 100);
}

test("a line goes as far as its slowest unit, and a second rank follows the first", () => {
  const units = [troop("a", 50, 53), troop("a2", 50, 50), troop("a3", 60, 50, { move: 6 })];
  const all = [...units, troop("b", 20, 10)];
  expect(advanced(all, line(4, "a2", "a3"))).toEqual([4, 4, 4, 0]);
  expect(advanced(all, line(10, "a2", "a3", "a3"))).toEqual([6, 6, 6, 0]);
});

test("a unit that meets an enemy stops there, and the rest of the line goes on", () => {
  const units = [troop("a", 50, 50), troop("a2", 60, 50), troop("b", 50, 47)];
  expect(advanced(units, line(5, "a2"))).toEqual([3, 5, 0]);
});

test("a line with a unit that may not move is refused whole", () => {
  const units = [troop("a", 50, 50), troop("a2", 60, 50), troop("b", 60, 50), troop("b2", 20, 10)];
  const game = warGame("firstMove", units);
  expect(game.refused(line(5, "a2"))).toBe("engaged");
  expect(game.refused(line(5, "b2"))).toBe("notYourStep");
  expect(game.refused(line(5, "nobody"))).toBe("noSuchUnit");
});
