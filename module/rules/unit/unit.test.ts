import { expect, test } from "vitest";
import { troop, warGame } from "../../../test/support/war-game.ts";
import { enemiesTouching } from "../combat/engagement.ts";
import { faceToward } from "../geometry/rect.ts";
import { parseAttackDice } from "./attack-dice.ts";
import { figuresOf, footprint } from "./footprint.ts";

test("unit.roster: Attack Dice are read as a roster writes them", () => {
  expect(["8", "d8", "2d10", "10+8"].map(parseAttackDice)).toEqual([[8], [8], [10, 10], [10, 8]]);
  for (const text of ["", "7", "d20", "0d6", "8+", "eight", "11d6"]) {
    expect(parseAttackDice(text), text).toBeUndefined();
  }
});

test("unit.footprint: ten figures four wide stand in three ranks, the last one short", () => {
  const unit = troop("a", 50, 50, { figures: 10 });
  expect(footprint(unit)).toMatchObject({ width: 4, depth: 3 });
  expect(figuresOf(unit).slice(8)).toEqual([
    { rank: 2, file: 1, right: -0.5, forward: -1 },
    { rank: 2, file: 2, right: 0.5, forward: -1 },
  ]);
});

test("unit.footprint: casualties come off the rear, and the front stays where it is", () => {
  const game = warGame("firstMove", [troop("a", 50, 50), troop("b", 50, 10)]);
  game.order({ type: "applyHits", unit: "a", hits: 4, saves: false, magic: false });
  expect(footprint(game.unit("a")).depth).toBe(2);
  expect(game.front("a")).toEqual([50, 50, 180]);
});

test("unit.footprint: a diagonal from each corner parts one face from the next", () => {
  // The front corners are at (48, 50) and (52, 50), and the rear is at y = 53.
  const box = footprint(troop("a", 50, 50));
  expect(faceToward(box, { x: 54.9, y: 47 })).toBe("front");
  expect(faceToward(box, { x: 55.1, y: 47 })).toBe("flank");
  expect(faceToward(box, { x: 45.1, y: 56 })).toBe("rear");
});

test('unit.footprint: bases within 0.1" are in contact', () => {
  const touches = (gap) => {
    const game = warGame("melee", [troop("a", 50, 50), troop("b", 50, 50 - gap)]);
    return enemiesTouching(game.board, game.unit("a")).length;
  };
  expect([0, 0.1, 0.11].map(touches)).toEqual([1, 1, 0]);
});
